"""Invented rulings in which the Leitsatz stands at a known place."""

from random import Random

from models.training.run import Example
from rulings.read import read_text

ROLES = ["Mieter", "Käufer", "Bürge", "Erbe", "Pächter", "Verwalter", "Makler", "Schuldner"]
THINGS = ["Wohnung", "Maschine", "Forderung", "Halle", "Anlage", "Urkunde", "Ware", "Sicherheit"]
ASIDES = [
    "Die Vorschrift dient dem Schutz des Verkehrs mit der {thing} und ist weit auszulegen.",
    "Aus der Entstehungsgeschichte ergibt sich für die {thing} nichts anderes.",
    "Auf den Zustand der {thing} im Frühjahr kommt es hier nicht mehr an.",
    "Der Wortlaut ist insoweit offen und spricht die {thing} nicht an.",
    "Die Feststellungen zu der {thing} sind für den Senat bindend.",
    "Eine Vorlage wegen der {thing} ist deshalb nicht veranlasst.",
]
LOWER_COURTS_VIEW = "Der Anspruch sei verjährt, weil die Frist längst abgelaufen gewesen sei."


def rule(number):
    role, thing = ROLES[number % 8], THINGS[number // 8 % 8]
    return f"Ein {role} haftet grundsätzlich nur dann, wenn er die {thing} schuldhaft beschädigt."


def text(number):
    dice = Random(number)
    asides = [aside.format(thing=dice.choice(THINGS)) for aside in dice.sample(ASIDES, 6)]
    before = dice.randrange(3)
    return "\n".join(
        [
            *("Tenor", "Die Revision wird zurückgewiesen.", "Tatbestand", "1"),
            f"Die Klägerin verlangte im Jahr {2000 + number} Ersatz. Die Klage blieb erfolglos.",
            *("Entscheidungsgründe", "I.", "2", "Das Berufungsgericht hat ausgeführt:"),
            *("3", LOWER_COURTS_VIEW, "II.", "4", "Das hält der Nachprüfung im Ergebnis stand."),
            *("5", "1. " + " ".join(asides[:2])),
            *("6", "2. " + asides[2]),
            *("7", "a) " + " ".join([*asides[3 : 3 + before], rule(number)])),
            *("8", "3. " + " ".join(asides[3 + before :])),
        ]
    )


def row(number):
    return {"id": f"r{number}", "text": text(number), "leitsatz": [rule(number)]}


def examples(numbers):
    return [Example(f"r{n}", read_text(text(n)), [rule(n)], f"g{n % 2}") for n in numbers]


def found(summarizer, numbers):
    """In how many of these rulings the summary holds the rule."""
    return sum(e.leitsatz[0] in summarizer.summarize(e.ruling).text for e in examples(numbers))
