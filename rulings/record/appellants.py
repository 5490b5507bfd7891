"""Who brought a remedy, where the Tenor does not say."""

import re
from collections.abc import Iterable

from rulings.german.rules import Rule, in_sentence
from rulings.law.parties import DEFENDANT
from rulings.law.remedies import Rank
from rulings.record.costs import bearer_of_costs
from rulings.record.parties import NAME, OPPONENTS, WHO, WHOSE, parties_in
from rulings.record.remedy_names import COUNTERCLAIM
from rulings.record.tenor_context import OPENING, TenorContext
from rulings.record.verdicts import names_the_same
from rulings.ruling import Outcome, Party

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
# What stands before, and then after, the name of a remedy that a party brings.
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
# Any other appellant against a conviction would be named.
_OF_THE_CONVICTED = Rule(
    r"(?s:^(?!.*(?:Staatsanwaltschaft(?! [A-Z])|Nebenkl|[a-z]beteiligte))"
    r"(?=.*Angeklagte)(?=.*verurteilt).*(?:Revision|Rechtsmittel))",
    matches=["Es hat den Angeklagten verurteilt.\nDie Revision hat Erfolg."],
    rejects=["Es hat den Angeklagten verurteilt. Die Revision der Staatsanwaltschaft hat Erfolg."],
)
_A_NAME = Rule(
    r"de[sr] (?!\w+führer)(?:[a-zäöü]+en )?[A-ZÄÖÜ][\w-]+(?: [A-Z][\w-]+){0,2}"
    r"(?= (?:wird|werden|gegen|vom|auf|ist|hat) )",
    matches=["der Muster Bau GmbH wird zurückgewiesen"],
    rejects=["des Beschwerdeführers wird verworfen"],
)
_ORDERS_DEFENDANT = Rule(
    rf"{DEFENDANT}\w* wird .{{0,300}}?(?:verurteilt|verpflichtet)",
    matches=["Die Beklagte wird zur Räumung verurteilt."],
    rejects=["Der Kläger wird zur Räumung verurteilt."],
)
# An earlier appeal in the same case.
_IS_OVER = Rule(
    r" de[sr] [\w ]{0,40} (?:wurde|blieb|wies|hatte) ",
    matches=[" des Klägers blieb ohne Erfolg"],
    rejects=[" des Klägers bleibt ohne Erfolg"],
)
_INTENDED = Rule(
    rf"beabsichtigt, die \w+ (?P<whose>{WHOSE})",
    matches=["Der Senat beabsichtigt, die Berufung des Klägers zurückzuweisen."],
    rejects=["Der Senat beabsichtigt, die Sache vorzulegen."],
)
_ROLE_BELOW = Rule(
    r"(?P<role>Kläger|Beklagte)\w* im ersten",
    matches=["Klägerin im ersten Rechtszug"],
    rejects=["Streithelferin im ersten Rechtszug"],
)
_MOST_MENTIONS = 12


def appellant_of(
    name: str, outcome: Outcome | None, tenor: str, context: TenorContext
) -> str | None:
    if name == "Rechtsmittel" and not _in_text(context.reasons, name):
        name = context.commonest_appeal()
    noun = name.split()[-1].removesuffix("en") if name.endswith("ionen") else name.split()[-1]
    payer = bearer_of_costs(tenor) if outcome == "dismissed" else None
    is_trials = noun.startswith(("Revision", "Rechtsmittel"))
    return (
        (payer if payer and parties_in(payer) else None)
        or appellant_by_verdicts(name, outcome, context)
        or _in_rubrum(context.head, noun)
        or _in_rubrum(context.facts[:OPENING] or context.reasons[:OPENING], noun)  # as the BFH does
        or _by_petitions(context.facts[-2 * OPENING :], noun)
        or _in_text(f"{context.facts[-2 * OPENING :]}\n{context.reasons}", noun)
        or _in_text(context.facts, noun)
        or (
            "Angeklagte"
            if is_trials and _OF_THE_CONVICTED.match(context.reasons, 0, OPENING)
            else None
        )
    )


def appellant_by_verdicts(name: str, outcome: Outcome | None, context: TenorContext) -> str | None:
    """A verdict that goes the other way may be on another's motion."""
    agreeing = (v for v in context.verdicts if outcome in (v.outcome, "partly_granted", None))
    same = (v.remedy for v in agreeing if names_the_same(v.remedy.name, name))
    named = {remedy.whose for remedy in same if remedy.name.endswith("en") == name.endswith("en")}
    named.discard(None)
    return named.pop() if len(named) == 1 else None


def appellant_by_name(name: str, orders: Iterable[str]) -> str | None:
    """An appellant who has none of the usual roles: "der Deutschen Rentenversicherung"."""
    after = (order.partition(f"{name} ")[2] for order in orders)
    return next((found[0] for text in after if (found := _A_NAME.match(text))), None)


def implied_parties(
    rank: Rank, name: str, outcome: Outcome, tenor: str, context: TenorContext
) -> tuple[Party, ...]:
    """Whose a remedy must be, where no passage says so."""
    if name == COUNTERCLAIM:
        return ("defendant",)
    if "erfassungsbeschwerde" in name or rank == Rank.CONSTITUTIONAL or "lage" in name:
        return ("plaintiff",)
    payers = parties_in(bearer_of_costs(tenor) or "")
    if rank > Rank.ACTION:
        if outcome != "granted":
            return ()
        favoured = filter(None, map(OPPONENTS.get, payers))
        return ("plaintiff",) if _ORDERS_DEFENDANT.search(tenor) else tuple(favoured)
    if payers and outcome == "dismissed":
        return payers
    if payers == ("defendant",) and outcome == "granted":
        return ("plaintiff",)
    # Before a higher court, a motion need not be the plaintiff's.
    is_first = not context.court or context.court.is_first_instance
    return ("plaintiff",) if is_first or "Antragsteller" in context.head else ()


def appellants_of_open_case(tenor: str, context: TenorContext) -> list[Party]:
    """Who appealed, where the Tenor is missing, or only refers a question or ends the case."""
    if intended := _INTENDED.search(tenor):
        return list(parties_in(intended["whose"]))
    court = context.court
    if not court or court.is_first_instance or court.jurisdiction == "european":
        return []
    name = context.name_of_appeal()
    return list(parties_in(appellant_of(name, None, "", context) or ""))


def _in_rubrum(head: str, remedy: str) -> str | None:
    """ "Kläger" in "Kläger und Berufungskläger"."""
    if "im ersten Rechtszug" in head:  # the EuGH lists the others by their roles below
        others = head.partition("erfahrensbeteiligte")[2]
        roles = {found["role"] for found in _ROLE_BELOW.finditer(others)}
        return ({"Kläger", "Beklagte"} - roles).pop() if len(roles) == 1 else None
    word = next((word for key, word in _RUBRUM_WORDS.items() if key in remedy), None)
    if not word:
        return None
    roles = {m["role"] for m in _IN_RUBRUM.finditer(head) if m["remedy"].endswith(word)}
    return " und ".join(sorted(roles)) or None


def _by_petitions(facts: str, remedy: str) -> str | None:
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


def _in_text(text: str, remedy: str) -> str | None:
    """The party of whom the facts or the reasons say most often that the remedy is theirs."""
    named = []
    mentions = re.finditer(rf"{re.escape(remedy)}(?:e?n)?\b", text)
    for _, mention in zip(range(_MOST_MENTIONS), mentions, strict=False):
        after = text[mention.end() : mention.end() + _REACH]
        if _IS_OVER.match(after):
            continue
        match = _BRINGS_AFTER.match(after)
        match = match or _BRINGS_BEFORE.search(
            text[max(0, mention.start() - _REACH) : mention.start()]
        )
        if match:
            named.append(next(filter(None, match.groups())))
    sides = [parties_in(words) for words in named]
    return max(named, key=lambda words: sides.count(parties_in(words)), default=None)
