"""Ways of wording a subject, a result and a reason. All rulings are invented."""

import pytest

from models.digest import write_digest
from models.digest.case import Case
from models.digest.reasons.fitness import is_fit
from models.digest.reasons.sides import is_for_the_loser, only_restates
from models.digest.subject.forms import form_of
from models.digest.subject.rewording import statement
from models.digest.title.choice import Rated, title_of
from models.digest.title.headings import Heading
from rulings.read import read_text
from rulings.ruling import Metadata

GROUND = "Die Wartungsbücher sind kein Geschäftsgeheimnis, weil sie kein Wissen enthalten."


def digest_of(court, tenor, opening, reasons=GROUND):
    head = f"{court}, Beschluss vom 12.03.2024"
    return write_digest(read_text(f"{head}\nTenor\n{tenor}\nGründe\n{opening}\n{reasons}"))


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
    return statement(case, 0, form_of(sentence, case.words[0])).passage.text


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


def test_a_relative_clause_names_the_thing_in_the_title():
    opening = "Der Kläger begehrt Zugang zu Akten, die die Wartungsbücher betreffen."
    title = digest_of("VG Köln", "Die Klage wird abgewiesen.", opening).title
    assert title.startswith("Zugang zu Akten über die Wartungsbücher")


def test_a_suit_over_fees_is_not_said_to_be_over_access():
    opening = (
        "Der Kläger begehrt die Aufhebung der Kosten für einen Informationszugang. Er hatte "
        "Einsicht in die Wartungsbücher erhalten."
    )
    assert (
        "Einsicht" not in digest_of("VG Köln", "Die Klage wird abgewiesen.", opening).subject.text
    )


def test_an_appeal_is_whose_the_costs_show_it_to_be():
    tenor = "Die Berufung wird zurückgewiesen.\nDie Kosten des Verfahrens trägt die Beklagte."
    opening = "Der Kläger begehrt Einsicht in die Wartungsbücher. Die Beklagte lehnt das ab."
    result = digest_of("OVG Münster", tenor, opening).result.text
    assert result.startswith("Die Berufung der Beklagten hatte keinen Erfolg.")


def test_legal_aid_is_not_what_follows_from_an_appeal():
    tenor = (
        "Auf die Beschwerde der Antragsgegnerin wird der Beschluss geändert.\nDer Antragstellerin "
        "wird für das Beschwerdeverfahren Prozesskostenhilfe bewilligt."
    )
    result = digest_of("LSG Bayern", tenor, "Streitig ist eine Beihilfe.").result.text
    assert result == "Die Beschwerde der Antragsgegnerin hatte Erfolg."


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


@pytest.mark.parametrize(
    "text",
    [
        "Der Angeklagte betrieb seit 1990 einen Laden.",
        "Die Klägerin, eine Stadt, begehrt die Aufhebung des Bescheides.",
        "Dem Kläger ist darin zuzustimmen, dass die Frist kurz ist.",
        "Die Rechtsbeschwerde ist gemäß § 574 ZPO statthaft.",
        "Die Revision ist teilweise begründet.",
        "Das Landgericht hat einen minder schweren Fall abgelehnt.",
        "Das FG ist zu dem Ergebnis gekommen, es habe kein Druck vorgelegen.",
        "Dem Kläger sind die Kosten der Kommission aufzuerlegen.",
    ],
)
def test_story_requests_concessions_and_formulas_are_no_reasons(text):
    assert not is_fit(text, text)
    assert is_fit(GROUND, GROUND)


def test_a_lawyer_who_sues_for_his_fee_is_not_said_to_want_damages():
    reasons = (
        "Der Rechtsanwalt behält seinen Vergütungsanspruch, wenn der Mandant ohne eine "
        "Pflichtverletzung kündigt. "
    )
    opening = "Der Vergütungsanspruch des Klägers besteht."
    digest = digest_of("BGH", "Die Revision wird zurückgewiesen.", opening, reasons * 3)
    assert "Schadensersatz" not in digest.subject.text
    assert "Anwaltshaftung" not in digest.keywords


def test_what_a_winning_defendant_still_owes_is_not_given_as_the_result():
    tenor = (
        "Auf die Berufung der Beklagten wird das Urteil geändert.\n"
        "Die Beklagte wird verurteilt, an den Kläger 20 € zu zahlen."
    )
    result = digest_of("LG Ulm", tenor, "Der Kläger verlangt 900 € Miete.").result.text
    assert result == "Die Berufung der Beklagten hatte Erfolg."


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


def test_a_known_issue_follows_the_thing_in_the_title():
    thing = Heading("Einsicht in die Wartungsbücher", (), {"matter": 1})
    issue = Heading("Betriebs- und Geschäftsgeheimnisse", (), {"issue": 1})
    again = Heading("Wartungsbuch", (), {"term": 1})

    def title(second, apt):
        return title_of([Rated(thing, 0.97, 0.9), Rated(second, apt, 0)])

    assert title(issue, 0.95) == f"{thing.text}: {issue.text}"
    assert title(issue, 0.6) == title(again, 0.95) == thing.text


@pytest.mark.parametrize(
    ("sentence", "winner", "appellant"),
    [
        ("Die Beklagte ist dem Grunde nach verpflichtet, Zugang zu gewähren.", "defendant", None),
        ("Der Anspruch des Klägers ist nicht durch § 3 IFG ausgeschlossen.", "defendant", None),
        ("Die Klage ist als Leistungsklage zulässig.", "defendant", None),
        ("Der Kläger hat keinen Anspruch aus § 1 IFG.", "plaintiff", None),
        ("Dem Anspruch auf Einsicht steht die Verjährung entgegen.", "plaintiff", None),
        ("Zutreffend hat das Berufungsgericht die Frist berechnet.", "plaintiff", "plaintiff"),
        ("Zu Unrecht hat das Landgericht die Frist verlängert.", "plaintiff", "defendant"),
    ],
)
def test_a_point_that_the_loser_won_is_no_reason(sentence, winner, appellant):
    def result(winner):
        outcome = "granted" if winner == (appellant or "plaintiff") else "dismissed"
        return Metadata(outcome=outcome, winner=winner, appellants=[appellant] * bool(appellant))

    other = "plaintiff" if winner == "defendant" else "defendant"
    assert is_for_the_loser(sentence, result(winner))
    assert not is_for_the_loser(sentence, result(other))
    assert not is_for_the_loser(sentence, result("split"))


def test_the_digest_leaves_out_the_point_that_the_loser_won():
    opening = "Der Kläger begehrt Einsicht in die Wartungsbücher.\nDie Klage ist unbegründet."
    reasons = (
        "Der Kläger hat zunächst einen Anspruch auf Einsicht in die Wartungsbücher nach § 1 IFG. "
        "Dem Anspruch steht § 6 IFG entgegen, weil die Wartungsbücher geheim sind."
    )
    found = digest_of("VG Köln", "Die Klage wird abgewiesen.", opening, reasons).reasons
    assert [reason.text[:18] for reason in found] == ["Dem Anspruch steht"]


def test_a_view_reported_in_the_unreal_mood_is_no_reason():
    report = "Ein Anspruch auf Einsicht in die Wartungsbücher läge nicht vor."
    fact = report.replace("läge", "liegt")
    assert is_fit(fact, fact)
    assert not is_fit(report, report)


def test_a_sentence_without_a_ground_only_restates_the_result():
    assert only_restates("Der Kläger hat keinen Anspruch auf Einsicht.")
    assert not only_restates("Der Kläger hat keinen Anspruch auf Einsicht, weil die Akte fehlt.")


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


def test_a_bar_to_a_third_partys_claim_is_a_reason_for_the_plaintiff():
    opening = (
        "Die Klägerin wendet sich gegen die Herausgabe ihrer Wartungsbücher an den Beigeladenen."
    )
    ground = (
        "Dem Anspruch auf Einsicht steht § 6 IFG entgegen, weil die Wartungsbücher geheim sind."
    )
    tenor = "Der Bescheid vom 2. Mai 2023 wird aufgehoben.\nDer Beklagte trägt die Kosten."
    digest = digest_of("VG Köln", tenor, f"{opening}\nDie Klage ist begründet.", ground)
    assert digest.result.text.startswith("Die Klage hatte Erfolg.")
    assert [reason.text for reason in digest.reasons] == [ground]
