"""What the remedies are called. Each part takes in the compounds, as "Anschlussrevision"."""

from rulings.german.rules import either

_FIRST_PART = r"[A-ZÄÖÜ][a-zäöüß]{2,30}?"

# It takes a ruling to a higher court.
APPEAL = either(
    "Revision|Berufung|Beschwerde|Rekurs|Rechtsmittel",
    rf"{_FIRST_PART}(?:revision|beschwerde|rekurs)|Anschlu(?:ss|ß)berufung",
)
# An appeal or anything else that is brought before a court, also in the plural.
REMEDY = (
    either(
        APPEAL, "Klage|Rüge|Antr[aä]g|Erinnerung|Vorlage", rf"{_FIRST_PART}(?:klage|rüge|antr[aä]g)"
    )
    + "(?:e?n|e)?"
)
