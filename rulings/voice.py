"""Whose voice a sentence is in."""

from rulings.ruling import Ruling


def mark_voices(ruling: Ruling) -> None:
    for paragraph in ruling.paragraphs:
        if paragraph.in_dissent:
            for sentence in paragraph.sentences:
                sentence.voice = "dissent"
