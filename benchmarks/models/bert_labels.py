"""Fine-tunes a German BERT on the labelled drafts, and has it label those that have no label.

python -m benchmarks.models.bert_labels CORPUS_FOLDER OUT.jsonl

OUT can replace `models/holding/training/labels.jsonl`. It takes over an hour on one core, and
downloads the model.
"""

import json
import sys
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from itertools import chain
from pathlib import Path

import torch
from transformers import BertModel, BertTokenizerFast

from benchmarks.models.holding import training_on
from models.evaluation.leitsatz_kinds import names_a_topic, sentences_of
from models.holding.choosing.critic import (
    ALONE,
    BOUND,
    FAULTS_ARE_RARE,
    FIRST_ROLE,
    OUTPUTS,
    WELL_WORDED,
)
from models.holding.drafting.drafts import draft
from models.holding.drafting.edits.steps import OPENING_STEPS, edit
from models.holding.drafting.vetoes.objections import veto
from models.holding.storage import load_model
from models.holding.training.convolution import PADDING
from models.holding.training.critic import answers_of, verdict_loss
from models.holding.training.labels import LEITSAETZE, Label, Labels, count_letters, text_id
from models.methods import METHODS
from models.training.run import Training

MODEL = "deepset/gbert-base"
LAYERS, FROZEN = 8, ("embeddings", "layer.0.", "layer.1.")
EPOCHS, BATCH, RATE, WARM_UP = 2, 32, 8e-5, 40
MOST_PIECES = 128


@dataclass(frozen=True)
class Item:
    row: str  # of the labels
    sentence: str  # that was drafted
    text: str


class Bert(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.split = BertTokenizerFast.from_pretrained(MODEL)
        self.body = BertModel.from_pretrained(MODEL, num_hidden_layers=LAYERS).eval()  # no dropout
        self.for_piece = torch.nn.Linear(self.body.config.hidden_size, 1)
        self.for_text = torch.nn.Linear(self.body.config.hidden_size, OUTPUTS)
        for name, weight in self.body.named_parameters():
            weight.requires_grad = not any(part in name for part in FROZEN)

    def forward(self, texts: list[str]) -> tuple[torch.Tensor, torch.Tensor, list[list[int]]]:
        """As a `TokenNetwork`'s scores and logits, and where each piece ends, in letters."""
        pieces = self.split(
            texts,
            padding=True,
            truncation=True,
            max_length=MOST_PIECES,
            return_offsets_mapping=True,
        )
        present = torch.tensor(pieces["attention_mask"])
        with torch.autocast("cpu", torch.bfloat16):
            states = self.body(torch.tensor(pieces["input_ids"]), present).last_hidden_state.float()
        mean = (states * present[..., None]).sum(1) / present.sum(1, keepdim=True)
        ends = [
            [count_letters(text[:end]) for _, end in spans]
            for text, spans in zip(texts, pieces["offset_mapping"], strict=True)
        ]
        return self.for_piece(states)[..., 0] + PADDING * (1 - present), self.for_text(mean), ends


def drafts_of(training: Training) -> Iterator[Item]:
    order = load_model(METHODS["holding"].shipped_folder).background.word_order
    for example in chain(training.examples, training.unlabelled):
        for sentence in example.ruling.sentences_in("reasons"):
            if not veto(drafted := draft(example.ruling, sentence, order)):
                yield Item(example.id, sentence.text, drafted.text)
    for sentence in chain.from_iterable(map(sentences_of, training.leitsaetze)):
        if not names_a_topic(sentence):
            yield Item(LEITSAETZE, sentence, edit(sentence, OPENING_STEPS, order)[0])


def batches(items: Sequence[Item]) -> list[list[Item]]:
    ordered = sorted(items, key=lambda item: len(item.text))
    return [ordered[first : first + BATCH] for first in range(0, len(ordered), BATCH)]


def fine_tune(bert: Bert, labels: dict[Item, Label]) -> None:
    optimizer = torch.optim.AdamW([w for w in bert.parameters() if w.requires_grad], RATE)
    epoch = batches(list(labels))
    steps = [epoch[number] for _ in range(EPOCHS) for number in torch.randperm(len(epoch))]
    for step, batch in enumerate(steps):
        scores, logits, ends = bert([item.text for item in batch])
        answers = [answers_of(labels[item], own) for item, own in zip(batch, ends, strict=True)]
        verdict_loss(scores, logits, torch.tensor(answers)).backward()
        torch.nn.utils.clip_grad_norm_(bert.parameters(), 2)
        optimizer.param_groups[0]["lr"] = RATE * min((step + 1) / WARM_UP, 1 - step / len(steps))
        optimizer.step()
        optimizer.zero_grad()


@torch.no_grad()
def labels_for(bert: Bert, batch: list[Item]) -> Iterator[str]:
    for scores, logits, ends in zip(*bert([item.text for item in batch]), strict=True):
        faults = scores + FAULTS_ARE_RARE
        alone = (logits[ALONE] - faults.logsumexp(0)).sigmoid()
        chances = (alone, logits[BOUND].sigmoid(), *logits[FIRST_ROLE:WELL_WORDED].softmax(0)[:-1])
        fault = f" {ends[faults.argmax()]}" if alone < 0.4 and faults.max() > -1.5 else ""
        yield "*" + "".join(str(round(9 * float(chance))) for chance in chances) + fault


def relabel(items: Sequence[Item], out: Path) -> None:
    """The language model's labels stay, and BERT's earlier ones are replaced."""
    rows = {item.row: Labels.of(item.row) for item in items}
    by_bert = {i for i in items if "*" in rows[i.row].drafts.get(text_id(i.sentence), "*")}
    labels = {i: rows[i.row].of_draft(i.sentence, i.text) for i in items if i not in by_bert}
    torch.manual_seed(0)
    bert = Bert()
    fine_tune(bert, {item: label for item, label in labels.items() if label})
    for batch in batches([item for item in items if item in by_bert]):
        for item, label in zip(batch, labels_for(bert, batch), strict=True):
            rows[item.row].drafts[text_id(item.sentence)] = f"{text_id(item.text)} {label}"
    with out.open("w", encoding="utf-8") as file:
        for row, labels in rows.items():
            fields = {"id": row, **asdict(labels)}
            print(json.dumps(fields, ensure_ascii=False, separators=(",", ":")), file=file)


if __name__ == "__main__":
    match sys.argv[1:]:
        case [corpus, out]:
            relabel(list(drafts_of(training_on(Path(corpus)))), Path(out))
        case _:
            sys.exit(__doc__)
