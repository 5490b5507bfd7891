"""Earlier rulings that the court reports, and then gives up or distinguishes."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from rulings.german.connectives import has_turn
from rulings.german.parentheses import without_parentheses
from rulings.german.rules import Rule, either, in_clause, in_sentence, one_of, some_words, whole
from rulings.german.views import HAS_DECIDED, HAS_HELD, IN_VAIN, RIGHTLY
from rulings.law.citations import find_cases
from rulings.law.courts import COURT_WORD
from rulings.ruling import Paragraph, Ruling, Sentence

_FURTHEST = 8  # sentences between a rule and what the court says of it
_NEAR = 3  # sentences between a new rule and the words that give up the old one
_AFTERWARDS = 3  # sentences in which it tells a ruling that it has just set aside

_CASE_LAW = "(?:[Rr]echtsprechung|[Aa]uffassung|Ansicht)"
# The court gives up a line of rulings, or calls it outdated.
_ABANDONS = Rule(
    rf"\bhält\b{in_sentence(110)}\bnicht {some_words(3)}(?:fest|aufrecht)\b",
    r"(?=\b(?:[Aa]n|[Dd]aran|[Hh]ieran) ).{0,600}nicht (?:mehr |länger )?fest(?:ge|zu)halten\b",
    rf"(?={_CASE_LAW}).{{0,300}}nicht (?:mehr |länger )?aufrechterhalten\b(?! bleiben)",
    rf"{_CASE_LAW} {in_sentence(60)}\bwird {in_sentence(50)}\baufgegeben[.,]",
    rf"{_CASE_LAW} {in_sentence(60)}\bgibt {in_sentence(50)}\bauf[.,]",
    rf"\bSenat gibt {in_sentence(80)}\bauf[.,]",
    r"\b(?:[Ii]n|[Uu]nter) (?:Aufgabe|Änderung|Abkehr von) (?:seiner|der|ihrer) "
    rf"(?={some_words(6)}\w*(?i:{_CASE_LAW})\b)",
    rf"^(?:Sie|Das|Dies|Diese (?:\w+ )?{_CASE_LAW}) ist (?![^,]*\bnicht\b)[^,]{{0,120}}"
    r" (?:überholt|obsolet)[.,]",
    matches=[
        "Daran hält der Senat nicht mehr fest.",
        "Diese Rechtsprechung wird aufgegeben.",
        "Diese Rechtsprechung ist durch die Neuregelung überholt.",
        "An dem Urteil vom 4. Mai 2005 wird nicht festgehalten.",
        "Diese Ansicht kann nicht aufrechterhalten werden.",
        "Unter Aufgabe seiner früheren Rechtsauffassung bejaht er das.",
    ],
    rejects=[
        "Daran hält der Senat fest.",
        "Diese Rechtsprechung ist nicht überholt.",
        "Die Strafe kann nicht aufrechterhalten werden.",
        "Der Antrag ist im Protokoll nicht festgehalten.",
        "Eine Änderung der Rechtsprechung ist nicht geboten.",
    ],
)
_NEW_RULE_CAME_FIRST = Rule(
    r"^So(?:weit|fern|llte)|abweichend|gegenteilig|entgegen|ander|Aufgabe|in Abkehr",
    matches=["An seiner abweichenden Ansicht hält er nicht fest."],
    rejects=["Daran hält er nicht fest."],
)
_EARLIER_LAW = Rule(
    whole(r"[Bb]islang|[Bb]isher\w*|[Ff]rüher\w*|Rechtsprechung|entschieden"),
    matches=["Der Senat hat das bislang verneint."],
    rejects=["Der Bürge haftet."],
)
_CITES_EARLIER_LAW = Rule(
    r"(?:bisherige|frühere)[nr] (?:\w+ )?\w*[Rr]echtsprechung",
    matches=["Nach der bisherigen Senatsrechtsprechung"],
    rejects=["Nach ständiger Rechtsprechung"],
)
_ACCORDING_TO_THAT = Rule(
    r"^(?:Danach|Hiernach|Demnach|Nach dieser|Auf der Grundlage dieser) ",
    matches=["Danach haftet er."],
    rejects=["Er haftet danach."],
)

_RULING = either(
    one_of("Urteil Urteile Urteils Beschluss Beschluß Beschlüsse Entscheidung Entscheidungen"),
    r"Senats(?:urteil|beschluss|entscheidung)|Rechtsprechung|Erkenntnis",
)
_A_RULING = rf"(?<!angefochtene )(?<!angefochtenen )(?<!angegriffene )\b{_RULING}\b"
_BENCH = rf"(?:Senat|Zivilsenat|Strafsenat|Kartellsenat|Gerichtshof|{COURT_WORD})"
_MADE_LAW = one_of("""
    ausgesprochen anerkannt zugelassen gebilligt verlangt befasst geäußert beschäftigt aufgestellt
    entwickelt geklärt klargestellt
""")
_DECIDED = either(HAS_HELD, HAS_DECIDED, _MADE_LAW)
# What one ruling has said, as opposed to the settled case law.
_REPORTS_A_RULING = Rule(
    rf"^{in_clause(150)}\b(?:hat|hatte|ist) d(?:er|as) (?:\S+ )?{_BENCH}\b.{{0,400}}\b{_DECIDED}\b",
    rf"^D(?:er|as) (?:\S+ )?{_BENCH} {in_clause(60)}\b(?:hat|hatte|ist)\b.{{0,400}}\b{_DECIDED}\b",
    rf"^(?:Nach|In) (?:de|eine|diese|jene|seine)[mr] (?:\w+ )?(?!Rechtspr){_RULING}\b",
    r"^(?:Zwar (?:\w+ ){1,2})?[Dd]ort\b",
    matches=[
        "Der 5. Strafsenat hat entschieden, dass ein Bürge haftet.",
        "Für die Leihe hat der Senat eine Haftung bejaht.",
        "Nach dem Urteil vom 4. Mai 2005 haftet ein Bürge.",
    ],
    rejects=["Nach der Rechtsprechung des Senats haftet ein Bürge.", "Der Senat bejaht das."],
)
_THIS_CASE = r"(?:hier|vorliegend\w*|Streitfall)"
_DISTINGUISHES = Rule(
    # This case is not like that one.
    rf"\bnicht {some_words(8)}\b(?:übertragen|übertragbar)\b(?: werden| lassen)?[.,;]",
    rf"\b(?:{_THIS_CASE}|[Dd]amit|[Dd]ort\w*)\b.{{0,80}}"
    r"\bnicht (?:\w+ )?(?:vergleichbar|zu vergleichen)\b",
    rf"\b{_THIS_CASE}\b{in_clause(60)}\bunterscheidet\b",
    rf"\bunterscheidet sich {in_clause(40)}{_THIS_CASE}",
    r"\b[Aa]nders als (?:dort|in (?:jenem|dem (?:\w+ ){1,4}?entschiedenen))\b",
    rf"^Anders (?:liegt|verhält) {some_words(4)}hier\b",
    rf"^So (?:liegt|verhält) {some_words(5)}nicht\b",
    # That ruling was about something else.
    rf"{_A_RULING}.{{0,140}}\b(?:betraf|betrafen|nicht einschlägig)\b",
    rf"^(?:Diese[rs]?|Jene[rs]?) (?:{_RULING}|Fall|Aussagen?|Ausführungen) "
    r"(?:betraf|betrafen|bezog|bezogen|erging|ergingen)\b",
    r"\bnicht (?:\w+ )?(?:verallgemeinern|verallgemeinert|verallgemeinerungsfähig)\b",
    rf"\b(?:[Dd]iese[mr]?|[Jj]ene[mr]?) {_RULING} "
    rf"(?:l(?:ag|iegt) {in_clause(90)}\bzugrunde|betrifft (?:jedoch|nur|einen? andere\w*))\b",
    # The court does not follow it.
    r"\b(?:folgt der Senat|schließt sich der Senat|vermag (?:sich )?der Senat) (?:\w+ )?nicht\b",
    matches=[
        "Das lässt sich auf die Miete nicht übertragen.",
        "Damit ist der vorliegende Fall nicht vergleichbar.",
        "Dieses Urteil betraf eine Leihe.",
        "Jene Aussage bezog sich auf eine Leihe.",
        "Dem folgt der Senat nicht.",
    ],
    rejects=["Die Forderung wurde übertragen.", "Das angefochtene Urteil betraf eine Leihe."],
)
_NAMES_THAT_RULING = Rule(
    whole(rf"(?:[Dd]iese|[Jj]ene|genannte|zitierte)[mnrs]? {_RULING}", r"[Dd]ort(?:ige\w?)?"),
    whole("[Jj]ene[mr]? Fall"),
    matches=["Jene Entscheidung betraf eine Leihe.", "Anders als dort fehlt ein Entgelt."],
    rejects=["So liegt es hier nicht."],
)
_RELIES = one_of("beruft berufen stützt stützen verweist verweisen")
_SETS_ASIDE = Rule(
    # A ruling does not stand in the way.
    rf"\bsteh(?:t|en)\b[^,]{{0,80}}{_A_RULING}.{{0,140}}\bnicht entgegen\b",
    rf"^D(?:as|er|ie) (?:\w+ )?{_A_RULING}.{{0,160}}\bsteh(?:t|en) {in_clause(60)}nicht entgegen\b",
    rf"{_A_RULING}.{{0,140}}\bnichts (?:anderes|Anderes|Gegenteiliges|Abweichendes)\b",
    rf"\b(?:[Aa]nderes|Gegenteiliges|Abweichendes) (?:folgt|ergibt sich) {in_clause(30)}aus "
    rf"{some_words(2)}{_A_RULING}",
    rf"{_A_RULING}.{{0,140}}\b(?:rechtfertig|gebiete|verlang)(?:t|en) keine andere\b",
    # A party relies on it in vain.
    rf"\b(?:nicht|{IN_VAIN}) {some_words(6)}auf {some_words(2)}"
    rf"{_A_RULING}.{{0,160}}\b(?:berufen|stützen)[.,]",
    rf"\b{IN_VAIN} {_RELIES} {some_words(5)}auf "
    rf"{some_words(2)}{_A_RULING}",
    rf"\b{_RELIES} {some_words(5)}{IN_VAIN} auf "
    rf"{some_words(2)}{_A_RULING}",
    rf"\b(?:Hinweis|Verweis) {some_words(3)}auf {some_words(2)}{_A_RULING}.{{0,160}}"
    r"\b(?:fehl|verfängt nicht|nicht weiter)[.,]",
    matches=[
        "Der Kläger kann sich nicht auf das Urteil vom 4. Mai 2005 stützen.",
        "Ohne Erfolg beruft sich die Revision auf das Urteil vom 4. Mai 2005.",
        "Der Hinweis auf das Urteil vom 4. Mai 2005 geht fehl.",
        "Dem steht das Urteil vom 4. Mai 2005 nicht entgegen.",
        "Etwas anderes folgt nicht aus dem Urteil vom 4. Mai 2005.",
    ],
    rejects=["Dem steht nicht entgegen, dass ein Urteil fehlt."],
)
_NOT_THIS_CASE = Rule(
    _DISTINGUISHES,
    rf"\b(?:geht es|handelt es sich|liegt) {some_words(2)}{_THIS_CASE} {some_words(2)}nicht\b",
    matches=["Darum geht es hier nicht.", "Ein solcher Fall liegt hier aber nicht vor."],
    rejects=["So liegt es hier."],
)
_CONCEDES_A_RULING = Rule(
    rf"^Zwar (?:hat|hatte|ist) d(?:er|as) (?:\S+ )?{_BENCH}",
    rf"^D(?:er|as) (?:\S+ )?{_BENCH} {in_clause(60)}\bhat {in_clause(90)}\bzwar\b",
    matches=["Zwar hat der Senat entschieden, dass ein Bürge haftet."],
    rejects=["Zwar hat der Bürge gezahlt."],
)
_RIGHTLY = Rule(
    whole(RIGHTLY),
    matches=["Zwar hat das FG zu Recht entschieden"],
    rejects=["Zwar hat das FG entschieden"],
)


def abandons_precedent(text: str) -> bool:
    return _ABANDONS.search(text) is not None


def replaces_precedent(ruling: Ruling, rule: Sentence) -> bool:
    """Whether the court gives up case law for this rule: in its paragraph, or right beside it."""
    for sentence in ruling.sentences[max(0, rule.index - _NEAR) : rule.index + _NEAR + 1]:
        text, is_own = sentence.text, sentence.voice == "court"
        if is_own and _ABANDONS.may_match(text) and abandons_precedent(without_parentheses(text)):
            towards_rule = -1 if _NEW_RULE_CAME_FIRST.search(text) else 1
            if sentence.paragraph == rule.paragraph or sentence.index + towards_rule == rule.index:
                return True
    return False


def mark_precedents(ruling: Ruling) -> None:
    has_abandoned = False
    for sentence in [s for s in ruling.sentences_in("reasons") if s.voice == "court"]:
        text, index = sentence.text, sentence.index
        if abandons_precedent(text):
            has_abandoned = True
            _mark(
                () if _NEW_RULE_CAME_FIRST.search(text) else _abandoned_rule(_before(ruling, index))
            )
        elif _SETS_ASIDE.search(text):
            _mark(_told_afterwards(ruling.sentences[index + 1 : index + 1 + _AFTERWARDS]))
        elif _DISTINGUISHES.search(text):
            before = _before(ruling, index)
            _mark(_told_before(before) or _cited_before(before, text))
        elif _CONCEDES_A_RULING.match(text) and _REPORTS_A_RULING.match(text):
            _mark(() if _RIGHTLY.search(text) else [sentence])
    for paragraph in ruling.paragraphs if has_abandoned else ():
        if paragraph.section == "reasons":
            _mark(_earlier_law(paragraph))


def _mark(sentences: Iterable[Sentence]) -> None:
    for sentence in sentences:
        if sentence.voice == "court":
            sentence.voice = "other"


def _before(ruling: Ruling, index: int) -> list[Sentence]:
    return ruling.sentences[max(0, index - _FURTHEST) : index]


def _near(before: Sequence[Sentence]) -> list[Sentence]:
    return [s for s in before if s.paragraph >= before[-1].paragraph - 1]


def _abandoned_rule(before: Sequence[Sentence]) -> list[Sentence]:
    """Back to where the earlier case law was introduced, or else the last paragraph."""
    near = _near(before)
    start = next((n for n, s in enumerate(near) if _EARLIER_LAW.search(s.text)), None)
    return [s for s in near if s.paragraph == near[-1].paragraph] if start is None else near[start:]


def _told_before(before: Sequence[Sentence]) -> list[Sentence]:
    """The last ruling reported, to the end of its paragraph or to the court's first "aber"."""
    near = _near(before)
    starts = [n for n, s in enumerate(near) if _REPORTS_A_RULING.match(s.text)]
    told = near[starts[-1] : starts[-1] + 1] if starts else []
    for sentence in near[starts[-1] + 1 :] if starts else ():
        if sentence.paragraph != told[0].paragraph or has_turn(sentence.text.partition(",")[0]):
            break
        told.append(sentence)
    return told


def _cited_before(before: Sequence[Sentence], text: str) -> list[Sentence]:
    """A rule with a ruling in brackets, where `text` goes on to speak of that ruling."""
    return [s for s in before[-1:] if _NAMES_THAT_RULING.search(text) and find_cases(s.text)]


def _told_afterwards(following: Sequence[Sentence]) -> Iterable[Sentence]:
    for sentence, after in zip_longest(following, following[1:]):
        text = sentence.text
        is_put_aside = after and _NOT_THIS_CASE.search(after.text) and find_cases(text)
        if not (is_put_aside or _REPORTS_A_RULING.match(text) or _ACCORDING_TO_THAT.match(text)):
            return
        yield sentence


def _earlier_law(paragraph: Paragraph) -> Iterable[Sentence]:
    """In a ruling that gives up case law: what it says of that, and what it derives from it."""
    earlier = False
    for sentence in paragraph.sentences:
        derived = earlier and _ACCORDING_TO_THAT.match(sentence.text) is not None
        cited = _CITES_EARLIER_LAW.search(sentence.text) is not None
        earlier = (cited or derived) and not abandons_precedent(sentence.text)
        if earlier:
            yield sentence
