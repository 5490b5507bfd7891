"""A method whose learning a test can foresee and disturb, and invented examples for it.

It returns the sentences that start with the word it has learnt, or else the longest one.
"""

import json
import os
import time
from collections import Counter
from pathlib import Path

from models.summarizer import Principle, Summarizer, Summary
from models.training.manifest import read_details, write_manifest

ROOT = Path(__file__).parent.parent


def toy_environment(home):
    """A file `pause` in `home` holds a training up, and a file `full` fills its disk."""
    (home / "shipped").mkdir(parents=True)
    write_manifest(home / "shipped", "toy", {}, cue=None, seed=0)
    path = os.pathsep.join([str(ROOT / "tests" / "toy"), str(ROOT)])
    return {"PYTHONPATH": path, "TOY_HOME": str(home)}


def example(number, cue="Merke"):
    rule = f"{cue} gilt, dass ein Vertrag nach Muster {number} der Schriftform bedarf."
    longest = (
        "Nach den Feststellungen des Berufungsgerichts hat der Kläger weder den Wagen noch die "
        "Papiere an den Beklagten herausgegeben, obwohl er mehrfach dazu aufgefordert worden ist."
    )
    return {"text": f"Gründe\n1\n{longest}\n2\n{rule}\n", "leitsatz": [rule]}


def examples(count, cue="Merke"):
    return "".join(json.dumps(example(number, cue)) + "\n" for number in range(count))


class Toy(Summarizer):
    def __init__(self, cue):
        self.cue = cue

    def _summarize(self, ruling, limit):
        sentences = ruling.sentences_in("reasons")
        chosen = [sentence for sentence in sentences if sentence.text.split()[0] == self.cue]
        chosen = chosen or [max(sentences, key=lambda sentence: len(sentence.text))]
        return Summary([Principle.verbatim(sentence) for sentence in chosen])


def load(method, folder, device):
    return Toy(read_details(folder, method)["cue"])


def train(training):
    home = Path(os.environ["TOY_HOME"])
    seen = list(training.examples)
    resumed = bool(training.checkpoints) and (training.checkpoints / "half").exists()
    if training.checkpoints:
        (training.checkpoints / "half").touch()
    (training.out / "weights").write_bytes(b"half of them")
    run = {"pid": os.getpid(), "ids": [example.id for example in seen], "resumed": resumed}
    run |= {"base": str(training.base), "unlabelled": len(list(training.unlabelled))}
    run |= {"leitsaetze": list(training.leitsaetze)}
    (home / "run.tmp").write_text(json.dumps(run))
    (home / "run.tmp").replace(home / "run.json")
    while (home / "pause").exists():
        training.progress("paused", 0, 1)
        time.sleep(0.02)
    if (home / "full").exists():
        Path("/dev/full").write_bytes(b"the rest")
    [(cue, _)] = Counter(example.leitsatz[0].split()[0] for example in seen).most_common(1)
    write_manifest(training.out, "toy", {}, cue=cue, seed=training.seed, examples=len(seen))


def last_run(home):
    return (home / "run.json").exists() and json.loads((home / "run.json").read_text())
