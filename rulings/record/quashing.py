"""Which parts of a criminal judgment a Tenor quashes. It lists them, often in nested lists."""

import re
from collections.abc import Iterator, Sequence

from rulings.german.rules import Rule
from rulings.record.orders import undivided
from rulings.ruling import Ruling, Sentence

COUNT = r"\b(?:F[aä]ll(?:e[ns]?|s)?|Tat(?:en)?|\w*[Kk]omplex\w*|Anklagepunkt\w*|Urteilsgründe)\b"
ALL, UNKNOWN = "all", "unknown"
CONVICTION, SOME_COUNTS, PENALTY = "der Verurteilung", "eines Teils der Taten", "der Strafe"
# The parts of a judgment, as they follow "hinsichtlich", and the words that name each.
PARTS = {
    "des Freispruchs": r"freigesprochen|[Ff]reispr[uü]ch",
    CONVICTION: r"Schuld(?:spr|- )",
    "der Rechtsfolgen": r"Rechtsfolgen?aus",
    PENALTY: r"Straf(?:aus|- |en?\b)|[a-z]straf(?:e|aus)|Tagess[aä]tz|Bewährung\b",
    "der Maßregel": r"Maßregel|Unterbringung|verwahrung|Berufsverbot|der Fahrerlaub|Vorwegvollz"
    r"|Sperrfrist",
    "der Einziehung": r"Einziehung(?!sbeteil)|eingezogen",
    "des Verfalls": r"[Vv]erfall(?!sbeteil)|§ 111 ?i",
    "des Adhäsionsanspruchs": r"Adhäsion",
}
CHANGED = r"(?:geändert|ergänzt|berichtigt|klargestellt|neu ?gefa(?:ss|ß)t)"
CHANGES = re.compile(rf"{CHANGED}|Maßgabe|\bentf[aä]ll|jedoch (?:wird|gilt)")
DROPS_A_CHARGE = Rule(
    r"(?:Verfahren|[Vv]erfolgung)\b[^;\n]{0,400}\b"
    r"(?:eingestellt(?! (?:worden|wurde|hat))|(?<!Rechtsfolgen )beschränkt|ausgenommen)",
    matches=["Das Verfahren wird im Fall 2 eingestellt."],
    rejects=["soweit das Verfahren eingestellt worden ist"],
)
ACQUITS = Rule(
    r"(?:\bw(?:ird|erden)|(?:\bund|\)) d(?:er|ie) Angeklagten?|insoweit)\b"
    r"(?:(?!\b[Ss]oweit )[^;\n]){0,200}freigesprochen(?! (?:worden|wurde|hat|ist|sind))",
    r"freigesprochen w(?:ird|erden)",
    matches=["Der Angeklagte wird freigesprochen."],
    rejects=["Es wird aufgehoben, soweit er freigesprochen worden ist."],
)
FOR_WHOM = Rule(
    r"(?:auch )?soweit (?:es|sie) [^,;]{0,80}?(?:, [A-Z][^,;]{0,40}?){0,6}betr(?:ifft|effen)",
    matches=["Das Urteil wird, soweit es ihn betrifft, aufgehoben."],
    rejects=["Das Urteil wird aufgehoben, soweit er verurteilt ist."],
)
_NO_LIMIT = Rule(
    FOR_WHOM,
    ACQUITS,
    r"(?:mit Ausnahme|ausgenommen|unter Aufrechterhaltung|wobei|jedoch bleib\w+) [^;]{0,300}",
    r"Feststellungen zu[mr]? [^,;]{0,80}?(?=,|aufgehoben|$)",
    matches=["Es wird mit den Feststellungen zur Tat aufgehoben."],
    rejects=["Es wird im Fall 2 mit den Feststellungen aufgehoben."],
)
ITEM = re.compile(
    r"(?<=\s)(?:(?<!\d\. )(?P<letters>[a-z]{1,2})\)|(?P<bracket>\(\d\))"
    r"|(?<=[a-z\d,;] )(?<!und )(?P<number>\d)\.(?= (?:im|in|mit|das|soweit|hinsichtlich) ))"
    r" (?!und |bis |der Urteilsgr|Nr)|(?=; )|\n"
)
_NEXT_PART = re.compile(
    r"(?:,| und| sowie| [-–‒]) (?=i[mn] |hinsichtlich|bezüglich|soweit|über )"
    r"|(?:(?<=verurteilt)|(?<=worden ist)|(?<=wurde)|(?<=lt ist)),? (?:und|sowie|einschl\w+) "
)
_A_CHANGE = re.compile(
    rf".*{CHANGED}(?:, da.*? (?:ist|sind|wird|werden|entfällt|entfallen))?(?=[,:]? (?:und|so|i))"
)
_IS_LIMITED = re.compile(r"[Ss]oweit|usspr|Entscheidung|Anordnung|hinsichtlich|bezüglich|Umfang")
_AN_EXCESS = re.compile(r"übersteig|mehr als|hinaus(?:gehend| )|Teilbetr")
_OFFENCE = re.compile(r"(?!.*(?:\d|Nachteil)).* (wegen [^,;]{5,90}?) verurteilt\b")
_LONGEST = 6000  # characters of a Tenor that are read


def text_of(ruling: Ruling, orders: Sequence[Sentence]) -> str:
    """An order a line, with the enumerators that open its paragraphs."""
    text = ""
    for order in orders:
        paragraph = ruling.paragraphs[order.paragraph]
        number = "".join(paragraph.outline[-1:]) if order is paragraph.sentences[0] else ""
        goes_on = order.text[:1].islower() or not text.endswith(".")
        text += f" {number} " if goes_on and number.endswith(")") else " " if goes_on else "\n"
        text += order.text
    return re.sub(r" \((?!\d\))[^()]{0,300}\)| (?=,)", "", undivided(text[:_LONGEST])).strip()


def quashed_in(text: str) -> list[str]:
    return list(dict.fromkeys(part for item in _quashed_items(text) for part in _scope(item)))


def parts_in(words: str) -> list[str]:
    return [part for part, naming in PARTS.items() if re.search(naming, words)]


def _items(text: str) -> Iterator[list[str]]:
    """Each innermost item, after the words of those that lead to it."""
    path: dict[int, str] = {}
    start = level = 0
    for mark in ITEM.finditer(f"{text}\n"):
        path = {depth: words for depth, words in path.items() if depth < level}
        path[level], start = text[start : mark.start()], mark.end()
        depth = 1 if mark["number"] else 4 if mark["bracket"] else 0
        depth = 1 + len(mark["letters"]) if mark["letters"] else depth
        if depth <= level and path[level].strip("; "):
            yield list(path.values())
        level = depth or (0 if mark[0] == "\n" else level)


def _quashed_items(text: str) -> Iterator[str]:
    """The verb stands in an item, before its list, or in a later item."""
    waiting: list[str] = []
    for steps in _items(text):
        item = " ".join(steps)
        verb = next((s for s in reversed(steps) if "aufgehoben" in s or CHANGES.search(s)), "")
        if re.match(r"; (?!i[mn] |soweit)", steps[-1]) and verb != steps[-1]:
            continue  # a remark
        if "aufgehoben" in verb:
            change = _A_CHANGE.match(item, 0, item.rindex("aufgehoben"))
            yield from (*waiting, item[change.end() :] if change else item)
        is_open = not verb and len(steps) > 1 and not DROPS_A_CHARGE.search(item)
        waiting = [*waiting, item] if is_open else []


def _scope(item: str) -> list[str]:
    """A count stands for all that was decided on it, unless a part is named with it."""
    scope = _NO_LIMIT.sub("", item)
    conviction = SOME_COUNTS if re.search(rf"{COUNT}|wegen|brigen|verbleib", scope) else CONVICTION
    parts: list[str] = []
    for words in _NEXT_PART.split(scope):
        named = parts_in(words)
        goes_on = parts and words.startswith(("soweit", "in Tateinheit", "in einem"))
        if not named and not goes_on and re.search(rf"{COUNT}|verurteilt", words):
            named = [CONVICTION]
        offence = _OFFENCE.match(words)
        extents = {CONVICTION: f"{CONVICTION} {offence[1]}" if offence else conviction}
        if _AN_EXCESS.search(scope):
            extents |= {part: f"eines Teils {part}" for part in ("der Einziehung", "des Verfalls")}
        parts += [extents.get(part, part) for part in named]
    return parts or [UNKNOWN if _IS_LIMITED.search(scope) else ALL]
