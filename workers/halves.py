"""One call on two idle processes: one writes the Leitsatz while the other writes the digest.

That is a fifth quicker and a little more work, so it is only done with cores to spare.
"""

import asyncio

import msgspec

from models.methods import METHODS
from workers.answerer import Run
from workers.messages import Reply, Task

_fields = msgspec.json.Decoder(dict[str, msgspec.Raw]).decode


def gains_from_halves(task: Task) -> bool:
    """The baselines take less time than handing the ruling over does."""
    return task.name == "summarize" and METHODS[task.method].trainable


async def in_halves(task: Task, run: Run) -> Reply:
    """The reply that `run(task)` gives. The file is read once, as OCR may take minutes."""
    ruling = (await run(task._replace(name="read"))).unwrap()
    task = task._replace(data=ruling, restored=True)
    first, second = await asyncio.gather(
        run(task._replace(without_case=True)), run(task._replace(name="case"))
    )
    whole = _fields(first.unwrap()) | _fields(second.unwrap())
    return first._replace(body=msgspec.json.encode(whole))
