"""What `abstractive` changes in the output of `holding`, and what that costs.

    python -m benchmarks.models.abstractive [CORPUS...] [--pairs FILE] [--archive FOLDER]

For a corpus, it prints both methods' ROUGE, the share of rulings in which words change, and the
CPU time that each takes. `--pairs` writes every changed sentence beside its source, as JSON Lines,
for judging. `--archive` holds the rewriter against the archive's written pairs, which it never saw.
"""

import argparse
import json
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import torch

from benchmarks.archive import records
from models.abstractive.rewriter import Rewriter
from models.abstractive.verifier import is_permitted
from models.abstractive.written import has_pairs, written_pairs
from models.evaluation.scores import evaluate
from models.methods import METHODS
from models.summarizer import Summarizer, Summary
from models.training.corpus import Corpus
from models.training.run import Example
from rulings.german.sentences import split_sentences
from rulings.german.words import words
from rulings.read import read_ruling

Pair = dict[str, str]


def changed_sentences(example: Example, plain: Summary, rewritten: Summary) -> Iterator[Pair]:
    for old, new in zip(plain.principles, rewritten.principles, strict=True):
        sentences = zip(split_sentences(old.text), split_sentences(new.text), strict=True)
        for source, rewrite in sentences:
            if words(source.lower()) != words(rewrite.lower()):
                yield {"id": example.id, "source": source, "rewrite": rewrite, "in": new.text}


def compare(methods: dict[str, Summarizer], corpus: Corpus) -> list[Pair]:
    pairs: list[Pair] = []
    seconds = dict.fromkeys(methods, 0.0)
    counts: Counter[str] = Counter()
    for example in corpus:
        summaries = {}
        # They take turns, since the second finds the ruling's words already split.
        for name, method in sorted(methods.items(), reverse=counts["rulings"] % 2 == 0):
            start = time.process_time()
            summaries[name] = method.summarize(example.ruling)
            seconds[name] += time.process_time() - start
        changed = list(changed_sentences(example, summaries["holding"], summaries["abstractive"]))
        pairs += changed
        counts.update(rulings=1, changed=bool(changed), labelled=bool(example.leitsatz))
        counts.update(warning.code for warning in summaries["abstractive"].warnings)

    if counts["labelled"]:
        report = evaluate(methods, corpus)
        for name in methods:
            print(f"{name}: ROUGE-1, -2, -L", *report.estimate(name), sep="  ")
        gain = report.compare("abstractive", "holding").rouge1
        print(f"ROUGE-1 over holding: {gain.mean:+.2f} [{gain.low:+.2f}, {gain.high:+.2f}]")
    rulings = counts["rulings"]
    print(f"Words change in {counts['changed']} of {rulings} rulings", end=" ")
    print(f"({counts['changed'] / rulings:.0%}), in {len(pairs)} sentences")
    print(f"Rewrites that the verifier or the checker rejected: {counts['rewrite_rejected']}")
    for name, total in seconds.items():
        print(f"{name}: {1000 * total / rulings:.1f} ms of CPU a ruling, without reading it")
    return pairs


def against_written(rewriter: Rewriter, archive: Path) -> None:
    counts: Counter[tuple[bool, str]] = Counter()
    for record in records("development", archive):
        if not has_pairs(record["file"]):
            continue
        example = Example(record["file"], read_ruling(record["path"].read_bytes()), [])
        for source, script in written_pairs(example):
            (text,) = rewriter.propose([source])
            made = words(text if is_permitted(source, text) else source.text)
            wanted, plain = words(source.render(script)), words(source.text)
            outcome = "as written" if made == wanted else "unchanged" if made == plain else "other"
            counts[wanted != plain, outcome] += 1
    for (edited, outcome), count in sorted(counts.items()):
        print(f"Written {'with' if edited else 'without'} an edit, and served {outcome}: {count}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", nargs="*", type=Path)
    parser.add_argument("--pairs", type=Path)
    parser.add_argument("--archive", type=Path)
    parser.add_argument("--model", type=Path)
    parser.add_argument("--device", default="cpu")
    options = parser.parse_args()
    if not options.corpus and not options.archive:
        parser.error("Name a corpus, or the archive.")
    if options.archive:
        folder = options.model or METHODS["abstractive"].shipped_folder
        against_written(Rewriter.load(folder, torch.device(options.device)), options.archive)
    if not options.corpus:
        return
    methods = {
        "holding": METHODS["holding"].load(),
        "abstractive": METHODS["abstractive"].load(options.model, options.device),
    }
    pairs = compare(methods, Corpus(options.corpus, labelled=False))
    if options.pairs:
        lines = (json.dumps(pair, ensure_ascii=False) + "\n" for pair in pairs)
        options.pairs.write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
