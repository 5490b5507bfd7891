"""`llm` with a model behind the relay: whole, on a budget, and against the bare chat.

`round` runs everything on the answers so far, and writes what is open to FOLDER/sheets. Repeat it
until nothing is; then it prints the tokens, and writes the judges' sheets. `score` reads theirs.
"""

import argparse
import asyncio
from collections import Counter
from pathlib import Path
from typing import Any

import httpx2
import msgspec

from benchmarks.models import judging
from benchmarks.models.llm import running, sources
from benchmarks.models.llm.relay import Relay
from benchmarks.models.llm.running import Row
from models.llm.client import Client
from models.llm.config import Config
from models.llm.exam import Exam, questions, sit
from models.llm.messages import ServerError
from models.llm.prompt import to_write
from models.training.rows import rows_of

BARE_PROMPT = Path(__file__).with_name("bare.md").read_text(encoding="utf-8").strip()


def _bare(url: str, rows: list[Row]) -> tuple[list[Row], Counter[Any]]:
    answers, counts = [], Counter[Any]()
    with httpx2.Client(trust_env=False, timeout=60) as client:
        for row in rows:
            turns = (("system", BARE_PROMPT), ("user", row["text"]))
            messages = [{"role": role, "content": text} for role, text in turns]
            reply = client.post(f"{url}/chat/completions", json={"messages": messages})
            lines = []
            if reply.is_success:
                lines = reply.json()["choices"][0]["message"]["content"].splitlines()
                counts["tokens", "input"] += reply.json()["usage"]["prompt_tokens"]
            principles = [{"text": line.strip(), "sources": []} for line in lines if line.strip()]
            answers.append({"principles": principles, "model_version": "bare"})
    return answers, counts


async def _exam(config: Config) -> Exam | None:
    client = Client(config, Counter())
    ahead = (client.complete(to_write(q.ruling.strip())) for q in questions().writing)
    await asyncio.gather(*ahead, return_exceptions=True)
    try:
        return await sit(config.model, client.complete)
    except ServerError:
        return None
    finally:
        await client.close()


def run_round(corpus: Path, folder: Path, count: int, budget: int) -> None:
    rows, rulings = running.sample(corpus, count)
    results: dict[str, tuple[list[Row], Counter[Any]]] = {}
    with Relay(folder) as relay:
        relay.collect_sheets()
        exam = asyncio.run(_exam(Config(relay.url, "relay")))
        sheets = relay.write_sheets("exam")
        results["bare"] = _bare(relay.url, rows)
        sheets += relay.write_sheets("bare")
        for system, limit in (("whole", None), ("budget", budget)):
            config = Config(relay.url, "relay", budget=limit)
            results[system] = asyncio.run(running.answers(config, rulings))
            sheets += relay.write_sheets(system)
    if sheets:
        print(f"{len(sheets)} sheets are open:", *sheets, sep="\n")
        return
    print(exam)
    _write_lines(folder / "rulings.jsonl", rows)
    for system, (answers, counts) in results.items():
        share = counts["tokens", "input"] / results["bare"][1]["tokens", "input"]
        warnings = Counter(w["code"] for answer in answers for w in answer.get("warnings", []))
        print(f"{system}: {share:.1%} of the bare input", dict(counts), dict(warnings))
        referred = [{"ref": row["id"], **a} for row, a in zip(rows, answers, strict=True)]
        _write_lines(folder / f"{system}.jsonl", referred)
    if not (folder / "judging").exists():
        files = {system: folder / f"{system}.jsonl" for system in results}
        judging.prepare(folder / "rulings.jsonl", folder / "judging", files)
        ours = [{s: results[s][0][n] for s in ("whole", "budget")} for n in range(count)]
        sources.prepare(folder / "sources", list(zip(rulings, ours, strict=True)))


def score(folder: Path, kept: Path, since: str) -> None:
    judging.score(folder / "judging", kept)
    rows = rows_of(folder / "rulings.jsonl")
    recent = {row["id"] for row in rows if row["date"] >= since}
    verdicts = rows_of(kept)
    _write_lines(folder / "recent.jsonl", [row for row in verdicts if row["id"] in recent])
    if recent:
        print(f"\nThe {len(recent)} rulings since {since}:")
        judging.report(folder / "recent.jsonl")
    print()
    sources.score(folder / "sources")


def _write_lines(path: Path, rows: list[Row]) -> None:
    path.write_bytes(msgspec.json.Encoder().encode_lines(rows))


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.models.llm", description=__doc__)
    commands = parser.add_subparsers(required=True)
    rounds = commands.add_parser("round")
    rounds.add_argument("corpus", type=Path)
    rounds.add_argument("folder", type=Path)
    rounds.add_argument("--count", type=int, default=100, help="of rulings, drawn with a seed")
    rounds.add_argument("--budget", type=int, default=2900, help="in tokens")
    rounds.set_defaults(run=run_round)
    scores = commands.add_parser("score")
    scores.add_argument("folder", type=Path)
    scores.add_argument("kept", type=Path, help="where the verdicts go, with ids and no text")
    scores.add_argument("--since", default="2026", help="later rulings are also reported apart")
    scores.set_defaults(run=score)
    arguments = vars(parser.parse_args())
    arguments.pop("run")(**arguments)


if __name__ == "__main__":
    main()
