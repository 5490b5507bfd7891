"""The sentences with which a court announces its verdict. Its main reason mostly follows."""

from rulings.german.rules import Rule, in_sentence, some_words, whole
from rulings.german.words import word_set

# The weights are learnt with these stems, which take in more than the remedies' names.
_REMEDY = r"(?:[Rr]evision|[Bb]eschwerde|[Bb]erufung|[Kk]lage|[Aa]ntr[aä]g|Rechtsmittel)\w*"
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
_ANY = Rule(  # as one prefilter is quicker than two, and nearly each sentence is asked
    _ON_THE_REMEDY,
    _ON_THE_RULING_BELOW,
    matches=["Die Anschlussrevision ist unbegründet."],
    rejects=["Die Revision rügt die Frist."],
)
# With these, a sentence tells how an earlier remedy fared, or what a party asks for.
_OF_THE_PAST = word_set("""
    hatte hatten blieb blieben geblieben wies wurde wurden beantragt beantragen zurückgewiesen
    abgewiesen verworfen verwarf gehabt eingelegt worden
""")
_LONGEST_VERDICT = 40  # words


def verdict_kind(text: str, used: list[str]) -> str | None:
    """Whether the sentence passes judgment on the "remedy", or in "review" on the ruling below."""
    if len(used) > _LONGEST_VERDICT or not _ANY.may_match(text):
        return None
    if _ON_THE_RULING_BELOW.search(text):
        return "review"
    return "remedy" if _OF_THE_PAST.isdisjoint(used) and _ON_THE_REMEDY.regex.search(text) else None
