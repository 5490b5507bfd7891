"""Which errors are the user's to mend, and get a message in place of a traceback."""


class CommandError(Exception):
    """A command cannot go ahead. The message names the cause and the way out."""


def explain(error: Exception) -> str | None:
    from pydantic import ValidationError

    from models.training.corpus import CorpusError
    from workers.problems import REFUSALS

    if isinstance(error, (CommandError, CorpusError, *REFUSALS)):
        return str(error)
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror}."
    if isinstance(error, ValidationError) and error.title == "Settings":
        faults = error.errors()
        return " ".join(f"LEITSATZ_{str(f['loc'][0]).upper()}: {f['msg']}." for f in faults)
    return None
