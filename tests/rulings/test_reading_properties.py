"""What holds for any input to the splitter and to the text and JSON readers."""

import json
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from rulings.errors import RulingError
from rulings.formats.keys import RULING_KEYS
from rulings.german.characters import clean
from rulings.german.sentences import sentence_spans, split_sentences
from rulings.law.citations import find_cases
from rulings.law.norms import find_norms
from rulings.read import read_ruling, read_text

FRAGMENTS = [
    *".?:,()„“\"-–§123", "§§", "Art.", "Abs.", "vgl.", "K.", "12", "1.", "2.", "I.", "II.", "II",
    "A.", "a)", "aa)", "(1)", "[3]",
    "Die", "der", "ist nicht", "Revision", "wird verworfen.", "Tenor", "Gründe", "Tatbestand:",
    "Leitsatz", "Vorinstanz:", "Nachschlagewerk: ja", "BGB § 5", "beschlossen:", "- 2 -", "1/2",
    "BGH, Urteil vom 1.2.2003 - I ZR 1/02", "Abweichende Meinung des Richters", "Randnummer",
    "Beschluss", "Muster", "²", "٣", "\u00ad", "\x02", "\ud800", "_", "__norm1__",
    "Die Parteien streiten über die Miete für eine Halle und",
]  # fmt: skip
legal_text = st.lists(
    st.tuples(
        st.sampled_from(FRAGMENTS), st.sampled_from([" ", " ", "\n", "\n", "", "  ", "\n\f"])
    ),
    max_size=40,
).map(lambda pairs: "".join(fragment + gap for fragment, gap in pairs))
any_text = legal_text | st.text(max_size=60)
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | legal_text,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(legal_text, inner, max_size=2),
    max_leaves=4,
)
word = st.sampled_from(["Miete", "nicht", "der", "§ 5", "Abs. 1", "(vgl. oben)", "2019", "K."])
sentence = st.lists(word, max_size=25).map(lambda words: " ".join(["Die", "ist", *words, "gilt."]))


def check(ruling):
    for index, found in enumerate(ruling.sentences):
        assert found.index == index
        assert found.text == found.text.strip() != ""
        assert found in ruling.paragraphs[found.paragraph].sentences
    assert all(paragraph.sentences for paragraph in ruling.paragraphs)


@settings(max_examples=300)
@given(any_text)
def test_the_splitter_loses_and_reorders_nothing(text):
    text = clean(text)
    sentences = [text[start:end] for start, end in sentence_spans(text)]
    assert "".join(sentences).replace(" ", "") == text.replace(" ", "")
    assert all(found == found.strip() != "" for found in sentences)


@settings(max_examples=400)
@given(any_text)
def test_text_raises_only_our_errors(text):
    split_sentences(text)
    with suppress(RulingError):
        check(read_text(text))
    for citation in [*find_norms(text), *find_cases(text)]:
        assert text[citation.start : citation.end] == citation.text


@given(st.binary(max_size=200))
def test_bytes_raise_only_our_errors(data):
    with suppress(RulingError):
        check(read_ruling(data))


@given(st.dictionaries(st.sampled_from(sorted(RULING_KEYS)), json_values, max_size=4))
def test_json_raises_only_our_errors(fields):
    with suppress(RulingError):
        check(read_ruling(json.dumps({"reasoning": ["Das ist nicht so."], **fields}).encode()))


@given(st.lists(sentence, min_size=1, max_size=8), st.randoms(use_true_random=False))
def test_the_reasons_keep_every_word_however_lines_break(sentences, random):
    words = " ".join(sentences).split()
    # A number alone on a line counts as a page or a table cell, so none is left alone.
    gaps = [" " if w[-1].isdigit() else random.choice("    \n") for w in words]
    text = "".join(w + gap for w, gap in zip(words, gaps, strict=True))
    with suppress(RulingError):
        ruling = read_text(f"Gründe\nDas ist nicht so, und es ist auch nicht anders.\n{text}")
        assert " ".join(found.text for found in ruling.sentences[1:]).split() == words
