"""Blind judging of `holding` against LexRank, by the rubric in `rubric.md`.

python -m benchmarks.models.judging prepare CORPUS FOLDER   writes cases-NN.txt for a judge
python -m benchmarks.models.judging score FOLDER            reads the judge's verdicts-NN.txt
"""

import json
import random
import shutil
import sys
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from statistics import mean

from models.methods import METHODS
from models.training.corpus import Corpus
from models.training.run import Example

CASES_A_FILE = 15


def prepare(summaries: Iterable[tuple[Example, str]], folder: Path) -> None:
    """The key goes beside the folder, where the judge does not look."""
    lexrank, chance = METHODS["lexrank"].load(), random.Random(0)
    (folder / "rulings").mkdir(parents=True)
    shutil.copy(Path(__file__).parent / "rubric.md", folder)
    key = []
    for case, (example, ours) in enumerate(summaries):
        texts = {"holding": ours, "lexrank": lexrank.summarize(example.ruling).text}
        order = chance.sample(list(texts), 2)
        key.append({"id": example.id, "group": example.group, "order": order})
        paragraphs = (" ".join(s.text for s in p.sentences) for p in example.ruling.paragraphs)
        (folder / "rulings" / f"{case}.txt").write_text("\n".join(paragraphs), encoding="utf-8")
        shown = [f"## {case}", "Leitsatz:", *example.leitsatz]
        for letter, method in zip("AB", order, strict=True):
            shown += [f"Text {letter}:", texts[method] or "(empty)"]
        with (folder / f"cases-{case // CASES_A_FILE:02}.txt").open("a", encoding="utf-8") as file:
            print(*shown, "", sep="\n", file=file)
    folder.with_suffix(".key.json").write_text(json.dumps(key))


def score(folder: Path) -> None:
    key = json.loads(folder.with_suffix(".key.json").read_text())
    verdicts = defaultdict(list)
    for file in folder.glob("verdicts-*.txt"):
        for case, *texts in filter(None, map(str.split, file.read_text().splitlines())):
            for method, text in zip(key[int(case)]["order"], texts, strict=True):
                for group in ("all", key[int(case)]["group"]):
                    verdicts[method, group].append(set(text[2:]))
    print("method, group: rulings, states the holding, misleads, stands alone, usable")
    for (method, group), found in sorted(verdicts.items()):
        shares = [mean(letter in verdict for verdict in found) for letter in "HMS"]
        shares.append(mean(verdict == {"H", "S"} for verdict in found))
        print(f"{method}, {group}: {len(found)}", *(f"{share:.1%}" for share in shares))


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["prepare", corpus, folder]:
            holding = METHODS["holding"].load()
            examples = Corpus([Path(corpus)])
            prepare(((e, holding.summarize(e.ruling).text) for e in examples), Path(folder))
        case ["score", folder]:
            score(Path(folder))
        case _:
            sys.exit(__doc__)
