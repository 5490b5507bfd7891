from dataclasses import replace

import pytest
import torch

from models.training.beam import BeamSearch

STOP, SENTENCE_END, WORDS = 0, 1, 3
SEARCH = BeamSearch(start=STOP, stop=STOP, sentence_end=SENTENCE_END, max_sentences=2, max_tokens=6)


class TinyModel:
    """A random recurrent model, whose choices depend on its input and on all earlier tokens."""

    def __init__(self, seed, inputs=3):
        random = torch.Generator().manual_seed(seed)
        self.embedding, self.recurrence, self.output, self.state, self.context = (
            torch.randn(shape, generator=random)
            for shape in [(WORDS, 4), (4, 4), (4, WORDS), (inputs, 4), (inputs, 4)]
        )

    def step(self, tokens, state, context):
        hidden = torch.tanh(self.embedding[tokens] + state[0] @ self.recurrence + context[0])
        return (hidden @ self.output).log_softmax(dim=1), (hidden,)

    def search(self, search):
        return search.run(self.step, (self.state,), (self.context,))

    def every_sequence(self, search, row):
        """Each sequence that the rules allow, with its score, best first."""
        context = (self.context[row : row + 1],)

        def grow(tokens, total, state):
            ended = STOP in tokens or tokens.count(SENTENCE_END) == search.max_sentences
            if ended or len(tokens) == search.max_tokens:
                yield total / len(tokens) ** search.length_power, tokens
                return
            following, state = self.step(torch.tensor(tokens[-1:] or [STOP]), state, context)
            for token, cost in enumerate(following[0].tolist()):
                if not (search.block_trigrams and repeats_trigram([*tokens, token])):
                    yield from grow([*tokens, token], total + cost, state)

        return sorted(grow([], 0.0, (self.state[row : row + 1],)), reverse=True)


def repeats_trigram(tokens):
    trigrams = list(zip(tokens, tokens[1:], tokens[2:], strict=False))
    return len(set(trigrams)) < len(trigrams)


def always(*preferences):
    """A step that gives every row the same preferences."""
    following = torch.tensor(preferences).log_softmax(dim=0)
    return lambda tokens, state, context: (following.expand(len(tokens), -1), state)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("length_power", [0.0, 1.0])
@pytest.mark.parametrize("block_trigrams", [False, True])
def test_a_wide_beam_equals_exhaustive_search(seed, length_power, block_trigrams):
    model = TinyModel(seed)
    search = replace(SEARCH, width=100, length_power=length_power, block_trigrams=block_trigrams)
    for row, found in enumerate(model.search(search)):
        scores, sequences = zip(*model.every_sequence(search, row), strict=True)
        assert [hypothesis.tokens for hypothesis in found] == list(sequences)
        assert [hypothesis.score for hypothesis in found] == pytest.approx(scores, abs=1e-4)


def test_five_beams_find_the_best_sequence_more_often_than_one():
    model = TinyModel(seed=2, inputs=40)
    best = [model.every_sequence(SEARCH, row)[0][1] for row in range(40)]

    def hits(width):
        found = model.search(replace(SEARCH, width=width))
        return sum(beam[0].tokens == tokens for beam, tokens in zip(found, best, strict=True))

    assert hits(1) < hits(5)
    assert hits(5) >= 36


def test_an_input_gives_the_same_alone_and_in_a_batch():
    model = TinyModel(seed=1, inputs=6)
    for row, together in enumerate(model.search(SEARCH)):
        (alone,) = SEARCH.run(model.step, (model.state[[row]],), (model.context[[row]],))
        assert [h.tokens for h in alone] == [h.tokens for h in together]


def test_the_defaults_are_five_beams_and_150_tokens_without_a_repeated_trigram():
    (found,) = BeamSearch(start=0).run(always(*map(float, range(12))), (torch.zeros(1),))
    assert [len(hypothesis.tokens) for hypothesis in found] == [150] * 5
    assert not any(repeats_trigram(hypothesis.tokens) for hypothesis in found)


def test_the_third_sentence_is_the_last():
    (found,) = BeamSearch(start=0, sentence_end=1).run(always(0.0, 5.0), (torch.zeros(1),))
    assert found[0].tokens == [1, 1, 1]


def test_every_tensor_is_made_on_the_device_of_the_state():
    model = TinyModel(seed=0)
    expected = model.search(SEARCH)
    with torch.device("meta"):  # a tensor made without naming its device lands here, and fails
        assert model.search(SEARCH) == expected
