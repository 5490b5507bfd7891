"""Why an input is refused, and the limits that it must keep."""

MAX_BYTES = 50_000_000
MAX_CHARACTERS = 5_000_000


class RulingError(Exception):
    """Input that cannot be read or summarized.

    `code` is stable. `detail` names the cause and the way out, and never quotes the ruling.
    """

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(code, detail)
        self.code = code
        self.detail = detail

    def __str__(self) -> str:
        return self.detail


class TooLargeError(RulingError):
    """Input past a stated limit."""


SECOND_RULING = ("several_rulings", "The text holds more than one ruling. Send each one by itself.")


def is_for_a_job(code: str, detail: str) -> bool:
    """A job waits for a long scan, and takes a zip or a list apart, but not one text."""
    return code in ("scan_too_long", "several_rulings") and (code, detail) != SECOND_RULING
