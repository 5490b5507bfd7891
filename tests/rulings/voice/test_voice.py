"""Every sentence here is invented."""

import pytest

from rulings.read import read_text

C, L, P, O = "court", "lower_court", "party", "other"  # noqa: E741
RULE = "Ein Bürge haftet auch für die Kosten der Klage."

CASES = {
    "an announced report lasts through its outline item, in any mood": (
        f"I.\nDas Berufungsgericht hat zur Begründung ausgeführt:\n{RULE}\nII.\n{RULE}",
        [L, L, C],
    ),
    "a verdict ends a report": (
        "I.\nDas Landgericht hat ausgeführt:\nDer Bürge hafte. "
        f"Das hält der Nachprüfung nicht stand. {RULE}",
        [L, L, C, C],
    ),
    "the subjunctive goes on across paragraphs": (
        "Der Kläger meint, der Bürge hafte.\nDie Kosten seien nötig. Die Fristen hätten geruht.",
        [P, P, P],
    ),
    "an indicative ends a party's view": (
        f"Die Revision rügt, der Bürge hafte nicht. {RULE}",
        [P, C],
    ),
    "a view that the court approves is its own": (
        "Zu Recht hat das Berufungsgericht angenommen, dass ein Bürge für die Kosten haftet.",
        [C],
    ),
    "an embedded objection leaves the sentence the court's": (
        "Der Einwand, der Bürge hafte nicht, greift nicht durch.",
        [C],
    ),
    "what follows from abandoned case law is not the court's": (
        "Nach der bisherigen Rechtsprechung ist ein Bürge frei. Danach trägt er keine Kosten.\n"
        f"Der Antrag ist zulässig.\nDie Frist ist gewahrt.\n{RULE}\n"
        "Soweit der Senat anders entschieden hat, hält er daran nicht fest.",
        [O, O, C, C, C, C],
    ),
    "es sei denn is no reported speech": ("Ein Bürge haftet, es sei denn, er widerspricht.", [C]),
    "a role in a rule is no speaker": (
        "Macht der Schuldner geltend, dass er zahlt, muss er es beweisen.",
        [C],
    ),
    "writers are reported in the indicative": (
        f"Nach einer Ansicht ist die Haftung weit. {RULE} Dem ist nicht zu folgen.",
        [O, O, C],
    ),
    "the court adopts the last view only": (
        "Nach einer Ansicht haftet der Bürge. Nach anderer Ansicht haftet er nicht. "
        "Die letztgenannte Ansicht trifft zu.",
        [O, C, C],
    ),
    "the court adopts the first view only": (
        "Nach einer Ansicht haftet der Bürge. Nach anderer Ansicht haftet er nicht. "
        "Die erstgenannte Ansicht trifft zu.",
        [C, O, C],
    ),
    "a rule that the court gives up": (
        f"Der Senat hat das bisher anders gesehen. {RULE}\n"
        "Daran hält er nicht fest. Der Bürge ist frei.",
        [O, O, C, C],
    ),
    "the new rule may come first": (
        f"{RULE} An seiner abweichenden Rechtsprechung hält der Senat nicht fest.",
        [C, C],
    ),
    "a quoted clause": (f"Die Klausel lautet:\n{RULE}\nSie ist unwirksam.", [C, O, C]),
    "a dissent": (
        f"{RULE}\nAbweichende Meinung des Richters Muster\n"
        "Ich kann der Mehrheit nicht folgen, denn ein Bürge haftet für solche Kosten nie.",
        [C, "dissent"],
    ),
}


@pytest.mark.parametrize(("text", "voices"), CASES.values(), ids=CASES)
def test_voices(text, voices):
    assert [sentence.voice for sentence in read_text(f"Gründe\n{text}").sentences] == voices
