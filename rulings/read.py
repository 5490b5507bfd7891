"""Bytes or text to `Ruling`."""

from rulings.characters import clean
from rulings.document import Document
from rulings.headings import heading_of
from rulings.outline import Outline, split_enumerators
from rulings.readers.text import read_plain_text
from rulings.ruling import Paragraph, Ruling, Sentence
from rulings.sentences import sentence_spans
from rulings.voice import mark_voices


def read_ruling(data: bytes) -> Ruling:
    return read_text(data.decode())


def read_text(text: str) -> Ruling:
    return build_ruling(read_plain_text(text))


def build_ruling(document: Document) -> Ruling:
    paragraphs: list[Paragraph] = []
    part = None if any(heading_of(b.text) for b in document.blocks) else "reasons"
    outline, margin, count = Outline(), None, 0
    for block in document.blocks:
        text = clean(block.text)
        if heading := heading_of(text):
            part, outline = heading, Outline()
        elif text.isdecimal() and len(text) < 5:
            margin = int(text)
        elif part in ("tenor", "facts", "reasons"):
            labels, start = split_enumerators(text)
            for label in labels:
                outline.enter(label)
            text = text[start:]
            sentences = [
                Sentence(count + i, text[a:b], len(paragraphs))
                for i, (a, b) in enumerate(sentence_spans(text))
            ]
            if sentences:
                count += len(sentences)
                paragraphs.append(Paragraph(part, sentences, margin, outline.path))
    while len(paragraphs) > 1 and "." not in paragraphs[-1].sentences[-1].text:
        paragraphs.pop()
    ruling = Ruling(paragraphs, document.metadata)
    mark_voices(ruling)
    return ruling
