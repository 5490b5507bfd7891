"""What can be evaluated: every method, and the papers' variants and oracles that are not served."""

import re
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from models.evaluation.oracles import ORACLES, Oracle, leitsatz_sentences
from models.evaluation.rouge import tokens
from models.extraction import body
from models.methods import METHODS
from models.papers.baselines import lead
from models.summarizer import Summarizer
from models.training.manifest import ModelError
from models.training.run import Example

System = Summarizer | Callable[[Example], str]

_ORACLES = {f"oracle-{name}": oracle for name, oracle in ORACLES.items()}
_LEAD = re.compile(r"lead-\d{1,3}-\d{1,3}")


def load_system(name: str, folder: Path | None = None, device: str = "auto") -> System:
    """A method with the model in `folder`, or else its shipped one.

    `name` may also be an oracle, `lead-F-R`, or `METHOD:VARIANT` for a model that was fitted in
    several ways, such as `argument:extractive` or `cnn-x:greedy`.
    """
    if name in _ORACLES:
        return lambda example: _ask(_ORACLES[name], example)
    if _LEAD.fullmatch(name):
        return lead.create(name)
    method_name, _, variant = name.partition(":")
    if method_name not in METHODS:
        known = ", ".join([*METHODS, *_ORACLES, "lead-F-R"])
        raise ModelError(f"There is no method {method_name!r}. Choose from {known}.")
    method = METHODS[method_name]
    if not variant:
        return method.load(folder, device)
    module = import_module(method.module)
    if not hasattr(module, "load_variant"):
        raise ModelError(f"{method_name} has no variants. Leave out ':{variant}'.")
    system: System = module.load_variant(
        method_name, folder or method.shipped_folder, device, variant
    )
    return system


def _ask(oracle: Oracle, example: Example) -> str:
    sentences = [sentence.text for sentence in body(example.ruling)]
    leitsatz = leitsatz_sentences(example.leitsatz)
    chosen = oracle([tokens(text) for text in sentences], [tokens(text) for text in leitsatz])
    return "\n".join(sentences[index] for index in chosen)
