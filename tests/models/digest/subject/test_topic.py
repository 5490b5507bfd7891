"""The subject and the title of rulings that open in no stock way. All are invented."""

import pytest

from models.digest import write_digest
from models.digest.case import Case
from models.digest.phrases import read_phrase, tokens_of
from models.digest.side_issue import side_issue
from models.digest.statement import Statement
from models.digest.subject.below import as_a_view
from models.digest.subject.choice import subject_of
from models.digest.subject.topic import topic
from models.digest.title.choice import Rated
from models.digest.title.headings import Heading
from models.summarizer import Passage
from rulings.read import read_text

GROUND = "Das Gutachten ist verwertbar, weil der Gutachter unbefangen war."


def digest_of(court, tenor, *told):
    text = "\n".join([f"{court}, Beschluss vom 12.03.2024", "Tenor", tenor, "Gründe", *told])
    return write_digest(read_text(text))


@pytest.mark.parametrize(
    ("text", "field"),
    [
        ("Das Arbeitsgericht hat § 280 BGB und § 286 ZPO richtig angewendet.", "Arbeitsrecht"),
        ("Nach § 98 VwGO gelten § 485 ZPO und § 487 ZPO.", "Verwaltungsrecht"),
        ("Das Berufungsgericht hat § 4 EStG übersehen.", "Zivilrecht"),
    ],
)
def test_without_a_court_the_procedure_tells_more_than_the_law_applied(text, field):
    assert write_digest(read_text(f"Gründe\n{text} {GROUND}")).field == field


def test_a_suit_is_not_the_subject_of_a_ruling_on_its_value():
    subject = digest_of(
        "OLG Köln",
        "Die Beschwerde gegen die Festsetzung des Streitwerts wird zurückgewiesen.",
        "Die Klägerin hat den Beklagten auf Räumung einer Gaststätte in Anspruch genommen. Das "
        "Landgericht hat den Streitwert auf 60.000 € festgesetzt. Mit der Beschwerde erstrebt der "
        "Anwalt des Beklagten die Erhöhung des Streitwerts um die Umsatzsteuer.",
        "Die Beschwerde ist unbegründet. Der Streitwert umfasst nach § 41 GKG die Umsatzsteuer "
        "nicht, weil sie gesondert abgerechnet wird.",
    ).subject
    assert "Erhöhung des Streitwerts" in subject.text


@pytest.mark.parametrize(("word", "is_side"), [("befangene", True), ("streitbefangene", False)])
def test_a_thing_in_dispute_is_no_biased_judge(word, is_side):
    case = Case.of(read_text(f"Gründe\nDer {word} Gutachter irrt. Der {word} Prüfer irrt auch."))
    assert bool(side_issue(case, [0, 1], None)) == is_side


@pytest.mark.parametrize(
    ("sentence", "is_told"),
    [
        ("Der Kläger beantragte eine Baugenehmigung für einen Stall.", False),
        ("Das Berufungsgericht hat die Baugenehmigung für nichtig gehalten.", True),
    ],
)
def test_an_unlikely_request_is_left_out_and_the_view_below_is_not(monkeypatch, sentence, is_told):
    monkeypatch.setattr("models.digest.subject.choice.belief_in", lambda *_: 0.2)
    text = f"Tatbestand\n{sentence}\nEntscheidungsgründe\n{GROUND}"
    subject = write_digest(read_text(text)).subject
    assert (subject is not None and sentence in subject.text) == is_told


def test_the_decision_below_can_be_the_subject():
    decided = (
        "Das Verwaltungsgericht hat die Klage gegen die Entziehung der Fahrerlaubnis abgewiesen."
    )
    digest = digest_of(
        "OVG Münster",
        "Der Antrag auf Zulassung der Berufung wird abgelehnt.",
        f"Der Antrag hat keinen Erfolg. {decided}",
        "Die Behörde durfte die Fahrerlaubnis nach § 11 Abs. 8 FeV entziehen, weil der Kläger das "
        "Gutachten nicht beigebracht hat.",
    )
    assert decided in digest.subject.text
    assert "Fahrerlaubnis" in digest.title


def test_a_verdict_on_the_ruling_below_is_put_as_the_question():
    digest = digest_of(
        "BFH",
        "Die Revision wird zurückgewiesen.",
        "Die Revision ist unbegründet. Das FG hat zu Recht entschieden, dass die Kosten des "
        "Hausnotrufs als Handwerkerleistung abziehbar sind.",
        "Der Hausnotruf ist eine Handwerkerleistung, weil er im Haushalt eingebaut wird.",
    )
    assert "Streitig ist, ob die Kosten des Hausnotrufs als" in digest.subject.text


def test_a_partys_view_is_never_the_subject():
    view = "Die Kündigung des Pachtvertrags sei wegen der Wildschäden unwirksam."
    told = f"Der Kläger pachtete eine Jagd. Er trägt vor: {view} Der Pachtvertrag gelte fort."
    subject = digest_of("LG Ulm", "Die Klage wird abgewiesen.", told, GROUND).subject
    assert not subject or ("gelte" not in subject.text and not subject.text.startswith(view))


def test_a_conviction_that_was_quashed_gives_way_to_the_one_under_appeal():
    subject = digest_of(
        "BGH",
        "Die Revision des Angeklagten wird verworfen.",
        "Das Landgericht hatte den Angeklagten wegen versuchten Mordes verurteilt. Dieses Urteil "
        "hat der Senat aufgehoben. Das Landgericht hat den Angeklagten nunmehr wegen Nötigung "
        "verurteilt.",
        GROUND,
    ).subject
    assert "Nötigung" in subject.text
    assert "Mordes" not in subject.text


def test_a_trial_courts_subject_is_its_verdict_and_not_an_earlier_conviction():
    tenor = "Der Angeklagte wird wegen Hehlerei zu einer Geldstrafe verurteilt."
    told = "Der Angeklagte wurde 2019 vom Amtsgericht wegen Diebstahls verurteilt."
    assert digest_of("LG Berlin", tenor, told, "Er hat § 259 StGB verletzt.").subject.text == tenor


def test_one_of_two_accused_is_not_told_only_by_his_acquittal():
    told = (
        "Das Landgericht hat den Angeklagten A. wegen Raubes verurteilt. Den Angeklagten B. hat es "
        "wegen Hehlerei verurteilt. Im Übrigen hat es ihn freigesprochen."
    )
    tenor = "Die Revision der Staatsanwaltschaft wird verworfen."
    assert "freigesprochen" not in digest_of("BGH", tenor, told, GROUND).subject.text


@pytest.mark.parametrize(("times", "verb"), [(1, "behandelt unter anderem"), (2, "betrifft")])
def test_a_point_that_is_named_once_is_not_given_as_the_subject(times, verb):
    named = "Die Verpachtung von Grundstücken ist steuerfrei, weil sie der Landwirtschaft dient. "
    case = Case.of(read_text(f"BFH, Urteil vom 12.03.2024 - V R 1/23\nGründe\n{named * times}"))
    point = read_phrase(tokens_of("die Verpachtung von Grundstücken"))
    assert topic(case, point).text == f"Die Entscheidung {verb} die Verpachtung von Grundstücken."


def test_an_acquittal_comes_with_its_charge():
    told = (
        "Das Landgericht hat den Angeklagten freigesprochen. Der Angeklagte war wegen Wilderei "
        "angeklagt worden."
    )
    tenor = "Die Revision der Staatsanwaltschaft wird verworfen."
    subject = digest_of("BGH", tenor, told, GROUND).subject.text
    assert "freigesprochen" in subject
    assert "Wilderei" in subject


@pytest.mark.parametrize(
    ("below", "quashed", "opening"),
    [
        ("Das LAG", "Landesarbeitsgerichts", "In der aufgehobenen Entscheidung hat das LAG"),
        ("Der VGH", "Verwaltungsgerichtshofs", "In der aufgehobenen Entscheidung hat der VGH"),
        ("Das VG", "Verwaltungsgerichts", "In der aufgehobenen Entscheidung hat das VG"),
        ("Das VG", "Oberverwaltungsgerichts", "Das VG hat"),
    ],
)
def test_a_view_below_is_called_quashed_only_if_it_is(below, quashed, opening):
    ruling = read_text(
        f"Tenor\nAuf die Revision des Klägers wird das Urteil des {quashed} aufgehoben.\nGründe\n"
        f"{below} hat ausgeführt, die Frist sei versäumt.\nDie Revision ist begründet."
    )
    assert as_a_view(Case.of(ruling), 0).text == f"{opening} angenommen, die Frist sei versäumt."


@pytest.mark.parametrize(
    "formula",
    [
        "Das Landgericht hat die Klage im Ergebnis zu Recht abgewiesen.",
        "Mit seiner Beschwerde begehrt der Kläger die Zulassung der Revision wegen Divergenz.",
        "Das Berufungsgericht hat offengelassen, ob der Gutachter befangen war.",
    ],
)
def test_a_formula_is_not_the_subject(monkeypatch, formula):
    monkeypatch.setattr("models.digest.subject.choice.belief_in", lambda *_: 0.9)
    subject = digest_of("BGH", "Die Beschwerde wird zurückgewiesen.", formula, GROUND).subject
    assert not subject or formula[-30:] not in subject.text


@pytest.mark.parametrize(
    ("before", "sentence", "is_alone"),
    [
        ("", "Die Anmelderin hat die Marke für die Beratung angemeldet.", True),
        ("Die Beschwerde ist unbegründet. ", "Die Marke beschreibt die Beratung.", False),
    ],
)
def test_a_line_names_the_point_before_a_finding_and_not_before_the_story(
    before, sentence, is_alone
):
    case = Case.of(read_text(f"Gründe\n{before}{sentence} Die Beratung ist ein Dienst."))
    source = next(one for one in case.sentences if one.text == sentence)
    stated = Statement(Passage(sentence, (source,)), belief=0.3)
    point = Heading("Beratung", read_phrase(tokens_of("die Beratung")), {"subject": 1})
    subject = subject_of(case, [stated], [Rated(point, 0.9, 0.5)])
    assert subject.text.endswith(sentence)
    assert (subject.text == sentence) == is_alone
