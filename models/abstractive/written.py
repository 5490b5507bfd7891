"""The model-written pairs from a draft to its Leitsatz. `written.md` has their instruction.

`written.jsonl` has a row for each ruling: its id, and scripts under "anchor:sentence", the ids of
the sentence that was drafted and of a sentence of its draft. A script such as "nach 0-4 9 7-8 10"
gives the places of the words to copy, and the words to write between them.
"""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from models.abstractive.edits import Source, sources_of
from models.abstractive.verifier import derive
from models.abstractive.wording import Script
from models.holding.drafting.drafts import draft
from models.holding.storage import shipped_model
from models.holding.training.labels import text_id
from models.training.rows import rows_of
from models.training.run import Example

WRITTEN = Path(__file__).with_suffix(".jsonl")


def has_pairs(ruling_id: str) -> bool:
    return ruling_id in _stored()


def written_pairs(example: Example) -> Iterator[tuple[Source, Script]]:
    """Those whose draft is still worded so, and whose edits are still permitted."""
    if not has_pairs(example.id):
        return
    stored = _stored()[example.id]
    anchors = {key.partition(":")[0] for key in stored}
    word_order = shipped_model().background.word_order
    for sentence in example.ruling.sentences_in("reasons"):
        if (anchor := text_id(sentence.text)) not in anchors:
            continue
        anchors.remove(anchor)
        for source in sources_of(draft(example.ruling, sentence, word_order).sentences):
            script = parse(stored.get(f"{anchor}:{text_id(source.text)}", ""))
            fits = script[-1:] == source.copy[-1:] and (source.edits or source.opening)
            if fits and derive(source, source.render(script)) is not None:
                yield source, script


def parse(stored: str) -> Script:
    script: list[int | str] = []
    for item in stored.split():
        first, _, last = item.partition("-")
        script += range(int(first), int(last or first) + 1) if first.isdigit() else [item]
    return tuple(script)


@cache
def _stored() -> dict[str, dict[str, str]]:
    return {row["id"]: row["scripts"] for row in rows_of(WRITTEN)}
