"""Parts of rules: how a ruling speaks of a view, of itself and of the court below."""

from rulings.german.rules import either, one_of, opening_too
from rulings.law.courts import LOWER_COURT

OPINION = (
    r"(?:(?:Rechts|Gegen|Minder)?(?:[Aa]nsicht|[Aa]uffassung|[Mm]einung|[Ss]tandpunkt)"
    r"|Annahme|Überzeugung|Vorbringen|Einschätzung)"
)
_DECIDING = r"(?:(?:erkennende|beschließende|entscheidende)n? )?"
THIS_COURT = rf"(?:[Dd]er {_DECIDING}Senat|[Dd]ie {_DECIDING}Kammer)"
OF_THIS_COURT = rf"(?:des {_DECIDING}Senate?s|der {_DECIDING}Kammer)\b"
RIGHTLY = either(
    "[Zz]utreffend|[Zz]u Recht|[Mm]it Recht|[Rr]ichtig|[Rr]echtsfehlerfrei|[Oo]hne Rechtsfehler",
    "[Kk]orrekt|[Ii]m Einklang mit (?:Bundesrecht|revisiblem Recht)",
)
WRONGLY = opening_too(
    "zu Unrecht", "unzutreffend", "rechtsfehlerhaft", "fehlerhaft", "rechtsirrig", "irrig"
)
# As in "hat angenommen": someone has taken a view, and someone has given or refused a thing.
HAS_HELD = one_of("gemeint ausgeführt angenommen ausgegangen abgestellt angesehen gesehen gewertet")
HAS_DECIDED = one_of("entschieden bejaht verneint gehalten erachtet vertreten abgelehnt")
IN_VAIN = opening_too("zu Unrecht", "ohne Erfolg", "vergeblich")  # as a party objects

# By its part in the case. Its proper names are in the table of courts.
_BY_ROLE = one_of("""
    Berufungs Beschwerde Rekurs Erst Ausgangs Vorder Tat Schwur Insolvenz Familien Nachlass Register
    Patent Truppendienst Ober Kantons Bezirks Handels Versicherungs Appellations
""")
COURT_BELOW = either(
    rf"(?!(?:AG|KG)\b){LOWER_COURT}",  # these two are mostly companies
    rf"{_BY_ROLE}(?:gericht|richter)s?|Amtsrichters?|Bundespatentgerichts?",
    r"(?:Straf|Wirtschaftsstraf|Jugend|Schwurgerichts|Strafvollstreckungs|Vergabe)kammer",
    r"Vorinstanz(?:en)?|Grundbuchamts?",
    r"Gericht(?= (?:erster|zweiter) Instanz|[^,]{0,60} angefochtenen)",
    r"(?<=vorlegende )Gericht|(?<=vorlegenden )Gerichts",
)
