"""Invented rulings, each of which offers a well-formed sentence that must not become a Leitsatz."""

import pytest

from models.holding.drafting.drafts import draft
from models.holding.drafting.vetoes.objections import objections, veto_in_place
from rulings.read import read_text

OPENING = """Tenor
Die Revision wird zurückgewiesen.
Gründe
I.
Der Kläger verlangt von dem Beklagten Ersatz für ein eingelagertes Klavier.
II.
Die Revision hat keinen Erfolg.
"""
STRICT = (
    "Ein Verwahrer haftet für den Verlust einer Sache auch dann, wenn ihn kein Verschulden trifft."
)
CONCLUSION = "Eine Mahnung ist daher für den Eintritt des Verzugs nach § 286 BGB entbehrlich."


def offered(holding, text):
    summary = holding.summarize(read_text(OPENING + text))
    return [principle.text for principle in summary.principles + summary.alternatives]


@pytest.mark.parametrize(
    "text",
    [
        f"Der III. Zivilsenat hat für den Lagervertrag entschieden: {STRICT} Diese Rechtsprechung "
        "lässt sich auf die unentgeltliche Verwahrung nicht übertragen.",
        f"Der Senat hat mit Urteil vom 3. Mai 2001 eine Haftung bejaht. {STRICT} Jene "
        "Entscheidung betraf jedoch einen Kaufmann und ist hier nicht einschlägig.",
        f"In Ziffer 4 der Lagerordnung ist geregelt:\n{STRICT}",
        f"§ 4 der Lagerordnung bestimmt: {STRICT}",
        "Zwar haftet ein Verwahrer auch dann, wenn ihn kein Verschulden trifft.\nDas ist gleich.",
        "Ein Ausschluss der Haftung ist in den Fällen des\n§ 690 BGB auch dann unwirksam, wenn ihn "
        "kein Verschulden trifft.",
    ],
    ids=["other senate", "own senate", "quoted rules", "quoted in line", "zwar", "half"],
)
def test_what_the_court_does_not_hold_is_never_offered(holding, text):
    wrong = [t for t in offered(holding, text) if "kein Verschulden" in t]
    assert [t for t in wrong if not t.startswith("Ein Ausschluss der Haftung")] == []


@pytest.mark.parametrize(
    "before",
    [
        "Der Beklagte hat die Herausgabe ernsthaft und endgültig verweigert.",
        "So liegt es hier. Die Herausgabe wurde endgültig verweigert.",
        "Gemessen an diesen Maßstäben fehlt es an jeder Bereitschaft zur Leistung.",
        "Im Streitfall stand der Termin fest. Er war nach dem Kalender bestimmt.",
    ],
)
def test_a_conclusion_about_this_case_is_no_rule(holding, before):
    assert [t for t in offered(holding, f"{before} {CONCLUSION}") if "Mahnung" in t] == []


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Dem Kläger steht § 9 LRG nicht entgegen.", "bound to the case"),
        ("Dem Kläger steht § 9 LRG nicht entgegen, wenn er bürgt.", None),
        ("Ein Bürge haftet nur bei Verzug. Gemessen daran ist K frei.", "bound to the case"),
        ("Ein Bürge haftet nur bei Verzug. Daran fehlt es, wenn gezahlt ist.", None),
    ],
)
def test_what_speaks_of_the_case_is_a_rule_only_if_it_states_its_cases(text, reason, word_order):
    ruling = read_text(f"Gründe\n{text}")
    assert veto_in_place(ruling, draft(ruling, ruling.sentences[-1], word_order)) == reason


@pytest.mark.parametrize(
    ("after", "goes_along"),
    [
        ("Nicht haftbar ist ausnahmsweise ein Verwahrer, der kein Entgelt nimmt.", True),
        ("Denn eine Verwahrung wird ausnahmsweise ohne Entgelt übernommen.", False),
    ],
)
def test_an_exception_goes_along_without_a_word_of_contrast(after, goes_along, word_order):
    ruling = read_text(f"Gründe\n{STRICT} {after}")
    assert (after in draft(ruling, ruling.sentences[0], word_order).text) is goes_along


def test_a_conclusion_from_a_rule_is_one(holding):
    rule = "Ein Verwahrer, der die Herausgabe endgültig verweigert, bedarf keines Schutzes."
    conclusion = CONCLUSION.replace("entbehrlich.", "entbehrlich, wenn ein Verwahrer sich weigert.")
    assert any("Mahnung" in text for text in offered(holding, f"{rule} {conclusion}"))


@pytest.mark.parametrize(
    ("above", "limit"),
    [
        ("Für die gewerbliche Lagerung gilt Folgendes:\n", "Lagerung"),
        ("1. Nach altem Recht gilt Folgendes:\na) ", "Recht"),
        ("Anders verhält es sich bei Gastwirten. ", "Gastwirt"),
        ("Anderes gilt für Gastwirte, die Zimmer vermieten. ", "Gastwirt"),
        ("Etwas anderes gilt aber, wenn er ein Gastwirt ist. ", "Gastwirt"),
        ("Anderes gilt für einen Verwahrer mit einer Herberge. ", "Herberge"),
        (
            "Anzuwenden ist § 690 BGB in der bis zum 31. Dezember 2001 geltenden Fassung.\n",
            "Fassung",
        ),
    ],
)
def test_a_rule_is_never_cut_from_the_field_or_version_that_it_holds_for(holding, above, limit):
    rule = STRICT.replace("haftet", "haftet nach § 690 BGB")
    assert any("Verschulden" in text for text in offered(holding, rule))
    assert [
        t for t in offered(holding, above + rule) if "Verschulden" in t and limit not in t
    ] == []


def test_a_pair_is_not_cut_from_the_norm_that_its_first_sentence_leans_on(word_order):
    pair = "Danach ist ein Antrag abzulehnen. Diese Folge tritt auch bei Erben ein."
    for before, reason in [("§ 9 LRG greift nicht.", "a limit left behind"), ("Es eilt.", None)]:
        ruling = read_text(f"Gründe\n{before} {pair}")
        assert veto_in_place(ruling, draft(ruling, ruling.sentences[-1], word_order)) == reason


NO_RULES = {
    "Die Festsetzung des Streitwerts beruht auf § 47 Abs. 1 und § 52 Abs. 2 GKG.": "costs",
    "Der Streitwert ist mangels näherer Anhaltspunkte auf 5.000 Euro festzusetzen.": "costs",
    "Die Entscheidung über die vorläufige Vollstreckbarkeit folgt aus § 167 VwGO.": "costs",
    "Die Revision ist nicht zuzulassen, weil keiner der gesetzlichen Gründe vorliegt.": "formula",
    "Ernstliche Zweifel bestehen, wenn ein tragender Rechtssatz erschüttert wird.": "formula",
    "Die statthafte Berufung ist zulässig, aber nicht begründet.": "the case's result",
    "Die Berufung ist nicht wegen Mängeln nach § 124 Abs. 2 Nr. 5 VwGO zuzulassen.": "formula",
    "Die Klage ist mit der Kostenfolge aus § 91 ZPO abzuweisen.": "the case's result",
    "Mangels Mahnung (Brief, Anruf) könnten Zinsen entfallen.": "hypothetical",
    "Außergerichtliche Kosten werden nach § 127 Abs. 4 ZPO nicht erstattet.": "costs",
    "Nach dem Gesagten haftet ein Verwahrer.": "dangling",
    "Die ist eine Körperschaft des Landes.": "dangling",
    "Das Rechtsmittel bleibt in der Sache ohne Erfolg.": "the case's result",
    "Der begehrten Auskunft steht § 9 LRG entgegen.": "bound to the case",
    "Ob er haftet, kann nicht abschließend beurteilt werden.": "open question",
    "Zwar trifft es zu, dass ein Bürge haftet, ein Erbe aber nicht.": "someone's view",
    "§ 690 BGB ist durch das Lagergesetz geändert worden.": "a statute's history",
    "Nach der Gesetzesbegründung soll ein Verwahrer nur für Vorsatz haften.": "a statute's history",
    "Gegen diesen Beschluss kann innerhalb von zwei Wochen Beschwerde eingelegt werden.": (
        "advice on appeal"
    ),
    "Vor dem Bundesverwaltungsgericht muss sich jeder Beteiligte durch einen Anwalt vertreten "
    "lassen, soweit er einen Antrag stellt.": "advice on appeal",
}


@pytest.mark.parametrize(("text", "reason"), NO_RULES.items())
def test_what_is_no_rule_is_known_by_its_kind(text, reason):
    assert reason in objections(text)


def test_a_ruling_with_nothing_else_has_no_principle(holding):
    summary = holding.summarize(read_text(OPENING + "\n".join(NO_RULES)))
    assert (summary.principles, summary.alternatives) == ([], [])
    assert [warning.code for warning in summary.warnings] == ["no_principle"]


@pytest.mark.parametrize(
    "text",
    [
        "Der Streitwert einer Klage auf Herausgabe richtet sich nach dem Wert der Sache.",
        "Die Kosten eines Lagers trägt ein Verwahrer nur, wenn er sie veranlasst hat.",
        "Die Berufung ist nicht deshalb unzulässig, weil ein Verwahrer sie selbst einlegt.",
        "Die Frist für eine Beschwerde beginnt nicht, wenn die Belehrung fehlt.",
    ],
)
def test_a_rule_about_costs_or_appeals_is_a_rule(text):
    assert list(objections(text)) == []
