"""What makes a text unfit to be read or summarized."""

import re

from rulings.errors import MAX_CHARACTERS, RulingError, TooLargeError
from rulings.german.words import word_set, words
from rulings.law.dockets import DOCKET
from rulings.ruling import Notice, Ruling

# About a third of legal German, and a few percent at most of its neighbours.
_GERMAN = word_set("""
    der die das des dem den und ist nicht ein eine einer eines einem einen zu zur zum von vom mit
    auf für wird werden sind sich dass daß auch nach bei im nur wenn oder hat kann keine kein aus
    durch über gegen wurde sie gemäß abs vgl rn urteil beschluss
""")
_LEAST_GERMAN_SHARE = 0.08
_SAMPLES = 8
_SAMPLE_LENGTH = 200

# Each mark is looked for before its pattern runs, which spares sound text the search.
_BROKEN = {
    "\ufffd": re.compile("\ufffd"),
    "Ã": re.compile("Ã[\x80-\xbfŸœ„–]"),  # UTF-8 that was read as Windows-1252
    "â€": re.compile("â€"),
    "Â§": re.compile("Â§"),
    "√": re.compile("√[§∂ºüÑñú]"),  # or as Mac Roman
    "├": re.compile("├[ñÂ╝ƒäû£]"),  # or as a DOS code page
    "?": re.compile(r"\?(?<=[^\W\d]\?)\??(?=[a-z]{1,30}\b(?!=))"),  # "K?ndigung"
    "(cid:": re.compile(r"\(cid:\d"),
}
# About a fifth of the umlauts in ordinary legal German.
_MOST_BROKEN_SHARE = 0.003
_LONGEST_CITATION = 160
_NAMES_A_RULING = f"{DOCKET}|ECLI:|https?://"  # rarely needed, and so compiled on first use
_PROSE_WORD = re.compile(r" [a-zäöü]{4}")
_DETACHED_UMLAUT = re.compile(r" [äöü] [a-zß]{2}")  # "Kl ä ger", but not "G r ü n d e"
_FOR_IN_PIECES = (" f ür ", " fü r ", " f ü r ", " f\nü\nr ")
_FEWEST_WORDS_OF_REASONS = 5


def check_length(characters: int) -> None:
    if characters > MAX_CHARACTERS:
        raise TooLargeError(
            "too_long",
            f"The text has more than {MAX_CHARACTERS:,} characters. Send one ruling alone.",
        )


def check_text(text: str, is_marked_up: bool = False) -> list[Notice]:
    """Refuse text that is empty, garbled or not German. Slight damage gets a warning."""
    if not text.strip():
        raise RulingError("empty", "The input holds no text. Send the text or file of a ruling.")
    broken = sum(len(pattern.findall(text)) for mark, pattern in _BROKEN.items() if mark in text)
    most_broken = max(2, _MOST_BROKEN_SHARE * len(text))
    if broken > most_broken:
        raise RulingError(
            "broken_characters",
            f"{broken:,} characters of the text are broken, as happens when a file is opened in "
            "the wrong encoding. Send the original file, or save it again as UTF-8.",
        )
    if _has_detached_umlauts(text, most_broken):
        raise RulingError(
            "broken_characters",
            "The umlauts stand apart from their words, as some programs copy them from a PDF. "
            "Send the PDF itself.",
        )
    if (
        len(text) <= _LONGEST_CITATION
        and re.search(_NAMES_A_RULING, text)
        and not _PROSE_WORD.search(text)
    ):
        raise RulingError(
            "not_a_ruling",
            "This names a ruling, but is not one: nothing is looked up. Send its text or file.",
        )
    too_few_to_tell = is_marked_up and len(text) < _SAMPLE_LENGTH
    if not (too_few_to_tell or _is_german(text)):
        raise RulingError(
            "not_german", "The text does not read as German. Send a German court's ruling."
        )
    if not broken:
        return []
    message = (
        f"The text has broken characters ({broken:,}), so some words may be wrong. "
        "Check the result against the original."
    )
    return [Notice("broken_characters", message)]


def require_reasons(ruling: Ruling) -> None:
    """Refuse a ruling that can be parsed, but has nothing to draw a holding from."""
    count = 0
    for paragraph in ruling.paragraphs:
        if paragraph.section == "reasons" and not (paragraph.in_dissent or paragraph.in_appendix):
            count += sum(sentence.text.count(" ") + 1 for sentence in paragraph.sentences)
            if count >= _FEWEST_WORDS_OF_REASONS:
                return
    raise RulingError(
        "no_reasons",
        "The text has no reasons (Gründe, Entscheidungsgründe) to take a holding from. "
        "Send the whole ruling, or an excerpt of its reasons.",
    )


def _has_detached_umlauts(text: str, most: float) -> bool:
    if " ü " in text and len(_DETACHED_UMLAUT.findall(text)) > most:
        return True
    # With a gap on one side only, the commonest word with an umlaut tells.
    return " für " not in text and sum(map(text.count, _FOR_IN_PIECES)) > 1


def _is_german(text: str) -> bool:
    step = max(_SAMPLE_LENGTH, len(text) // _SAMPLES)
    sample = "".join(text[at : at + _SAMPLE_LENGTH] for at in range(0, len(text), step))
    tokens = list(filter(str.isalpha, words(sample.lower())))
    missing = _LEAST_GERMAN_SHARE * len(tokens) - sum(map(_GERMAN.__contains__, tokens))
    return missing < 0 or sum(token.endswith(("ung", "keit")) for token in tokens) > missing
