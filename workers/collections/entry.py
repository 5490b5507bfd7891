"""The worker's share of adding a ruling: all that takes reading its text."""

import hashlib
import zlib
from collections import Counter
from dataclasses import fields
from functools import cache

import msgspec

from rulings.german.compounds import nouns
from rulings.german.stems import stem
from rulings.ruling import Ruling
from workers.answers.shapes import SummaryResponse
from workers.collections.earlier_rulings import Earlier, history_of
from workers.collections.search.index import AnswerTerms, answer_terms
from workers.collections.search.terms import Terms, terms_of

_SUBJECT_TERMS = 48
_COMMONPLACE_NOUNS = 400
_SHORTEST_TELLING = 7


class Entry(msgspec.Struct):
    ruling: bytes
    terms: Terms
    answer_terms: AnswerTerms
    fingerprint: bytes  # of its words, so that layout does not count
    subject: bytes  # hashes of the words that tell what it is about, two bytes each
    history: list[Earlier]


def entry_for(ruling: Ruling, answer: SummaryResponse) -> bytes:
    terms = terms_of(sentence.text for sentence in ruling.sentences)
    fingerprint = hashlib.sha256(terms.words.encode().translate(None, b" _\n")).digest()[:16]
    searched, linked = (terms, answer_terms(answer)), (_subject(ruling, terms), history_of(ruling))
    return msgspec.msgpack.encode(Entry(pack_ruling(ruling), *searched, fingerprint, *linked))


def pack_ruling(ruling: Ruling) -> bytes:
    """Its fields, and nothing that is cached beside them."""
    return msgspec.msgpack.encode({f.name: getattr(ruling, f.name) for f in fields(ruling)})


unpack_entry = msgspec.msgpack.Decoder(Entry).decode
unpack_ruling = msgspec.msgpack.Decoder(Ruling).decode


def _subject(ruling: Ruling, terms: Terms) -> bytes:
    lines = terms.words.split("\n")
    words = "".join(lines[s.index] for s in ruling.sentences_in("facts", "reasons")).split()
    commonplace = _commonplace()
    counts = Counter([word for word in words if len(word) >= _SHORTEST_TELLING])
    telling = [word for word, _ in counts.most_common() if word not in commonplace]
    return b"".join(zlib.crc32(w.encode()).to_bytes(4)[:2] for w in telling[:_SUBJECT_TERMS])


@cache
def _commonplace() -> frozenset[str]:
    return frozenset(map(stem, nouns()[:_COMMONPLACE_NOUNS]))
