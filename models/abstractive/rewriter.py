"""Searches for the best rewrite of each sentence, within the edits that are permitted."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor

from models.abstractive import actions
from models.abstractive.edits import WRITABLE, Source
from models.abstractive.network import IMPOSSIBLE, Network, Size
from models.abstractive.subwords import Subwords
from models.training.beam import BeamSearch, Hypothesis, Tensors
from models.training.device import device_of
from models.training.fingerprint import Fingerprint, of_words, probe
from models.training.manifest import read_details, write_manifest

METHOD = "abstractive"
WEIGHTS, SUBWORDS = "weights.safetensors", "subwords.json"

# A rewrite must be this much likelier than the copy and than any other wording, in nats.
CLEAR_LEAD = 0.5
CLEAR_LEAD_TO_MOVE_VERB = 2.5  # a misplaced verb breaks the sentence

# Actions are no words: their number says nothing of a sentence's length, nor does a repeated one.
SEARCH = BeamSearch(actions.STOP, actions.STOP, max_tokens=40, length_power=0, block_trigrams=False)


class Rewriter:
    def __init__(self, network: Network, subwords: Subwords) -> None:
        self.network, self.subwords = network, subwords

    @classmethod
    def load(cls, folder: Path, device: torch.device) -> "Rewriter":
        details = read_details(folder, METHOD)
        network = Network(Size(**details["size"]))
        network.load_state_dict(_for_todays_words(load_file(folder / WEIGHTS), details["writes"]))
        subwords = Subwords(json.loads((folder / SUBWORDS).read_bytes()))
        return cls(network.to(device).eval(), subwords)

    def save(self, folder: Path) -> None:
        weights = {name: w.to("cpu", torch.half) for name, w in self.network.state_dict().items()}
        save_file(weights, folder / WEIGHTS)
        (folder / SUBWORDS).write_text(json.dumps(self.subwords.vocabulary), encoding="ascii")
        size = asdict(self.network.size)
        write_manifest(folder, METHOD, self.fingerprint(), size=size, writes=WRITABLE)

    def fingerprint(self) -> Fingerprint:
        sentences = [Source(sentence.text) for sentence in probe().sentences]
        return {"subwords": of_words(self.subwords.encode(sentences).tolist())}

    def propose(self, sources: Sequence[Source]) -> list[str]:
        """Each sentence as the network clearly prefers it, or else as it is. Not yet verified."""
        editable = [s for s in sources if s.edits or s.opening]
        beams = dict(zip(editable, self._search(editable) if editable else [], strict=True))
        return [_clear_winner(source, beams.get(source, [])) for source in sources]

    @torch.inference_mode()
    def _search(self, sources: Sequence[Source]) -> list[list[Hypothesis]]:
        device = device_of(self.network)
        ids = self.subwords.encode(sources).to(device)
        state, context = self.network.encode(ids)
        count = actions.open_at(ids.shape[1])
        permitted = [_permitted(source) for source in sources]
        mask = torch.tensor([[a in row for a in range(count)] for row in permitted], device=device)

        def step(previous: Tensor, state: Tensors, context: Tensors) -> tuple[Tensor, Tensors]:
            return self.network.step(previous, state, context[:-1])

        return SEARCH.run(step, state, (*context, mask), _allowed)


def _for_todays_words(weights: dict[str, Tensor], writes: list[str]) -> dict[str, Tensor]:
    """Puts the rows of the model's own words in today's order. It never writes a newer word."""
    rows = [1 + writes.index(word) if word in writes else actions.STOP for word in WRITABLE]
    for name in ("action.weight", "choose.weight", "choose.bias"):
        stored = weights[name]
        weights[name] = torch.cat([stored[[actions.STOP, *rows]], stored[1 + len(writes) :]])
    weights["choose.bias"][[actions.write(w) for w in WRITABLE if w not in writes]] = IMPOSSIBLE
    return weights


def _allowed(taken: Tensor, context: Tensors) -> Tensor:
    """The permitted actions, and a stop only once the last word is copied."""
    *_, lengths, permitted = context
    done = (taken[:, -1:] == actions.FIRST_POINTER + 2 * lengths[:, None] - 1).any(dim=1)
    return torch.cat([done[:, None], permitted[:, 1:]], dim=1)


def _permitted(source: Source) -> set[int]:
    """The actions that some permitted edit needs."""
    last = len(source) - 1
    permitted = set(actions.to_actions(source.copy))
    for edit in source.edits:
        permitted.update(actions.to_actions(edit.script), [actions.open_at(edit.end)])
        if edit.start:
            permitted.add(actions.close_at(edit.start - 1))
    if source.opening:  # the verb may land anywhere
        permitted.update(range(actions.open_at(source.opening.dropped), actions.close_at(last)))
    return permitted


def _clear_winner(source: Source, beam: list[Hypothesis]) -> str:
    texts = [source.render(actions.to_script(hypothesis.tokens)) for hypothesis in beam]
    if not beam or actions.to_script(beam[0].tokens) == source.copy:
        return source.text
    rivals = (rival.score for rival, text in zip(beam, texts, strict=True) if text != texts[0])
    lead = beam[0].score - max(rivals, default=-torch.inf)
    needed = CLEAR_LEAD_TO_MOVE_VERB if source.opening else CLEAR_LEAD
    return texts[0] if lead >= needed else source.text
