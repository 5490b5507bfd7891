"""What `abstractive` changes in the output of `holding`, and what that costs.

    python -m benchmarks.models.abstractive CORPUS... [--pairs FILE] [--model FOLDER] [--device D]

Prints both methods' ROUGE, the share of rulings in which words change, and the time that each
takes. `--pairs` writes every changed sentence beside its source, as JSON Lines, for judging.
"""

import argparse
import json
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from models.evaluation.scores import evaluate
from models.methods import METHODS
from models.summarizer import Summarizer, Summary
from models.training.corpus import Corpus
from models.training.run import Example
from rulings.german.sentences import split_sentences
from rulings.german.words import words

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
        for name, method in methods.items():
            start = time.perf_counter()
            summaries[name] = method.summarize(example.ruling)
            seconds[name] += time.perf_counter() - start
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
    print(f"Rewrites that the verifier rejected: {counts['rewrite_rejected']}")
    for name, total in seconds.items():
        print(f"{name}: {1000 * total / rulings:.1f} ms a ruling, without reading it")
    return pairs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", nargs="+", type=Path)
    parser.add_argument("--pairs", type=Path)
    parser.add_argument("--model", type=Path)
    parser.add_argument("--device", default="cpu")
    options = parser.parse_args()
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
