"""What the rewriter learns from: sentences to roughen, real pairs, and written ones."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, starmap
from random import Random
from typing import NamedTuple

from models.abstractive.choices import script_of, verb_places
from models.abstractive.edits import LONGEST, Source
from models.abstractive.roughening import Roughener
from models.abstractive.verifier import derive
from models.abstractive.wording import Edit, Phrase, Script, Wording
from models.abstractive.written import written_pairs
from models.evaluation.leitsatz_kinds import sentences_of
from models.evaluation.oracles import matches
from models.evaluation.rouge import f1, ngrams, tokens
from models.training.run import Training
from models.training.sample import Sample
from rulings.german.parentheses import PARENTHESIS

SHORTEST = 6  # words, punctuation included
MOST_SENTENCES = 300_000  # of each kind: a larger corpus is sampled
LEAST_OVERLAP = 0.3  # ROUGE-2 between a sentence of the reasons and one of the Leitsatz
ROUGHENING_TRIES = 3

_PARENTHESIS = re.compile(f" ?{PARENTHESIS.pattern}")


class Pair(NamedTuple):
    source: Source
    script: Script


@dataclass
class Material:
    reasons: list[str] = field(default_factory=list)  # teach German syntax
    leitsaetze: list[str] = field(default_factory=list)  # teach the style
    aligned: list[tuple[str, str]] = field(default_factory=list)  # reason, and its Leitsatz
    written: list[Pair] = field(default_factory=list)  # draft, and what an editor would print

    @classmethod
    def of(cls, training: Training) -> "Material":
        dice = Random(training.seed)
        reasons, leitsaetze = Sample[str](MOST_SENTENCES, dice), Sample[str](MOST_SENTENCES, dice)
        material = cls(reasons.items, leitsaetze.items)
        for done, example in enumerate(chain(training.examples, training.unlabelled), 1):
            own = _cleaned(
                s.text for s in example.ruling.sentences_in("reasons") if s.voice == "court"
            )
            wanted = _cleaned(sentences_of(example.leitsatz))
            reasons.extend(own)
            leitsaetze.extend(wanted)
            if len(material.aligned) < MOST_SENTENCES:
                material.aligned += _aligned(own, wanted)
            material.written += starmap(Pair, written_pairs(example))
            training.progress("reading", done, 0)
        for leitsatz in training.leitsaetze:
            leitsaetze.extend(_cleaned(sentences_of(leitsatz)))
        return material


def _cleaned(sentences: Iterable[str]) -> list[str]:
    plain = (_PARENTHESIS.sub("", sentence).strip() for sentence in sentences)
    return [s for s in plain if s.endswith(".") and SHORTEST <= len(Wording(s)) <= LONGEST]


def _aligned(reasons: list[str], leitsatz: list[str]) -> Iterator[tuple[str, str]]:
    if not leitsatz:
        return
    have, wanted = [tokens(s) for s in reasons], [tokens(s) for s in leitsatz]
    for target, match in enumerate(matches(have, wanted)):
        if match is None:
            continue
        if f1(ngrams(wanted[target], 2), ngrams(have[match], 2)) >= LEAST_OVERLAP:
            yield reasons[match], leitsatz[target]


def roughened_pair(sentence: str, roughener: Roughener, dice: Random) -> Pair | None:
    """A rough form of `sentence`, with the way back. Roughness of its own is mended too."""
    clean = Source(sentence)
    if clean.opening:
        return None
    target = clean.render(script_of(clean, [edit for edit in clean.edits if edit.always_better]))
    for _ in range(ROUGHENING_TRIES):
        source = Source(roughener.roughen(sentence, dice))
        if (script := derive(source, target)) is not None:
            return Pair(source, script)
    return None


def aligned_pair(reason: str, leitsatz: str) -> Pair | None:
    """Those permitted edits that the court itself made. Its other changes add or drop content."""
    source, target = Source(reason), Wording(leitsatz).words
    made = [edit for edit in source.edits if _was_made(source, edit, target)]
    if not source.opening:
        return Pair(source, script_of(source, made))
    verb = source.opening.verb.start
    for place in verb_places(source):
        script = script_of(source, [place, *made])
        start = Wording(source.render(script[: script.index(verb) + 1])).words
        if target[: len(start)] == start:
            return Pair(source, script)
    return None


def _was_made(source: Source, edit: Edit, target: Phrase) -> bool:
    before, after = source.words[edit.start : edit.end], Wording(source.render(edit.script)).words
    return _holds(target, after) and not _holds(target, before)


def _holds(words: Phrase, phrase: Phrase) -> bool:
    return any(words[n : n + len(phrase)] == phrase for n in range(len(words)))
