"""A process of the embedded backend: it reads tasks from a socket and writes replies to it."""

import signal
import socket
import struct
import sys
from contextlib import suppress
from typing import cast

from workers.backends.base import Queue
from workers.backends.process import become_worker
from workers.logs import configure_logging
from workers.messages import Task
from workers.settings import Settings

TASK_SIZES = struct.Struct("!II")  # of the header and the data that follow
REPLY_SIZE = struct.Struct("!I")
READY = b"R"


def main(descriptor: int, queue: Queue) -> None:
    # Ctrl-C reaches the whole process group, and the gateway may still need a last answer.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    connection = socket.socket(fileno=descriptor)
    connection.set_inheritable(False)
    tasks = connection.makefile("rb")
    settings = Settings.model_validate_json(tasks.readline())
    configure_logging(settings.log_level)
    worker = become_worker(settings, queue)
    connection.sendall(READY)
    while sizes := tasks.read(TASK_SIZES.size):
        reply = worker.run(Task.unpack(*map(tasks.read, TASK_SIZES.unpack(sizes)))).pack()
        connection.sendall(REPLY_SIZE.pack(len(reply)) + reply)


if __name__ == "__main__":
    with suppress(ConnectionError):  # the gateway is gone
        main(int(sys.argv[1]), cast(Queue, sys.argv[2]))
