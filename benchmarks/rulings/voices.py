"""How well reported views are told from the court's own, against model-made labels.

python -m benchmarks.rulings.voices corpus
"""

import json
import sys
from collections import Counter, defaultdict
from pathlib import Path

from models.holding.training.labels import text_id
from models.training.corpus import Corpus

LABELS = Path(__file__).parent / "voices.jsonl"


def main(corpus: Path) -> None:
    with LABELS.open(encoding="utf-8") as lines:
        labelled = {row["id"]: row for row in map(json.loads, lines)}
    pairs: defaultdict[tuple[str, str], Counter[tuple[str, str]]] = defaultdict(Counter)
    for example in Corpus([corpus / "train.jsonl.gz", corpus / "train-flat.jsonl.gz"]):
        if row := labelled.get(example.id):
            for sentence in example.ruling.sentences_in("facts", "reasons"):
                section = example.ruling.paragraphs[sentence.paragraph].section
                right = row["reported"].get(text_id(sentence.text), "court")
                for group in ("all", f"all, {section}", str(example.group)):
                    pairs[row["part"], group][right, sentence.voice] += 1
    print("part, group: sentences, right voice, precision and recall of reported views")
    for (part, group), counts in sorted(pairs.items()):
        same = sum(n for (right, got), n in counts.items() if right == got)
        reported = sum(n for (right, _), n in counts.items() if right != "court")
        marked = sum(n for (_, got), n in counts.items() if got != "court")
        both = sum(n for pair, n in counts.items() if "court" not in pair)
        shares = (same / counts.total(), both / marked, both / reported)
        print(f"{part}, {group}: {counts.total()}", *(f"{share:.1%}" for share in shares))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
