"""What a text suffers on its way here: an e-mail's quotation marks, escapes, lost line breaks."""

import html
import json
import re

from rulings.errors import RulingError

_ESCAPE = re.compile(r'\\(?:u[0-9a-fA-F]{4}|[nrtf"/\\])')
_ENTITY = re.compile(r"&(?:[aouAOU]uml|szlig|sect|nbsp|#\d{2,4}|#x\w{2,4});")
_QUOTED = re.compile(r"^(?:> ?)+", re.MULTILINE)
_UNQUOTED = re.compile(r"^[^>\r\n]", re.MULTILINE)
# "…abgewiesen.Die", "…abgewiesen.12Die", "GründeI."
_RUN_TOGETHER = re.compile(r"[a-zäöüß]{4}(?:[.:]\d{0,3}[A-ZÄÖÜ][a-zäöü.)]|\d{1,3}[A-ZÄÖÜ])")
_SPLIT_WORD = re.compile(r"(?<=[^\W\d])[¬\u00ad](?=\r?\n[a-zäöüß])")
_DOTS_BEFORE = re.compile(r"¨ ?([aouAOU])")  # as TeX's PDFs are copied
_DOTS_AFTER = re.compile(r"([aouAOU]) ?(?:¨|(?<= )\u0308)")
_FEWEST_MARKS = 3
_FEWEST_JOINTS = 5


def restored(text: str) -> str:
    """The text as it was before it was escaped or quoted."""
    if _is_one_line(text) and len(_ESCAPE.findall(text)) >= _FEWEST_MARKS:
        text = text.strip().removeprefix('"').removesuffix('"')
        text = _ESCAPE.sub(lambda escape: json.loads(f'"{escape[0]}"'), text)
    if "&" in text and len(_ENTITY.findall(text)) >= _FEWEST_MARKS:
        text = html.unescape(text)
    if "\x1f" in text or "\x1e" in text:  # Word's optional and fixed hyphens: spaces, to Python
        text = text.replace("\x1f", "\u00ad").replace("\x1e", "-")
    if "\ufffe" in text:  # PDFium's mark for a hyphen that ends a line
        text = text.replace("\ufffe", "-\n")
    if "\u00ad" in text or "¬" in text:
        text = _SPLIT_WORD.sub("-", text)
    if "¨" in text or " \u0308" in text:
        text = _with_umlauts(text)
    if text.startswith(">") and not _UNQUOTED.search(text):
        text = _QUOTED.sub("", text)
    if _is_one_line(text) and len(_RUN_TOGETHER.findall(text)) >= _FEWEST_JOINTS:
        # Without headings and paragraphs, a lower court's view could pass for the court's.
        raise RulingError(
            "line_breaks_lost",
            "The text has lost its line breaks, so that its paragraphs run together. "
            "With curl, use --data-binary in place of -d.",
        )
    return text


def _with_umlauts(text: str) -> str:
    """Dots that stand apart go back on their vowel, which is on the same side throughout."""
    dots = max(_DOTS_BEFORE, _DOTS_AFTER, key=lambda side: len(side.findall(text)))
    return dots.sub("\\1\u0308", text)


def _is_one_line(text: str) -> bool:
    return text.find("\n", 0, len(text) - 2) < 0 and len(text.splitlines()) == 1
