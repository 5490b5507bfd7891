"""The checker with no model. All rulings and Leitsätze here are invented."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from models.checking.checker import Checker, check_all
from models.checking.statement import statement
from rulings.errors import RulingError
from rulings.german.logic import LIMITS
from rulings.read import read_text
from tests.conftest import EXAMPLE

RULING = read_text("""Tenor
Auf die Revision des Klägers wird das Berufungsurteil aufgehoben.
Entscheidungsgründe
1
Das Berufungsgericht hat ausgeführt, der Pächter eines Fischteichs müsse jeden Schaden durch Reiher selbst tragen.
2
Das hält der rechtlichen Nachprüfung nicht stand.
3
Nach § 586 Abs. 1 BGB kann der Pächter vom Verpächter daher die Entschlammung des Teichs verlangen, wenn die Fischzucht dauerhaft gefährdet ist (vgl. Senatsurteil vom 4. Mai 2005 - XII ZR 998/03, Rn. 9).
4
Eine formularmäßige Abwälzung der Dammpflege auf den Pächter ist nach § 307 BGB unwirksam.
5
Die Frist für die Anzeige eines Dammbruchs beträgt grundsätzlich zwei Wochen seit der Entdeckung.
6
Ein Wasserrecht erlischt nicht durch den bloßen Wechsel des Betreibers der Teichanlage. Anders liegt es nur, wenn die Erlaubnis persönlich erteilt wurde.
7
Ob der Besatz mit fremden Arten eine fristlose Kündigung des Pachtvertrags rechtfertigt, kann offenbleiben.
8
Nach einer Auffassung im Schrifttum gehört der Laich zum Inventar des verpachteten Gewässers. Diese Auffassung trifft zu.
""")  # noqa: E501
CLAIM = (
    "Nach § 586 Abs. 1 BGB kann der Pächter vom Verpächter die Entschlammung des Teichs verlangen, "
    "wenn die Fischzucht dauerhaft gefährdet ist."
)
CLAUSE = "Eine formularmäßige Abwälzung der Dammpflege auf den Pächter ist unwirksam."
TERM = (
    "Die Frist für die Anzeige eines Dammbruchs beträgt grundsätzlich zwei Wochen seit der "
    "Entdeckung."
)
RIGHT = "Ein Wasserrecht erlischt nicht durch den bloßen Wechsel des Betreibers der Teichanlage."
SWAPPED = CLAIM.replace("der Pächter vom Verpächter", "der Verpächter vom Pächter")


@pytest.mark.parametrize(
    ("text", "margin_number"),
    [
        (CLAIM, 3),
        (f"1. {CLAIM}".replace(" ", "\n", 4), 3),
        (
            "Ist die Fischzucht dauerhaft gefährdet, kann der Pächter vom Verpächter die "
            "Entschlammung des Teichs verlangen (§ 586 I BGB).",
            3,
        ),
        (CLAUSE.replace("unwirksam", "nicht wirksam"), 4),
        (TERM.replace("grundsätzlich zwei", "in der Regel 2"), 5),
        (f"{RIGHT} Anders liegt es nur, wenn die Erlaubnis persönlich erteilt wurde.", 6),
        ("Zur Abwälzung der Dammpflege.", 4),
        ("Zu den Anforderungen an die Abwälzung der Dammpflege.", 4),
        ("Der Laich gehört zum Inventar des verpachteten Gewässers.", 8),
    ],
)
def test_the_courts_rule_is_supported_and_its_place_found(text, margin_number):
    check = Checker(RULING).check(text)
    assert (check.verdict, check.findings) == ("supported", ())
    assert {RULING.paragraphs[s.paragraph].margin_number for s in check.sources} == {margin_number}


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (CLAIM.replace("verlangen", "nicht verlangen"), "negation"),
        (RIGHT.replace("nicht ", ""), "negation"),
        (CLAUSE.replace("unwirksam", "wirksam"), "negation"),
        (CLAIM.replace(", wenn", ", außer wenn"), "condition"),
        (TERM.replace("grundsätzlich", "stets"), "condition"),
        (SWAPPED, "party"),
        (CLAUSE.replace("Pächter", "Verpächter"), "party"),
        (CLAIM.replace("586", "587"), "norm"),
        (CLAIM.replace("Abs. 1", "Abs. 2"), "norm"),
        (CLAIM.replace("BGB", "HGB"), "norm"),
        (TERM.replace("zwei", "drei"), "number"),
        (TERM.replace("zwei Wochen", "zwei Monate"), "number"),
        ("Der Pächter eines Fischteichs muss jeden Schaden durch Reiher tragen.", "reported_view"),
        ("Ein Flugreisender erhält bei Annullierung eine Ausgleichszahlung.", "not_found"),
    ],
)
def test_a_changed_rule_is_unsupported(text, code):
    check = Checker(RULING).check(text)
    assert (check.verdict, check.findings[0].code) == ("unsupported", code)


@pytest.mark.parametrize(
    "text",
    [
        CLAIM.partition(",")[0],
        CLAIM.replace("kann", "muss"),
        CLAIM.replace("gefährdet", "gesichert"),
        CLAIM.replace("586 Abs. 1", "307"),
        CLAIM.replace("ist.", "ist (Anschluss an BGH, Urteil vom 1. April 2010 - IX ZR 997/09)."),
        RIGHT,
        TERM.replace("grundsätzlich ", ""),
        "Der Besatz mit fremden Arten rechtfertigt eine fristlose Kündigung des Pachtvertrags.",
        # True, but in words that only a reader can follow.
        "Die Dammpflege lässt sich dem Pächter durch ein Formular nicht aufbürden.",
    ],
)
def test_a_doubt_is_unclear_and_says_why(text):
    check = Checker(RULING).check(text)
    assert check.verdict == "unclear" and check.findings


def verdict_on(rule, text):
    ruling = read_text(f"Tenor\nDie Klage wird abgewiesen.\nEntscheidungsgründe\n1\n{rule}\n")
    check = Checker(ruling).check(text)
    return check.verdict, *(finding.code for finding in check.findings)


NOTICE = (
    "Der Verpächter muss einen offensichtlich baufälligen Damm gegenüber Verbrauchern spätestens "
    "zur Übergabe auf die Mängelliste setzen und dem Amt melden, bevor das Becken geflutet wird."
)


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("offensichtlich ", "", "omission"),
        ("gegenüber Verbrauchern ", "", "omission"),
        (" und dem Amt melden", "", "omission"),
        ("baufälligen", "unbaufälligen", "negation"),
        ("spätestens ", "", "condition"),
        (", bevor das Becken geflutet wird", "", "condition"),
        ("Damm", "Damm oder ein Becken", "condition"),
        ("zur Übergabe", "nach der Übergabe", "wording"),
    ],
)
def test_the_courts_words_with_a_limit_changed_are_not_supported(old, new, code):
    assert verdict_on(NOTICE, NOTICE) == ("supported",)
    verdict, *codes = verdict_on(NOTICE, NOTICE.replace(old, new))
    assert verdict != "supported" and code in codes


def test_two_things_may_not_change_places_but_one_may_move_to_the_front():
    rule = "Im Winter verdrängt das Wasserrecht das Fischereirecht an dem gestauten Bach."
    fronted = "Das Wasserrecht verdrängt im Winter das Fischereirecht an dem gestauten Bach."
    exchanged = "Im Winter verdrängt das Fischereirecht das Wasserrecht an dem gestauten Bach."
    assert verdict_on(rule, fronted) == ("supported",)
    assert verdict_on(rule, exchanged) == ("unclear", "wording")


@pytest.mark.parametrize("between", ["", "bei der Verteilung des Erlöses "])
def test_subject_and_object_may_not_change_places(between):
    rule = "Die {} verdrängt " + between + "die {}."
    exchanged = rule.format("Grundschuld", "Hypothek")
    assert verdict_on(rule.format("Hypothek", "Grundschuld"), exchanged) == ("unclear", "wording")


def test_a_remark_on_the_case_may_be_left_out():
    remarked = RULE.replace("kann", "kann entgegen der Ansicht der Revision")
    assert verdict_on(remarked, RULE) == ("supported",)


@pytest.mark.parametrize("word", sorted(LIMITS))
def test_no_limit_that_the_edits_keep_is_an_empty_word_to_the_checker(word):
    assert any(clause.limits for clause in statement(f"Er haftet {word} dafür.").clauses)


@pytest.mark.parametrize("who", ["Der Verurteilte", "Das HZA", "Die Anschlussrevision"])
def test_a_partys_view_is_not_the_courts_whatever_the_party_is_called(who):
    view = f"{who} meint, {RULE[0].lower()}{RULE[1:]}"
    assert verdict_on(view, RULE)[:2] == ("unsupported", "reported_view")


RULE = "Der Pächter kann die Entschlammung des Teichs auf Kosten des Verpächters verlangen."
AS_CLAUSE = "der Pächter die Entschlammung des Teichs auf Kosten des Verpächters verlangen kann"


@pytest.mark.parametrize(
    ("passage", "verdict"),
    [
        (f"Daraus folgt, dass {AS_CLAUSE}.", "supported"),
        (f"Es ist ausgeschlossen, dass {AS_CLAUSE}.", "unclear"),
        (f"Dass {AS_CLAUSE}, unterstellt der Senat.", "unclear"),
        (f"Selbst wenn {AS_CLAUSE}, ist die Klage verjährt.", "unclear"),
        (f"Wenn {AS_CLAUSE}, entfällt die Minderung.", "unclear"),
        (f"{RULE} Das folgt aus dem Zweck. Anderes gilt nur, wenn er ihn verursacht.", "unclear"),
    ],
)
def test_words_that_the_court_supposes_denies_or_limits_are_not_its_rule(passage, verdict):
    assert verdict_on(passage, RULE)[0] == verdict


def test_a_negation_may_not_move_to_what_the_court_affirms():
    rule = "Minderung der Miete für eine Lagerhalle wegen eindringender Feuchtigkeit"
    check = Checker(read_text(EXAMPLE.read_text())).check(f"Es gibt keine {rule}.")
    assert "negation" in [finding.code for finding in check.findings]
    assert Checker(read_text(EXAMPLE.read_text())).check(f"Keine {rule}.").verdict == "unclear"


@pytest.mark.parametrize("text", [".", "§ 999 BGB"])
def test_a_text_that_says_nothing_is_not_borne_out_by_what_it_cites(text):
    assert Checker(RULING).check(text, [3]).verdict == "unsupported"


def test_a_rewrite_may_not_be_worse_than_its_original():
    checker = Checker(RULING)
    assert checker.is_worse(SWAPPED, CLAIM, ())
    doubtful = CLAIM.replace("kann", "muss")
    assert checker.is_worse(doubtful.replace("gefährdet", "gesichert"), doubtful, ())
    assert not checker.is_worse(CLAIM.replace("Nach", "Gemäß"), CLAIM, ())


def test_a_text_is_held_against_the_sentences_that_it_cites():
    elsewhere = next(s.index for s in RULING.sentences if "Dammbruch" in s.text)
    assert Checker(RULING).check(CLAUSE, [elsewhere]).verdict != "supported"


@pytest.mark.parametrize(
    ("texts", "code"),
    [
        ([], "no_principles"),
        ([CLAIM, " "], "no_principles"),
        ([CLAIM] * 51, "too_many_principles"),
        ([CLAIM * 40], "principle_too_long"),
    ],
)
def test_unfit_input_is_refused(texts, code):
    with pytest.raises(RulingError) as refusal:
        check_all(RULING, texts)
    assert refusal.value.code == code


@settings(max_examples=150)
@given(
    st.lists(st.sampled_from([*CLAIM.split(), *"(),;.:§„", "nicht", "ß", "½", "😀"]), max_size=25),
    st.lists(st.integers(-2, 30), max_size=3),
)
def test_any_text_gets_a_verdict_that_fits_its_findings(words, cited):
    check = Checker(RULING).check(" ".join(words), cited)
    assert (check.verdict == "supported") == (not check.findings)
    assert check.sources or check.verdict == "unsupported"
