import random
import subprocess
import sys

import pytest

from models.digest import write_digest
from models.digest.field_names import FIELDS
from rulings.read import read_text
from rulings.ruling import Metadata, Paragraph, Ruling, Sentence
from tests.models.digest import invented
from tests.models.marks import meaning_marks

RULINGS = {name: text for name, text in vars(invented).items() if name.isupper()}


def digest_of(text):
    return write_digest(read_text(text))


def reasons_in(text):
    return " ".join(reason.text for reason in digest_of(text).reasons)


@pytest.mark.parametrize(
    ("name", "field", "title", "keyword"),
    [
        ("CIVIL", "Zivilrecht", "Rückzahlung der Mietkaution", "Renovierungsklausel"),
        ("WITHOUT_FACTS", "Insolvenzrecht", "Bargeschäft", "Ratenzahlung"),
        ("CRIMINAL", "Strafrecht", "Verwertung einer getilgten Vorstrafe", "schwerer Raub"),
        ("ADMINISTRATIVE", "Verwaltungsrecht", "Einsicht in die Wartungsbücher", "Wartungsbuch"),
        ("LABOUR", "Arbeitsrecht", "Wirksamkeit einer außerordentlichen Kündigung", "Kündigung"),
        ("SOCIAL", "Sozialrecht", "Anerkennung eines Treppensturzes", "Arbeitsunfall"),
        ("TAX", "Steuerrecht", "Abzug von Umzugskosten", "Werbungskosten"),
        ("CONSTITUTIONAL", "Verfassungsrecht", "Verbot von Drohnenflügen", "Drohnenflug"),
        ("EUROPEAN", "Europarecht", "Richtlinie über Pfandflaschen", "Pfandflasche"),
    ],
)
def test_each_kind_of_court_gets_its_field_title_and_keywords(name, field, title, keyword):
    digest = digest_of(RULINGS[name])
    assert digest.field == field
    assert title in digest.title
    assert keyword in digest.keywords
    assert 3 <= len(digest.keywords) <= 8


@pytest.mark.parametrize(
    ("name", "subject"),
    [
        ("CIVIL", "Der Kläger verlangt von der Beklagten die Rückzahlung der Mietkaution"),
        (
            "WITHOUT_FACTS",
            "Der Kläger macht Ansprüche aus Insolvenzanfechtung geltend. In der "
            "aufgehobenen Entscheidung hat das Berufungsgericht angenommen",
        ),
        ("CRIMINAL", "Das Landgericht hat den Angeklagten unter anderem wegen schweren Raubes zu"),
        ("SOCIAL", "Streitig ist die Anerkennung eines Treppensturzes als Arbeitsunfall."),
        ("TAX", "Die Kläger begehren den Abzug von Umzugskosten."),
    ],
)
def test_the_subject_says_who_wants_what(name, subject):
    assert digest_of(RULINGS[name]).subject.text.startswith(subject)


def test_a_pronoun_gives_way_to_the_party_whose_sentence_becomes_a_source():
    sources = digest_of(invented.CIVIL).subject.sources
    assert [source.text[:20] for source in sources] == [
        "Der Kläger war Miete",
        "Er verlangt von der ",
    ]


def test_a_long_request_to_forbid_something_is_not_cut_to_wanting_it():
    request = (
        "Die Klägerin begehrt, dem Beklagten zu untersagen, die Wartungsbücher einer Schwimmhalle "
        f"herauszugeben, die {'lange und sorgsam und ' * 14}gut geführt wurden."
    )
    told = next(line for line in invented.ADMINISTRATIVE.splitlines() if "begehrt" in line)
    subject = digest_of(invented.ADMINISTRATIVE.replace(told, request)).subject
    assert "begehrt die Wartungsbücher" not in subject.text


@pytest.mark.parametrize(
    ("name", "result"),
    [
        (
            "CIVIL",
            "Die Revision der Beklagten hatte keinen Erfolg. "
            "Es bleibt bei der Entscheidung zugunsten des Klägers.",
        ),
        (
            "WITHOUT_FACTS",
            "Die Revision des Klägers hatte Erfolg. "
            "Die Sache wurde an das Berufungsgericht zurückverwiesen.",
        ),
        (
            "CRIMINAL",
            "Die Revision des Angeklagten hatte teilweise Erfolg. Das Urteil wurde im "
            "Strafausspruch aufgehoben. Die Sache wurde insoweit zur neuen Entscheidung "
            "zurückverwiesen.",
        ),
        (
            "ADMINISTRATIVE",
            "Die Klage hatte Erfolg. Der Beklagte wird verpflichtet, der Klägerin Einsicht in die "
            "Wartungsbücher zu gewähren.",
        ),
        ("LABOUR", "Die Revision der Beklagten hatte Erfolg. Die Klage wurde abgewiesen."),
        (
            "EUROPEAN",
            "Art. 3 der Richtlinie 2099/1/EG ist dahin auszulegen, dass er einer Pfandpflicht für "
            "Weinflaschen nicht entgegensteht.",
        ),
    ],
)
def test_the_result_says_whose_appeal_fared_how(name, result):
    assert digest_of(RULINGS[name]).result.text == result


def test_without_a_tenor_the_result_is_the_verdict_that_the_reasons_announce():
    text = "Gründe\n" + invented.CRIMINAL.partition("Gründe\n")[2]
    assert digest_of(text).result.text == "Die Revision des Angeklagten hatte teilweise Erfolg."


def test_a_verdict_that_is_only_reported_is_no_result():
    text = (
        "Gründe\nDer Kläger verlangt eine Mietkaution zurück. Das Landgericht hat ausgeführt: Die "
        "Klage sei begründet. Die Berufung habe keinen Erfolg. Die Mietkaution sei fällig."
    )
    assert digest_of(text).result is None


@pytest.mark.parametrize(
    ("name", "must", "never"),
    [
        ("CIVIL", "weil die Renovierungsklausel", ["binnen einer Woche", "scheide", "vgl."]),
        ("WITHOUT_FACTS", "Bargeschäft nach § 142 InsO scheidet aus", ["stehe kein", "Sollte"]),
        ("CRIMINAL", "Verwertung einer getilgten Vorstrafe", ["verurteilt"]),
        ("ADMINISTRATIVE", "kein exklusives Wissen", ["deshalb geheim"]),
        ("TAX", "weil der Umzug den Arbeitsweg", ["begehren", "gab den Klägern"]),
        ("CONSTITUTIONAL", "verletzt die Berufsfreiheit nicht", ["betrifft"]),
    ],
)
def test_the_reasons_are_the_courts_own_and_decide(name, must, never):
    reasons = reasons_in(RULINGS[name])
    assert must in reasons
    assert not [phrase for phrase in never if phrase in reasons]


@pytest.mark.parametrize("name", RULINGS)
def test_no_sentence_has_a_negation_condition_or_number_that_its_sources_lack(name):
    ruling = read_text(RULINGS[name])
    digest = write_digest(ruling)
    assert digest.field in FIELDS
    assert 1 <= len(digest.reasons) <= 3
    for passage in (digest.subject, digest.result, *digest.reasons):
        assert passage.sources
        assert all(ruling.sentences[source.index] is source for source in passage.sources)
    for passage in (digest.subject, *digest.reasons):
        sources = " ".join(source.text for source in passage.sources)
        assert not meaning_marks(passage.text) - meaning_marks(sources)


@pytest.mark.parametrize(
    "extra",
    [
        "Titel:\nZaunkönig im Vogelhaus\nSchlagworte:\nZaunkönig, Vogelhaus, Futterstelle\n",
        "Zaunkönig - Vogelhaus - Futterstelle am Vogelhaus - Vogelschutz\n",
        "Stichworte: Zaunkönig; Vogelhaus; Futterstelle.\n",
        "Leitsatz\nDas Vogelhaus des Zaunkönigs ist eine Futterstelle.\n",
    ],
)
def test_a_title_or_keywords_in_the_input_change_nothing(extra):
    def texts(text):
        digest = digest_of(text)
        return digest.title, digest.keywords, digest.subject.text

    assert texts(invented.CIVIL.replace("Tenor\n", f"{extra}Tenor\n")) == texts(invented.CIVIL)


def test_what_a_ruling_does_not_say_stays_empty():
    digest = write_digest(Ruling([Paragraph("reasons", [Sentence(0, "So ist es.", 0)])]))
    assert (digest.title, digest.field, digest.subject, digest.result) == (None,) * 4
    assert digest.reasons == digest.keywords == ()
    assert write_digest(Ruling([])).title is None


def test_no_jumble_of_words_raises():
    chance = random.Random(0)
    lines = [line for text in RULINGS.values() for line in text.splitlines() if " " in line]
    for _ in range(150):
        ruling = read_text(chance.choice(list(RULINGS.values())))
        for sentence in chance.sample(ruling.sentences, len(ruling.sentences) // 2):
            used = chance.choice(lines).split()
            start = chance.choice((0, chance.randrange(len(used))))
            ending = chance.choice(("", ".", ",", ":", " (", " §"))
            sentence.text = " ".join(used[start : start + chance.randint(1, 25)]) + ending
        ruling = Ruling(
            ruling.paragraphs,
            chance.choice((ruling.metadata, Metadata())),
            remedies=ruling.remedies,
        )
        assert len(write_digest(ruling).keywords) <= 8


def test_the_fields_load_without_the_parser_or_numpy():
    code = (
        "import sys, models.digest.field_names; print({'numpy', 'rulings.read'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
