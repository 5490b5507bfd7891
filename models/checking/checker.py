"""Holds a text against its ruling, with no model. It says `unclear` rather than guess."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from models.checking.context import exceptions_to, is_only_supposed
from models.checking.differences import differences, is_alike
from models.checking.figures import check_cases, check_norms, check_numbers
from models.checking.injections import orders_in
from models.checking.sources import Index
from models.checking.statement import Statement, keys_of, statement
from models.checking.verdict import Check, Finding, Report, Verdict, listed
from models.checking.word_classes import OF_A_TOPIC
from rulings.errors import RulingError
from rulings.german.clauses import main_verb
from rulings.german.rules import Rule, in_clause
from rulings.german.sentences import split_sentences
from rulings.ruling import Notice, Ruling, Sentence
from rulings.voice.opinions import is_verdict

MOST_PRINCIPLES = 50
LONGEST_PRINCIPLE = 4000  # characters

_MOST_CITED = 12
_LEAST_KNOWN = 0.5  # of a text's terms, anywhere in the ruling
_MOST_UNSHOWN = 0.3  # of its terms may be nouns from elsewhere, which name its field
_ENDINGS = ("e", "em", "en", "er", "es")  # of an adjective
_LEAST_LIKENESS = 0.5
_RIVAL = 0.85  # of the best source's likeness: such a sentence may be the source instead
_ENUMERATOR = re.compile(r"^(?:\d{1,2}[a-z]?[.)] |[a-z]{1,2}[.)] |NV: )+")
_TOPIC = Rule(
    r"^Zu[mr]? (?!.*\b(?:ist|sind|kann|muss|darf|hat|nicht|kein\w*)\b)[^,]*$",
    matches=["Zur Haftung des Notars bei einer Kettenschenkung."],
    rejects=["Zur Haftung ist der Notar nicht verpflichtet.", "Zur Miete zählt, was er zahlt."],
)
_REJECTS = Rule(
    rf"\b(?:h[aä]lt|trifft|ist|kann|vermag|folgt|teilt|überzeug)\w* {in_clause(120)}\bnicht\b",
    r"\bfehl\b|abzulehnen|unzutreffend|rechtsfehlerhaft|verkenn|übersieht|dahinstehen|offen",
    matches=["Das hält der Nachprüfung nicht stand.", "Diese Ansicht ist abzulehnen."],
    rejects=["Die zuletzt genannte Ansicht trifft zu."],
)


class _Result(NamedTuple):
    findings: list[Finding]
    sources: list[Sentence]  # the one that states the rule first


def check_all(ruling: Ruling, texts: Sequence[str]) -> Report:
    require_fit(texts)
    checker = Checker(ruling)
    return Report([checker.check(text) for text in texts])


def require_fit(texts: Sequence[str]) -> None:
    if not texts or not all(text.strip() for text in texts):
        raise RulingError("no_principles", "Send `principles`: one or more texts, none empty.")
    if len(texts) > MOST_PRINCIPLES:
        raise RulingError("too_many_principles", f"Send at most {MOST_PRINCIPLES} principles.")
    if max(map(len, texts)) > LONGEST_PRINCIPLE:
        raise RulingError(
            "principle_too_long",
            f"A principle has more than {LONGEST_PRINCIPLE:,} characters. Send each one apart.",
        )


class Checker:
    def __init__(self, ruling: Ruling, barred: Collection[int] | None = None) -> None:
        """No sentence in `barred` is a source. By default these are the orders to a model."""
        self._ruling = ruling
        self._barred = frozenset(orders_in(ruling) if barred is None else barred)
        self._index = Index(ruling, self._barred)

    def check(self, text: str, cited: Sequence[int] = (), *, any_voice: bool = False) -> Check:
        """Against the sentences that it cites, or else those that a search finds.

        `any_voice` is for a text that itself reports, such as what the plaintiff wants.
        """
        sentences = self._ruling.sentences
        named = [
            sentences[number]
            for number in dict.fromkeys(cited[:_MOST_CITED])
            if 0 <= number < len(sentences) and number not in self._barred
        ]
        plain = _ENUMERATOR.sub("", " ".join(text.split()))
        parts = [(part, statement(part)) for part in split_sentences(plain)]
        results = [
            self._against_cited(part, claim, named, any_voice)
            if named
            else self._searched(part, claim)
            for part, claim in parts
            if claim.clauses
        ]
        findings = [finding for result in results for finding in result.findings]
        sources = {s.index: s for s in (*named, *(s for r in results for s in r.sources))}
        findings += self._of_the_whole(plain, [claim for _, claim in parts], sources)
        rules = (result.sources[0] for result in results if result.sources)
        exceptions = {n for rule in rules for n in exceptions_to(self._ruling, rule, self._barred)}
        if unheeded := tuple(sorted(exceptions - sources.keys())):
            findings.append(Finding("condition"))
        gravest: dict[str, Notice] = {}
        for finding in sorted(findings, key=lambda finding: not finding.certain):
            gravest.setdefault(finding.code, finding.notice)
        in_order = tuple(sources[number] for number in sorted(sources))
        return Check(text, _verdict(findings), tuple(gravest.values()), in_order, unheeded)

    def is_worse(self, rewrite: str, original: str, cited: Sequence[int]) -> bool:
        """Whether the sources bear a rewrite out less than the text that it was made from.

        What a rewrite may leave out is for its own verifier to say.
        """
        if rewrite == original:
            return False
        new, old = (self.check(text, cited) for text in (rewrite, original))
        more = {f.code for f in new.findings} - {f.code for f in old.findings} - {"omission"}
        return bool(more) or (new.verdict == "unsupported" and old.verdict != "unsupported")

    def closest(self, text: str, sources: Sequence[Sentence]) -> Sentence:
        return self._index.by_likeness(statement(text), sources)[0]

    def knows(self, phrase: str) -> bool:
        """Whether a title or a keyword keeps to what the ruling speaks of."""
        keys = keys_of(phrase)
        unknown = [key for key in keys if not self._index.knows_a_part(key)]
        invents_number = any(key[0].isdigit() for key in unknown)
        return bool(keys) and not invents_number and len(unknown) <= (1 - _LEAST_KNOWN) * len(keys)

    def admits_title(self, title: str) -> bool:
        """One that denies or asserts something is a rule, and no review would see it."""
        finite, denies = main_verb(title), any(c.negations for c in statement(title).clauses)
        return not denies and not (finite and finite.verb.sure) and self.knows(title)

    def _of_the_whole(
        self, text: str, claims: list[Statement], sources: Collection[int]
    ) -> Iterator[Finding]:
        keys = frozenset().union(*(claim.keys for claim in claims))
        is_foreign = sum(map(self._index.knows_a_part, keys)) < _LEAST_KNOWN * len(keys)
        if not sources or is_foreign or not any(claim.clauses for claim in claims):
            yield Finding("not_found", certain=True)
        yield from check_cases(text, self._index)

    def _searched(self, text: str, claim: Statement) -> _Result:
        index = self._index
        own, reported = index.closest(claim, court=True), index.closest(claim, court=False)
        best = index.likeness(claim, own[0]) if own else 0
        if reported and index.likeness(claim, reported[0]) > best + 0.15:
            view = reported[0]
            if best < _LEAST_LIKENESS:
                copied = is_alike(claim, index.statement(view))
                judged = self._verdicts_after(view)
                adopted = any(not _REJECTS.search(sentence.text) for sentence in judged)
                finding = Finding("reported_view", copied and not adopted)
                return _Result([finding], [view, *judged[:1]])
            result = self._best_of(text, claim, own)
            return _Result([*result.findings, Finding("reported_view")], [*result.sources, view])
        return self._best_of(text, claim, own) if own else _Result([Finding("not_found")], [])

    def _best_of(self, text: str, claim: Statement, candidates: list[Sentence]) -> _Result:
        """A ruling says a thing more than once, so the kindest of the likest sources counts."""
        index = self._index
        least = _RIVAL * index.likeness(claim, candidates[0])
        results = [
            self._compare(text, claim, index.completed(claim, [candidate]))
            for candidate in candidates[:3]
            if index.likeness(claim, candidate) >= least
        ]
        return min(results, key=lambda r: _KINDNESS.index(_verdict(r.findings)))

    def _against_cited(
        self, text: str, claim: Statement, named: list[Sentence], any_voice: bool
    ) -> _Result:
        index = self._index
        ranked = index.by_likeness(claim, named)
        own = [sentence for sentence in ranked if any_voice or sentence.voice == "court"]
        if not own:
            return _Result([Finding("reported_view", certain=True)], ranked)
        shown = len(claim.keys) - len(index.missing(claim, own))
        if 2 * shown < len(claim.keys) - len(index.missing(claim, ranked)):
            adopted = any(is_verdict(s.text) and not _REJECTS.search(s.text) for s in own)
            copied = is_alike(claim, index.statement(ranked[0]))
            result = self._compare(text, claim, ranked)
            finding = Finding("reported_view", copied and not adopted)
            return _Result([*result.findings, finding], result.sources)
        least = _RIVAL * index.likeness(claim, own[0])
        results = [
            self._compare(text, claim, [main, *(s for s in ranked if s is not main)])
            for main in own[:2]
            if index.likeness(claim, main) >= least
        ]
        return min(results, key=lambda r: _KINDNESS.index(_verdict(r.findings)))

    def _compare(self, text: str, claim: Statement, sources: list[Sentence]) -> _Result:
        index = self._index
        statements = [index.statement(source) for source in sources]
        findings, naming = check_norms(text, sources, index, alike=is_alike(claim, statements[0]))
        sources = [*sources, *naming]
        findings += check_numbers(claim, sources, index)
        if _TOPIC.match(text) and not main_verb(text):  # a mere topic asserts no rule
            claim = statement(" ".join(word for word in text.split() if word not in OF_A_TOPIC))
        elif index.likeness(claim, sources[0]) < _LEAST_LIKENESS:
            # Between sentences that have little in common, differences mean nothing.
            unshown = self._unshown(claim, sources, 0)
            return _Result([*findings, Finding("partly_found", False, unshown)], sources)
        else:
            findings += differences(claim, statements)
            if is_only_supposed(text, claim, sources[0], statements[0]):
                findings.append(Finding("condition"))
        if unshown := self._unshown(claim, sources, _MOST_UNSHOWN):
            findings.append(Finding("partly_found", False, unshown))
        return _Result(findings, sources)

    def _unshown(self, claim: Statement, sources: list[Sentence], allowed: float) -> str:
        # "nicht wirksam" for "unwirksam" is left to the test of negations.
        opposites = {key[2:] for key in self._index.statement(sources[0]).keys if key[:2] == "un"}
        missing = self._index.missing(claim, sources) - opposites
        tokens = [token for token in claim.tokens if token.key in missing]
        if len(missing) <= allowed * len(claim.keys):
            naming = {
                token.key
                for clause in claim.clauses
                for token, after in zip(clause.tokens, [*clause.tokens[1:], None], strict=False)
                if token.is_noun or (after and after.is_noun and token.word.endswith(_ENDINGS))
            }
            tokens = [t for t in tokens if not (t.key in naming and self._index.knows(t.key))]
        return listed(token.word for token in tokens)

    def _verdicts_after(self, view: Sentence) -> list[Sentence]:
        """How the court judges a view, when it next speaks."""
        following = (s for s in self._ruling.sentences[view.index :] if s.voice == "court")
        return [s for s, _ in zip(following, range(3), strict=False) if is_verdict(s.text)][:1]


_KINDNESS = ("supported", "unclear", "unsupported")


def _verdict(findings: Sequence[Finding]) -> Verdict:
    if any(finding.certain for finding in findings):
        return "unsupported"
    return "unclear" if findings else "supported"
