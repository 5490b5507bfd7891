"""The small changes of wording that only `abstractive` makes.

The connectives, asides and frames that it may drop are those of `rulings.german`.
"""

from rulings.german.words import word_set

# Before a negation, this only stresses it. "Gar" and "überhaupt" tell it from a partial one.
EMPHASIS = "gerade"
# "der beklagte Vermieter" is named by his role already.
PARTY_ADJECTIVES = word_set("beklagte beklagten klagende klagenden")

RELATIVE_OF = {
    "welcher": "der",
    "welche": "die",
    "welches": "das",
    "welchem": "dem",
    "welchen": "den",
}
# What a definite article can become. A plural has no counterpart.
INDEFINITE = {
    "der": ("ein", "einer"),
    "die": ("eine",),
    "das": ("ein",),
    "des": ("eines",),
    "dem": ("einem",),
    "den": ("einen",),
}
ADJECTIVE_ENDING = {"der": "r", "das": "s"}  # "der neue" becomes "ein neuer"
PRESENT_OF = {
    "war": "ist",
    "waren": "sind",
    "hatte": "hat",
    "hatten": "haben",
    "wurde": "wird",
    "wurden": "werden",
    "konnte": "kann",
    "konnten": "können",
    "musste": "muss",
    "mussten": "müssen",
    "durfte": "darf",
    "durften": "dürfen",
}
