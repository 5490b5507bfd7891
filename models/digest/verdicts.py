"""The sentences with which a court announces its verdict. Its main reason mostly follows."""

from rulings.german.rules import Rule, in_sentence, some_words, whole
from rulings.german.words import word_set

_REMEDY = r"(?:\w*(?:[Rr]evision|[Bb]eschwerde|[Bb]erufung|[Kk]lage|[Aa]ntr[aä]g|Rechtsmittel)\w*)"
_ON_THE_REMEDY = Rule(
    rf"{_REMEDY}\b.{{0,200}}?{whole('Erfolg', 'erfolglos', '(?:un)?begründet', 'unzulässig')}",
    rf"^(?:Sie|Er|Es|In der Sache) .{{0,80}}?{whole('Erfolg', '(?:un)?begründet')}",
    rf"führ(?:t|en) {in_sentence(80)}zur (?:Aufhebung|Zurückverweisung)",
    matches=["Die Revision hat keinen Erfolg.", "Sie ist auch begründet."],
    rejects=["Der Vertrag begründet eine Pflicht."],
)
_ON_THE_RULING_BELOW = Rule(
    rf"(?:Nachprüfung|Überprüfung|Prüfung|Angriffen) {in_sentence(90)}\b[Ss]tand\b",
    rf"(?:begegne[tn]|unterlieg(?:t|en)) {some_words(4)}Bedenken",
    whole("rechtsfehlerhaft", "nicht frei von Rechtsfehlern", "von Rechtsfehlern beeinflusst"),
    r"(?:keinen Bestand|nicht bestehen bleiben)\b",
    matches=["Das hält rechtlicher Nachprüfung nicht stand."],
    rejects=["Die Prüfung fand statt."],
)
# With these, a sentence tells how an earlier remedy fared, or what a party asks for.
_OF_THE_PAST = word_set("""
    hatte hatten blieb blieben geblieben wies wurde wurden beantragt beantragen zurückgewiesen
    abgewiesen verworfen verwarf gehabt eingelegt worden
""")
_VERDICT_WORDS = word_set("""
    Erfolg erfolglos begründet unbegründet unzulässig Aufhebung Zurückverweisung stand Stand
    Bedenken rechtsfehlerhaft Rechtsfehlern Bestand bleiben
""")
_LONGEST_VERDICT = 40  # words


def verdict_kind(text: str, used: list[str]) -> str | None:
    """Whether the sentence passes judgment on the "remedy", or in "review" on the ruling below."""
    if len(used) > _LONGEST_VERDICT or _VERDICT_WORDS.isdisjoint(used):
        return None
    if _ON_THE_RULING_BELOW.search(text):
        return "review"
    return "remedy" if _OF_THE_PAST.isdisjoint(used) and _ON_THE_REMEDY.search(text) else None
