"""Dates as courts write them."""

import datetime
import re
from collections.abc import Iterator

MONTHS = (
    "Januar", "Februar", "März", "April", "Mai", "Juni",
    "Juli", "August", "September", "Oktober", "November", "Dezember",
)  # fmt: skip
MONTH = "|".join(MONTHS)
_NAMED_MONTH = rf"(?:{MONTH}|Jänner|Feber|[A-Z][a-z]{{2,3}}\.)"
DATE = rf"\d\d?\. ?(?:\d\d?\. ?(?:\d{{4}}|\d\d)|{_NAMED_MONTH} ?\d{{4}})(?!\d)"

_MONTH_NUMBERS = {name[:3].lower(): number for number, name in enumerate(MONTHS, 1)}
_MONTH_NUMBERS |= {"jän": 1, "mrz": 3}
_DATE = re.compile(DATE)
_GERMAN = re.compile(r"(?<!\d)(\d\d?)\. ?(\d\d?(?=\.)|[^\W\d]{3,9})\.? ?(\d{4}|\d\d)(?!\d)")
_ISO = re.compile(r"(?<!\d)(\d{4})[-/]?(\d\d)[-/]?(\d\d)(?!\d)")
_FIRST_YEAR_OF_SHORT_FORM = 1946
_STARTED = datetime.date.today()  # asking the clock takes as long as reading a date


def find_dates(text: str) -> Iterator[tuple[int, int, str | None]]:
    """Each date's start, end and ISO form."""
    return ((*match.span(), iso_date(match[0])) for match in _DATE.finditer(text))


def full_year(year: str) -> int:
    if len(year) > 2:
        return int(year)
    return int(year) + (1900 if 1900 + int(year) >= _FIRST_YEAR_OF_SHORT_FORM else 2000)


def iso_date(text: str) -> str | None:
    """The first date in the text in ISO 8601, or None if there is none or it cannot be."""
    if match := _GERMAN.search(text):
        day, month, year = match.groups()
    elif match := _ISO.search(text):
        year, month, day = match.groups()
    else:
        return None
    number = int(month) if month.isdecimal() else _MONTH_NUMBERS.get(month[:3].lower(), 0)
    try:
        date = datetime.date(full_year(year), number, int(day))
    except ValueError:
        return None
    # A day's grace for time zones. Anything later is a portal's typing error.
    is_possible = date <= _STARTED or (date - datetime.date.today()).days <= 1
    return date.isoformat() if is_possible else None
