"""A `Ruling` and its `Summary` as the JSON that callers get."""

from typing import Any

import msgspec

from models.summarizer import Principle, Summary
from rulings.law.citations import find_cases
from rulings.ruling import Ruling

_UNCACHED, _CACHED = b'"cached":false}', b'"cached":true}'
_encode = msgspec.json.Encoder(enc_hook=lambda scalar: scalar.item()).encode  # NumPy's


def summary_json(ruling: Ruling, summary: Summary, method: str, version: str) -> bytes:
    return _encode(
        {
            "summary": summary.text,
            "principles": [_principle(ruling, principle) for principle in summary.principles],
            "official_principles": ruling.official_principles,
            "ruling": ruling.metadata,
            "method": method,
            "model_version": version,
            "warnings": [*ruling.warnings, *summary.warnings],
            "cached": False,  # last, for `marked_cached`
        }
    )


def marked_cached(body: bytes) -> bytes:
    return body.removesuffix(_UNCACHED) + _CACHED if body.endswith(_UNCACHED) else body


def ruling_json(ruling: Ruling) -> bytes:
    paragraphs = [
        {
            "section": paragraph.section,
            "margin_number": paragraph.margin_number,
            "outline": paragraph.outline,
            "sentences": [
                {"index": s.index, "text": s.text, "voice": s.voice, "page": s.page}
                for s in paragraph.sentences
            ],
        }
        for paragraph in ruling.paragraphs
    ]
    return _encode(
        {
            "ruling": ruling.metadata,
            "official_principles": ruling.official_principles,
            "paragraphs": paragraphs,
            "cited_rulings": _cited_rulings(ruling),
            "warnings": ruling.warnings,
        }
    )


def _cited_rulings(ruling: Ruling) -> list[dict[str, Any]]:
    return [
        {"sentence": s.index, "text": c.text, "court": c.court, "date": c.date, "docket": c.docket}
        for s in ruling.sentences_in("reasons")
        for c in find_cases(s.text)
    ]


def _principle(ruling: Ruling, principle: Principle) -> dict[str, Any]:
    return {
        "text": principle.text,
        "confidence": principle.confidence,
        "flags": principle.flags,
        "citations": principle.citations,
        "sources": [
            {
                "sentence": sentence.index,
                "margin_number": ruling.paragraphs[sentence.paragraph].margin_number,
                "page": sentence.page,
                "quote": sentence.text,
            }
            for sentence in principle.sources
        ],
    }
