"""Judging of digests beside their rulings, by the rubric in `rubric.md`.

python -m benchmarks.models.digest.judging prepare TEST_CORPUS FOLDER   writes the judges' batches
python -m benchmarks.models.digest.judging score FOLDER   keeps their verdicts, and scores them
python -m benchmarks.models.digest.judging score          scores the verdicts that are kept
"""

import json
import random
import shutil
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from benchmarks import archive
from models.digest import write_digest
from models.holding.drafting.edits.citations import drop_citations
from models.summarizer import Digest
from models.training.corpus import Corpus
from models.training.rows import rows_of
from rulings.errors import RulingError
from rulings.formats.detect import read_document
from rulings.read import build_ruling
from rulings.ruling import Ruling

HERE = Path(__file__).parent
VERDICTS = HERE / "verdicts.jsonl"
CASES_A_BATCH = 15
LONGEST_FILE = 90_000  # characters, so that a judge can open it whole
START, END = 14_000, 26_000  # the characters that are shown of a longer ruling

# By a verdict's key: its name, and the share that must say "y".
PARTS = {
    "T": ("title apt", 0.75),
    "F": ("field right", 0.92),
    "S": ("subject right", 0.90),
    "E": ("result right", 0.93),
    "R": ("reasons decisive", 0.70),
    "A": ("every sentence reads alone", None),
    "W": ("tells what it was about and who won", 0.90),
    "M": ("misleads (at most)", 0.01),
}
RECORD = {
    "app": "appellants",
    "win": "winner",
    "low": "lower_rulings",
    "fur": "further_appeal_allowed",
}
_ALLOWED = dict.fromkeys(PARTS, "yn") | dict.fromkeys(RECORD, "rwm-")

Verdict = dict[str, str]


class Case(NamedTuple):
    id: str
    group: str
    text: str  # as it came in, so that the judge does not depend on the parser
    ruling: Ruling | None  # None if it was refused
    digest: Digest | None = None  # to judge in place of the rules' own


def unseen(test_corpus: Path) -> list[Case]:
    """The held-out PDFs with a text layer and the test rulings, shuffled."""
    records = [record for record in archive.records("held-out") if not record["scan"]]
    cases = [_from_pdf(record["path"]) for record in records]
    for row, example in Corpus([test_corpus]).with_records():
        group = example.group if example.group in ("bgh-civil", "bgh-criminal") else "other courts"
        text = row["text"] if isinstance(row, dict) else ""
        cases.append(Case(example.id, group, text, example.ruling))
    return random.Random(0).sample(cases, len(cases))


def _from_pdf(path: Path) -> Case:
    document = read_document(path.read_bytes())
    text = "\n".join(block.text for block in document.blocks)
    try:
        return Case(path.name, "archive", text, build_ruling(document))
    except RulingError:
        return Case(path.name, "archive", text, None)


def prepare(cases: Sequence[Case], folder: Path) -> None:
    """Each batch is a folder for one judge. The key stays outside them."""
    for first in range(0, len(cases), CASES_A_BATCH):
        batch = folder / f"batch-{first // CASES_A_BATCH:02}"
        batch.mkdir(parents=True)
        shutil.copy(HERE / "rubric.md", batch)
        shown = (_shown(n, case) for n, case in enumerate(cases[first:][:CASES_A_BATCH], first))
        for number, text in enumerate(_packed(shown), 1):
            (batch / f"cases-{number}.txt").write_text(text, "utf-8")
    key = [{"id": case.id, "group": case.group} for case in cases]
    (folder / "key.json").write_text(json.dumps(key))


def _shown(number: int, case: Case) -> str:
    text = "\n".join(drop_citations(line)[0] for line in case.text.splitlines() if len(line) > 3)
    if len(text) > START + END:
        text = f"{text[:START]}\n[… a part is left out here …]\n{text[-END:]}"
    lines = ["(none: the ruling was refused)"]
    if case.ruling:
        lines = list(_digest_lines(case.digest or write_digest(case.ruling), case.ruling))
    return "\n".join(
        [f"=== CASE {number}: DIGEST", *lines, f"--- CASE {number}: RULING", text, "\n"]
    )


def _digest_lines(digest: Digest, ruling: Ruling) -> Iterator[str]:
    yield f"title: {digest.title}\nfield: {digest.field}"
    yield f"keywords ({len(digest.keywords)}): {' | '.join(digest.keywords)}"
    for name, part in (("subject", digest.subject), ("result", digest.result)):
        yield f"{name}: {part and part.text}"
    yield f"reasons: {' '.join(reason.text for reason in digest.reasons) or None}"
    yield from (f"{key} ({name}): {getattr(ruling.metadata, name)}" for key, name in RECORD.items())


def _packed(texts: Iterable[str]) -> list[str]:
    files = [""]
    for text in texts:
        if files[-1] and len(files[-1]) + len(text) > LONGEST_FILE:
            files.append("")
        files[-1] += text
    return files


def read_verdicts(folder: Path) -> list[Verdict]:
    """Of the cases that are judged. A line that breaks the rubric's form is an error."""
    key, verdicts = json.loads((folder / "key.json").read_text()), {}
    for file in sorted(folder.glob("batch-*/verdicts.txt")):
        for line in filter(str.strip, file.read_text("utf-8").splitlines()):
            number, *marks = line.partition("#")[0].split()
            verdict = dict(mark.split("=") for mark in marks)
            apt, _, given = verdict.get("K", "").partition("/")
            is_valid = all(verdict.get(name, "?") in set(ok) for name, ok in _ALLOWED.items())
            if not (is_valid and apt.isdigit() and given.isdigit() and int(apt) <= int(given)):
                raise ValueError(f"{file}: the verdict on case {number} is not in the right form.")
            verdicts[int(number)] = key[int(number)] | verdict
    return [verdicts[number] for number in sorted(verdicts)]


def shares(verdicts: Sequence[Verdict]) -> Iterator[tuple[str, float | None, int, int]]:
    """Each figure's name, its target, and its count out of how many."""
    for key, (name, target) in PARTS.items():
        yield name, target, sum(verdict[key] == "y" for verdict in verdicts), len(verdicts)
    counts = [tuple(map(int, verdict["K"].split("/"))) for verdict in verdicts]
    yield "keywords apt", 0.8, sum(apt for apt, _ in counts), sum(given for _, given in counts)
    for key, name in RECORD.items():
        right, wrong, missing = (sum(v[key] == mark for v in verdicts) for mark in "rwm")
        yield f"`{name}` stated", 0.85, right + wrong, right + wrong + missing
        yield f"`{name}` right", 0.97, right, right + wrong


def score(verdicts: Sequence[Verdict]) -> None:
    groups = {"all": list(verdicts)}
    for verdict in verdicts:
        groups.setdefault(verdict["group"], []).append(verdict)
    print("| | Target |", " | ".join(f"{name} ({len(of)})" for name, of in groups.items()), "|")
    print("|---" * (len(groups) + 2) + "|")
    for row in zip(*map(shares, groups.values()), strict=True):
        name, target, *_ = row[0]
        cells = (
            f"{count / total:.0%} ({count}/{total})" if total else "" for *_, count, total in row
        )
        print(f"| {name} | {f'{target:.0%}' if target else ''} |", " | ".join(cells), "|")


def keep_and_score(kept: Path, folder: Path | None) -> None:
    if folder:
        rows = (json.dumps(row, ensure_ascii=False) for row in read_verdicts(folder))
        kept.write_text("".join(f"{row}\n" for row in rows), "utf-8")
    if not kept.exists():
        sys.exit("No verdicts are kept yet. Name the folder of the judges' batches.")
    score(list(rows_of(kept)))


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["prepare", corpus, folder]:
            prepare(unseen(Path(corpus)), Path(folder))
        case ["score", *folders] if len(folders) < 2:
            keep_and_score(VERDICTS, Path(folders[0]) if folders else None)
        case _:
            sys.exit(__doc__)
