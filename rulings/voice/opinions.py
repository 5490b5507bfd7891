"""The sides of a controversy, and the court's verdict on a view."""

from rulings.german.rules import (
    Rule,
    either,
    in_clause,
    in_sentence,
    one_of,
    opening_too,
    some_words,
    whole,
)
from rulings.german.views import IN_VAIN, RIGHTLY, WRONGLY

_VIEW = r"(?:Rechts|Gegen|Minder)?(?:[Aa]nsicht|[Aa]uffassung|[Mm]einung|[Ss]tandpunkt)\b"
_WRITING = r"(?:Schrifttum|Lehre|Literatur|(?:Rechts|Kommentar|Fach)literatur)"
_ONE_OF_SEVERAL = either(
    "einer|(?:wieder )?anderer|der anderen|teilweise|verbreiteter|überwiegender|herrschender",
    r"der (?:\w+ )?(?:herrschenden|überwiegenden)",
)
_IN_PART = opening_too("teilweise", "zum Teil", "teils", "vereinzelt", "überwiegend")
_HOLDS = one_of("""
    stellt hält schließt geht nimmt will lehnt bejaht verneint sieht meint verlangt lässt
    befürwortet stützt beruft
""")
# A view of writers or of other courts, given as one among several.
WRITERS = Rule(
    # It is named as a view, or by those who hold it.
    rf"\b[Nn]ach {_ONE_OF_SEVERAL}{in_clause(70)}\b{_VIEW}",
    whole("Gegen(?:ansicht|auffassung|meinung)|Mindermeinung"),
    rf"^(?:Eine|Die|Diese) {some_words(5)}{_VIEW} {in_clause(60)}\b{_HOLDS}",
    r"^(?:Andere|Einige|Manche|Ein Teil de[sr]|Teile de[sr]|Die Vertreter|Die Befürworter) "
    + either("Autoren|Stimmen|Gerichte|Rechtsprechung|dieser", _WRITING, r"Instanz|[a-z]+en\b"),
    # It is held by nobody in particular, or in the literature.
    rf"\b(?:wird|werden|wurde) {in_clause(140)}"
    r"\b(?:vertreten|befürwortet|eingewandt|vorgeschlagen)(?=[,.:]| \()",
    rf"\b(?:{_IN_PART}|[Vv]erbreitet|[Vv]ielfach|{_WRITING}) (?:wird|werden)\b",
    rf"\b(?:wird|werden) {some_words(4)}(?:{_IN_PART}|{_WRITING}) {in_clause(90)}"
    + whole(one_of("angenommen bejaht verneint gefordert abgelehnt angesehen")),
    rf"\b{_WRITING} (?:ist|wird) (?:mehrheitlich|überwiegend)",
    r"\b(?:Schrifttums|Ansicht|Meinung) zufolge\b",
    r"^(?:Das|Die) (?:\w+ )?(?:Schrifttum|Literatur|Kommentarliteratur|Finanzverwaltung)\b",
    matches=[
        "Nach einer im Schrifttum vertretenen Ansicht haftet der Bürge.",
        "Eine weitere Auffassung stellt auf die Übergabe ab.",
        "Teilweise wird eine Haftung bejaht.",
        "Andere Autoren lehnen das ab.",
    ],
    rejects=["Der Bürge wird teilweise frei.", "Nach Ansicht des Senats haftet er."],
)

# In naming a view, the court says what it thinks of it.
_WEIGHS = Rule(
    whole(
        f"(?<!nicht ){RIGHTLY}",
        opening_too("richtigerweise", "zutreffende[mnr]?", "rechtsfehlerfreier"),
        "nicht zu beanstandender",
        IN_VAIN,
        f"{WRONGLY}(?:e[mnrs]?)?",
    ),
    matches=["Zu Recht meint das Landgericht", "Ohne Erfolg rügt die Revision"],
    rejects=["Das Landgericht meint"],
)
_SOUND_OR_NOT = one_of("""
    zuzustimmen abzulehnen unzutreffend zutreffend richtig vorzugswürdig rechtsfehlerhaft
    unbegründet berechtigt. begründet. zurückzuweisen
""")
_VERDICT = Rule(
    # On the judgment below, or on an objection.
    rf"\bh[aä]lt(?:en)? {in_sentence(140)}\bstand\b",
    rf"\b(?:greift|greifen|dringt) {in_clause(40)}durch\b|\bgeh(?:t|en) {some_words(3)}fehl\b",
    rf"\b(?:ha(?:t|ben)|bleib(?:t|en)) {in_clause(50)}\bErfolg\b",
    whole("zu beanstanden|nicht gerechtfertigt|zu Recht|Rechtsfehlern?|Bedenken"),
    whole("verkenn(?:t|en)|verkannt|übersieht|übersehen|nicht (?:geteilt|beachtet)"),
    # On a view.
    whole("beizupflichten|gefolgt werden|[Vv]orzugswürdig|Vorzug|besseren Gründe"),
    rf"\btr(?:ifft|effen) {some_words(4)}zu\b",
    rf"\büberzeug(?:t|en) {some_words(2)}nicht\b|\bnicht zu überzeugen\b",
    rf"\b(?:ist|sind) {some_words(4)}(?:zu folgen|{_SOUND_OR_NOT})(?!\w)",
    r"^(?:Zutreffend|Richtig|Richtigerweise)\b",
    whole("dahinstehen|offen ?bleiben|keiner (?:\\w+ )?Entscheidung"),
    # The court speaks of itself, or turns to the case.
    r"\b(?:[Dd]e[rs]|erkennenden?) Senats?\b",
    r"^(?:Im Streitfall|Vorliegend|Hier|Im vorliegenden Fall)\b|^Hiezu wurde erwogen",
    matches=["Das hält der Nachprüfung nicht stand.", "Dem ist nicht zu folgen."],
    rejects=["Der Bürge haftet.", "Er hält die Frist ein."],
)
_REPORTED_CLAUSE = Rule(
    r"[,:][^,]{0,600}\b(?:sei|seien|habe|könne)\b[^,]*",
    matches=["Er meint, das sei zu Unrecht geschehen."],
    rejects=["Er meint das zu Unrecht."],
)

_AGREES = Rule(
    "trifft zu|zutreffend|richtig|zuzustimmen|beizutreten|Vorzug|zu folgen",
    "schließt sich|folgt der|Senat folgt|teilt",
    matches=["Dem schließt sich der Senat an."],
    rejects=["Diese Ansicht ist verbreitet."],
    ignore_case=True,
)
_HEDGES = Rule(
    whole(r"nicht|kein\w*|nur|weder|teilweise|Ergebnis|vermittelnde\w*|Einschränkung"),
    matches=["Das trifft nur im Ergebnis zu."],
    rejects=["Das trifft zu."],
    ignore_case=True,
)
_THE_FIRST = Rule(
    r"\b(?:erst|zuerst )(?:genannte|ere)|\bersten? (?:Ansicht|Auffassung|Meinung)",
    matches=["Die erstgenannte Ansicht"],
    rejects=["Die letztgenannte Ansicht"],
    ignore_case=True,
)
_THE_LAST = Rule(
    r"letzt(?:genannte|ere)|zuletzt (?:genannte|dargestellte)",
    r"^De[mr] |\bdieser? (?:Ansicht|Auffassung|Meinung)",
    matches=["Letztere Ansicht", "Dem ist zu folgen."],
    rejects=["Die erstgenannte Ansicht"],
    ignore_case=True,
)
_LONGEST_ADOPTION = 160  # characters


def is_verdict(text: str) -> bool:
    """Whether the court passes judgment on a view, or turns to the case: it speaks again."""
    return _VERDICT.search(text) is not None


def weighs(text: str) -> bool:
    own_words = _REPORTED_CLAUSE.sub("", text)
    return _WEIGHS.search(own_words) is not None or is_verdict(own_words)


def adopted_view(verdict: str) -> int | None:
    """Which of the views before it the court takes as its own: 0 or -1."""
    if len(verdict) >= _LONGEST_ADOPTION or _HEDGES.search(verdict) or not _AGREES.search(verdict):
        return None
    if _THE_FIRST.search(verdict):
        return 0
    return -1 if _THE_LAST.search(verdict) else None
