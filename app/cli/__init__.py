"""The `leitsatz` command. Each command imports what it needs when it runs, to start quickly."""

import gc
import sys

from app.cli.commands import cli
from app.cli.failures import explain

REFUSED = 2


def main() -> None:
    try:
        cli(prog_name="leitsatz")
    except Exception as error:
        if (message := explain(error)) is None:
            raise
        print(f"leitsatz: {message}", file=sys.stderr)
        sys.exit(REFUSED)
    finally:
        gc.freeze()  # or leaving would walk all that was imported
