"""Plain text."""

from rulings.document import Block, Document


def read_plain_text(text: str) -> Document:
    return Document([Block(line) for line in text.splitlines() if line.strip()])


def decode(data: bytes) -> str:
    return data.decode("utf-8-sig")
