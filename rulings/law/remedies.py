"""What the remedies are called. Each part takes in the compounds, as "Anschlussrevision"."""

from rulings.german.rules import either

_FIRST_PART = r"[A-ZÄÖÜ][a-zäöüß]{2,30}?"

# It takes a ruling to a higher court.
APPEAL = either(
    "Revision|Berufung|Beschwerde|Rekurs|Rechtsmittel",
    rf"{_FIRST_PART}(?:revision|beschwerde|rekurs)|Anschlu(?:ss|ß)berufung",
)
