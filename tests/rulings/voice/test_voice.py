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
    "the party speaks, and not the appeal that is named before it": (
        "Mit der Revision rügt das FA die Verletzung des Rechts. Es beantragt, zu entscheiden.",
        [P, P],
    ),
    "what a party asked for does not make the result its view": (
        "Die Revision führt zur Verurteilung des Bürgen, wie vom Kläger beantragt.",
        [C],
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
    "a judgment that cannot stand gives up no rule": (
        f"{RULE} Das Urteil kann nicht aufrechterhalten werden.",
        [C, C],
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
    "a set of rules without quotation marks": (
        f"In Nr. 4 der Hausordnung ist geregelt:\nJeder haftet selbst. {RULE}\nDas ist wirksam.",
        [C, O, O, C],
    ),
    "a statute quoted within the paragraph": (f"§ 9 LRG lautet: Jeder haftet. {RULE}", [O, O]),
    "reasons are no quotation": (f"Für diese Regelung spricht Folgendes:\n{RULE}", [C, C]),
    "a plural speaks too": ("Die Kläger argumentieren, dass ein Bürge haftet.", [P]),
    "a court of the table": ("Das OLG meint, dass ein Bürge haftet.", [L]),
    "a bare assumption": ("Die Annahme des Oberlandesgerichts, dass ein Bürge haftet.", [L]),
    "the court's criticism": (
        "Das hat das Landgericht nicht beachtet, indem es auf den Wortlaut abgestellt hat.",
        [C],
    ),
    "a report inside the court's own thought": (
        "Das Vertrauen des Bürgen, dass gezahlt werde, würde enttäuscht.",
        [C],
    ),
    "teilweise is no subjunctive": ("Ein Bürge wird durch die Zahlung teilweise frei.", [C]),
    "the parties before a European court": (
        f"Vorbringen der Parteien\n{RULE}\nZum ersten Teil\n{RULE}\n"
        f"Würdigung durch das Gericht\n{RULE}",
        [C, P, P, P, C, C],
    ),
    "the referring court": ("Das vorlegende Gericht meint, dass ein Bürge haftet.", [L]),
    "an Austrian court below": (
        f"Das Erstgericht wies das Klagebegehren ab. {RULE}\nEin Erbe haftet nicht.",
        [C, L, C],
    ),
    "an Austrian appellant": ("Die Revisionswerberin bringt vor, dass ein Bürge haftet.", [P]),
    "a Swiss court below": ("Die Vorinstanz erwog, dass ein Bürge haftet.", [L]),
    "another senate's ruling, distinguished afterwards": (
        f"Der 5. Zivilsenat hat entschieden, dass ein Erbe haftet. {RULE} "
        "Das lässt sich auf die Miete nicht übertragen. Ein Mieter haftet nicht.",
        [O, O, C, C],
    ),
    "a ruling that is only said to have dealt with it": (
        f"Der Senat hat sich schon mit der Leihe befasst. {RULE} "
        "Jene Entscheidung betraf jedoch einen Kaufmann.",
        [O, O, C],
    ),
    "a ruling that is set aside first": (
        "Dem steht das Urteil vom 4. Mai 2005 nicht entgegen. Danach haftet ein Bürge stets. "
        "Ein Mieter ist kein Bürge.",
        [C, O, C],
    ),
    "a ruling that is only conceded": (
        "Zwar hat der Senat entschieden, dass ein Erbe haftet. Ein Bürge ist aber kein Erbe.",
        [O, C],
    ),
    "a ruling that is followed": (
        "Der Senat hat entschieden, dass ein Erbe haftet. Für den Bürgen gilt dasselbe.",
        [C, C],
    ),
    "a rule that this case does not meet": (f"{RULE} So liegt es hier nicht.", [C, C]),
    "a dissent": (
        f"{RULE}\nAbweichende Meinung des Richters Muster\n"
        "Ich kann der Mehrheit nicht folgen, denn ein Bürge haftet für solche Kosten nie.",
        [C, "dissent"],
    ),
}


@pytest.mark.parametrize(("text", "voices"), CASES.values(), ids=CASES)
def test_voices(text, voices):
    assert [sentence.voice for sentence in read_text(f"Gründe\n{text}").sentences] == voices
