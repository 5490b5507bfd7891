import pytest

from benchmarks.models.digest import judging
from models.digest.case import Case
from models.digest.gist import gist_of
from models.digest.linear_model import belief_in, shipped
from models.digest.reasons.ranking import rank
from models.digest.subject import features
from models.digest.training import grades, reasons
from models.digest.training.fingerprint import FINGERPRINT, fingerprint
from models.digest.training.nouns import LEITSAETZE, learn_nouns
from models.training.run import Example
from rulings.read import read_text
from tests.models.digest import invented


def test_articles_teach_a_nouns_gender_and_forms():
    text = (
        "Er sah ein Amt und das Amt, trotz des Amtes, für die Ämter und eine Frist für die Fristen."
    )
    learnt = learn_nouns([("civil", text)] * 4 + [(LEITSAETZE, text)])
    found = {noun.base: (noun.gender, forms) for noun, forms in learnt}
    assert found == {"Amt": ("n", ["Amtes", "Ämter"]), "Frist": ("f", ["Fristen"])}


def test_a_genitive_is_no_noun_of_its_own_and_none_of_a_lookalike():
    text = "Er sah einen Handel, für eine Handels und für das Handeln, kraft des Handelns."
    learnt = learn_nouns([("civil", text)] * 4 + [(LEITSAETZE, text)])
    assert {noun.base: forms for noun, forms in learnt} == {
        "Handel": ["Handels"],
        "Handeln": ["Handelns"],
    }


def test_the_sentence_that_the_labels_prefer_comes_first():
    ruling = read_text(invented.CIVIL)
    for sentence in (ruling.sentences[-1], ruling.sentences[-3]):
        labels = {reasons.sentence_id(sentence.text): 2}
        lesson = reasons.lesson_of(Example("invented", ruling, [], None), labels)
        weights = reasons.learn_weights([lesson] * reasons.FEWEST_RULINGS)
        assert rank(Case.of(ruling), weights)[0][1].sentence is sentence


def test_the_sentence_that_the_grades_prefer_is_believed_most():
    case = Case.of(read_text(invented.CIVIL))
    ids = [reasons.sentence_id(sentence.text) for sentence in case.sentences]
    for best in ids[:2]:
        given = {"subject": dict.fromkeys(ids, "0") | {best: "22"}}
        graded = grades.graded_sentences(case, gist_of(case, rank(case)), given)
        weights = grades.learn([grades.lesson_of(graded, "subject")] * grades.FEWEST_RULINGS)
        assert max(graded, key=lambda one: belief_in(one[0], weights))[1] == "22"


def test_a_judges_verdicts_are_scored_by_group(tmp_path, capsys):
    cases = [
        judging.Case(name, name, text, read_text(text))
        for name, text in (("civil", invented.CIVIL), ("tax", invented.TAX))
    ]
    judging.prepare(cases, tmp_path)
    assert "Abzug von Umzugskosten" in (tmp_path / "batch-00" / "cases-1.txt").read_text("utf-8")
    (tmp_path / "batch-00" / "verdicts.txt").write_text(
        "0 T=y F=y S=y E=y R=y A=y W=y M=n K=4/4 app=r win=r low=m fur=-\n"
        "1 T=n F=y S=y E=y R=y A=y W=y M=n K=2/4 app=w win=r low=r fur=- # T: vague\n"
    )
    judging.score(judging.read_verdicts(tmp_path))
    table = capsys.readouterr().out
    assert "| title apt | 75% | 50% (1/2) | 100% (1/1) | 0% (0/1) |" in table
    assert "| keywords apt | 80% | 75% (6/8) |" in table
    assert "| `lower_rulings` stated | 85% | 50% (1/2) |" in table


def test_a_kind_of_sentence_that_is_marked_as_faulty_is_doubted():
    ruling = read_text(invented.CIVIL)
    sound, faulty = ruling.sentences[-1], ruling.sentences[-3]
    marks = {reasons.sentence_id(sound.text): "2", reasons.sentence_id(faulty.text): "2x"}
    marked = reasons.marked_in(Example("invented", ruling, [], None), marks)
    weights = reasons.learn_reasons([], [marked] * reasons.FEWEST_RULINGS)
    scores = {candidate.sentence.index: s for s, candidate in rank(Case.of(ruling), weights)}
    assert scores[sound.index] > 0 > scores[faulty.index]


def test_the_features_are_those_that_the_shipped_weights_were_learnt_on():
    """If they are not, train again."""
    assert fingerprint() == pytest.approx(shipped(FINGERPRINT), abs=0.01, rel=0)


def test_a_word_that_changes_its_kind_shows_in_the_fingerprint(monkeypatch):
    monkeypatch.setitem(features._KIND_OF, "verlangt", "has refuses")
    assert fingerprint()["subject: names"] != shipped(FINGERPRINT)["subject: names"]
