"""Makes a real worker's reader misbehave on marked input. `tests.faulty` puts it on the path."""

import os
import re
import time
from pathlib import Path

import rulings.read

_read_ruling = rulings.read.read_ruling


def read_ruling(data):
    if not (mark := re.search(rb"@@(\w+)(?::(\S+?)@@)?", data)):
        return _read_ruling(data)
    if mark[1] == b"crash":
        os.abort()
    if mark[1] == b"raise":
        raise ValueError(data.decode())
    if mark[1] == b"hang":
        re.match(r"(a+)+$", "a" * 99 + "b")  # never lets go of the interpreter
    if mark[1] == b"hog":
        hoard = b"x" * 900_000_000
        time.sleep(len(hoard))
    if mark[1] == b"hold":
        gate = Path(mark[2].decode())
        (gate / str(os.getpid())).touch()
        while not (gate / "open").exists():
            time.sleep(0.02)
    return _read_ruling(data.replace(mark[0], b""))


rulings.read.read_ruling = read_ruling
