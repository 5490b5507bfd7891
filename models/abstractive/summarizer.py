"""Puts the principles of `holding` through the rewriter, the verifier and the checker."""

from dataclasses import replace
from pathlib import Path

from models.abstractive.edits import sources_of
from models.abstractive.rewriter import Rewriter
from models.abstractive.verifier import is_permitted
from models.checking.checker import Checker
from models.methods import METHODS
from models.summarizer import Summarizer, Summary
from models.training.device import choose_device
from rulings.german.sentences import split_sentences
from rulings.ruling import Notice, Ruling


class Abstractive(Summarizer):
    def __init__(self, selector: Summarizer, rewriter: Rewriter) -> None:
        self.selector, self.rewriter = selector, rewriter

    def _summarize(self, ruling: Ruling, limit: int | None) -> Summary:
        selected = self.selector.summarize(ruling, limit)
        sources = [sources_of(split_sentences(p.text)) for p in selected.principles]
        proposals = iter(self.rewriter.propose([source for group in sources for source in group]))
        principles, warnings = [], list(selected.warnings)
        for number, (principle, group) in enumerate(zip(selected.principles, sources, strict=True)):
            offered = [(source, next(proposals)) for source in group]
            kept = [text if is_permitted(source, text) else source.text for source, text in offered]
            cited, unchanged = [s.index for s in principle.sources], [s.text for s in group]
            if kept != unchanged and Checker(ruling, ()).is_worse(
                " ".join(kept), principle.text, cited
            ):
                kept = unchanged
            if kept != [text for _, text in offered]:
                warnings.append(_rejected(number + 1))
            changed = kept != unchanged
            principles.append(replace(principle, text=" ".join(kept)) if changed else principle)
        return replace(selected, principles=principles, warnings=warnings)


def _rejected(number: int) -> Notice:
    return Notice(
        "rewrite_rejected",
        f"A rewrite in principle {number} could not be verified against the court's words, so that "
        "sentence keeps the wording of the method holding.",
    )


def load(method: str, folder: Path, device: str, holding: Summarizer | None = None) -> Summarizer:
    """On `holding`, or else on the shipped one."""
    return Abstractive(
        holding or METHODS["holding"].load(), Rewriter.load(folder, choose_device(device))
    )
