"""The statutes of `statutes.toml`, and EU acts: one name for each, however a ruling writes it."""

import re
import tomllib
from functools import lru_cache
from pathlib import Path

from rulings.german.rules import Rule
from rulings.german.words import word_set
from rulings.law.courts import LAND, LAND_ADJECTIVE, LAND_SHORT

TABLE = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))

# "ZPO", "SGB II", "IFG NRW", "TV ATZ"; not the start of an EU act, as in "VO (EG) Nr. 1/2003"
ABBREVIATION = (
    r"(?!E(?:[GU]|WG)(?:V|RL) \d+/\d|(?:VO|RL|E[GU]-(?:VO|Verordnung|Richtlinie)) (?:\(E|Nr|\d)"
    r"|(?:[IVX]+[a-z]?|Rd?Nrn?)\b)"
    r"(?:(?:Brüssel|Dublin|Rom)[ -]I{1,3}[ab]?[ -](?:VO|Verordnung)\b"
    r"|SGB[ -][IVX]{1,4}\b|VO[BL]/[AB]\b|MB/K[KT]\b|\d\d?\. BImSchV\b"
    r"|(?:(?:TV|AG) )?[A-ZÄÖÜ][a-zäöüß]{0,12}+[A-ZÄÖÜ][A-Za-zÄÖÜäöüß]{0,20}+"
    rf"(?:-[A-Z][A-Za-z]{{0,12}}\b)?(?: (?:{LAND_SHORT}|{LAND})(?![\w-]))?)"
)

_TREATY = r"(?:E[GU]|EWG|Euratom|EGKS|JI)"
_EU_ACT = Rule(
    r" (?:de[rs] )?(?:[Dd]elegierten |Sechsten |E[GU]-)?"
    r"(?P<kind>\w{0,30}(?:[Vv]erordnung|[Rr]ichtlinie)|VO|RL|E(?:[GU]|WG)(?:V|RL)"
    r"|Rahmenbeschluss|Beschluss|Entscheidung)(?:es)? (?:des Rates |der Kommission )?"
    rf"(?P<number>(?:[(\[]{_TREATY}(?:, ?{_TREATY})?[)\]] )?(?:Nr\. ?)?"
    rf"\d{{1,4}}/\d{{1,4}}(?:/{_TREATY})?)",
    matches=[" der Verordnung (EG) Nr. 901/2004", " RL 93/901/EWG", " der Richtlinie 2003/901"],
    rejects=[" der Verordnung vom 1. Mai 2004"],
)
_DEFINED = Rule(
    r" (?:de[sr] )?(?:[^\W\d][\w-]{0,40}+,? ){0,14}?"
    r"[\w-]{0,40}(?:[Gg]esetz|[Oo]rdnung|[Vv]ertrag|[Ss]atzung|[Üü]bereinkommen)\w{0,8} "
    r"(?:[^\W\d][\w-]{0,40}+,? ){0,14}?[(–-] ?(?:[\w-]{8,40} [–-] |im Folgenden:? )?"
    rf"(?!{_TREATY}\b)(?P<short>{ABBREVIATION}) ?[)–-]",
    matches=[" des Gesetzes über Kleingärten (KlGG)", " der Hafenordnung - HafO -"],
    rejects=[" der Verordnung (EG) Nr. 901/2004", " des Klägers (GmbH)"],
)
_SOCIAL_CODE = Rule(
    r" (?:des )?(?P<before>\w{5,9}) Buch(?:e?s)? (?:des )?Sozialgesetzbuch(?:e?s)?\b",
    r" (?:des )?Sozialgesetzbuch(?:e?s)?,? (?:\(SGB\) )?(?:[-–] |\()?"
    r"(?P<after>\w{5,9}) Buch\b(?:\)| [-–])?",
    matches=[" des Zwölften Buchs des Sozialgesetzbuchs", " Sozialgesetzbuch - Fünftes Buch -"],
    rejects=[" des Sozialgesetzbuchs"],
)
_CONSTITUTION = Rule(
    rf" (?:der )?(?P<name>(?:{LAND_ADJECTIVE}e[nr]? )(?:Landesv|V)erfassung\b"
    rf"|(?:Landesv|V)erfassung (?:des Landes |des Freistaate?s |von |für )?{LAND}\b)",
    matches=[" der Bayerischen Verfassung", " der Verfassung von Berlin"],
    rejects=[" der Verfassung"],
)
_ROUND = str.maketrans("[]", "()")
_ENDING = re.compile(r"(?:e[mnrs]?|s)\b")


def _stem(name: str) -> str:
    """A name without the endings that its case decides."""
    return _ENDING.sub("", name)


_SHORT_NAMES = {_stem(name): short for short, names in TABLE["names"].items() for name in names}
_MOST_WORDS = max(name.count(" ") for name in _SHORT_NAMES) + 1
_WORDS = re.compile(rf" (?:de[sr] )?((?:[^\W\d][\w-]{{0,50}}+ ?){{1,{_MOST_WORDS}}})")
_UNLISTED = Rule(
    rf" (?:de[sr] )?(?:(?P<land>{LAND_ADJECTIVE})e[nrs]? )?"
    r"(?P<name>[A-ZÄÖÜ][\w-]{2,50}(?:gesetz(?:buch)?|(?<![Aa]n)ordnung|richtlinie|staatsvertrag))"
    rf"(?:e?s)?\b(?P<suffix> {LAND_SHORT}(?![\w-]))?"
    rf"(?: (?:für das Land |des Landes |für den Freistaat )?(?P<of>{LAND})\b)?",
    matches=[" des Kleingartengesetzes", " des Hessischen Hafengesetzes"],
    rejects=[" des Gesetzes", " des Arbeitsvertrags", " der Anordnung"],
)
_ROUTINE = {statute: word_set(sections) for statute, sections in TABLE["routine"].items()}
_NUMBERS = re.compile(r"\d+/\d+")
_VERSION = re.compile(r" (?:[an]\.F\.|(?:19|20)\d\d)$")


def written_statute(text: str, at: int) -> tuple[str, int] | None:
    """The statute that is written out after the provision that ends `at`, and where it ends."""
    if act := _EU_ACT.match(text, at):
        kind = act["kind"].lower()
        name = "Richtlinie" if kind.endswith(("linie", "rl")) else act["kind"]
        name = "Verordnung" if kind.endswith(("ordnung", "vo", "v")) else name
        return f"{name} {act['number'].translate(_ROUND)}", act.end()
    if book := _SOCIAL_CODE.match(text, at):
        name = f"{book['before'] or book['after']} Buch Sozialgesetzbuch"
        if short := _SHORT_NAMES.get(_stem(name)):
            return short, book.end()
    if (constitution := _CONSTITUTION.match(text, at)) and not _DEFINED.match(text, at):
        return constitution["name"].replace("ischen ", "ische "), constitution.end()
    if not (words := _WORDS.match(text, at)):
        return None
    if defined := _DEFINED.match(text, at):
        return short_name(defined["short"]), defined.end()
    unlisted = _UNLISTED.match(text, at)
    if not (unlisted and (unlisted["suffix"] or unlisted["of"])):
        found = words[1].split()
        for count in range(len(found), 0, -1):
            name = " ".join(found[:count])
            if short := _SHORT_NAMES.get(_stem(name)):
                return short, words.start(1) + len(name)
    return (_nominative(unlisted), unlisted.end()) if unlisted else None


@lru_cache(maxsize=1024)
def short_name(name: str) -> str:
    """Our abbreviation for a statute's name, or for another abbreviation of it."""
    return _SHORT_NAMES.get(_stem(name)) or name.replace("SGB-", "SGB ")


def statute_key(statute: str) -> str:
    """Equal for all versions of a statute, and for an EU act with and without its "(EG)"."""
    if numbers := _NUMBERS.search(statute):
        return f"{statute.split()[0].lower()} {numbers[0]}"
    return _VERSION.sub("", statute).lower().replace("-", " ").replace(" nw", " nrw")


def is_routine(statute: str, section: str) -> bool:
    return section in _ROUTINE.get(statute, ())


def _nominative(match: re.Match[str]) -> str:
    name, land = match["name"], match["land"]
    if match["suffix"]:
        return short_name(name) + match["suffix"]
    if not land:
        return f"{name} {match['of']}" if match["of"] else name
    ending = "e" if name.endswith(("ung", "linie")) else "er" if name.endswith("trag") else "es"
    return f"{land}{ending if land.endswith('isch') else 'er'} {name}"
