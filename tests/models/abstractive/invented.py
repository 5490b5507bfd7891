"""Invented Leitsätze, and rulings made around them."""

from itertools import product

from models.training.run import Example
from rulings.read import read_text

RULES = [
    f"Ein {actor} {predicate}, wenn {condition}."
    for actor, predicate, condition in product(
        ["Vermieter", "Verwalter", "Käufer", "Notar", "Makler"],
        ["haftet für einen Schaden", "kann eine Vergütung verlangen"],
        [
            "er eine Frist gesetzt hat",
            "ein Vertrag nicht besteht",
            "er nach § 280 BGB belehrt worden ist",
            "der Gläubiger gemahnt hat",
            "eine Kündigung unwirksam ist",
        ],
    )
]


def example(reason, leitsatz):
    text = f"Gründe\n1\nDie Revision hat keinen Erfolg.\n2\n{reason}"
    return Example(leitsatz, read_text(text), [leitsatz])
