"""What a digest says of criminal appeals. All examples are invented."""
# ruff: noqa: E501

import pytest

from models.digest import write_digest
from models.digest.case import Case
from models.digest.gist import gist_of
from models.digest.reasons.ranking import rank
from models.digest.subject.choice import statements_of
from models.digest.title.choice import rate
from models.digest.title.features import candidates
from rulings.read import read_text

CONVICTED = "Das Landgericht hat den Angeklagten wegen Raubes zu einer Freiheitsstrafe von drei Jahren verurteilt."
JUDGMENT = "das Urteil des Landgerichts Ulm vom 9. Mai 2023"
FAILS = f"Die Revision des Angeklagten gegen {JUDGMENT} wird"


def read(orders, reasons=CONVICTED):
    tenor = "\n".join(orders)
    return read_text(f"BGH, Urteil vom 12.03.2024 - 3 StR 3/24\nTenor\n{tenor}\nGründe\n{reasons}")


def result(*orders, reasons=CONVICTED):
    return write_digest(read(orders, reasons)).result.text


@pytest.mark.parametrize("names", [("A. C.", "E. C."), ("S", "K"), ("Jürgen H.", "Dr. Kü.")])
def test_the_accused_are_told_apart(names):
    one, other = (f"Revision des Angeklagten {name}" for name in names)
    said = result(
        f"Auf die {one} wird {JUDGMENT}, soweit es ihn betrifft, aufgehoben.",
        f"Die {other} wird verworfen.",
    )
    assert said == f"Die {other} hatte keinen Erfolg. Die {one} hatte Erfolg."


def test_the_rest_that_fails_is_of_those_whom_it_names():
    orders = [
        f"Auf die Revision des Angeklagten {name}. wird das Urteil aufgehoben." for name in "MHS"
    ]
    ruling = read(
        [*orders, "Die weitergehenden Revisionen der Angeklagten M. und H. werden verworfen."]
    )
    assert [r.outcome for r in ruling.remedies] == ["partly_granted", "partly_granted", "granted"]


def test_a_list_may_be_by_appellant():
    order = "Das Urteil des Landgerichts Ulm wird aufgehoben a) auf die Revision der Staatsanwaltschaft, soweit es den Angeklagten K. betrifft, b) auf die Revision des Angeklagten P., soweit es ihn betrifft."
    assert read([order]).metadata.appellants == ["prosecution", "accused"]


def test_the_verdict_after_a_quashing_is_the_one_under_appeal():
    retrial = "Das Landgericht hat den Angeklagten vom Vorwurf des Raubes freigesprochen."
    ruling = read(
        ["Die Revision der Staatsanwaltschaft wird verworfen."],
        f"{CONVICTED} Dieses Urteil hat der Senat aufgehoben. {retrial}",
    )
    assert write_digest(ruling).subject.text == retrial


def test_an_appeal_may_be_listed_after_a_motion():
    order = "Der Antrag des Angeklagten auf Wiedereinsetzung in die Frist und die Revision des Angeklagten werden verworfen."
    assert result(order).endswith("Die Revision des Angeklagten hatte keinen Erfolg.")


@pytest.mark.parametrize(
    ("verdict", "winner"),
    [
        (
            "Seine Revision führt zu einer Änderung des Schuldspruchs; im Übrigen ist sie unbegründet.",
            "split",
        ),
        ("Das Rechtsmittel hat keinen Erfolg.", "prosecution"),
        (
            "Die Nachprüfung des Urteils aufgrund der Revision hat keinen Rechtsfehler zu seinem Nachteil ergeben.",
            "prosecution",
        ),
    ],
)
def test_without_a_tenor_the_appeal_is_that_of_the_convicted(verdict, winner):
    metadata = read([], f"{CONVICTED} {verdict}").metadata
    assert (metadata.appellants, metadata.winner) == (["accused"], winner)


@pytest.mark.parametrize(
    ("appeal", "aim"),
    [
        (
            "Die auf die Nichtanordnung der Einziehung beschränkte Revision der Staatsanwaltschaft hat keinen Erfolg.",
            " Die Staatsanwaltschaft wendet sich gegen die Nichtanordnung der Einziehung.",
        ),
        (
            "Mit ihrer Revision erstrebt die Staatsanwaltschaft eine Verurteilung wegen Mordes und beanstandet die Strafzumessung.",
            " Die Staatsanwaltschaft erstrebt eine Verurteilung wegen Mordes.",
        ),
        (
            "Die gegen den Strafausspruch gerichtete und begründete Revision der Staatsanwaltschaft hat keinen Erfolg.",
            " Die Staatsanwaltschaft wendet sich gegen den Strafausspruch.",
        ),
        ("Die Staatsanwaltschaft wendet sich gegen das Urteil.", ""),
    ],
)
def test_the_subject_says_what_the_prosecution_wants(appeal, aim):
    ruling = read(["Die Revision der Staatsanwaltschaft wird verworfen."], f"{CONVICTED} {appeal}")
    assert write_digest(ruling).subject.text == CONVICTED + aim


def test_a_long_verdict_keeps_its_acquittal_and_its_tense():
    counts = "wegen Raubes in drei Fällen, wegen Diebstahls in vier Fällen, wegen Hehlerei in zwei Fällen, wegen Nötigung in fünf Fällen und wegen Beleidigung in sechs Fällen"
    verdict = (
        f"Das Landgericht hatte den Angeklagten unter Freispruch im Übrigen {counts} verurteilt."
    )
    assert write_digest(read([f"{FAILS} verworfen."], verdict)).subject.text == (
        "Das Landgericht hatte den Angeklagten zunächst unter anderem wegen Raubes verurteilt und im Übrigen freigesprochen."
    )


@pytest.mark.parametrize(
    ("whose", "more", "is_told"),
    [
        ("Revisionen der Angeklagten", "", True),
        ("Revision des Angeklagten K.", "", True),
        ("Revision des Angeklagten", " Den Angeklagten K. hat es verwarnt.", True),
        ("Revision des Angeklagten Bernd B.", "", False),
    ],
)
def test_a_subject_on_one_of_several_accused_says_so(whose, more, is_told):
    verdict = CONVICTED.replace("Angeklagten", "Angeklagten B.")
    ruling = read([f"Auf die {whose} wird {JUDGMENT} aufgehoben."], verdict + more)
    assert write_digest(ruling).subject.text == verdict + " Es gab mehrere Angeklagte." * is_told


@pytest.mark.parametrize("deeds", ["einer Serie", "Taten", "einer Vielzahl von Straftaten"])
def test_a_shortened_conviction_names_an_offence(deeds):
    verdict = f"Das Landgericht hat den Angeklagten wegen {deeds}, zu denen es im Laufe von drei Jahren an vielen Orten im Süden und im Westen des Landes gekommen ist, namentlich wegen Betrugs, nach langer Verhandlung zu einer Geldstrafe verurteilt."
    subject = write_digest(read([f"{FAILS} verworfen."], verdict)).subject.text
    assert subject == "Das Landgericht hat den Angeklagten unter anderem wegen Betrugs verurteilt."


def test_an_inquiry_of_the_other_senates_decides_nothing_yet():
    assert result("Der Senat beabsichtigt zu entscheiden:", "Ein Schirm ist eine Waffe.") == (
        "Der Senat hat noch nicht entschieden, sondern bei anderen Senaten angefragt."
    )


def reasons(order, *argument):
    ruling = read([order], "\n".join([CONVICTED, "Die Revision hat Erfolg.", *argument]))
    return " ".join(reason.text for reason in write_digest(ruling).reasons)


QUASHES = f"Auf die Revision des Angeklagten wird {JUDGMENT} aufgehoben."


@pytest.mark.parametrize(
    ("sentence", "is_given"),
    [
        ("Die Strafkammer hat dem Angeklagten sein Schweigen strafschärfend angelastet.", False),
        ("Nach den Urteilsfeststellungen hat der Angeklagte die Kasse an sich genommen.", False),
        ("Die Strafkammer hat das Geständnis des Angeklagten nicht erörtert.", True),
    ],
)
def test_what_the_quashed_court_did_is_a_reason_only_with_its_fault(sentence, is_given):
    assert (sentence in reasons(QUASHES, sentence)) == is_given


@pytest.mark.parametrize(
    ("later", "is_given"),
    [("Daran hält der Senat fest.", True), ("Ob daran festzuhalten ist, bleibt offen.", False)],
)
def test_case_law_that_the_court_goes_on_to_doubt_is_no_reason(later, is_given):
    law = "Nach der Rechtsprechung ist ein Schirm keine Waffe, weil er dem Schutz vor Regen dient."
    assert ("Schirm" in reasons(QUASHES, law, "Ein Stock ist härter.", later)) == is_given


@pytest.mark.parametrize(
    ("charged", "named"),
    [
        ("Körperverletzung mit Todesfolge in Tateinheit mit Nötigung", "Körperverletzung mit Todesfolge"),
        ("Diebstahls mit Waffen und wegen Nötigung", "Diebstahls mit Waffen"),
        ("Diebstahls oder Hehlerei in vier Fällen, Nötigung", "Diebstahls oder Hehlerei"),
        ("Inverkehrbringens gefälschter Arzneimittel, Nötigung", "Inverkehrbringens gefälschter Arzneimittel"),
        ("Beihilfe zu neun Fällen des Betrugs sowie wegen Nötigung", "Beihilfe zu neun Fällen des Betrugs"),
        ("Untreue in Tatmehrheit mit einer Nötigung und wegen Bedrohung", "Untreue"),
        ("Herstellens von Tabakwaren unter Verwendung nicht zugelassener Stoffe, Nötigung", "Herstellens von Tabakwaren"),
    ],
)  # fmt: skip
def test_a_shortened_conviction_keeps_the_whole_name_of_its_offence(charged, named):
    more = "und angeordnet, dass die in der Schweiz erlittene Haft im Maßstab eins zu eins auf die Strafe angerechnet wird"
    told = CONVICTED.replace("Raubes", charged).replace(" verurteilt.", f" verurteilt {more}.")
    subject = write_digest(read([f"{FAILS} verworfen."], told)).subject.text
    assert f"wegen {named} zu einer Freiheitsstrafe" in subject


AT_LENGTH = "Das Landgericht hat nach langer Verhandlung, in der es viele Zeugen gehört und zwei Gutachten zur Tat eingeholt und verlesen hat,"
THREE_YEARS = "zu einer Freiheitsstrafe von drei Jahren"


def digest(verdict, order=f"{FAILS} verworfen."):
    return write_digest(read([order], verdict))


@pytest.mark.parametrize(
    ("charged", "told"),
    [
        (f"Raubes in zwei Fällen {THREE_YEARS} und den Angeklagten C. wegen Hehlerei", "wegen Raubes"),
        (f"Raubes {THREE_YEARS}, von der wegen überlanger Verfahrensdauer ein Monat abgeht,", f"wegen Raubes {THREE_YEARS}"),
        (f"Raubes unter Einbeziehung einer früheren Strafe {THREE_YEARS}", "wegen Raubes"),
        (f"Raubes in zwei Fällen und versuchten Betrugs {THREE_YEARS}", f"unter anderem wegen Raubes {THREE_YEARS}"),
        (f"neun Fällen des Betrugs, jeweils in zwei Einzelfällen, {THREE_YEARS}", f"wegen neun Fällen des Betrugs {THREE_YEARS}"),
        (f"Entziehung Minderjähriger, Nötigung und Bedrohung {THREE_YEARS}", f"unter anderem wegen Entziehung Minderjähriger {THREE_YEARS}"),
    ],
)  # fmt: skip
def test_a_shortened_conviction_is_true_of_the_one_whom_it_names(charged, told):
    said = digest(f"{AT_LENGTH} den Angeklagten B. wegen {charged} verurteilt.").subject.text
    assert said.startswith(f"Das Landgericht hat den Angeklagten B. {told} verurteilt.")


def test_one_of_two_penalties_is_not_given_as_the_whole():
    more = "Daneben hat es wegen Hehlerei eine weitere Freiheitsstrafe von vier Jahren verhängt."
    said = digest(f"{CONVICTED} {more}").subject.text
    assert said == "Das Landgericht hat den Angeklagten unter anderem wegen Raubes verurteilt."


@pytest.mark.parametrize(
    ("decided", "is_discussed", "is_told"),
    [("angeordnet", True, True), ("angeordnet", False, False), ("nicht angeordnet", True, False)],
)
def test_the_subject_has_the_measure_that_the_ruling_goes_into(decided, is_discussed, is_told):
    more = f"Ferner hat es die Unterbringung des Angeklagten in einer Entziehungsanstalt {decided}."
    argument = " Die Unterbringung setzt einen Hang voraus. Zur Maßregel fehlt ein Gutachten."
    said = digest(f"{CONVICTED} {more}{argument * is_discussed}").subject.text
    ordered = " sowie die Unterbringung in einer Entziehungsanstalt angeordnet"
    assert said == f"{CONVICTED[:-1]}{ordered * is_told}."


def test_the_subject_has_the_verdict_on_the_only_one_who_gains():
    first = CONVICTED.replace("Angeklagten", "Angeklagten B.")
    second = "Den Angeklagten K. hat es wegen Hehlerei zu einer Geldstrafe verurteilt."
    order = f"Auf die Revision des Angeklagten K. wird {JUDGMENT} aufgehoben. Die Revision des Angeklagten B. wird verworfen."
    assert digest(f"{first} {second}", order).subject.text == f"{first} {second}"


@pytest.mark.parametrize(
    ("charged", "offence", "part"),
    [
        ("versuchten Mordes", "Versuchter Mord", "Mord"),
        ("Raubes mit Todesfolge", "Raub mit Todesfolge", "Todesfolge"),
    ],
)
def test_no_heading_is_a_part_of_the_offence(charged, offence, part):
    argument = f" Zu {part} fehlen Feststellungen. Ohne Vorsatz scheidet {part} aus."
    case = Case.of(read([QUASHES], CONVICTED.replace("Raubes", charged) + argument))
    gist = gist_of(case, rank(case))
    offered = list(candidates(case, gist, statements_of(case, gist)))
    assert part in [heading.text for heading, _ in offered]
    assert {offence, part} & {one.heading.text for one in rate(offered)} == {offence}
