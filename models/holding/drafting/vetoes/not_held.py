"""What the court only reports, concedes, supposes or leaves open."""

from rulings.german.clauses import main_verb
from rulings.german.parentheses import without_parentheses
from rulings.german.rules import Rule, either, in_clause, one_of, opening_too, some_words, whole
from rulings.german.verbs import PAST, UNREAL
from rulings.german.views import COURT_BELOW, RIGHTLY
from rulings.german.words import words
from rulings.law.courts import HIGH_COURT

_LEFT_OPEN = one_of("""
    dahinstehen Dahinstehen dahingestellt offenbleiben offengelassen offenlassen umstritten
    Fraglich Streitig Strittig Offen Zweifelhaft überlegen uneinheitlich
""")
_ANSWERS_IT = either(
    "anhand", "richtet", "hängt", "beurteil", "bestimm", "kommt es", "unerheblich", "ohne Be"
)
# It asks, doubts or leaves open, and does not say what the answer depends on.
OPEN_QUESTION = Rule(
    whole(_LEFT_OPEN, "offen (?:bleiben|gelassen|lassen)", "[Bb]leibt offen", "dahin stehen"),
    whole("als offen anzusehen", "(?:hält|halten) es nicht für ausgeschlossen"),
    whole(
        "streitig, ob",
        "ist streitig",
        "andere Frage",
        "auf sich beruhen",
        r"diskutiert(?= .*\bob\b)",
    ),
    rf"\bstellt sich {some_words(1)}die Frage\b|\bist die {some_words(1)}Frage zu klären\b",
    r"\bnicht abschließend (?:beurteilt|geklärt|entschieden) werden\.",
    rf"\bkeiner {some_words(1)}(?:Entscheidung|Erörterung)\b",
    rf"\bnicht {some_words(2)}(?:entschieden|geklärt|entscheiden)[.,]",
    whole("nicht einheitlich", "unterschiedlich beantwortet", "erwogen(?: werden)?, ob"),
    r"\b(?<!Ist )(?:fraglich|zweifelhaft), ob\b",
    rf"\bkönnt?en {some_words(1)}(?:Zweifel|Bedenken) [^,]*bestehen\b",
    rf"^(?:Ob|Die [^,]*Fragen?, ob) (?!.*{_ANSWERS_IT})",
    r"^(?:Zu (?:prüfen|klären|entscheiden) ist|Es ist zu (?:prüfen|klären|entscheiden)), ob\b",
    matches=[
        "Ob ein Bürge haftet, bleibt offen.",
        "Es erscheint fraglich, ob er haftet.",
        "Zu prüfen ist, ob er haftet.",
    ],
    rejects=["Ob ein Bürge haftet, richtet sich nach dem Vertrag.", "Ist fraglich, ob er lebt, …"],
)

_A_VIEW = one_of("""
    Ansicht Ansichten Auffassung Auffassungen Rechtsauffassung Gegenauffassung Gegenansicht
    Rechtsansicht Schrifttum Schrifttums Literatur Rechtsliteratur Kommentarliteratur hM Befürworter
""")
_ANOTHER_COURT = one_of("""
    Reichsgericht Reichsgerichts vorlegende vorlegenden Vorinstanz Vorinstanzen OLG
    Oberlandesgerichte
""")
_HOLDS = either(
    one_of("erachtet hält sieht vertritt bejaht verneint"), "(?:nimmt|geht|stellt) .* a[nbu]s?[,.]"
)
_WIDELY = either("allgemein", "überwiegend", "teilweise", "zum Teil", "vielfach", "verbreitet")
_HELD = one_of("erachtet angesehen angenommen befürwortet bejaht verneint gehalten")
_A_SENATE = either(r"\w*[Ss]enat", HIGH_COURT)
_RULED = either(one_of("entschieden ausgelegt klargestellt anerkannt abgelehnt gebilligt"), _HELD)
SOMEONES_VIEW = Rule(
    whole(_A_VIEW, _ANOTHER_COURT, "vormals", "vertreten (?:wird|worden)", "sich Stimmen"),
    r"\b(?:bisherige|frühere)[nr]? \w*[Rr]echtsprechung\b",
    r"\bh\. ?M\.|^Zwar trifft es zu\b|^Nach de[mr] angefochtenen ",
    r"\b(?<!ihre )(?<!seine )(?<!öffentliche )(?<!öffentlichen )Meinung\b",
    rf"^Die (?:\w+e )?(?:Rechtsprechung|Finanzverwaltung|Verwaltung) {_HOLDS}",
    rf"\bw(?:ird|erden) {_WIDELY} [^,]*{_HELD}\b",
    rf"^(?![^:]*(?:{RIGHTLY}|[Nn]icht zu beanstanden))"
    rf"[^:]*\b(?:{COURT_BELOW}|Generalanw[aä]lt\w*)\b[^:]*: [A-ZÄÖÜ]",
    # Another ruling, of any senate: the court may go on to distinguish it.
    rf"\b{_A_SENATE} {some_words(3)}hat [^,]{{0,200}}?\b{_RULED}\b",
    rf"^D(?:er|as) (?:[IVX\d]+\. )?{_A_SENATE} {some_words(2)}hat .{{0,300}}?\b{_RULED}[.,]",
    rf"^[^,]*\bhat d(?:er|as) (?:[IVX\d]+\. )?{_A_SENATE} .{{0,300}}?\b{_RULED}[.,]",
    matches=[
        "Die Begründung des Landgerichts ist kurz: Ein Bürge haftet stets.",
        "Nach dem angefochtenen Urteil haftet ein Bürge stets.",
        "Ein Ersatz wird allgemein als geboten erachtet.",
        "Der III. Zivilsenat hat für den Makler entschieden, dass er haftet.",
        "Der 5. Strafsenat hat eine weite, auf Erben bezogene Haftung für zulässig erachtet.",
        "Bei einem Makler hat der Senat im Urteil vom 3. Mai 2001 eine Haftung abgelehnt.",
    ],
    rejects=["Ein Beamter darf seine Meinung äußern."],
)

_PROVIDES = one_of("geregelt bestimmt regelt festgelegt vorgesehen lauten")
QUOTED_WORDING = Rule(
    whole("lautet", "heißt es", "folgenden Wortlaut"),
    rf"\b{_PROVIDES}(?: Folgendes)?:",
    r"[«»„][^«»“]{0,600}\w\. [A-ZÄÖÜ][a-zäöü]{2,} [^«»“]{0,600}\.[«»“]",  # several sentences
    matches=["§ 4 der Hausordnung bestimmt: Ein Verwahrer haftet stets."],
    rejects=["Die Haftung bestimmt sich nach dem Vertrag."],
)
# A court mostly states it in order to depart from it.
ONLY_THE_WORDING = Rule(
    "^Nach (?:dem|seinem|ihrem) Wortlaut (?!und)",
    "^(?:Dem|Seinem|Ihrem) Wortlaut nach",
    rf"^Der Wortlaut .*\b(?:deutet|spricht|legt) {in_clause(40)}\b(?:darauf hin|dafür|nahe)\b",
    matches=["Nach dem Wortlaut des § 767 BGB haftet er.", "Der Wortlaut deutet darauf hin."],
    rejects=["Nach dem Wortlaut und dem Zweck des § 767 BGB haftet er."],
)

_CONCEDES = Rule(
    whole(f"(?<!und ){opening_too('zwar')}", "mag", "mögen", "Zuzugeben", "zuzugeben"),
    "^Wohl [a-z]",
    rf"^[^,]*{whole(opening_too('auf den ersten Blick'))}",
    matches=["Zwar haftet ein Bürge.", "Es ist zuzugeben, dass er haftet."],
    rejects=["Er haftet, und zwar voll.", "Er haftet, wenn das auf den ersten Blick klar ist."],
)
_TURNS = Rule(
    whole(one_of("aber jedoch doch indes indessen allerdings gleichwohl dennoch")),
    matches=["Er haftet aber nicht."],
    rejects=["Er haftet abermals."],
    ignore_case=True,
)
_SUPPOSES = UNREAL - {"möchte", "möchten"}
_NOT_PRESENT = PAST | _SUPPOSES


def only_concedes(text: str) -> bool:
    conceded = _CONCEDES.search(text)
    return conceded is not None and not _TURNS.search(text, conceded.end())


def tells_of_the_past(text: str) -> bool:
    finite = None if PAST.isdisjoint(words(text.lower())) else main_verb(text)
    return finite is not None and finite.verb.sure and finite.verb.tense == "past"


def is_hypothetical(text: str) -> bool:
    """ "Zahlt er, führte das zu ...": what would follow if the court were wrong."""
    first, *later = without_parentheses(text).split(", ")
    verbs = {clause.removeprefix("so ").partition(" ")[0] for clause in later}
    opener, *others = words(first) or [""]
    return not _SUPPOSES.isdisjoint((opener.lower(), *others)) or not verbs.isdisjoint(_NOT_PRESENT)
