"""The parties: who brought an appeal, and who has won."""

import re
from collections.abc import Iterable
from typing import Literal

from rulings.german.rules import Rule, either, in_sentence
from rulings.ruling import Party, Remedy

# The first letters of what rulings call each party.
_ROLES: dict[Party, str] = {
    "plaintiff": r"(?:Verfügungs|Restitutions)?[Kk]läger|Antragsteller|klagenden? Partei",
    "defendant": r"(?:Verfügungs)?[Bb]eklagte|Antragsgegner|Finanzamt|FA\b|Hauptzollamt|HZA\b"
    r"|Familienkasse",
    "accused": r"Angeklagte|Verurteilte|Beschuldigte|Angeschuldigte|Untergebrachte|Verfolgte",
    "prosecution": r"(?:General)?[Ss]taatsanwaltschaft|Generalbundesanwalt",
    "other": r"Nebenkläger|Beigeladene|Beteiligte|Streithelfer|Nebenintervenient|Schuldner"
    r"|Gläubiger|Betroffene|(?:Insolvenz)?[Vv]erwalter|Treuhänder|Arbeitgeber|\w*[Bb]etriebsrat"
    r"|\w+beteiligte|Drittwiderbeklagte|Vertreters? des|Verteidiger|Kindes(?:mutter|vater)"
    r"|Mutter|Vater|Anmelder|Patentinhaber|Markeninhaber|Einsprechende|Adhäsionskläger"
    r"|Bezirksrevisor|\w*[Bb]evollmächtigte|Staatskasse|Kostenschuldner|Rechtsanw[aä]lt|Zeug[ei]"
    r"|Sachverständige",
}
_ROLE = re.compile(rf"\b(?:{'|'.join(f'(?P<{p}>{words})' for p, words in _ROLES.items())})")
_PARTIES: dict[str | None, Party] = {party: party for party in _ROLES}
_OPPONENTS: dict[Party, Party] = {
    "plaintiff": "defendant",
    "defendant": "plaintiff",
    "accused": "prosecution",
    "prosecution": "accused",
}

_ADJECTIVE = r"(?:(?:weiteren?|beiden|übrigen|(?:früher|vormalig|ehemalig|vorläufig)en?) )?"
_NAME = rf"{_ADJECTIVE}{either(*_ROLES.values())}\w*(?:(?<=[Bb]eklagten) [A-Z]\w+s\b)?"
_INITIAL = r"(?:Dr\. )?[A-Z][a-z]?\.(?= |,)"
_WHICH = (
    r"(?: zu \d+[.)]{0,2}(?:(?:,| und| bis) (?:zu )?\d+[.)]{0,2}){0,9}"
    rf"| {_INITIAL}(?:(?: ?,| und) {_INITIAL}){{0,9}})?"
)
# "des Klägers und der Beklagten zu 2", as it follows the name of a remedy
WHOSE = (
    rf"(?:de[sr] {_NAME}{_WHICH}(?:(?:,| und| sowie) de[sr] {_NAME}{_WHICH}){{0,4}}"
    r"|beider Parteien|der Parteien)"
)
_WHO = rf"[Dd](?:er|ie|as) {_NAME}"

_BEARS_COSTS = Rule(
    rf"auf Kosten (?P<whose>{WHOSE})",
    rf"(?P<first>{_WHO}){_WHICH} (?:hat|haben|trägt|tragen) {in_sentence(30)}\w*[Kk]osten",
    rf"[Kk]osten{in_sentence(200)} (?:hat|haben|trägt|tragen|werden|fallen) "
    rf"(?P<last>d\w\w (?!Staatskasse){_NAME})",
    matches=[
        "Die Kosten des Verfahrens trägt der Kläger.",
        "Die Beklagte hat die Kosten zu tragen.",
    ],
    rejects=["Die Kosten trägt die Staatskasse."],
)
A_SHARE = Rule(
    r"\b\d\d? ?/ ?\d{1,3}\b|\d ?%|v\. ?H\.|vom Hundert|Prozent\b|[½¼¾⅓⅔]",
    r"Hälfte|(?:[Dd]rit|[Vv]ier|[Ff]ünf|[Ss]echs|[Ss]ieb|[Aa]ch|[Nn]eun|[Zz]ehn)teln?\b",
    r"je(?:weils)? zu|gegeneinander",
    matches=["Die Kosten trägt der Kläger zu 76 vom Hundert.", "Er trägt zwei Drittel."],
    rejects=["Der Kläger trägt die Kosten der Rechtsmittel."],
)
_REST_OF_ORDER = re.compile(r"(?:[^.\n]|\.(?! [A-ZÄÖÜ]\w)){0,100}")
_IN_RUBRUM = Rule(
    rf"(?P<role>{_NAME})"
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
    rf"(?:wende[tn]|richte[tn]|wehr(?:t|en)) sich (?:\w+ )?(?P<turns>{_WHO}){_WITH}",
    rf"(?:hat|haben|legten?|erhob(?:en)?) (?P<lodges>{_WHO})(?:(?!hat )[^;]){{0,130}}{_NO_ARTICLE}",
    rf"(?P<first>{_WHO}) (?:{_BRINGS}\w* {_WITH}|(?:hat|haben) [^;]{{0,130}}{_NO_ARTICLE})",
    matches=["Hiergegen wendet sich der Kläger mit seiner ", "Dagegen hat die Beklagte am 3. Mai "],
    rejects=["Das Landgericht hat die "],
)
_BRINGS_AFTER = Rule(
    rf"^ (?P<whose>{WHOSE})",
    rf"^(?:, [^,]{{0,100}},| \([^)]{{0,60}}\))? {_BRINGS}\w* (?:sich )?(?P<who>{_WHO})",
    matches=[" des Klägers ist begründet", " verfolgt die Klägerin ihr Begehren weiter"],
    rejects=[" ist begründet"],
)
_RESISTS = Rule(
    rf"(?P<who>{_WHO})(?: \([^)]{{0,40}}\))? beantrag(?:t|en)(?: \w+)?[,:]?\s(?:\d\. )?die "
    r"(?P<remedy>\w+) (?:[^\n]{0,160} )?(?:zurückzuweisen|zu verwerfen)",
    matches=["Die Beklagte beantragt,\ndie Berufung zurückzuweisen."],
    rejects=["Die Beklagte beantragt, die Klage abzuweisen."],
)
_NO_OPPONENT = re.compile(r"erfassungsbeschwerde|Ablehnungs|Erinnerung|Gegenvorstellung")
ONE_SIDED = Rule(
    "Verfassungsbeschwerde|Popularklage",
    r"[Ii]n der (?:Betreuungs|Grundbuch|(?:Handels|Vereins)?[Rr]egister|Personenstands)sache",
    matches=["In dem Verfahren über die Popularklage", "in der Grundbuchsache"],
    rejects=["In der Verwaltungsstreitsache"],
)
ASKS_FOR_AID = Rule(
    r"^Der Antrag [^,]{0,60}, ih(?:m|r|nen) .{0,300}?\b(?P<kind>\w+kostenhilfe)",
    matches=["Der Antrag des Klägers, ihm Prozesskostenhilfe zu gewähren, wird abgelehnt."],
    rejects=["Der Antrag des Klägers, ihm Einsicht zu gewähren, wird abgelehnt."],
)
# The other side neither wins nor loses where legal aid or the value in dispute is decided.
UNOPPOSED_MOTION = Rule(
    r"^(?:Der|Die) (?:\w+ ){1,5}?"
    r"(?:auf (?:\w+ von )?\w+kostenhilfe|gegen die Streitwertfestsetzung)",
    ASKS_FOR_AID,
    matches=["Der Antrag des Klägers auf Bewilligung von Prozesskostenhilfe wird abgelehnt."],
    rejects=["Die Berufung des Klägers wird zurückgewiesen."],
)
UNOPPOSED_APPEAL = Rule(
    r"§ 127 Abs\. 4 ZPO|§ 68 Abs\. 3 GKG",  # the costs of such an appeal
    matches=["Kosten werden nicht erstattet (§ 127 Abs. 4 ZPO)."],
    rejects=["Die Kostenentscheidung folgt aus § 97 ZPO."],
)
_MOST_MENTIONS = 12


def parties_in(words: str) -> tuple[Party, ...]:
    if "Parteien" in words:
        return "plaintiff", "defendant"
    named = (part for part in re.split(r", | und | sowie ", words))
    roles = (_ROLE.search(part) for part in named)
    return tuple(dict.fromkeys(_PARTIES[role.lastgroup] for role in roles if role))


def bearer_of_costs(tenor: str) -> str | None:
    """The party that bears the costs alone, as the Tenor calls it."""
    match = _BEARS_COSTS.search(tenor)
    if not match:
        return None
    rest = _REST_OF_ORDER.match(tenor, match.end())
    if rest and A_SHARE.search(match[0] + rest[0]):
        return None
    return match["whose"] or match["first"] or match["last"]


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


def in_genitive(words: str) -> str | None:
    """ "des Klägers" for "der Kläger", where the article or the ending shows the form."""
    article, _, name = words.partition(" ")
    if article in ("des", "beider") or (article == "der" and name.endswith(("in", "en", "aft"))):
        return words
    if article.lower() == "die":
        return f"der {name}{'n' if name.endswith('e') else ''}"
    if article.lower() in ("der", "dem") and " " not in name:
        return f"des {name}{'n' if name.endswith('e') else 's' if name.endswith('er') else ''}"
    return None


def opponent_of(party: Party) -> Party | None:
    return _OPPONENTS.get(party)


def winner_of(remedies: Iterable[Remedy]) -> Party | Literal["split"] | None:
    winners: set[Party | None] = set()
    for remedy in remedies:
        if remedy.contradicted:
            return None
        if remedy.outcome == "partly_granted":
            return "split"
        winners.update([_winner(remedy, party) for party in remedy.parties] or [None])
    sides = [party for party in _OPPONENTS if party in winners]
    if sides:  # a third party's appeal goes with one of them
        return "split" if sides[1:] else sides[0]
    return winners.pop() if len(winners) == 1 else None


def _winner(remedy: Remedy, party: Party) -> Party | None:
    if _NO_OPPONENT.search(remedy.name):
        return None
    if remedy.outcome == "granted":
        return party
    if party == "other" and "Nebenkläger" in (remedy.brought_by or ""):
        return "accused"
    return opponent_of(party)
