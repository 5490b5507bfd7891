"""Runs `leitsatz` as a user does."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

LEITSATZ = str(Path(sys.executable).with_name("leitsatz"))


def _heed_ctrl_c():
    """Tests that a script starts in the background would hand down an ignored SIGINT."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


class Shell:
    """A working folder with its own data folder."""

    def __init__(self, folder, env=None):
        self.folder = folder
        self.env = {k: v for k, v in os.environ.items() if not k.startswith("LEITSATZ_")}
        self.env |= {"LEITSATZ_DATA_DIR": str(folder / "data"), **(env or {})}

    def start(self, *arguments, **streams):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE) | streams
        command = [LEITSATZ, *map(str, arguments)]
        return subprocess.Popen(
            command, cwd=self.folder, env=self.env, preexec_fn=_heed_ctrl_c, **pipes
        )

    def run(self, *arguments, stdin=b"", status=0):
        """Standard output and standard error, once the exit code has proved right."""
        with self.start(*arguments) as process:
            out, err = (stream.decode() for stream in process.communicate(stdin, timeout=180))
        assert process.returncode == status, err
        assert "Traceback" not in err
        return out, err


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]
