"""Has the network weigh each permitted change of a sentence, and makes the clear winners."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from models.abstractive import actions
from models.abstractive.choices import Choice, choices_of, script_of
from models.abstractive.edits import WRITABLE, Source
from models.abstractive.network import IMPOSSIBLE, Network, Size
from models.abstractive.subwords import Subwords
from models.abstractive.wording import Script, Wording
from models.training.device import device_of
from models.training.fingerprint import Fingerprint, of_words, probe
from models.training.manifest import read_details, write_manifest

METHOD = "abstractive"
WEIGHTS, SUBWORDS = "weights.safetensors", "subwords.json"

# A change must be this much likelier than the copy, in nats, and a verb's place than any other.
CLEAR_LEAD = 0.5
CLEAR_LEAD_TO_MOVE_VERB = 2.5  # a misplaced verb breaks the sentence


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
        return [self._reworded(source) for source in sources]

    def log_probabilities(
        self, sentences: Sequence[Wording], scripts: Sequence[Sequence[Script]]
    ) -> list[Tensor]:
        """For each sentence, of each of its scripts. A sentence is read only once."""
        device = device_of(self.network)
        rows = [torch.tensor(actions.to_actions(s), device=device) for own in scripts for s in own]
        owners = torch.tensor([n for n, own in enumerate(scripts) for _ in own], device=device)
        encoded = self.network.encode(self.subwords.encode(sentences).to(device))
        scores = self.network.log_probability(
            pad_sequence(rows, batch_first=True, padding_value=-1), encoded.rows(owners)
        )
        return list(torch.split(scores, [len(own) for own in scripts]))

    @torch.inference_mode()
    def _reworded(self, source: Source) -> str:
        if not (choices := choices_of(source)):
            return source.text
        scripts = [source.copy, *(script_of(source, [choice]) for choice in choices)]
        copy, *scores = self.log_probabilities([source], [scripts])[0].tolist()
        leads = {choice: score - copy for choice, score in zip(choices, scores, strict=True)}
        winners = _clear_winners(leads)
        return source.render(script_of(source, winners)) if winners else source.text


def _clear_winners(leads: dict[Choice, float]) -> list[Choice]:
    """Best first, with one place for the verb at most."""
    ranked = sorted(leads, key=leads.__getitem__, reverse=True)
    places = [choice for choice in ranked if isinstance(choice, int)]
    is_clear = len(places) < 2 or leads[places[0]] - leads[places[1]] >= CLEAR_LEAD_TO_MOVE_VERB
    losers = places[1:] if is_clear else places
    return [choice for choice in ranked if leads[choice] >= CLEAR_LEAD and choice not in losers]


def _for_todays_words(weights: dict[str, Tensor], writes: list[str]) -> dict[str, Tensor]:
    """Puts the rows of the model's own words in today's order. It never writes a newer word."""
    rows = [1 + writes.index(word) if word in writes else actions.STOP for word in WRITABLE]
    for name in ("action.weight", "choose.weight", "choose.bias"):
        stored = weights[name]
        weights[name] = torch.cat([stored[[actions.STOP, *rows]], stored[1 + len(writes) :]])
    weights["choose.bias"][[actions.write(w) for w in WRITABLE if w not in writes]] = IMPOSSIBLE
    return weights
