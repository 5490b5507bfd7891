"""The orders of the Tenor that say what follows from the result, cut to their substance."""

import re
from collections.abc import Sequence

from models.digest.edits import SETS_ASIDE, tidied
from models.digest.passages import joined
from models.summarizer import Passage
from rulings.german.dates import DATE
from rulings.german.parentheses import without_parentheses
from rulings.german.rules import Rule, either, in_sentence, one_of, some_words
from rulings.record.outcome import TRANSFERS, is_remanded
from rulings.ruling import Remedy, Ruling, Sentence

_ANCILLARY = Rule(
    r"(?<!auf )(?<!und seine )[Kk]osten\b(?!.* zu (?:erstatten|zahlen),)|Auslagen",
    rf"vollstreckbar|Vollstreckung {some_words(9)}abwenden",
    r"[Ss]treitwert|[Ww]ert de[sr] |zugelassen|Von Rechts wegen",
    r"(?:[Gg]egenstands|Beschwerde|Verfahrens|Geschäfts)wert",
    r"für das \w+ .{0,80}kostenhilfe|beigeordnet|ergeht \w*gebührenfrei",
    matches=["Der Kläger trägt die Kosten des Verfahrens."],
    rejects=["Der Bescheid wird aufgehoben."],
)
_ORDERED = either(
    one_of("""
        verurteilt verpflichtet festgestellt untersagt aufgegeben freigesprochen festgesetzt gewährt
        bewilligt erteilt versagt wiederhergestellt angeordnet
    """),
    "nichtig erklärt",
    "eingestellt(?!,? soweit)",
)
_ON_THE_MERITS = Rule(
    rf"^(?:D(?:er|ie|as|em|en)|Es|Unter|Im Wege)\b.{{0,300}}?\bw(?:ird|erden)\b.*?\b{_ORDERED}\b",
    r"^D(?:er|ie) (?:\w+ )?(?:\w*[Bb]escheide?|Verfügung)\b.{0,400} w(?:ird|erden) .*aufgehoben",
    r"^D\w+ (?:Versäumnisurteil|Vollstreckungsbescheid|einstweilige) .*(?:aufrechterh|bestätigt)",
    r"^Die Klage wird (?:insgesamt |in vollem Umfang |als unzulässig )?abgewiesen",
    # What becomes of the appeal below shows that the first ruling stands again.
    r"^D(?:ie|er) (?:Berufung|(?:sofortige )?Beschwerde|Antrag) .{0,400} wird "
    r".*(?:zurückgewiesen|verworfen|abgelehnt)",
    r"verletz(?:t|en) d\w+ Beschwerdeführer",
    matches=["Die Beklagte wird verurteilt, 500 € zu zahlen.", "Die Klage wird abgewiesen."],
    rejects=["Im Übrigen wird die Klage abgewiesen."],
)
_DETAIL = Rule(
    r" (?:nebst|zuzüglich|zzgl\.) (?:\d[\d,]* ?% )?Zinsen .{0,200}?(?= zu (?:be)?zahlen)",
    rf"(?<=[a-z] )gegen (?:das|den) {some_words(1)}\w*(?:[Uu]rteil|[Bb]eschluss) "
    r"(?:(?!worden|wurde).){0,200}?(?=wird )",
    r" in (?:der )?(?:Gestalt|Fassung) \w+ \w*(?:[Bb]escheid|[Ee]ntscheidung)\w*"
    rf"(?: de[sr] (?:[\w.-]+ ){{0,4}}?[\w.-]+)? vom (?:{DATE})",
    # The full title of an act of the EU.
    r"(?:(?<=E[GU])|(?<=\d)) de[sr] (?:Europäischen Parlaments|Rates|Kommission) .{0,400}?"
    "(?= (?:ist|sind) dahin)",
    matches=["Er wird verurteilt, 500 € nebst Zinsen seit Mai zu zahlen."],
    rejects=["Er wird verurteilt, 500 € zu zahlen."],
)
_SENTENCING = Rule(
    r"\b(?:im|hinsichtlich des) (?:jeweiligen |gesamten )?(?P<one>\w+ausspruch)e?s?\b",
    r"\bim (?P<other>Ausspruch über d\w+ (?:\w+ )?[A-Z]\w+)",
    matches=["Das Urteil wird im Strafausspruch aufgehoben."],
    rejects=["Das Urteil wird aufgehoben."],
)
_FOR_ONE_ACCUSED = Rule(
    r"soweit es (?:ihn|sie|d\w+ (?:\w+ )?\w*[Aa]ngeklagte\w*) [^,]{0,40}?betrifft",
    r"auch,? soweit [^,]{0,60}?(?:betrifft|wirkt)|soweit (?:\w+|d\w+ Angeklagten?) verurteilt",
    matches=["Das Urteil wird, soweit es ihn betrifft, aufgehoben."],
    rejects=["Das Urteil wird, soweit es die Strafe betrifft, aufgehoben."],
)
_QUASHES_MORE = Rule(
    r"soweit|Schuldspr|\bsowie\b| und (?:im|in|über) |\bb\)|usspr.*usspr|über die Höhe",
    matches=["Das Urteil wird a) im Strafausspruch und b) zur Einziehung aufgehoben."],
    rejects=["Das Urteil wird im Strafausspruch aufgehoben."],
)
_QUASHES_A_PART = Rule(
    r"[Aa]usspr[uü]ch|\bsoweit (?!.{0,60}verurteilt (?:worden|wurde))",
    r"\b(?:Fall|Fälle|Tatkomplex|Schuldspr)",
    matches=["Das Urteil wird aufgehoben, soweit die Einziehung angeordnet ist."],
    rejects=["Das Urteil wird aufgehoben, soweit er verurteilt worden ist."],
)
_SETTLES_A_PART = Rule(
    r"(?:geändert|eingestellt|freigesprochen|ergänzt)(?! (?:w[ou]r|hat|ist|sind|und \w\)))",
    r"\bentf[aä]ll|neu ?gefa|berichtigt",
    matches=["Insoweit wird das Verfahren eingestellt."],
    rejects=["Das Urteil wird aufgehoben, soweit er freigesprochen worden ist."],
)
_LEAVES_THE_RULING = re.compile(r"verworfen|verwiesen|Kosten|Auslagen")
_ALL_OF_IT = re.compile(r"brigen (?:Fällen|verurteilt)|^Die Sache wird zur? (?:er)?neu")
_OF_A_TRIAL = re.compile(r"Angeklagte|taatsanwaltschaft|Nebenkläger|(?:falls|ehungs)beteiligte")
_DISMISSES_THE_ACTION = Rule(
    r"^(?!.*(?:[Ss]oweit|[Üü]brigen|Umfang|teilweise))"
    r".* (?:und|wird) die Klage (?:gegen [^,;]{0,120} )?(?:insgesamt )?abgewiesen",
    matches=["Das Urteil wird aufgehoben und die Klage abgewiesen."],
    rejects=["Im Übrigen wird die Klage abgewiesen."],
)
_DISMISSES_ONE = Rule(
    r"^Die Klage (?:de[sr]|gegen d\w+) \w+ zu [\d.)]+ wird abgewiesen\.",
    matches=["Die Klage gegen den Beklagten zu 2 wird abgewiesen."],
    rejects=["Die Klage wird abgewiesen."],
)
_CHANGES_CONVICTION = Rule(
    rf"Schuldspr\w+ {in_sentence(80)}(?:geändert|neu ?gefa|berichtigt)",
    r"(?:Maßgabe|dahin\w* (?:ab)?geändert).{0,90}? d(?:er|ie) Angeklagten? .{0,300}?\bschuldig\b",
    r"(?:Maßgabe|dahin (?:ab)?geändert).{0,90}? Verurteilung wegen .{0,200}?\bentfällt",
    matches=["Sie wird mit der Maßgabe verworfen, dass der Angeklagte des Raubes schuldig ist."],
    rejects=["Sie wird mit der Maßgabe verworfen, dass die Einziehung entfällt."],
)
_ACQUITS = Rule(
    r"(?:wird|werden|und) (?:d(?:er|ie) Angeklagten? )?(?:insoweit )?freigesprochen(?! w)",
    matches=["Der Angeklagte wird freigesprochen."],
    rejects=["soweit er freigesprochen worden ist"],
)
_CHANGES_SENTENCE = Rule(
    r"im (?P<part>\w*(?:[Ss]traf|Rechtsfolgen)\w*ausspruch) dahin(?:gehend)? (?:ab)?geändert",
    matches=["Das Urteil wird im Strafausspruch dahin geändert, dass er ein Jahr erhält."],
    rejects=["Das Urteil wird im Strafausspruch aufgehoben."],
)
_QUASHES_NOTICE = Rule(
    r"(?:Urteil|Gerichtsbescheid) de.{0,200}? (?:und|sowie) de[rn] \w*[Bb]escheid.* aufgehoben",
    matches=["Das Urteil des Gerichts und der Bescheid vom 2. Mai werden aufgehoben."],
    rejects=["Das Urteil des Gerichts wird aufgehoben."],
)
_REDUCES = Rule(
    r"aufgehoben,? (?:als|soweit) d\w+ Beklagte.{0,80}? mehr als \d.{0,300}?verurteilt",
    matches=["Es wird aufgehoben, soweit die Beklagte zu mehr als 90 € verurteilt worden ist."],
    rejects=["Es wird aufgehoben, soweit die Beklagte verurteilt worden ist."],
)
_BESIDE_THE_APPEAL = Rule(
    r"Wiedereinsetzung",
    r"^Der Antrag .{0,80}(?:kostenhilfe|Beiordnung|Notanwalt)",
    matches=["Der Antrag auf Wiedereinsetzung wird verworfen."],
    rejects=["Der Antrag auf Erlass einer einstweiligen Anordnung wird abgelehnt."],
)
_ON_THE_COSTS = re.compile(r"[Kk]osten\b(?!.*\bnicht\b)")
_OBLIGES = re.compile(r"\bw(?:ird|erden)\b.* verpflichtet")
_CONDEMNS = Rule(
    r"^D\w+ (?:Beklagte|Antragsgegner).{0,80} (?:verurteilt|verpflichtet)",
    matches=["Die Beklagte wird verurteilt, 90 € zu zahlen."],
    rejects=["Der Kläger wird auf die Widerklage verurteilt."],
)
_REFERRALS = {
    "Gro": "Das Gericht hat den Großen Senat angerufen.",
    "Bundesverfassungsgericht": "Das Gericht hat das Bundesverfassungsgericht angerufen.",
    "Gerichtshof": "Das Gericht hat den Gerichtshof der Europäischen Union um eine "
    "Vorabentscheidung ersucht.",
}
_INQUIRY = "Der Senat hat noch nicht entschieden, sondern bei anderen Senaten angefragt."
_OPENING = 120  # characters in which an order shows that it is ancillary
_LONG, _TOO_LONG, _LONGEST_ANSWER = 52, 80, 150  # words


def consequence(ruling: Ruling, remedies: Sequence[Remedy]) -> Passage | None:
    """Of a remedy that has succeeded, in whole or in part."""
    orders = ruling.sentences_in("tenor")
    remanded = _remanded(ruling, orders) if ruling.metadata.remanded else None
    reduces = next((order for order in orders[:2] if _REDUCES.search(order.text)), None)
    # An appeal against a part of the debt can succeed in full, and leave the rest.
    if ruling.metadata.winner == "defendant" and reduces:
        stands = Passage("Ein Teil der Verurteilung bleibt bestehen.", (reduces,))
        return joined(stands, remanded) if remanded else stands
    if ruling.metadata.remanded:
        return remanded
    if plain := changed_conviction(ruling) or _in_plain_words(ruling, orders):
        return plain
    if any(remedy.outcome == "granted" for remedy in remedies) and (part := _quashed(ruling)):
        return part
    if lost := next((order for order in orders if _DISMISSES_ONE.regex.match(order.text)), None):
        return Passage(lost.text, (lost,))
    dismissed = next(
        (order for order in orders if _DISMISSES_THE_ACTION.regex.search(order.text)), None
    )
    if dismissed and ruling.metadata.winner == "defendant":
        return Passage("Die Klage wurde abgewiesen.", (dismissed,))
    names = {remedy.name for remedy in remedies}
    # To quash a refusal says less than the order to act that follows it.
    for order in sorted(orders, key=lambda order: not _OBLIGES.search(order.text)):
        is_said = any(order.text.startswith((f"Die {name} ", f"Der {name} ")) for name in names)
        if _BESIDE_THE_APPEAL.search(order.text) and remedies[0].is_appeal:
            continue
        if not is_said and _ON_THE_MERITS.search(order.text) and not _ANCILLARY.search(order.text):
            text = _short(order.text)
            is_short = text.count(" ") <= _LONG and text.endswith(".")
            # What is left of a defendant's debt would read as his defeat.
            is_rest = ruling.metadata.winner == "defendant" and _CONDEMNS.regex.match(text)
            return Passage(text, (order,)) if is_short and not is_rest else None
    return None


def changed_conviction(ruling: Ruling) -> Passage | None:
    """The subject names the conviction, which must not be taken to stand."""
    changed = next(
        (o for o in ruling.sentences_in("tenor") if _CHANGES_CONVICTION.search(o.text)), None
    )
    return Passage("Der Schuldspruch wurde geändert.", (changed,)) if changed else None


def leading_order(ruling: Ruling) -> Passage | None:
    """Of a Tenor that decides no remedy: a referral, an answer to one, a sentence, a settlement."""
    orders = ruling.sentences_in("tenor")
    if ruling.metadata.outcome == "referred":
        for order in orders:
            if text := next(
                (text for sign, text in _REFERRALS.items() if sign in order.text), None
            ):
                return Passage(text, (order,))
    # Before a senate departs from the others' view, it asks them.
    if inquires := next((o for o in orders if "beabsichtigt zu entscheiden" in o.text), None):
        return Passage(_INQUIRY, (inquires,))
    # After a settlement, the costs are all that is decided.
    costs = next((o for o in orders if _ON_THE_COSTS.search(o.text)), None)
    paid = Passage(_short(costs.text), (costs,)) if costs and _is_quotable(costs.text) else None
    for order in orders[:3]:
        text = _short(order.text)
        if not _ANCILLARY.search(text[:_OPENING]):
            if not _is_quotable(text, _LONGEST_ANSWER if "auszulegen" in text else _TOO_LONG):
                return None
            said = Passage(text, (order,))
            is_ended = text.endswith("eingestellt.") and costs is not order
            return joined(said, paid) if paid and is_ended else said
    return paid


def own_words(ruling: Ruling) -> Passage | None:
    """All orders on the merits, where it is in doubt what they come to. Some alone may mislead."""
    tenor = ruling.sentences_in("tenor")
    orders = tuple(order for order in tenor if not _ANCILLARY.search(order.text[:_OPENING]))
    text = " ".join(_short(order.text) for order in orders)
    return Passage(text, orders) if _is_quotable(text) else None


def _is_quotable(text: str, longest: int = _TOO_LONG) -> bool:
    is_whole = (text[:1].isupper() or text.startswith("§")) and text.endswith(".")
    return is_whole and text.count(" ") <= longest


def transfer(ruling: Ruling) -> Passage | None:
    order = next((o for o in ruling.sentences_in("tenor")[:3] if TRANSFERS.match(o.text)), None)
    return Passage(_short(order.text), (order,)) if order else None


def _in_plain_words(ruling: Ruling, orders: Sequence[Sentence]) -> Passage | None:
    for order in orders:
        if _ACQUITS.search(order.text):
            tenor = _FOR_ONE_ACCUSED.sub("", ruling.metadata.tenor or "")
            extent = " teilweise" if re.search("[Ss]oweit|(?<!und )Umfang|gehende", tenor) else ""
            return Passage(f"Das Gericht hat{extent} auf Freispruch erkannt.", (order,))
        if found := _CHANGES_SENTENCE.search(order.text):
            return Passage(f"Das Urteil wurde im {found['part']} geändert.", (order,))
        if _QUASHES_NOTICE.search(order.text) and not re.search("[Ss]oweit|teilweise", order.text):
            return Passage("Der angefochtene Bescheid wurde aufgehoben.", (order,))
    return None


def _remanded(ruling: Ruling, orders: Sequence[Sentence]) -> Passage | None:
    remands = next((order for order in orders if is_remanded(order.text)), None)
    if not remands:
        return None
    courts = re.findall(r" (an d(?:as|en) \w+gericht\w*|an eine\w* )", remands.text)
    whither = courts[0] if len(courts) == 1 and "gericht" in courts[0] else "zur neuen Entscheidung"
    quashed, is_won = _quashed(ruling), ruling.metadata.outcome == "granted"
    tenor = " ".join(order.text for order in orders if "verworfen" not in order.text)
    is_rest = remands.text.startswith(("Im Übrigen", "Im übrigen", "Hinsichtlich"))
    # "Insoweit" would send back all that has succeeded, also what the court has settled itself.
    settles = (is_rest and is_won) or (_OF_A_TRIAL.search(tenor) and _SETTLES_A_PART.search(tenor))
    extent = "zum Teil " if settles else "insoweit " if quashed or not is_won else ""
    sent_back = Passage(f"Die Sache wurde {extent}{whither} zurückverwiesen.", (remands,))
    return joined(quashed, sent_back) if quashed else sent_back


def _quashed(ruling: Ruling) -> Passage | None:
    """An appeal against the sentence alone can succeed in full, and leave the conviction."""
    tenor = ruling.sentences_in("tenor")
    quashes = [order for order in tenor if re.search("(?<!einander )aufgehoben", order.text)]
    if len(quashes) != 1:
        return None
    # The items of one order may stand in sentences of their own.
    items = (o for o in tenor if o is quashes[0] or not _LEAVES_THE_RULING.search(o.text))
    order = _FOR_ONE_ACCUSED.sub("", " ".join(item.text for item in items))
    is_won = {remedy.outcome for remedy in ruling.remedies} - {"dismissed"} == {"granted"}
    is_a_part = _QUASHES_A_PART.search(order) and not any(_ALL_OF_IT.search(o.text) for o in tenor)
    extent = "teilweise" if is_won and is_a_part and _OF_A_TRIAL.search(order) else None
    if (scope := _SENTENCING.search(order)) and not _QUASHES_MORE.search(order):
        extent = f"im {scope['one'] or scope['other']}"
    return Passage(f"Das Urteil wurde {extent} aufgehoben.", (quashes[0],)) if extent else None


def _short(order: str) -> str:
    text = _DETAIL.sub("", SETS_ASIDE.sub("", without_parentheses(order)))
    return tidied(re.sub(r" +(?=[ ,.])", "", text))
