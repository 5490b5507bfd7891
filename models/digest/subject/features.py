"""What tells the sentence that says what a case is about: its place, its wording, its terms."""

import math
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from models.digest.case import Case
from models.digest.gist import Gist
from models.digest.linear_model import Features
from models.digest.subject.forms import PARTY, PROCEEDINGS, Form, form_of
from rulings.german.dates import MONTHS
from rulings.german.rules import Rule, some_words
from rulings.german.words import word_set

# Kinds of words, as few labels teach more about a kind than about each word. A word of these
# kinds can make a sentence a candidate.
_SIGN_KINDS = {
    "disputes": """streiten stritten streitet Streitig Strittig Umstritten Streit Streitgegenstand
        streitig strittig umstritten Gegenstand betrifft betreffen Streitpunkt uneinig uneins""",
    "wants": """begehrt begehren verlangt verlangen erstrebt erstreben beansprucht beanspruchen
        fordert fordern möchte möchten will wollen klagt klagen betreibt betreiben sucht erreichen
        Begehrt begehrende erstrebte verfolgt verfolgen nimmt nehmen""",
    "wanted": """begehrte begehrten verlangte verlangten beantragte beantragten bat baten ersuchte
        ersuchten forderte gebeten ersucht angeregt""",
    "moves": "beantragt beantragen Beantragt",
    "resists": """wendet wenden wehrt wehren richtet richten ficht fechten greift beanstandet
        wandte wandten gerichtete gerichteten gerichtet angefochten bekämpft""",
    "refuses": """lehnte abgelehnt versagte versagt verweigerte verweigert Ablehnung Versagung
        abgelehnte unberücksichtigt""",
    "orders": """setzte festgesetzt untersagte untersagt ordnete angeordnet entzog entzogen
        widerrief widerrufen verhängte verhängt kündigte gekündigt erließ erlassen verpflichtete
        erkannte berücksichtigte behandelte erfasste unterwarf kürzte erhöhte erteilte bewilligte
        drohte zog stellte gab nahm genehmigte verurteilt verurteilte""",
    "claims": "Anspruch Ansprüche Ansprüchen geltend Schadensersatz Schadenersatz Klageforderung",
    "compels": """verpflichten verurteilen festzustellen untersagen aufzugeben gewähren erteilen
        anzuordnen wiederherzustellen festzusetzen bewilligen unterlassen zahlen""",
    "act": """Bescheid Bescheiden Bescheides Verfügung Ordnungsverfügung Zwischenverfügung
        angefochtenen angegriffenen streitgegenständlichen Anordnung""",
    "asks": "klärungsbedürftig Rechtsfrage klärungsbedürftige bedeutsam",
    "request": "Antrag Anträge Antrags Begehren Klage Gesuch Eilantrag Ziel",
}
_WORD_KINDS = _SIGN_KINDS | {
    "appeal": """Revision Berufung Beschwerde Rechtsbeschwerde Rechtsmittel Widerspruch Einspruch
        Nichtzulassungsbeschwerde Zulassung zugelassenen Erinnerung""",
    "fares": """Erfolg erfolglos zurückgewiesen abgewiesen verworfen stattgegeben wies unbegründet
        begründet unzulässig zulässig statthaft""",
    "dismisses": "abzuweisen zurückzuweisen abzulehnen verwerfen Klageabweisung Zurückweisung",
    "sets aside": "aufzuheben Aufhebung abzuändern Abänderung Wiederherstellung Vorentscheidung",
    "pursues": "weiter weiterhin",
    "plaintiff": """Kläger Klägerin Klägers Klägerinnen Antragsteller Antragstellerin Antragstellers
        Beschwerdeführer Beschwerdeführerin Verfügungskläger Verfügungsklägerin klagende""",
    "defendant": "Beklagte Beklagten Antragsgegner Antragsgegnerin FA Finanzamt Familienkasse",
    "both": "Parteien Beteiligten",
    "court below": """Berufungsgericht Beschwerdegericht FG LSG SG Landgericht Verwaltungsgericht
        Landesarbeitsgericht Oberverwaltungsgericht Arbeitsgericht Oberlandesgericht Amtsgericht
        Insolvenzgericht Sozialgericht Finanzgericht Familiengericht Nachlassgericht Grundbuchamt
        Registergericht Vergabekammer Strafvollstreckungskammer Verwaltungsgerichtshof""",
    "reviews": "Recht Unrecht zutreffend Zutreffend rechtsfehlerhaft rechtsfehlerfrei",
    "points back": """Hiergegen hiergegen Dagegen dagegen dies Dies diese Diese Dieser dieser diesen
        diesem Dabei dabei insoweit Insoweit daraufhin Daraufhin Hierauf Danach""",
    "besides": """auch Auch ferner Ferner Zudem Außerdem Daneben Zugleich Weiteren Weiter Übrigen
        Hilfsweise Vorsorglich Schließlich erneut""",
    "unreal": "wäre wären hätte hätten würde sei seien habe könne müsse",
    "argues": "Begründung trägt rügt rügen meint Auffassung Ansicht",
    "denial": "nicht kein keine keinen",
    "date": " ".join(MONTHS),
    "remains": "noch nunmehr zuletzt allein jetzt",
    "earlier": "ursprünglich zunächst Hauptsache bereits früher hatte hatten zuvor inzwischen",
    "whether": "ob",
    "refers": "Einzelheiten Bezug verwiesen",
}
_KIND_OF = {word: f"has {kind}" for kind, listed in _WORD_KINDS.items() for word in listed.split()}
_OF_A_KIND = frozenset(_KIND_OF)
_SIGNS = word_set(" ".join(_SIGN_KINDS.values()))
_ACTS = Rule(
    rf"^[^,]{{0,120}}?\b[Dd](?:er|ie|as) {some_words(2)}{PARTY}",
    rf"^D(?:er|ie|as) {some_words(1)}{PROCEEDINGS}|^(?:Er|Sie)\b|^Mit (?:ihre|seine)[mr] ",
    matches=["Im Mai bat der Kläger um Auskunft."],
    rejects=["Das Gesetz verlangt die Schriftform."],
)
_RULING = r"\w*(?:[Uu]rteil|[Bb]eschl[uü]ss|Entscheidung)"
_BESIDE_THE_POINT = Rule(
    # It is only about the appeal.
    r"(?:Zulassung|Nichtzulassung) der (?:Revision|Berufung)|\b(?:[Hh]ier|[Dd]a)gegen\b",
    rf"(?:Aufhebung|Wiederherstellung|Abänderung) de[sr] {some_words(1)}{_RULING}",
    rf"gegen (?:diese[ns]?|das|den) {some_words(1)}{_RULING}|Vorentscheidung",
    rf"(?:Klage|Berufung|Revision|Antrag|Beschwerde) {some_words(2)}(?:ab|zurück)zu",
    r"(?:[Bb]egehren|[Aa]ntrag|[Aa]nträge|Anliegen|Ziel) weiter\.|Klage?abweisung",
    # It tells how the proceedings began, or what the other side once asked for.
    "Eröffnung [^,]*nsolvenzverfahren|nsolvenzverfahren [^,]*(?:zu eröffnen|eröffnet)",
    r"\b(?:bat|verlangte) d(?:er|ie) (?:Beklagte|Antragsgegner)|\bum (?:Frist)?[Vv]erlängerung",
    matches=["Mit der Beschwerde erstrebt er die Zulassung der Revision."],
    rejects=["Der Kläger begehrt die Zulassung zum Studium."],
)
_OPENING, _HOW_FAR, _HOW_FAR_IN_FACTS = 9, 45, 150  # sentences
_AFTER_THE_VERDICT = 12
_SHORTEST = 5  # words
_MOST_FURTHER = 7  # candidates besides those that open the facts or the reasons


class Candidate(NamedTuple):
    place: int  # in `Case.sentences`
    form: Form | None
    features: Features


def candidates(case: Case, gist: Gist) -> Iterator[Candidate]:
    """In the ruling's order. The first costs little, so that a caller may stop there."""
    side, weights, ruling = gist.side_issue, case.weights, case.ruling
    orders = takewhile(
        lambda s: ruling.paragraphs[s.paragraph].section == "tenor", ruling.sentences[:2]
    )
    ordered = set().union(*[ruling.words[order.index] for order in orders])
    verdict, stated = case.first_verdict, 0
    for place, form in _places(case):
        sentence, used = case.sentences[place], case.words[place]
        paragraph = ruling.paragraphs[sentence.paragraph]
        distinct = {*used, *case.words[place + 1]} if is_open(case, place) else set(used)
        terms = distinct.intersection(weights)
        part = "reasons" if place >= verdict else "story"
        marks = [
            *distinct,
            *set(map(_KIND_OF.__getitem__, distinct & _OF_A_KIND)),
            f"in {part}",
            f"under {paragraph.section}",
            f"voice {sentence.voice}",
            f"opens with {used[0]}",
            f"words {min(len(distinct) // 7, 5)}",
        ]
        if place + 1 < len(case.words) and case.words[place + 1]:
            marks.append(f"next opens with {case.words[place + 1][0]}")
        if form:
            marks += (f"form {form.name}", f"after {min(stated, 2)} forms")
            marks += _of_form(sentence.text, form, part)
            stated += 1
        if side:
            is_named = any(sign in sentence.text for sign in side)
            marks.append("names the side issue" if is_named else "misses the side issue")
            marks += ["misses the side issue, with a form"] * bool(form and not is_named)
        if not place:
            marks.append("first, with a form" if form else "first")
        if place in case.verdicts:
            marks.append("is verdict")
        elif place - 1 in case.verdicts:
            marks.append("after a verdict")
        weight = math.sqrt(sum(map(weights.__getitem__, terms)))
        measures = {
            "place": math.log1p(place) / 2,
            "terms, with a form" if form else "terms": weight,
            "in the Tenor": math.log1p(len(terms & ordered)),
        }
        yield Candidate(place, form, Features(marks, measures))


def _of_form(text: str, form: Form, part: str) -> Iterator[str]:
    yield f"form in {part}"
    if _ACTS.match(text):
        yield f"form {form.name} of a party"
        yield "form of a party"
    if _BESIDE_THE_POINT.search(text, 0, 200):
        yield "form beside the point"


def is_open(case: Case, place: int) -> bool:
    """ "Der Kläger beantragt," has its request in the next paragraph."""
    return case.sentences[place].text.endswith((",", ":")) and place + 1 < len(case.sentences)


def _places(case: Case) -> Iterator[tuple[int, Form | None]]:
    """The openings of the facts and the reasons, and the weightiest sentences with a sign."""
    sentences, words, verdict = case.sentences, case.words, case.first_verdict
    if words and words[0]:
        yield 0, form_of(sentences[0].text)
    openings = {*range(_OPENING), *case.own[:2], *range(verdict, verdict + 3)}
    facts = case.own[0] if case.own else len(sentences)
    end = max(min(_HOW_FAR, verdict + _AFTER_THE_VERDICT), min(facts, _HOW_FAR_IN_FACTS))
    further = []
    for place, used in enumerate(words[:end]):
        if place not in openings and not _SIGNS.isdisjoint(used):
            form = form_of(sentences[place].text)
            weight = min(case.weight_at(place + is_open(case, place)), 1.5)
            further.append((weight + 1.2 * bool(form) - place / 80, place, form))
    found = {place: form for _, place, form in sorted(further)[-_MOST_FURTHER:]}
    for place in sorted(openings.union(found).intersection(range(1, len(sentences)))):
        is_second_half = is_open(case, place - 1) and (place - 1 in found or place - 1 in openings)
        if (
            not is_second_half
            and len(words[place]) > (2 if is_open(case, place) else _SHORTEST) - 1
        ):
            yield place, found.get(place) or form_of(sentences[place].text)
