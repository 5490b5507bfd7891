"""What a ruling decides, and about whom: the record that needs more than its head."""

import re
from dataclasses import replace
from itertools import dropwhile

from rulings.german.rules import Rule
from rulings.law.courts import SUPREME, court_in
from rulings.law.remedies import OBJECTION
from rulings.record.appellants import appellants_of_open_case
from rulings.record.costs import bearer_of_costs, costs_in
from rulings.record.cross_check import checked
from rulings.record.further_appeal import is_further_appeal_allowed
from rulings.record.head_text import Head
from rulings.record.key_norms import leading_norms
from rulings.record.lower_rulings import lower_rulings_of
from rulings.record.outcome import is_remanded, outcome_of
from rulings.record.parties import OPPONENTS, parties_in
from rulings.record.remedies import remedies_in
from rulings.record.tenor_context import TenorContext
from rulings.record.verdicts import verdicts_in
from rulings.record.winner import winner_in
from rulings.ruling import Remedy, Ruling
from rulings.structure.lines import Line
from rulings.structure.paragraphs import is_text

_LISTS_INSTANCES = re.compile(r"Vorinstanz|Verfahrensgang|Instanzenzug|vorgehend")
_ALL_COSTS = Rule(
    r"Kosten des (?:gesamten )?Verfahrens",
    matches=["Die Kosten des gesamten Verfahrens trägt der Kläger."],
    rejects=["Die Kosten des Revisionsverfahrens trägt der Kläger."],
)
_LONGEST_LIST = 12  # lines
_STORY_IN_REASONS = 6000  # characters; under a lone "Gründe", the facts open the reasons


def describe_decision(ruling: Ruling, lines: list[Line], head: Head) -> None:
    metadata = ruling.metadata
    tenor = "\n".join(line.text for line in lines if line.part == "tenor" and is_text(line))
    facts, reasons = _text(lines, "facts"), _text(lines, "reasons")
    appendix = [line.text for line in lines if line.part == "appendix"]
    orders = ruling.sentences_in("tenor")
    court = court_in(metadata.court or "")
    verdicts, costs = verdicts_in(ruling.sentences_in("reasons")), costs_in(orders)
    context = TenorContext(court, head.text, facts, reasons, verdicts, costs)

    ruling.remedies = remedies_in(orders, context)
    is_won_in_form = _wins_in_form_only(ruling.remedies, tenor)
    if not is_won_in_form:
        ruling.remedies = checked(ruling, verdicts, costs)
    elif any(remedy.outcome != "granted" for remedy in ruling.remedies):
        ruling.remedies = [replace(remedy, in_doubt=True) for remedy in ruling.remedies]
    appeals = [remedy for remedy in ruling.remedies if remedy.is_appeal]
    metadata.tenor = tenor or None
    metadata.outcome = outcome_of(tenor, ruling.remedies)
    metadata.remanded = is_remanded(tenor)
    metadata.appellants = list(dict.fromkeys(p for appeal in appeals for p in appeal.parties))
    if not ruling.remedies:
        metadata.appellants = appellants_of_open_case(tenor, context)
    has_appeal = bool(appeals or metadata.appellants)
    if ruling.remedies and re.search(OBJECTION, ruling.remedies[0].name):
        metadata.appellants = ruling.remedies[0].parties
    metadata.winner = winner_in(ruling, context)
    if is_won_in_form and metadata.outcome:
        metadata.winner = OPPONENTS.get(metadata.appellants[0])

    notes = list(dropwhile(lambda text: not _LISTS_INSTANCES.match(text), appendix))
    story = facts or reasons[:_STORY_IN_REASONS]
    metadata.lower_rulings = metadata.lower_rulings or lower_rulings_of(
        metadata, head, notes[:_LONGEST_LIST], story, has_appeal
    )
    if not court or court.level < SUPREME:
        closing = [
            s.text for p in ruling.paragraphs[-12:] if not p.in_appendix for s in p.sentences
        ]
        advice = "\n".join(text for text in appendix if text.count(" ") > 6 or text[-1:] == ".")
        said = [order.text for order in orders]
        metadata.further_appeal_allowed = is_further_appeal_allowed(said, closing, advice)
    metadata.norms = metadata.norms or leading_norms(reasons)


def _wins_in_form_only(remedies: list[Remedy], tenor: str) -> bool:
    """A tax ruling is quashed once a new assessment replaces its subject, whoever is right."""
    if "Finanzgerichts" not in tenor or not _ALL_COSTS.search(tenor) or is_remanded(tenor):
        return False
    payers = list(parties_in(bearer_of_costs(tenor) or ""))
    won = (r.is_appeal and r.outcome != "dismissed" and r.parties == payers for r in remedies)
    return len(payers) == 1 and bool(remedies) and all(won)


def _text(lines: list[Line], part: str) -> str:
    return "\n".join(line.text for line in lines if line.part == part)
