"""ROUGE-1 of subject, result and reasons against the abstracts of the archive's keeper.

python -m benchmarks.models.digest.abstracts development|held-out
"""

import sys
from collections import defaultdict
from statistics import mean

from benchmarks import archive
from models.digest import write_digest
from models.evaluation.rouge import score
from models.methods import METHODS
from rulings.errors import RulingError
from rulings.read import read_ruling


def measure(part: archive.Part) -> None:
    """Scans are left out. A ruling that is refused scores nothing."""
    holding = METHODS["holding"].load()
    figures = defaultdict(list)
    for record in archive.records(part):
        if record["scan"]:
            continue
        try:
            ruling = read_ruling(record["path"].read_bytes())
            digest, leitsatz = write_digest(ruling), holding.summarize(ruling).text
            brief = " ".join(p.text for p in (digest.subject, digest.result, *digest.reasons) if p)
        except RulingError:
            brief = leitsatz = ""
        for name, text in (("digest", brief), ("Leitsatz alone", leitsatz)):
            figures[name].append((score(record["abstract"], text).rouge1, len(text.split())))
    for name, found in figures.items():
        rouge, length = map(mean, zip(*found, strict=True))
        print(f"{name}: ROUGE-1 {rouge:.1f}, {length:.0f} words, {len(found)} rulings")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["development" | "held-out" as part]:
            measure(part)
        case _:
            sys.exit(__doc__)
