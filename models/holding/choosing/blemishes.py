"""What an editor would strike from a true statement of the holding. Each is a feature."""

from models.holding.drafting.drafts import Draft
from rulings.german.words import word_set, words

# Looked for in a draft's first clause, and again in all the rest.
_WORDS = {
    "argues": word_set("""
        Wortlaut Wortsinn Gesetzeswortlaut Sinn Zweck Normzweck Systematik Gesetzgeber Gesetzgebers
        Gesetz Formulierung Vorschrift Norm spricht sprechen zeigt zeigen belegt belegen bestätigt
        entnehmen ableiten abzuleiten Auslegung Verständnis sachgerecht folgerichtig rechtfertigen
        Anlass Ergebnis Umkehrschluss eindeutig unzweifelhaft ausdrücklich gerade Indem Da Nachdem
    """),
    "names a court": word_set("""
        Senat Senats Senates Bundesgerichtshof Bundesgerichtshofs BFH EuGH BVerfG Rechtsprechung
        Berufungsgericht Tatgericht
    """),
    "names a party": word_set("""
        Kläger Klägers Klägern Beklagte Beklagten Angeklagte Angeklagten Beteiligten Antragsteller
    """),
    "adds or turns": word_set("""
        Auch Zwar ebenfalls daher deshalb Deshalb danach Danach Damit Darum demgegenüber allerdings
        jedoch zunächst sodann nämlich insbesondere weiterhin Übrigen
    """),
    "points": word_set("dies Dies diese Diese dieser Dieser dieses Dieses diesem diesen Darauf"),
}
_LIMITS = ("Dies gilt", "Das gilt", "Etwas ", "Anders ", "Anderes ", "Dies setzt")


def blemishes(draft: Draft) -> list[float]:
    text = draft.text
    first, _, rest = text.partition(", ")
    parts = set(words(first)), set(words(rest))
    return [
        *(min(len(listed & part), 2) for listed in _WORDS.values() for part in parts),
        any(not later.startswith(_LIMITS) for later in draft.sentences[1:]),
        "§" in text or "Art. " in text,
        " auch nicht " in first,
        " - " in text or " – " in text,
        len(text) < 110,
        max(0, len(text) - 400) / 200,
    ]
