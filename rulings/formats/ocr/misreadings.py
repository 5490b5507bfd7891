"""What Tesseract's German model, which has not seen much law, reads wrongly time and again."""

from collections.abc import Iterable
from difflib import get_close_matches

from rulings.formats.page import Line
from rulings.german.rules import Rule, either, one_of

_DIVISION = one_of("Abs Absatz Satz Nr Ziff Halbs")
_STATUTE = r"(?:[A-ZÄÖÜ][a-zäöü]{0,12}){1,4}[GOB]\b"
_SECTION = rf"\d{{1,4}} ?[a-z]? (?:ff?\. )?{either(_DIVISION, _STATUTE)}"
_LEADS_TO_A_NORM = one_of(
    "nach Nach gemäß Gemäß gem. des aus in von auf vgl. i.V.m. d. v. mit zu der"
)

_OF_SEVERAL = r"(?= \d{1,4}(?: ?[a-z]\b)?(?: \w+\.? \d+){0,3}(?:, \d| ff?\b| und \d| bis \d))"

_SECTION_SIGNS = Rule(
    r"[$§][$§]",
    rf"(?:[$§][8S]|8[$§]|(?<![\w.,/-])88){_OF_SEVERAL}",
    matches=["nach $$ 3", "auf 88 154 Abs. 1, 162"],
    rejects=["BGHZ 88, 154", "1988 12, 3", "nach $8 44 SGB X"],
)
_SECTION_SIGN = Rule(
    r"(?:[$§][8S]|8[$§])(?= \d)",  # one sign, read twice
    r"(?<![\w-])(?<!\d )\$|(?<=\d )\$(?= ?\d)",
    rf"(?<![\w,/§-])(?<!\d\.)(?<!§ )(?<!Art\. )(?<!Abs\. )[8S&](?= {_SECTION})",
    r"(?<=\()8(?= \d{1,3}\b(?! ?[€%]))",
    matches=["nach $ 3", "gemäß 8 114 VwGO", "zu (8 3 des Vertrags)", "nach $8 44"],
    rejects=["über 30 $ im Monat", "8 K 12/20", "um 8 Uhr"],
)
_SIGN_BEFORE_ITS_NUMBER = Rule(
    rf"(?P<before>(?<!\S){_LEADS_TO_A_NORM} |\()8(?={_SECTION})",
    matches=["im Sinne des 875 Abs. 3"],
    rejects=["§§ 812, 823 Abs. 1 BGB", "823 Abs. 1 BGB"],
)
_SIGN_AT_THE_END = Rule(
    rf"(?P<before>(?<!\S){_LEADS_TO_A_NORM} )8$", matches=["richtet sich nach 8"], rejects=["Nr. 8"]
)
_ONE = Rule(
    r"(?:(?<=Abs\. )|(?<=Satz )|(?<=Nr\. )|(?<=§ ))[Il|](?![\w.])",
    matches=["Abs. I Satz 2"],
    rejects=["Nr. II"],
)
_ROMAN = Rule(
    r"^(?:[Il|][Il|1]{0,2}|1[Il|]{1,2}1?)(?=\.(?: |$))|(?<=^V)[Il|]{1,3}(?=\.)|^[l|](?=V\.)",
    r"(?:(?<=SGB )|(?<=SGB [VX]))[Il|]{1,3}(?!\w)|(?<=\b[A-Z])l(?=[A-Z]\b)|\bl(?=[A-Z]{2}\b)",
    matches=["Il. Die Klage", "|.", "Vl.", "SGB Xll", "nach dem UlG", "lFG"],
    rejects=["11. Die Klage", "1."],
)
_DASH = Rule(r"—[-—]?|-—", matches=["hier —- und", "so — auch"], rejects=["hier - und"])
_THIN_L = Rule(
    r"(?<=[Kk])i(?=[aä]g)|(?<=[Pp]f)i(?=icht)|(?<=[a-hj-zß])i(?=ich)|(?<=and)i(?=ung)",
    matches=["Bekiagte", "verpfiichtet", "rechtiich"],
    rejects=["Kiel", "richtig"],
)
_HEADINGS = ("Tatbestand", "Entscheidungsgründe", "Rechtsmittelbelehrung", "Rechtsbehelfsbelehrung")


def mended(line: str) -> str:
    line = _THIN_L.sub("l", line)
    line = _SECTION_SIGN.sub("§", _SECTION_SIGNS.sub("§§", line))
    line = _SIGN_BEFORE_ITS_NUMBER.sub(r"\g<before>§ ", line)
    line = _ONE.sub("1", _SIGN_AT_THE_END.sub(r"\g<before>§", line))
    return _ROMAN.sub(lambda strokes: "I" * len(strokes[0]), _DASH.sub("–", line))


def as_heading(line: str) -> str:
    """The heading that this line nearly is: underlining cuts through its letters."""
    letters = "".join(filter(str.isalpha, line))
    if len(line) > 2 * len(max(_HEADINGS, key=len)) or line.endswith((".", ",")):
        return line
    near = (h for h in get_close_matches(letters, _HEADINGS, 1, 0.84) if len(letters) <= len(h) + 1)
    return next(near, line)


def count_strokes(lines: Iterable[Line]) -> None:
    """Tesseract miscounts the strokes of "III.", which shows as a second "II."."""
    last = ""
    for line in lines:
        if line.text.startswith("II.") and last == "II.":
            line.text = "I" + line.text
        if line.text.startswith(("I.", "II.", "III.")):
            last = line.text[: line.text.index(".") + 1]
