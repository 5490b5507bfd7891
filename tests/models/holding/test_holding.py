"""Every ruling here is invented, but for those read from the shared corpus."""

import json
from itertools import islice

import pytest

from models.holding.choosing import selection
from models.holding.drafting.drafts import draft
from models.holding.drafting.edits.citations import drop_citations
from models.holding.drafting.flags import flags_of
from models.holding.drafting.vetoes.objections import veto
from models.training.corpus import Corpus
from rulings.german.faithfulness import meaning_words
from rulings.read import read_text
from tests.conftest import EXAMPLE, ROOT
from tests.models.marks import meaning_marks

TRAPS = [json.loads(line) for line in (ROOT / "tests/cases/traps.jsonl").read_text().splitlines()]
RULE = "Ein Bürge haftet nicht für die Kosten einer aussichtslosen Klage des Gläubigers."


def reasons(*paragraphs):
    return read_text("\n".join(["Gründe", *paragraphs]))


def draft_of(ruling, words, word_order):
    return draft(ruling, next(s for s in ruling.sentences if words in s.text), word_order)


@pytest.mark.parametrize("trap", TRAPS, ids=[trap["kind"] for trap in TRAPS])
def test_traps(holding, trap):
    summary = holding.summarize(read_text(trap["text"])).text
    assert [phrase for phrase in trap["must"] if phrase not in summary] == []
    assert [phrase for phrase in trap["never"] if phrase in summary] == []


def test_two_questions_are_answered_first_each_with_its_source(holding):
    summary = holding.summarize(read_text(EXAMPLE.read_text()))
    first, second, *_ = summary.principles + summary.alternatives
    assert "setzt nicht voraus" in first.text
    assert "setzt daher nicht voraus" in first.sources[0].text
    assert [source.text[:12] for source in second.sources] == ["Eine Klausel", "Anders verhä"]


def test_a_limit_drops_whole_principles_and_keeps_the_best(holding, monkeypatch):
    monkeypatch.setattr(selection, "FURTHER", 0.1)
    ruling = read_text(EXAMPLE.read_text())
    best, *others = holding.summarize(ruling).principles
    assert len(others) >= 1
    assert holding.summarize(ruling, 1).principles == [best]
    assert holding.summarize(ruling, 2).principles == [best]


def test_a_limit_never_cuts_a_rule_from_its_exception(holding):
    assert "zugesagt" in holding.summarize(read_text(TRAPS[3]["text"]), 1).text


def test_a_routine_decision_says_so(holding):
    summary = holding.summarize(
        reasons(
            "Die Nichtzulassungsbeschwerde ist statthaft und auch im Übrigen zulässig. Sie hat "
            "jedoch keinen Erfolg. Weder hat die Rechtssache grundsätzliche Bedeutung noch "
            "erfordert die Fortbildung des Rechts eine Entscheidung des Revisionsgerichts.",
            "Von einer weiteren Begründung wird gemäß § 544 Abs. 6 Satz 2 ZPO abgesehen.",
        )
    )
    assert {warning.code for warning in summary.warnings} & {"no_clear_holding", "no_principle"}
    assert all(principle.confidence < 0.15 for principle in summary.principles)


def test_a_text_that_is_no_ruling_gets_no_confident_principle(holding):
    summary = holding.summarize(
        read_text(
            "Ein Rührteig gelingt nur dann, wenn die Butter weich ist und die Eier nicht zu kalt "
            "sind. Wer den Ofen zu früh öffnet, muss damit rechnen, dass der Kuchen einfällt."
        )
    )
    assert summary.warnings
    assert all(principle.confidence < 0.1 for principle in summary.principles)


def test_reasons_that_only_report_yield_no_principle(holding):
    summary = holding.summarize(
        reasons(
            "Das Berufungsgericht hat ausgeführt:", "Ein Bürge hafte für alle Kosten der Klage."
        )
    )
    assert (summary.principles, summary.warnings[0].code) == ([], "no_principle")


@pytest.mark.parametrize(
    ("following", "kept"),
    [
        ("Etwas anderes gilt nur, wenn er der Klage zugestimmt hat.", True),
        ("Das gilt jedoch nicht, wenn er der Klage zugestimmt hat.", True),
        ("Dies gilt allerdings nur für Verbraucher.", True),
        ("Dies setzt aber voraus, dass er der Klage widersprochen hat.", True),
        ("Allerdings muss er der Klage widersprochen haben.", True),
        ("Die Befreiung tritt jedoch nur ein, wenn er widerspricht.", True),
        ("Weitere Voraussetzung ist ein Widerspruch gegen die Klage.", True),
        ("Dies gilt jedenfalls bei einem Verbraucher.", True),
        ("Das gilt nach § 767 BGB nicht für einen Kaufmann.", True),
        ("Anderes gilt nur, wenn er zustimmt. Er muss dann aber belehrt worden sein.", True),
        ("Hiervon abweichend haftet ein Kaufmann stets.", True),
        ("Das Urteil muss jedoch aufgehoben werden.", False),
        ("Der Kläger hat jedoch erst später widersprochen.", False),
        ("Das gilt nicht nur für Verbraucher, sondern auch für Kaufleute.", False),
        ("Ein Erbe muss die Kosten einer Klage tragen.", False),
        ("Etwas anderes ergibt sich auch nicht aus dem Zweck der Bürgschaft.", False),
        ("Dafür spricht der Zweck der Bürgschaft.", False),
    ],
)
def test_a_rule_keeps_its_exception(following, kept, word_order):
    text = draft_of(reasons(f"{RULE} {following}"), "aussichtslosen", word_order).text
    assert text == (f"{RULE} {following}" if kept else RULE)


@pytest.mark.parametrize(
    ("between", "kept"),
    [("Denn er hat sie nicht veranlasst.", True), ("Ein Erbe haftet für alle Schulden.", False)],
)
def test_an_exception_reaches_over_a_reason_but_not_over_another_rule(between, kept, word_order):
    exception = "Etwas anderes gilt nur, wenn er zugestimmt hat."
    text = draft_of(reasons(f"{RULE} {between} {exception}"), "aussichtslosen", word_order).text
    assert text == (f"{RULE} {exception}" if kept else RULE)


def test_a_condition_in_the_next_outline_item_belongs_to_another_rule(word_order):
    ruling = reasons(f"1. {RULE}", "2. Ein Mieter kann jedoch nur mindern, wenn er gerügt hat.")
    assert draft_of(ruling, "aussichtslosen", word_order).text == RULE


def test_a_conclusion_from_a_special_case_is_not_made_general(word_order):
    ruling = reasons(
        "In diesem Fall ist die Klage aussichtslos. Ein Bürge haftet demnach nicht für die Kosten."
    )
    assert veto(draft_of(ruling, "demnach", word_order)) == "dangling"


@pytest.mark.parametrize(
    ("limit", "conclusion"),
    [
        ("Untreue ist ein Sonderdelikt.", "Täter kann daher nur sein, wer Kosten verwaltet."),
        ("Die Klausel sieht keine Frist vor.", "Damit kann ein Bürge die Kosten nicht abwenden."),
        ("Ein Vorsatz fehlt.", "Es kommt deshalb nicht darauf an, ob Kosten entstehen."),
    ],
)
def test_a_conclusion_keeps_the_sentence_that_limits_it(limit, conclusion, word_order):
    text = f"{limit} {conclusion}"
    assert draft_of(reasons(text), "Kosten", word_order).text == text


def test_a_back_reference_brings_only_its_neighbour_along(word_order):
    other = "Ein Erbe haftet für alle Kosten des Nachlasses."
    ruling = reasons(f"{RULE} {other} Nichts anderes gilt für den Miterben.")
    joined = draft_of(ruling, "Nichts anderes", word_order)
    assert joined.text == f"{other} Nichts anderes gilt für den Miterben."


def test_a_new_paragraph_does_not_extend_the_last_ones_closing_reason(word_order):
    ruling = reasons(
        f"{RULE} Nur für eigene Klagen macht das Gesetz ihn haftbar.",
        "Nichts anderes gilt für den Erben eines Bürgen.",
    )
    assert veto(draft_of(ruling, "Nichts anderes", word_order)) == "dangling"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Ob ein Bürge für die Kosten der Klage haftet, kann dahinstehen.", "open question"),
        ("Zwar haftet ein Bürge für die Kosten der Klage.", "concession without its turn"),
        ("Die Klägerin haftet für die Kosten der Klage.", "bound to the case"),
        ("Die begehrte Übernahme der Kosten ist ein Realakt.", "bound to the case"),
        ("Ein Bürge trägt einerseits die Kosten der Klage.", "dangling"),
        ("Für einen Bürgen, der die Kosten trägt, folgt daraus nichts.", "dangling"),
        ("Wie zur Leihe dargestellt, trägt ein Bürge die Kosten.", "dangling"),
        ("Dies gilt auch für die Kosten der Klage.", "dangling"),
        ("Zahlt ein Bürge die Kosten, führte das zum Verlust seines Anspruchs.", "hypothetical"),
        ("Der Kläger hat die Kosten des Rechtsstreits zu tragen.", "costs"),
        ("Das Landgericht hat die Kosten der Klage geteilt.", "bound to the case"),
        ("Die streitbefangenen Kosten trägt ein Bürge nicht.", "bound to the case"),
        ("Ein Bürge trägt die Kosten nur in den vorgenannten Fällen.", "dangling"),
        ("Ein Bürge trägt die in § 767 BGB genannten Kosten.", None),
        ("Ein Ersatz der Kosten wird allgemein als geboten erachtet.", "someone's view"),
        ("Nach dem Wortlaut des § 767 BGB trägt ein Bürge alle Kosten.", "only the wording"),
        ("Ein Bürge trägt nach Art. 7 der Verordnung die Kosten.", "dangling"),
        ("Es erscheint fraglich, ob ein Bürge die Kosten trägt.", "open question"),
        ("Ist zweifelhaft, ob Kosten entstanden sind, trägt ein Bürge sie nicht.", None),
        ("Bei Kosten können Zweifel an der Haftung eines Bürgen bestehen.", "open question"),
        ("Die Verwaltung stellt auf die Kosten eines Bürgen ab.", "someone's view"),
        ("Die Befürworter einer Haftung rechnen Kosten ein.", "someone's view"),
        ("Ein Bürge trägt die Kosten der Klage nicht“.", "part of a quotation"),
        ("Haftung des Bürgen Ob er Kosten trägt, bestimmt der Vertrag.", "no sentence"),
        ("Über das Ob der Kosten entscheidet das Prozessgericht.", None),
        ("Sondern ein Bürge trägt die Kosten.", "dangling"),
        ("Zu prüfen ist, ob ein Bürge die Kosten trägt.", "open question"),
        ("In einem Fall wie dem vorliegenden trägt ein Bürge die Kosten.", "bound to the case"),
        ("Die Kosten der Stadt ****** trägt ein Bürge nicht.", "bound to the case"),
        ("Durch § 9 LRG ist das Recht der Kosten geändert worden.", "a statute's history"),
        (RULE, None),
    ],
)
def test_vetoes(text, reason, word_order):
    assert veto(draft_of(reasons(text), "Kosten", word_order)) == reason


@pytest.mark.parametrize(
    ("paragraphs", "flags"),
    [
        ([RULE], ()),
        (
            ["III.", "Für das weitere Verfahren weist der Senat auf Folgendes hin:", f"1. {RULE}"],
            ("obiter",),
        ),
        (
            ["Der Senat neigt dazu, einen Bürgen bei einer aussichtslosen Klage freizustellen."],
            ("tentative",),
        ),
        (
            [f"{RULE} An seiner abweichenden Rechtsprechung hält der Senat nicht fest."],
            ("departs_from_precedent",),
        ),
        (["Daran hält der Senat nicht fest.", RULE], ("departs_from_precedent",)),
        (["An seiner abweichenden Ansicht hält der Senat nicht fest.", f"2. {RULE}"], ()),
        ([f"{RULE} Er haftet (BGHZ 9, 9, unter Aufgabe der früheren Rechtsprechung)."], ()),
        ([f"{RULE} Das Urteil kann nicht aufrechterhalten werden."], ()),
    ],
)
def test_flags(paragraphs, flags, word_order):
    ruling = reasons(*paragraphs)
    assert flags_of(ruling, draft_of(ruling, "aussichtslosen", word_order).stated) == flags


def test_real_principles_are_the_courts_own_and_keep_their_meaning(holding, shared):
    principles = [
        principle
        for example in islice(Corpus([shared / "corpus/train.jsonl.gz"]), 0, None, 3)
        for principle in holding.summarize(example.ruling).principles
    ]
    assert len(principles) > 140
    for principle in principles:
        sources = [drop_citations(source.text)[0] for source in principle.sources]
        assert {source.voice for source in principle.sources} == {"court"}
        assert not meaning_marks(principle.text) - meaning_marks(" ".join(sources))
        assert set(meaning_words(sources[-1])) <= set(meaning_words(principle.text))
