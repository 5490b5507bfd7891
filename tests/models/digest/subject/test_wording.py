"""Ways of wording a subject. All rulings are invented."""

import pytest

from models.digest.case import Case
from models.digest.subject.forms import FORMS, form_of
from models.digest.subject.rewording import statement
from rulings.read import read_text
from tests.models.digest.digests import DISMISSED, POINT, digest_of


@pytest.mark.parametrize(
    ("opening", "subject"),
    [
        (
            "Der Antrag, die Stadt zu verpflichten, ihm Einsicht in die Wartungsbücher zu "
            "gewähren, hat keinen Erfolg.",
            "Beantragt ist, die Stadt zu verpflichten, ihm Einsicht in die Wartungsbücher zu "
            "gewähren.",
        ),
        (
            "Der Antragsteller begehrt, ihm folgende Auskünfte zu erteilen: Wer hat die "
            "Wartungsbücher der Halle geführt? Seit wann?",
            "Der Antragsteller begehrt, ihm folgende Auskünfte zu erteilen: Wer hat die "
            "Wartungsbücher der Halle geführt? …",
        ),
    ],
)
def test_a_motion_is_the_subject(opening, subject):
    assert digest_of("VG Köln", "Der Antrag wird abgelehnt.", opening).subject.text == subject


def worded(sentence):
    case = Case.of(read_text(f"VG Köln, Urteil vom 12.03.2024\nTatbestand\n{sentence}"))
    return statement(case, 0, form_of(sentence)).passage.text


@pytest.mark.parametrize(
    ("sentence", "short"),
    [
        (
            "Der Kläger wendet sich gegen den Bescheid vom 2. Mai 2020 in der Gestalt des "
            "Widerspruchsbescheids vom 9. Juni 2020, mit dem ihm die Jagd untersagt wurde.",
            "Der Kläger wendet sich gegen den Bescheid, mit dem ihm die Jagd untersagt wurde.",
        ),
        (
            "Der Kläger beantragt, den Bescheid aufzuheben und die Stadt zu verpflichten, ihm "
            "einen Jagdschein zu erteilen.",
            "Der Kläger beantragt, die Stadt zu verpflichten, ihm einen Jagdschein zu erteilen.",
        ),
        (
            "Mit Bescheid vom 2. Mai 2020 versagte das Finanzamt den Abzug der Umzugskosten.",
            "Das Finanzamt versagte den Abzug der Umzugskosten.",
        ),
    ],
)
def test_a_subject_loses_the_papers_that_only_the_file_needs(sentence, short):
    assert worded(sentence) == short


@pytest.mark.parametrize(("verb", "is_cut"), [("zu gewähren", True), ("zu melden", False)])
def test_a_long_request_is_cut_to_its_thing_only_where_that_is_wanted(verb, is_cut):
    aside = f"der {'lange und sorgsam und ' * 14}gut arbeitet"
    thing = "Einsicht in die Wartungsbücher der Schwimmhalle"
    text = worded(f"Der Kläger, {aside}, beantragt, {thing} {verb}.")
    assert (text == f"Der Kläger beantragt {thing}.") == is_cut


def test_a_suit_over_fees_is_not_said_to_be_over_access():
    opening = (
        "Der Kläger begehrt die Aufhebung der Kosten für einen Informationszugang. Er hatte "
        "Einsicht in die Wartungsbücher erhalten."
    )
    assert (
        "Einsicht" not in digest_of("VG Köln", "Die Klage wird abgewiesen.", opening).subject.text
    )


def test_a_conviction_keeps_its_acquittal_and_is_headed_by_the_offence_discussed():
    opening = (
        "Das Landgericht hat den Angeklagten unter Freispruch im Übrigen wegen Diebstahls und "
        "wegen Hehlerei verurteilt."
    )
    reasons = (
        "Die Verurteilung wegen Hehlerei hält rechtlicher Nachprüfung stand. Hehlerei setzt keinen "
        "Kaufpreis voraus. Eine Hehlerei ist auch an einem Fahrrad möglich."
    )
    digest = digest_of("BGH", "Die Revision des Angeklagten wird verworfen.", opening, reasons)
    assert "unter Freispruch im Übrigen" in digest.subject.text
    assert digest.title.startswith("Hehlerei")


def test_a_lawyer_who_sues_for_his_fee_is_not_said_to_want_damages():
    reasons = (
        "Der Rechtsanwalt behält seinen Vergütungsanspruch, wenn der Mandant ohne eine "
        "Pflichtverletzung kündigt. "
    )
    opening = "Der Vergütungsanspruch des Klägers besteht."
    digest = digest_of("BGH", "Die Revision wird zurückgewiesen.", opening, reasons * 3)
    assert "Schadensersatz" not in digest.subject.text
    assert "Anwaltshaftung" not in digest.keywords


def test_a_shortened_conviction_names_the_offence_of_the_title():
    opening = (
        "Das Landgericht hat den Angeklagten wegen Betruges in drei Fällen, davon in einem Fall in "
        "Tateinheit mit schwerem Raub, sowie wegen Sachbeschädigung in vier Fällen und wegen "
        "Beleidigung in zwei Fällen zu einer Gesamtfreiheitsstrafe von sechs Jahren verurteilt."
    )
    reasons = "Ein Raub liegt vor. Der Raub ist vollendet, weil der Raub keine Flucht voraussetzt."
    digest = digest_of("BGH", "Die Revision des Angeklagten wird verworfen.", opening, reasons)
    assert digest.title.startswith("Schwerer Raub")
    assert "wegen Betruges und wegen schweren Raubes zu einer" in digest.subject.text


def test_a_subject_that_leans_on_the_sentence_before_comes_with_it():
    opening = (
        "Der Schuldner zahlte 500 € an die Beklagte. Der Kläger nimmt die Beklagte auf Erstattung "
        "dieses Betrages in Anspruch."
    )
    assert digest_of("LG Köln", "Die Klage wird abgewiesen.", opening).subject.text == opening


@pytest.mark.parametrize(
    ("appellant", "is_told"), [("der Staatsanwaltschaft", True), ("des Angeklagten", False)]
)
def test_an_acquittal_is_told_where_the_prosecution_appeals(appellant, is_told):
    opening = (
        "Das Landgericht hat den Angeklagten wegen Betruges verurteilt. Vom Vorwurf der Untreue "
        "hat es ihn freigesprochen."
    )
    subject = digest_of("BGH", f"Die Revision {appellant} wird verworfen.", opening).subject
    assert (subject.text == opening) == is_told


ON_ACCESS = "Der Zugang zu Umweltinformationen nach § 3 Abs. 1 UIG ist durch § 9 UIG begrenzt. "


def test_who_resists_the_access_of_another_is_not_said_to_want_it():
    tenor = "Die aufschiebende Wirkung der Klage wird wiederhergestellt."
    opening = "Der Antrag der Antragstellerin ist begründet."
    reasons = f"{ON_ACCESS}Das Interesse der Beigeladenen wiegt nach § 9 UIG weniger."
    subject = digest_of("VG Köln", tenor, opening, reasons).subject.text
    assert subject.startswith("Die Antragstellerin wendet sich gegen den Zugang Dritter")


def test_the_request_that_began_the_quarrel_is_not_the_subject():
    opening = (
        "Der Kläger beantragte bei dem Beklagten die Schließung der Schwimmhalle.\n"
        "Der Kläger hat keinen Anspruch auf Einsicht in die Wartungsbücher der Schwimmhalle."
    )
    subject = digest_of("VG Köln", DISMISSED, opening, ON_ACCESS * 2 + POINT).subject.text
    assert "Einsicht in die Wartungsbücher" in subject


@pytest.mark.parametrize("form", FORMS, ids=lambda form: form.name)
def test_no_example_of_a_form_is_filtered_out(form):
    assert all(map(form_of, form.rule.matches))


def test_a_motion_between_two_paragraphs_is_a_sentence():
    motion = "die Stadt zu verpflichten, ihm mitzuteilen, wer die Wartungsbücher führt"
    told = f"1\nDer Antrag nach § 123 VwGO,\n2\n{motion},\n3\nhat keinen Erfolg."
    stated = statement(Case.of(read_text(f"Gründe\n{told}")), 0, None)
    assert stated.passage.text == f"Beantragt ist, {motion}."


@pytest.mark.parametrize(
    ("sentence", "subject"),
    [
        ("In seiner Steuererklärung beantragte der Kläger den Abzug der Umzugskosten.", None),
        ("Im Ergebnis zu Recht hat das Amtsgericht die Klage auf Räumung abgewiesen.", None),
        (
            "Hierauf beantragte der Kläger den Abzug der Umzugskosten.",
            "Der Kläger beantragte den Abzug der Umzugskosten.",
        ),
    ],
)
def test_a_sentence_that_reads_alone_comes_without_the_one_before(sentence, subject):
    case = Case.of(read_text(f"Tatbestand\nDie Kammer hält eine Beratung für nötig. {sentence}"))
    assert statement(case, 1, form_of(sentence)).passage.text == (subject or sentence)


def test_a_referral_loses_a_long_list_of_parties_and_keeps_its_matter():
    parties = f"zwischen {'der Anna Pfand und Leihe AG, ' * 12}und Bert"
    suit = "ergeht im Rahmen eines Rechtsstreits"
    text = worded(f"Es {suit} {parties} wegen eines Flaschenpfands.")
    assert text == f"Das Vorabentscheidungsersuchen {suit} wegen eines Flaschenpfands."
