"""The digests that `llm` gives with a model behind the relay, judged as the rules' own are.

python -m benchmarks.models.llm.digests round CORPUS FOLDER   repeat until no sheet is open
python -m benchmarks.models.llm.digests score [FOLDER]        keeps and scores its verdicts
"""

import asyncio
import sys
from pathlib import Path

from benchmarks.models.digest import judging
from benchmarks.models.llm import running
from benchmarks.models.llm.relay import Relay
from benchmarks.models.llm.running import Row
from models.digest import write_digest
from models.llm.config import Config
from models.summarizer import Digest, Passage

VERDICTS = Path(__file__).parents[1] / "verdicts" / "llm-digests.jsonl"
RULINGS = 60


def run_round(corpus: Path, folder: Path) -> None:
    rows, rulings = running.sample(corpus, RULINGS)
    with Relay(folder) as relay:
        relay.collect_sheets()
        answers, _ = asyncio.run(running.answers(Config(relay.url, "relay"), rulings))
        if sheets := relay.write_sheets("whole"):
            print(f"{len(sheets)} sheets are open:", *sheets, sep="\n")
            return
    digests = [_digest(answer["digest"]) for answer in answers]
    pairs = list(zip(digests, map(write_digest, rulings), strict=True))
    for part in ("title", "subject", "result", "reasons"):
        same = sum(_words(given, part) == _words(own, part) for given, own in pairs)
        print(f"{part}: the rules' own in {same} of {RULINGS}")
    cases = [
        judging.Case(row["id"], "llm", row["text"], ruling, digest)
        for row, ruling, digest in zip(rows, rulings, digests, strict=True)
    ]
    judging.prepare(cases, folder / "judging")


def _digest(given: Row) -> Digest:
    subject, result, *reasons = (
        part and Passage(part["text"], ())
        for part in (given["subject"], given["result"], *given["reasons"])
    )
    keywords = tuple(given["keywords"])
    return Digest(given["title"], given["field"], subject, result, tuple(reasons), keywords)


def _words(digest: Digest, part: str) -> object:
    value = getattr(digest, part)
    return [p.text for p in value] if part == "reasons" else getattr(value, "text", value)


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["round", corpus, folder]:
            run_round(Path(corpus), Path(folder))
        case ["score", *folders] if len(folders) < 2:
            judging.keep_and_score(VERDICTS, Path(folders[0]) / "judging" if folders else None)
        case _:
            sys.exit(__doc__)
