"""The case in brief, for every ruling. Importing this package loads no rules and no weights."""

from models.summarizer import Digest
from rulings.ruling import Ruling


def write_digest(ruling: Ruling) -> Digest:
    from models.digest.writer import write

    return write(ruling)
