"""Makes a real worker crash, hang or wait on cue. `tests.faulty` puts it on the path."""

import os
import re
import sys
import time
import types
from pathlib import Path

import rulings.read
from models.training.run import TrainingError

_read_ruling = rulings.read.read_ruling


def wait_at(gate, meanwhile=lambda: None):
    (gate / str(os.getpid())).touch()
    while not (gate / "open").exists():
        meanwhile()
        time.sleep(0.02)


def retrain(settings, method, progress):
    """Stands in for minutes of training. `method` is the gate to wait at."""
    wait_at(Path(method), lambda: progress("waiting", 1, 2))
    if (Path(method) / "fail").exists():
        raise TrainingError("Too few examples.")
    return {"trained_by": os.getpid()}


def read_ruling(data, *more, **options):
    if not (mark := re.search(rb"@@(\w+)(?::(\S+?)@@)?", data)):
        return _read_ruling(data, *more, **options)
    if mark[1] == b"crash":
        os.abort()
    if mark[1] == b"raise":
        raise ValueError(data.decode())
    if mark[1] == b"hang":
        re.match(r"(a+)+$", "a" * 99 + "b")  # never lets go of the interpreter
    if mark[1] == b"hog":
        hoard = b"x" * 350_000_000
        time.sleep(len(hoard))
    if mark[1] == b"hold":
        wait_at(Path(mark[2].decode()))
    return _read_ruling(data.replace(mark[0], b""), *more, **options)


if os.environ.get("PRETENDED_GPU"):
    import workers.backends.gpu

    workers.backends.gpu._computes_on_gpu = lambda: True
if os.environ.get("SPAWN"):  # as billiard does on macOS
    import billiard.context

    billiard.context._default_context._default_context = billiard.get_context("spawn")

rulings.read.read_ruling = read_ruling
sys.modules["workers.retraining.retrain"] = types.SimpleNamespace(retrain=retrain)
