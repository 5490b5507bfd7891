"""Draws our ROUGE-1 beside the first paper's, from the JSON of `leitsatz evaluate`.

python -m benchmarks.models.chart_papers scores.json docs/papers.svg
"""

import json
import sys
from pathlib import Path

import matplotlib.pyplot as plt

# Tables 3 and 4 of Glaser, Moser and Matthes. `att-rnn-plain` is the model that they trained.
PUBLISHED = {
    "oracle-one-to-one": 55.12,
    "oracle-greedy": 37.90,
    "att-rnn": None,
    "att-rnn-plain": 30.50,
    "argument": None,
    "lexrank": 24.98,
    "textrank": 22.69,
    "random": 19.95,
    "lead-3-3": 19.69,
    "lead-0-3": 18.44,
    "lead-3-0": 11.80,
    "pointer": 20.80,
    "abs-baseline": 12.37,
    "abs-guided": 12.37,
    "abs-template": 10.86,
}


def draw(scores: Path, chart: Path) -> None:
    overall = json.loads(scores.read_bytes())["subsets"]["all"]
    ours = {label.partition("=")[0]: row["rouge1"] for label, row in overall["methods"].items()}
    names = sorted(ours.keys() & PUBLISHED, key=lambda name: ours[name]["mean"])
    means, lows, highs = ([ours[name][key] for name in names] for key in ("mean", "low", "high"))
    plt.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "leitsatz"})
    figure, axes = plt.subplots(figsize=(7.5, 5), layout="constrained")
    label = f"Ours, with 95% interval ({overall['rulings']} test rulings)"
    axes.barh(names, means, color="#8fb4d9", label=label)
    axes.hlines(names, lows, highs, color="#1f3b57")
    compared = [name for name in names if PUBLISHED[name]]
    published = [PUBLISHED[name] for name in compared]
    axes.plot(published, compared, "D", color="#c8501e", label="Published (their own corpus)")
    axes.set_xlabel("ROUGE-1 F1")
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(loc="lower right", frameon=False)
    figure.savefig(chart, metadata={"Date": None} if chart.suffix == ".svg" else None)


if __name__ == "__main__":
    draw(Path(sys.argv[1]), Path(sys.argv[2]))
