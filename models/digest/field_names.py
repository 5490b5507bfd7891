"""The fields of law that a digest can name."""

from typing import Literal, get_args

Field = Literal[
    "Zivilrecht",
    "Familienrecht",
    "Insolvenzrecht",
    "Gewerblicher Rechtsschutz",
    "Arbeitsrecht",
    "Strafrecht",
    "Verwaltungsrecht",
    "Sozialrecht",
    "Steuerrecht",
    "Verfassungsrecht",
    "Europarecht",
]
FIELDS: tuple[Field, ...] = get_args(Field)
