"""Which parties a passage names, and on whose side they are."""

import re

from rulings.german.rules import either, one_of
from rulings.law.parties import AUTHORITIES, BY_STANDING, DEFENDANT, PERSONS, PLAINTIFF
from rulings.ruling import Party

_NO_COUNSEL = r"(?!\w+(?:vertreter|bevollmächtigte))"
_AUTHORITY = {party: rf"{one_of(names)}(?![A-Z])" for party, names in AUTHORITIES.items()}
CLAIMING = either(PLAINTIFF, "kläger|klagende")
RESISTING = either(DEFENDANT, "beklagte", _AUTHORITY["defendant"])
# The first letters of what rulings call each party. A "Revisionskläger" may be on either side.
_ROLES: dict[Party, str] = {
    "plaintiff": _NO_COUNSEL + CLAIMING,
    "defendant": _NO_COUNSEL + RESISTING,
    "accused": one_of(PERSONS["accused"]),
    "prosecution": _AUTHORITY["prosecution"],
    "other": either(one_of(PERSONS["other"]), BY_STANDING),
}
_ROLE = re.compile(rf"\b(?:{'|'.join(f'(?P<{p}>{words})' for p, words in _ROLES.items())})")
_PARTIES: dict[str | None, Party] = {party: party for party in _ROLES}
OPPONENTS: dict[Party, Party] = {
    "plaintiff": "defendant",
    "defendant": "plaintiff",
    "accused": "prosecution",
    "prosecution": "accused",
}

_ADJECTIVE = (
    r"(?:(?:weiteren?|beiden|übrigen|(?:anwaltlich|früher|vormalig|ehemalig|vorläufig)en?) )?"
)
_THAT_SUES = r"(?:(?:(?<=\bbeklagten)|(?<=klagenden)) [A-Z][a-zäöüß]+\b)?"  # "des beklagten Landes"
NAME = rf"{_ADJECTIVE}{either(*_ROLES.values())}\w*{_THAT_SUES}"
# As names are left in a criminal ruling: "Dr. B.", "E. S.", "Klaus L.", "van O.", "M"
_LETTERS = r"[A-ZÄÖÜ][a-zäöü]{0,2}\.(?=[ ,])|[A-ZÄÖÜ](?:ch|[a-z])?(?= [a-zäöü,])"
INITIALS = (
    r"(?:(?:Prof\. |Dr\. |van |von |El ){0,2}(?:(?:[A-Z][a-zäöüß-]+[ -]){1,2}(?=\w{1,3}\. ))?"
    rf"(?:{_LETTERS})(?: -?[A-ZÄÖÜ][a-z]?\.(?=[ ,])){{0,2}})"
)
NAMES = rf"{INITIALS}(?:(?: ?,| und| sowie) {INITIALS}){{0,9}}"
WHICH = (
    r"(?: zu \d+[.)]{0,2}(?:(?:,| und| bis) (?:zu )?\d+[.)]{0,2}){0,9}"
    rf"| {NAMES})?"
)
# "des Klägers und der Beklagten zu 2", as it follows the name of a remedy
WHOSE = (
    rf"(?:de[sr] {NAME}{WHICH}(?:(?:,| und(?: die)?| sowie) de[sr] {NAME}{WHICH}){{0,4}}"
    r"|beider Parteien|der Parteien)"
)
WHO = rf"[Dd](?:er|ie|as) {NAME}"


def parties_in(words: str) -> tuple[Party, ...]:
    if "Parteien" in words:
        return "plaintiff", "defendant"
    named = (part for part in re.split(r", | und | sowie ", words))
    roles = (_ROLE.search(part) for part in named)
    return tuple(dict.fromkeys(_PARTIES[role.lastgroup] for role in roles if role))


def names_in(whose: str | None) -> set[str]:
    """ "B." and "E. S." in "der Angeklagten B. und E. S."."""
    return set(re.findall(INITIALS, f"{_ROLE.sub('', whose or '')} ,"))
