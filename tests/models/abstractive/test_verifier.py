"""All sentences are invented."""

from itertools import chain, combinations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.abstractive.choices import choices_of, script_of
from models.abstractive.edits import Source
from models.abstractive.pairs import aligned_pair, roughened_pair
from models.abstractive.roughening import Roughener
from models.abstractive.verifier import derive, is_permitted
from models.abstractive.wording import Edit, Wording
from tests.models.abstractive.invented import RULES

RULE = (
    "Ein Pächter eines Weinbergs haftet dem Verpächter für jeden Schaden an den Reben und am Boden"
)
FAITHFUL = [
    ("Daher ist die Klausel unwirksam.", "Die Klausel ist unwirksam."),
    ("Somit richtet sich die Frist nach § 5 BGB.", "Die Frist richtet sich nach § 5 BGB."),
    ("Die Klausel ist letztlich gerade nicht klar.", "Die Klausel ist nicht klar."),
    ("Es ist anerkannt, dass der Notar nicht haftet.", "Der Notar haftet nicht."),
    ("Er haftet, wenn – wie hier – Vorsatz vorliegt.", "Er haftet, wenn Vorsatz vorliegt."),
    ("Zahlt er nicht, so haftet er.", "Zahlt er nicht, haftet er."),
    ("Der neue Betreuer haftet, wenn er irrt.", "Ein neuer Betreuer haftet, wenn er irrt."),
    ("Er haftet, da er bürgt.", "Er haftet, weil er bürgt."),
    ("Frei ist ein Erbe, welcher nicht annimmt.", "Frei ist ein Erbe, der nicht annimmt."),
    ("Fehlt das neue Testament, gilt das alte.", "Fehlt ein neues Testament, gilt das alte."),
    ("Der beklagte Vermieter haftet.", "Der Vermieter haftet."),
    ("Er konnte kündigen, wenn er krank war.", "Er kann kündigen, wenn er krank ist."),
    ("§ 9 BGB bestimmt, dass ein Notar voll haftet.", "Nach § 9 BGB haftet ein Notar voll."),
    (
        "Aus § 9 BGB folgt, dass ein Bürge frei ist, wenn er zahlt.",
        "Nach § 9 BGB ist ein Bürge frei, wenn er zahlt.",
    ),
    ("Wie § 9 BGB zeigt, ist die Klausel wirksam.", "Die Klausel ist wirksam."),
    ("Ein Erbe haftet - ebenso wie ein Bürge - voll.", "Ein Erbe haftet voll."),
    ("Ein Erbe haftet, wie § 9 BGB zeigt, nicht.", "Ein Erbe haftet nicht."),
    ("Ein Erbe kann durchaus kündigen.", "Ein Erbe kann kündigen."),
    ("Nach dem klaren Wortlaut des § 9 BGB haftet ein Erbe.", "Nach § 9 BGB haftet ein Erbe."),
]
UNFAITHFUL = {
    "negation lost": ("Der Notar haftet nicht.", "Der Notar haftet."),
    "negation added": ("Der Notar haftet.", "Der Notar haftet nicht."),
    "negation moved": ("Er haftet nicht, wenn er zahlt.", "Er haftet, wenn er nicht zahlt."),
    "number changed": ("Die Frist beträgt 14 Tage.", "Die Frist beträgt 4 Tage."),
    "norm changed": ("Es gilt § 5 BGB.", "Es gilt § 5 HGB."),
    "condition lost": ("Er haftet, wenn er säumig ist.", "Er haftet."),
    "qualifier lost": ("Er haftet grundsätzlich selbst.", "Er haftet selbst."),
    "content lost": ("Der vorläufige Verwalter haftet.", "Der Verwalter haftet."),
    "content added": ("Der Beklagte haftet.", "Der Vermieter haftet."),
    "roles swapped": ("Der Mieter haftet dem Makler.", "Der Makler haftet dem Mieter."),
    "verb left in front": ("Daher ist die Klausel unwirksam.", "Ist die Klausel unwirksam."),
    "verb inside a phrase": ("Daher ist die Klausel unwirksam.", "Die ist Klausel unwirksam."),
    "verb left behind": ("Daraus folgt, dass er dafür haftet.", "Er dafür haftet."),
    "verb doubled": ("Daher ist er frei.", "Er ist ist frei."),
    "denied frame": ("Daraus folgt nicht, dass er dafür haftet.", "Er haftet dafür."),
    "tentative frame": ("Der Senat neigt dazu, dass er dafür haftet.", "Er haftet dafür."),
    "second verb left behind": (
        "Daraus folgt, dass er frei ist und nichts zu zahlen hat.",
        "Er hat frei ist und nichts zu zahlen.",
    ),
    "finding made a rule": ("Ein Anspruch besteht hier nicht.", "Ein Anspruch besteht nicht."),
    "past finding made a rule": ("Der Anspruch war verjährt.", "Der Anspruch ist verjährt."),
    "old law made current": (
        "Nach § 5 BGB a.F. war er frei, wenn er krank war.",
        "Nach § 5 BGB a.F. ist er frei, wenn er krank ist.",
    ),
    "reason cut off": ("Er haftet deshalb, weil er bürgt.", "Er haftet, weil er bürgt."),
    "inference made a condition": (
        "Kennt er die Gefahr, nimmt er sie also hin, haftet er.",
        "Kennt er die Gefahr, nimmt er sie hin, haftet er.",
    ),
    "antecedent lost": (
        "Er haftet nach ständiger Rechtsprechung, von der niemand abweicht, selbst.",
        "Er haftet, von der niemand abweicht, selbst.",
    ),
    "namely": (
        "Ihn trifft eine Pflicht, nämlich zu zahlen.",
        "Ihn trifft eine Pflicht, zu zahlen.",
    ),
    "or not at all": ("Er zahlt spät oder gar nicht.", "Er zahlt spät oder nicht."),
    "another tenant": (
        "Ein Mieter haftet, wenn der Mieter irrt.",
        "Ein Mieter haftet, wenn ein Mieter irrt.",
    ),
    "this case's party": ("Der Verwalter haftet.", "Ein Verwalter haftet."),
    "the only one": ("Zahlt der letzte Bieter, gilt X.", "Zahlt ein letzter Bieter, gilt X."),
    "wrong gender": ("Zahlt der Mieter, gilt X.", "Zahlt einer Mieter, gilt X."),
    "a plural": ("Die Mieter haften, wenn sie irren.", "Eine Mieter haften, wenn sie irren."),
    "one of its kind": ("Fehlt das Recht, zu gehen, gilt X.", "Fehlt ein Recht, zu gehen, gilt X."),
    "a later noun": ("Ein Makler haftet für den Schaden.", "Ein Makler haftet für einen Schaden."),
    "cause denied": (
        "Er ist nicht schon frei, da er bürgt.",
        "Er ist nicht schon frei, weil er bürgt.",
    ),
    "question": ("Er fragt den Notar, welche Frist gilt.", "Er fragt den Notar, die Frist gilt."),
    "approximation lost": ("Es sind nicht etwa 50 Euro.", "Es sind nicht 50 Euro."),
    "verb after two phrases": (
        "Somit ist hierunter ein Kauf gemeint.",
        "Hierunter ein Kauf ist gemeint.",
    ),
    "verb parts a noun from its object": (
        "Daher ist eine Sicherheit für fremde Schulden anfechtbar.",
        "Eine Sicherheit ist für fremde Schulden anfechtbar.",
    ),
    "ending not mended": ("Zahlt der neue Mieter, gilt X.", "Zahlt ein neue Mieter, gilt X."),
    "relative pronoun": ("Er ist einer, der Geld schuldet.", "Er ist einer, ein Geld schuldet."),
    "quotation changed": ('Es heißt "gar nicht".', 'Es heißt "nicht".'),
    "a requirement made a rule": ("§ 9 BGB setzt voraus, dass er irrt.", "Nach § 9 BGB irrt er."),
    "a denied norm": ("Aus § 9 BGB folgt nicht, dass er frei ist.", "Nach § 9 BGB ist er frei."),
    "two norms, two rules": (
        "§ 8 BGB erlaubt die Leihe und § 9 BGB bestimmt, dass er frei ist.",
        "Nach § 8 BGB erlaubt die Leihe und § 9 BGB ist er frei.",
    ),
    "the bare wording": ("Nach dem Wortlaut ist die Klausel wirksam.", "Die Klausel ist wirksam."),
    "former case law": (
        "Nach der früheren Rechtsprechung ist die Klausel wirksam.",
        "Die Klausel ist wirksam.",
    ),
    "comparison in a condition": (
        "Ein Erbe haftet, wenn er - anders als der Bürge - zahlt.",
        "Ein Erbe haftet, wenn er zahlt.",
    ),
    "comparison referred to": (
        "Ebenso wie der Bürge ist dessen Erbe frei.",
        "Dessen Erbe ist frei.",
    ),
    "concession made a condition": ("Auch wenn er zahlt, haftet er.", "Wenn er zahlt, haftet er."),
    "closing reason cut off": (f"{RULE}, weil er ihn fremd nutzt.", f"{RULE}."),
    "verb between two halves": (
        "Daher haftet sowohl der Erbe als auch der Bürge.",
        "Sowohl der Erbe haftet als auch der Bürge.",
    ),
    "verb inside a norm": ("Daher gilt § 9 Abs. 1 BGB weiter.", "§ 9 gilt Abs. 1 BGB weiter."),
    "verb after an article": ("Daher ist eine Klausel unwirksam.", "Eine ist Klausel unwirksam."),
    "field in a comparison": ("Anders als bei Wein ist Zucker erlaubt.", "Zucker ist erlaubt."),
    "degree of a negation": ("Es fehlt, wenn gar keiner zahlt.", "Es fehlt, wenn keiner zahlt."),
    "stand-in Es": ("Daher kommt es auf Vorsatz an.", "Es kommt auf Vorsatz an."),
    "dative plural": ("Kommt den Erben das zu, gilt X.", "Kommt einen Erben das zu, gilt X."),
    "wrong case": ("Bei der Wahl gilt § 9 BGB.", "Bei ein Wahl gilt § 9 BGB."),
    "the measure of a term": (
        "Der Begriff ist nach Sinn und Zweck zu bestimmen.",
        "Der Begriff ist zu bestimmen.",
    ),
    "a norm for its purpose": (
        "Der Schaden ist nach dem Normzweck des § 9 BGB zu bestimmen.",
        "Der Schaden ist nach § 9 BGB zu bestimmen.",
    ),
    "nothing left": ("Daher haftet er.", ""),
}


def every_rewrite(source):
    choices = choices_of(source)
    chosen = chain.from_iterable(combinations(choices, count) for count in (1, 2, 3))
    return {source.render(script_of(source, some)) for some in chosen}


@pytest.mark.parametrize(("source", "rewrite"), FAITHFUL)
def test_a_permitted_rewrite_passes_and_the_decoder_can_write_it(source, rewrite):
    assert is_permitted(Source(source), rewrite)
    assert Source(source).render(derive(Source(source), rewrite)) == rewrite
    assert rewrite in every_rewrite(Source(source))


@pytest.mark.parametrize(("source", "rewrite"), UNFAITHFUL.values(), ids=UNFAITHFUL)
def test_an_unfaithful_rewrite_fails(source, rewrite):
    assert not is_permitted(Source(source), rewrite)


@pytest.mark.parametrize(
    "rewrite", ["Irrt der Makler, haftet er.", "Irrt ein Makler, haftet er jedoch."]
)
def test_a_second_sentence_keeps_its_ties_to_the_first(rewrite):
    assert is_permitted(Source("Irrt der Makler, haftet er jedoch."), rewrite)
    assert not is_permitted(Source("Irrt der Makler, haftet er jedoch.", first=False), rewrite)


def test_a_second_sentence_keeps_the_word_that_ties_it_to_a_norm():
    text, rewrite = "Danach ist die Klausel unwirksam.", "Die Klausel ist unwirksam."
    assert is_permitted(Source(text), rewrite)
    assert not is_permitted(Source(text, first=False), rewrite)


def test_of_two_edits_to_the_same_words_the_first_is_made():
    source = Source("Ein Erbe haftet voll und ganz.")
    short, long = Edit(3, 5), Edit(3, 6)
    assert source.render(script_of(source, [short, long])) == "Ein Erbe haftet ganz."
    assert source.render(script_of(source, [long, short])) == "Ein Erbe haftet."


PIECES = 'Daher ist der die Mieter neue , so wenn nicht dass Daraus folgt - ( ) " § da gerade .'
PIECES += " 9 BGB bestimmt anders als"


@given(st.lists(st.sampled_from(PIECES.split())).map(" ".join) | st.text())
def test_any_text_is_permitted_to_itself(text):
    source = Source(text)
    assert derive(source, text) is not None
    assert Wording(source.render(source.copy)).words[1:] == source.words[1:]


def test_roughening_varies_a_leitsatz_and_each_script_leads_back_to_it():
    roughener, dice = Roughener(RULES), Random(0)
    pairs = [(rule, roughened_pair(rule, roughener, dice)) for rule in RULES * 6]
    made = [(rule, pair) for rule, pair in pairs if pair]
    assert len(made) > 0.9 * len(pairs)
    assert all(pair.source.render(pair.script).lower() == rule.lower() for rule, pair in made)
    rough = " ".join(pair.source.text for _, pair in made)
    for trait in (", dass ", "Denn ", " wie ", "Rechtsprechung", " gerade nicht"):
        assert trait in rough


def test_a_real_pair_teaches_only_the_permitted_part_of_what_the_court_changed():
    pair = aligned_pair(
        "Der Notar haftet daher für den Schaden, wenn er gerade nicht belehrt.",
        "Ein Notar haftet nach § 19 BNotO für den Schaden, wenn er nicht belehrt.",
    )
    assert pair.source.render(pair.script) == (
        "Ein Notar haftet für den Schaden, wenn er nicht belehrt."
    )
    pair = aligned_pair("Daher haftet der Notar dafür.", "Der Notar haftet stets dafür.")
    assert pair.source.render(pair.script) == "Der Notar haftet dafür."
