"""A `Ruling` and its `Summary` in the shapes that callers get."""

from collections.abc import Iterable
from dataclasses import fields, replace
from typing import TypedDict

from models.checking.verdict import Report
from models.digest import write_digest
from models.summarizer import Digest, Passage, Principle, Summary
from rulings.law.citations import find_cases
from rulings.record.key_norms import with_cited_norms
from rulings.ruling import Ruling, Sentence
from workers.answers import shapes


class Case(TypedDict):
    """The fields of an answer that do not wait for the Leitsatz."""

    digest: shapes.Digest
    cited_rulings: list[shapes.CitedRuling]


NO_CASE = Case(digest=shapes.Digest(None, None, None, None, [], []), cited_rulings=[])


def case_of(ruling: Ruling, own: Digest | None = None) -> Case:
    digest = _digest(ruling, _completed(own, ruling))
    return Case(digest=digest, cited_rulings=_cited_rulings(ruling))


def summary_of(
    ruling: Ruling, summary: Summary, method: str, version: str, case: Case | None = None
) -> shapes.SummaryResponse:
    texts = [principle.text for principle in summary.principles]
    return shapes.SummaryResponse(
        summary=summary.text,
        principles=[_principle(ruling, principle) for principle in summary.principles],
        alternatives=[_principle(ruling, principle) for principle in summary.alternatives],
        official_principles=ruling.official_principles,
        ruling=replace(ruling.metadata, norms=with_cited_norms(ruling.metadata.norms, texts)),
        method=method,
        model_version=version,
        warnings=[*ruling.warnings, *summary.warnings],
        **(case or case_of(ruling, summary.digest)),
    )


def parse_of(ruling: Ruling) -> shapes.ParseResponse:
    return shapes.ParseResponse(
        ruling=ruling.metadata,
        official_principles=ruling.official_principles,
        paragraphs=paragraphs_of(ruling),
        cited_rulings=_cited_rulings(ruling),
        warnings=ruling.warnings,
    )


def check_of(ruling: Ruling, report: Report, reviewer: str | None = None) -> shapes.CheckResponse:
    checked = [
        shapes.CheckedPrinciple(c.text, c.verdict, list(c.findings), sources_of(ruling, c.sources))
        for c in report.checks
    ]
    return shapes.CheckResponse(checked, reviewer, [*ruling.warnings, *report.warnings])


def paragraphs_of(ruling: Ruling) -> list[shapes.ParsedParagraph]:
    return [
        shapes.ParsedParagraph(
            paragraph.section,
            paragraph.margin_number,
            list(paragraph.outline),
            [shapes.ParsedSentence(s.index, s.text, s.voice, s.page) for s in paragraph.sentences],
        )
        for paragraph in ruling.paragraphs
    ]


def sources_of(ruling: Ruling, sentences: Iterable[Sentence]) -> list[shapes.Source]:
    return [
        shapes.Source(s.index, ruling.paragraphs[s.paragraph].margin_number, s.page, s.text)
        for s in sentences
    ]


def _cited_rulings(ruling: Ruling) -> list[shapes.CitedRuling]:
    return [
        shapes.CitedRuling(sentence.index, case.text, case.court, case.date, case.docket)
        for sentence in ruling.sentences_in("reasons")
        for case in find_cases(sentence.text)
    ]


def _principle(ruling: Ruling, principle: Principle) -> shapes.Principle:
    return shapes.Principle(
        principle.text,
        principle.confidence,
        list(principle.flags),
        list(principle.citations),
        sources_of(ruling, principle.sources),
    )


def _completed(own: Digest | None, ruling: Ruling) -> Digest:
    """What a method has not written of the digest is written as for any other."""
    parts = {field.name: getattr(own, field.name, None) for field in fields(Digest)}
    if own and all(parts.values()):
        return own
    return replace(write_digest(ruling), **{name: part for name, part in parts.items() if part})


def _digest(ruling: Ruling, digest: Digest) -> shapes.Digest:
    def cited(passage: Passage) -> shapes.Passage:
        return shapes.Passage(passage.text, sources_of(ruling, passage.sources))

    return shapes.Digest(
        title=digest.title,
        field=digest.field,
        subject=cited(digest.subject) if digest.subject else None,
        result=cited(digest.result) if digest.result else None,
        reasons=[cited(reason) for reason in digest.reasons],
        keywords=list(digest.keywords),
    )
