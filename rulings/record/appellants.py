"""Who brought a remedy, where the Tenor does not say."""

import re

from rulings.german.rules import Rule, in_sentence
from rulings.record.parties import NAME, WHO, WHOSE, parties_in

_IN_RUBRUM = Rule(
    rf"(?P<role>{NAME})"
    r"(?:(?:,| und| ?[-–/]) ?(?:[-–]\s[-–] )?(?:\w+(?:,| und) ){0,3}?|\s[-–]\s[-–] )"
    r"(?P<remedy>Berufungsklä|Revisionsklä|(?:Rechtsb|B)eschwerdeführ|(?:Zulassungsa|A)ntragstell)",
    matches=["Kläger und Berufungskläger,", "Beklagte, Berufungsbeklagte und Revisionsklägerin"],
    rejects=["Kläger und Berufungsbeklagter,"],
)
_RUBRUM_WORDS = {
    "evision": "Revisionsklä",
    "erufung": "Berufungsklä",
    "eschwerde": "eschwerdeführ",
    "ntr": "ntragstell",
}
_BRINGS = (
    r"(?:verfolg|begehr|erstreb|rüg|mach|wende|beantrag|trägt|trag|greif|bekämpf|beanstande|will)"
)
_REACH = 160  # characters before and after the name of a remedy
_WITH = rf"{in_sentence(70)}mit {in_sentence(70)}$"
_NO_ARTICLE = r"(?<! d.. )$"  # "hat die Berufung zurückgewiesen" lodges none
_BRINGS_BEFORE = Rule(
    rf"(?:wende[tn]|richte[tn]|wehr(?:t|en)) sich (?:\w+ )?(?P<turns>{WHO}){_WITH}",
    rf"(?:hat|haben|legten?|erhob(?:en)?) (?P<lodges>{WHO})(?:(?!hat )[^;]){{0,130}}{_NO_ARTICLE}",
    rf"(?P<first>{WHO}) (?:{_BRINGS}\w* {_WITH}|(?:hat|haben) [^;]{{0,130}}{_NO_ARTICLE})",
    matches=["Hiergegen wendet sich der Kläger mit seiner ", "Dagegen hat die Beklagte am 3. Mai "],
    rejects=["Das Landgericht hat die "],
)
_BRINGS_AFTER = Rule(
    rf"^ (?P<whose>{WHOSE})",
    rf"^(?:, [^,]{{0,100}},| \([^)]{{0,60}}\))? {_BRINGS}\w* (?:sich )?(?P<who>{WHO})",
    matches=[" des Klägers ist begründet", " verfolgt die Klägerin ihr Begehren weiter"],
    rejects=[" ist begründet"],
)
_RESISTS = Rule(
    rf"(?P<who>{WHO})(?: \([^)]{{0,40}}\))? beantrag(?:t|en)(?: \w+)?[,:]?\s(?:\d\. )?die "
    r"(?P<remedy>\w+) (?:[^\n]{0,160} )?(?:zurückzuweisen|zu verwerfen)",
    matches=["Die Beklagte beantragt,\ndie Berufung zurückzuweisen."],
    rejects=["Die Beklagte beantragt, die Klage abzuweisen."],
)
_MOST_MENTIONS = 12


def appellant_in_rubrum(head: str, remedy: str) -> str | None:
    """ "Kläger" in "Kläger und Berufungskläger"."""
    if "im ersten Rechtszug" in head:  # the EuGH lists the others by their roles below
        others = head.partition("erfahrensbeteiligte")[2]
        roles = set(re.findall(r"(Kläger|Beklagte)\w* im ersten", others))
        return ({"Kläger", "Beklagte"} - roles).pop() if len(roles) == 1 else None
    word = next((word for key, word in _RUBRUM_WORDS.items() if key in remedy), None)
    if not word or word not in head:
        return None
    roles = {m["role"] for m in _IN_RUBRUM.finditer(head) if m["remedy"].endswith(word)}
    return " und ".join(sorted(roles)) or None


def appellant_by_petitions(facts: str, remedy: str) -> str | None:
    """The opponent of the one side that asks for the remedy to be turned down."""
    resisting = {
        party
        for match in _RESISTS.finditer(facts)
        for party in parties_in(match["who"])
        if match["remedy"] == remedy and party != "other"
    }
    return (
        {"plaintiff": "Beklagte", "defendant": "Kläger"}.get(resisting.pop())
        if len(resisting) == 1
        else None
    )


def appellant_in_text(text: str, remedy: str) -> str | None:
    """The party of whom the facts or the reasons say most often that the remedy is theirs."""
    named = []
    mentions = re.finditer(rf"{re.escape(remedy)}(?:e?n)?\b", text)
    for _, mention in zip(range(_MOST_MENTIONS), mentions, strict=False):
        match = _BRINGS_AFTER.match(text[mention.end() : mention.end() + _REACH])
        match = match or _BRINGS_BEFORE.search(
            text[max(0, mention.start() - _REACH) : mention.start()]
        )
        if match:
            named.append(next(filter(None, match.groups())))
    sides = [parties_in(words) for words in named]
    return max(named, key=lambda words: sides.count(parties_in(words)), default=None)
