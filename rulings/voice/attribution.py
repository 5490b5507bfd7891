"""What one sentence, read alone, says about whose view it gives."""

import re
from dataclasses import dataclass
from typing import Literal

from rulings.german.words import PAST, PREPOSITIONS, PRESENT, SUBJUNCTIVE, UNREAL, word_set, words
from rulings.ruling import Voice

_LOWER_COURT = (
    r"(?:Berufungs|Beschwerde|Land|Amts|Oberlandes|Kammer|Erst|Ausgangs|Vorder|Tat|Schwur"
    r"|Insolvenz|Familien|Nachlass|Register|Patent|Bundespatent|Finanz|Truppendienst"
    r"|(?:Landes)?[Aa]rbeits|(?:Landes)?[Ss]ozial|(?:Ober)?[Vv]erwaltungs)(?:gericht|richter)s?"
    r"|Verwaltungsgerichtshofs?|Anwaltsgerichtshofs?|(?:[A-Z]\w+s|S)trafkammer|Jugendkammer"
    r"|Vergabekammer"
    r"|Vorinstanz(?:en)?|FG|LSG|SG|LAG|ArbG|OVG|VGH|VG|Grundbuchamts?"
)
_PARTY = (
    r"Kläger\w*|Beklagten?|Antrag(?:steller|sgegner)\w*|Beschwerde(?:führer|gegner)\w*"
    r"|Beteiligten?|Beigeladenen?|Angeklagten?|Betroffenen?|Verteidig(?:ung|er\w*)|Nebenkläger\w*"
    r"|Revision(?:en|serwiderung|sführer\w*|sbegründung)?|(?:Rechts|Nichtzulassungs)beschwerde\w*"
    r"|Beschwerde(?:erwiderung|begründung)?|Berufung(?:sbegründung)?|Staatsanwaltschaft"
    r"|Generalbundesanwalts?|Generalstaatsanwaltschaft|Finanzamts?|FA|Bundesregierung|Kl|Bekl"
    r"|Familienkasse|Klagepartei|Hauptzollamt|Schuldner(?:in|s)?|Gläubiger(?:in|s)?"
)
_OPINION = r"(?:Rechts|Gegen|Minder)?(?:[Aa]nsicht|[Aa]uffassung|[Mm]einung|[Ss]tandpunkt)"
_SAYS = (
    r"mein(?:t|en)|gemeint|ausgeführt|dargelegt|angenommen|ausgegangen|vertr(?:eten|itt|at)"
    r"|rüg(?:t|en)|gerügt|vorgetragen|behaupte[tn]|argumentier(?:t|en)|eingewandt|beanstande[tn]"
    r"|verneint|bejaht|erachtet|gewertet|gewürdigt|abgestellt|angesehen|erwogen|[Zz]ur Begründung"
    r"|Standpunkt|beantrag(?:t|en)|leitet .* (?:ab|her)|stützt"
    r"|rügten?|meinten?|sah|ansieht|verteidigt|gesehen|ausführt|versteht|(?:tritt"
    r"|treten) .* entgegen"
    r"|(?:wies|weist|weisen) [^,.]{0,40}?darauf hin|ging [^,.]{0,90}?davon aus"
    r"|begründet [^,.]{0,40}damit"
    r"|(?:mach|träg|trag|trug|führ|wend|bring|geh|nimm|nehm)\w* [^,.]{0,90}?"
    r"\b(?:geltend|vor|aus|ein|an)(?=[,:.]| und)|geltend gemacht|beruf(?:t|en) sich|sieht"
    r"|(?:begründet|gestützt)(?=:|, dass)|(?:wie folgt|damit) begründet"
    rf"|(?:ist|sind|war) (?:\w+ ){{0,2}}der {_OPINION}|h(?:ält|ielt) [^,.]{{0,90}}? für"
)
_NAME = rf"(?:[a-zäöü]+ )?(?=[A-Z])(?:(?P<lower_court>{_LOWER_COURT})|(?P<party>{_PARTY}))\b"
_SPEAKER = re.compile(rf"(?P<article>[Dd](?<!\w.)(?:as|er|ie)) {_NAME}")
_SPEECH = re.compile(rf"\b(?:{_SAYS})(?!\w)")
_ACCORDING_TO = re.compile(rf"[Nn]ach (?:de[rm] )?(?:\w+ )?{_OPINION} de[sr] {_NAME}")
_WRITERS = re.compile(
    r"\b(?:[Nn]ach (?:einer|(?:wieder )?anderer|der anderen|der Gegen|teilweise|verbreiteter"
    r"|überwiegender"
    rf"|herrschender|der (?:\w+ )?(?:herrschenden|überwiegenden))[^,.]{{0,70}}?{_OPINION}"
    rf"|Gegen(?:ansicht|auffassung|meinung)|Mindermeinung"
    rf"|^(?:Eine|Die|Diese|Eine weitere) (?:\w+ ){{0,4}}{_OPINION} [^,.]{{0,60}}?\b(?:stellt|hält"
    r"|schließt|geht|nimmt|will|lehnt|bejaht|verneint|sieht|meint|verlangt|lässt|befürwortet"
    r"|stützt|beruft)"
    r"|^(?:Andere|Einige|Manche|Ein Teil de[sr]|Teile de[sr]|Die Vertreter|Die Befürworter)"
    r" (?:Autoren|Stimmen|Gerichte|Literatur|Schrifttums|Rechtsprechung|Instanz\w+|dieser"
    r"|[a-z]+en\b)"
    r"|\b(?:wird|werden|wurde) [^,.]{0,140}?\b(?:vertreten|befürwortet|eingewandt|vorgeschlagen)"
    r"(?=[,.:]| \()"
    r"|(?:[Tt]eilweise|[Zz]um Teil|[Tt]eils|[Vv]ereinzelt|[Üü]berwiegend|[Vv]erbreitet|[Vv]ielfach"
    r"|Schrifttum|Literatur) (?:wird|werden)\b"
    r"|\b(?:wird|werden) (?:\w+ ){0,4}(?:teilweise|zum Teil|vereinzelt|überwiegend|Schrifttum"
    r"|Literatur) [^,.]{0,90}?(?:angenommen|bejaht|verneint|gefordert|abgelehnt|angesehen)"
    r"|(?:[Ll]iteratur|Schrifttum) (?:ist|wird) (?:mehrheitlich|überwiegend)|(?:Schrifttums"
    r"|Ansicht|Meinung) zufolge|^(?:Das|Die) (?:\w+ )?(?:Schrifttum|\w*[Ll]iteratur"
    r"|Finanzverwaltung)\b)"
)
_AGREES = re.compile(
    r"\b(?:[Zz]u Recht|[Mm]it Recht|(?<!nicht )[Zz]utreffend(?:e[mnr]?)?|[Rr]echtsfehlerfrei"
    r"|[Oo]hne Rechtsfehler|[Rr]ichtig(?:erweise)?)\b"
)
_DISAGREES = re.compile(
    r"\b(?:[Zz]u Unrecht|[Rr]echts(?:fehlerhaft|irrig)|[Uu]nzutreffend\w*|[Oo]hne Erfolg"
    r"|[Vv]ergeblich|[Ff]ehlerhaft|[Ii]rrig)"
)
_ASIDE = re.compile(
    r"\b(?:[Ee]ntgegen|[Aa]nders als|[Ww]ie) (?:auch |bereits |schon )?d(?:er|as|ie|em|en) "
)
_VERDICT = re.compile(
    r"\b(?:h[aä]lt(?:en)? [^.]{0,140}?\bstand\b|zu beanstanden|beizupflichten|gefolgt werden"
    r"|tr(?:ifft|effen) (?:\w+ ){0,4}zu\b|(?:greift|greifen|dringt) [^,.]{0,40}?durch\b"
    r"|geh(?:t|en) (?:\w+ ){0,3}fehl|nicht gerechtfertigt|zu Recht|überzeug(?:t"
    r"|en) (?:\w+ ){0,2}nicht|nicht zu überzeugen"
    r"|(?:ist|sind) (?:\w+ ){0,4}(?:zu folgen|zuzustimmen|abzulehnen|unzutreffend|zutreffend"
    r"|richtig|vorzugswürdig|rechtsfehlerhaft|unbegründet|begründet\.)|[Vv]orzugswürdig|Vorzug"
    r"|^(?:Zutreffend|Richtig|Richtigerweise)\b|besseren Gründe|Rechtsfehler|Bedenken"
    r"|(?:ha(?:t|ben)|bleib(?:t|en)) [^,.]{0,50}?Erfolg|\b(?:[Dd]e[rs]|erkennenden?) Senats?\b"
    r"|^(?:Im Streitfall|Vorliegend|Hier|Im vorliegenden Fall)\b|verkenn(?:t|en)|übersieht"
    r"|dahinstehen|offen ?bleiben|keiner (?:\w+ )?Entscheidung)"
)
_NOT_REPORTING = re.compile(
    r"sei denn|[,(–-] ?sei es\b|sei (?:\w+ ){0,3}(?:dahingestellt|angemerkt|hingewiesen|erwähnt"
    r"|bemerkt)"
)

# A pattern is only tried on a sentence that has one of its words.
_SPEAKER_HINTS = word_set("""
    meint meinen gemeint ausgeführt dargelegt angenommen ausgegangen vertreten vertritt vertrat rügt
    rügen gerügt vorgetragen behauptet behaupten argumentiert eingewandt beanstandet verneint bejaht
    erachtet gewertet gewürdigt abgestellt angesehen erwogen Begründung geltend trägt tragen trug
    führt führte wendet wenden bringt geht nimmt beruft sieht begründet gestützt Ansicht Auffassung
    Meinung Rechtsauffassung Rechtsansicht Rechtsstandpunkt hält hielt Standpunkt beantragt
    beantragen leitet stützt rügte rügten meinte sah verteidigt gesehen versteht tritt wies weist
    ging
""")
_WRITER_HINTS = word_set("""
    Ansicht Auffassung Meinung Gegenansicht Gegenauffassung Gegenmeinung Mindermeinung Andere Einige
    Manche Teile Vertreter Befürworter vertreten befürwortet eingewandt vorgeschlagen Teilweise
    teilweise Teil Teils Vereinzelt vereinzelt Überwiegend überwiegend Verbreitet Vielfach
    Schrifttums Rechtsliteratur Schrifttum Literatur Kommentarliteratur Fachliteratur
    Finanzverwaltung
""")
_INDICATIVE = PRESENT | PAST
# In the plural, Konjunktiv I looks like the indicative, so reported speech borrows these.
_REPORTED_PLURAL = word_set("""
    hätten würden könnten müssten müßten dürften lägen stünden ständen kämen bestünden beständen
    ergäben führten fehlten gingen genügten reichten stellten blieben entsprächen sollten ließen
""")
_UNCLEAR = _REPORTED_PLURAL | UNREAL
_FINITE = _INDICATIVE | SUBJUNCTIVE | _UNCLEAR
_OPENING_SUBJUNCTIVE = re.compile(r"(?:Sei|Seien|Habe|Werde|Könne|Müsse|Bestehe|Fehle|Gehe|Komme) ")
_HINTS = _SPEAKER_HINTS | _WRITER_HINTS | SUBJUNCTIVE
_PRONOUN = re.compile(r"\b(?:[Ee][rs]|[Ss]ie)\b(?! (?:ist|sich|kommt|gibt))")
_INTRODUCES = re.compile(r"(?:entschieden|betont|erklärt|mitgeteilt|angeführt|abgeleitet|wird),")
_CONDITIONAL = re.compile(
    r"(?:(?:Auch )?[Ss]oweit|Da|Wird|Sollte|Wenn|Hat|Ist|Macht|Trägt|Rügt|Hält|Geht|Nimmt|Sieht"
    r"|Beruft) "
)
_DENIED = re.compile(
    r"\b(?:k[aö]nn(?:en)?|muss|darf)\b|nicht .*(?:geltend|angenommen|gerügt|vorge|behaupt)"
    r"|(?:behauptet|teilt|rügt) (?:\w+ )?nicht"
)
_NARRATES = re.compile(r"\b(?:[Aa]m|vom|dem) \d+\. ?\w+\.? ?\d{4}|[a-z]te (?:d[eia]\w|er|sie|es) ")
_RESUMES = re.compile(rf", (?:so )?(?:{'|'.join(sorted(PRESENT))}) ")
_REPORTED_CLAUSE = re.compile(r"[,:][^,]{0,600}\b(?:sei|seien|habe|könne)\b[^,]*")

Mood = Literal["indicative", "subjunctive", "unclear"]


@dataclass(frozen=True, slots=True)
class Attribution:
    speaker: Voice | None = None  # the source that the sentence names for its view
    mood: Mood = "indicative"  # of its main clause
    names_writers: bool = False  # one side of a controversy, which is often told in the indicative


_NONE = Attribution()


def attribute(text: str, after_report: bool = False) -> Attribution:
    tokens = words(text)
    present = _HINTS.intersection(tokens)
    if not present and not after_report:
        return _NONE
    reported = not SUBJUNCTIVE.isdisjoint(present) and not _NOT_REPORTING.search(text)
    verbs = [word for word in tokens if word in _FINITE]
    mood = _mood(text, verbs, reported)
    speaker: Voice | None = None
    writers = not _WRITER_HINTS.isdisjoint(present) and _WRITERS.search(text) is not None
    if writers:
        speaker = "other"
    elif reported or not _SPEAKER_HINTS.isdisjoint(present):
        speaker = _named_speaker(text, reported)
    ends_reported = reported and verbs[-1] in SUBJUNCTIVE
    if not speaker and mood == "indicative" and (ends_reported or after_report):
        speaker = _unnamed_speaker(text, ends_reported)
    if speaker and mood != "subjunctive" and _weighs(text):
        return _NONE
    return Attribution(speaker, mood, writers)


def is_verdict(text: str) -> bool:
    """Whether the court passes judgment on a view, or turns to the case: it speaks again."""
    return _VERDICT.search(text) is not None


def _mood(text: str, verbs: list[str], reported: bool) -> Mood:
    first_clause = text.partition(",")[0]
    if reported and (verbs[0] in SUBJUNCTIVE or _OPENING_SUBJUNCTIVE.match(text)):
        # "Der Einwand, X sei ..., greift nicht" only embeds a report.
        embedded = _FINITE.isdisjoint(words(first_clause)) and _RESUMES.search(text)
        return "indicative" if embedded and verbs[-1] not in SUBJUNCTIVE else "subjunctive"
    if verbs and verbs[0] in _UNCLEAR:
        return "subjunctive" if reported and verbs[0] not in UNREAL else "unclear"
    if verbs and (verbs[-1] in _INDICATIVE or _RESUMES.search(text)):
        return "indicative"
    narrates = not _INDICATIVE.isdisjoint(words(first_clause)) or _NARRATES.search(first_clause)
    return "indicative" if narrates else "unclear"


def _weighs(text: str) -> bool:
    """Whether the court, in naming a view, says what it thinks of it."""
    own_words = _REPORTED_CLAUSE.sub("", text)
    return bool(_AGREES.search(own_words) or _DISAGREES.search(own_words) or is_verdict(own_words))


def _named_speaker(text: str, reported: bool) -> Voice | None:
    according_to = _ACCORDING_TO.search(text, 0, 160)
    named = according_to or _SPEAKER.search(text, 0, 160)
    if not named or _ASIDE.search(text, 0, named.end()):
        return None
    if not according_to:
        clause = text[named.end() :].partition(", dass")[0][:200] + ","
        before = text[: named.start()]
        if "," in before or _CONDITIONAL.match(text) or not _is_subject(named, before):
            return None
        main_clause = before + clause
        if _DENIED.search(main_clause.partition(",")[0]) or not _SPEECH.search(main_clause):
            return None
    if named["lower_court"]:
        return "lower_court"
    # Debtors and creditors are roles in rules too, so only reported speech makes them speakers.
    is_role = named["party"].startswith(("Schuldner", "Gläubiger"))
    return None if is_role and not reported else "party"


def _is_subject(named: re.Match[str], before: str) -> bool:
    if named["article"] == "der" and named[0].endswith(("in", "en", "ung", "Revision", "de")):
        return False
    last = before.split()[-1] if before.strip() else ""
    return not last or (last.islower() and last not in PREPOSITIONS)


def _unnamed_speaker(text: str, ends_reported: bool) -> Voice | None:
    """For "Er macht geltend, ... sei" and "Es wird betont, ... sei"."""
    introduction = text[:200].partition(",")[0] + ","
    if _CONDITIONAL.match(text) or _DENIED.search(introduction):
        return None
    if not _SPEECH.search(introduction) and not _INTRODUCES.search(introduction):
        return None
    pronoun = _PRONOUN.search(introduction)
    if not pronoun or "wird" in introduction:
        return "other" if ends_reported else None
    return "lower_court" if pronoun[0].lower() == "es" else "party"
