"""What was decided, in plain words, and on whose appeal."""

import re
from collections.abc import Iterator
from dataclasses import replace

from models.digest.case import Case
from models.digest.parties import name_of
from models.digest.phrases import read_phrase, tokens_of
from models.digest.result.judgment import effects_of, is_criminal_appeal, orders_on
from models.digest.result.orders import consequence, leading_order, own_words, remand, transfer
from models.digest.result.side_matter import side_matter
from models.digest.sentences import joined
from models.digest.shortening import trimmed
from models.summarizer import Passage
from rulings.german.rules import Rule
from rulings.record.costs import bearer_of_costs
from rulings.record.parties import names_in, parties_in
from rulings.ruling import Party, Remedy

_FARED = {"granted": "Erfolg", "partly_granted": "teilweise Erfolg", "dismissed": "keinen Erfolg"}
_LITTLE = "nur zu einem kleinen Teil Erfolg"
_NEARLY: dict[tuple[Party, ...], str] = {
    ("defendant",): "überwiegend Erfolg",
    ("plaintiff",): _LITTLE,
}
_RESERVES = Rule(
    r"Entscheidung über d\w+ (?:weiter ?gehende )?(?:Revision|Berufung|Klage) .{0,200}vorbehalten",
    matches=["Die Entscheidung über die Revision gegen die Maßregel bleibt vorbehalten."],
    rejects=["Die Entscheidung über die Kosten bleibt vorbehalten."],
)
_PAYS_FOR_HIS_APPEAL = Rule(
    r"(?:Beschwerdeführer\w*|Angeklagten?) (?:hat|haben|trägt|tragen) (?:jeweils )?die (?:\w+ )?"
    r"Kosten \w+ (?:\w+ )?(?:Rechtsmittel|Revision)",
    matches=["Der Beschwerdeführer hat die Kosten seines Rechtsmittels zu tragen."],
    rejects=["Die Staatskasse hat die Kosten des Rechtsmittels zu tragen."],
)
_MORE_THAN_A_TRIFLE = re.compile(r"ermäßigt|[a-z]tel\b(?<!mittel)|verwiesen|§ 460")
_OF_A_THING = re.compile(r" auf [A-Z]\w+ eine[rs] (?:[a-zäöü]+en )?[A-ZÄÖÜ]\w+")
_MOST_REMEDIES = 3
_OPENING = 30  # characters in which an order names the motion that it decides


def result_of(case: Case) -> Passage | None:
    ruling = case.ruling
    remedies = [r for r in ruling.remedies if r.outcome in _FARED and r.sentences]
    if not remedies:
        return leading_order(ruling)
    # An action that is sent to another court has not failed.
    if not remedies[0].is_appeal and (sent := transfer(ruling)):
        return sent
    is_split, is_criminal = ruling.metadata.winner == "split", is_criminal_appeal(case)
    is_doubtful = any(remedy.in_doubt for remedy in remedies)
    if is_doubtful and (quoted := own_words(ruling)):
        return quoted
    remedies = _merged(remedies)
    fates = {fate.text: fate for fate in (_fate(case, remedy) for remedy in remedies)}
    if is_doubtful or len(fates) > _MOST_REMEDIES + is_criminal:
        said = [_in_sum(case, remedies) if is_split or not is_doubtful else None]
        said += [effects_of(ruling, ruling.sentences_in("tenor")) if is_criminal else None]
    elif is_criminal:
        said = [*_with_effects(case, remedies)]
    elif all(remedy.outcome == "dismissed" for remedy in remedies):
        said = [*fates.values(), _upheld(case, remedies)]
    else:
        said = [*fates.values(), consequence(ruling, remedies)]
    if is_criminal:
        whole = r"wurde(?:, soweit [^:]*,)? aufgehoben" if len(fates) == 1 else "wurde aufgehoben"
        said.append(remand(ruling, in_part=not any(p and re.search(whole, p.text) for p in said)))
    return joined(*filter(None, said)) if any(said) else None


def _with_effects(case: Case, remedies: list[Remedy]) -> Iterator[Passage]:
    """Each appeal with what it has done to the judgment. What several have done comes last."""
    effects = [effects_of(case.ruling, orders_on(case.ruling, r, remedies)) for r in remedies]
    texts = [effect.text for effect in effects if effect]
    for remedy, effect in zip(remedies, effects, strict=True):
        fate = _fate(case, remedy, is_changed=bool(effect))
        if effect and texts.count(effect.text) == 1:
            fate = joined(replace(fate, text=f"{fate.text[:-1]}:"), effect)
        yield fate
    yield from {e.text: e for e in effects if e and texts.count(e.text) > 1}.values()


def _in_sum(case: Case, remedies: list[Remedy]) -> Passage:
    """Of more appeals than can be listed. The first order alone would tell of only one."""
    outcome, *others = {remedy.outcome for remedy in remedies}
    places = sorted({place for remedy in remedies for place in remedy.sentences})
    orders = tuple(case.ruling.sentences[place] for place in places)
    fared = "zum Teil Erfolg" if others else _FARED[outcome]
    return Passage(f"Die Rechtsmittel hatten {fared}.", orders)


def _merged(remedies: list[Remedy]) -> list[Remedy]:
    """A Tenor may decide on "the appeals of A and B", and then again on A's."""
    merged: list[Remedy] = []
    for remedy in sorted(remedies, key=lambda remedy: -len(remedy.brought_by or "")):
        for n, other in enumerate(merged):
            if both := _as_one(other, remedy):
                merged[n] = replace(both, sentences=sorted({*other.sentences, *remedy.sentences}))
                break
        else:
            merged.append(remedy)
    return sorted(merged, key=lambda remedy: (remedy.outcome != "dismissed", remedy.sentences[0]))


def _as_one(wider: Remedy, remedy: Remedy) -> Remedy | None:
    """So are the appeals of several accused that fare alike."""
    whose, is_alike = wider.brought_by or "", wider.outcome == remedy.outcome
    if wider.name.startswith(remedy.name) and (remedy.brought_by or "?") in whose.split(" und "):
        return wider if is_alike else replace(wider, outcome="partly_granted")
    pair = sorted((wider, remedy), key=lambda one: one.sentences)
    are_accused = all(r.parties == ["accused"] and r.name.startswith("Revision") for r in pair)
    if not is_alike or not are_accused or wider.inadmissible != remedy.inadmissible:
        return None
    if set() < names_in(remedy.brought_by) < names_in(whose):
        return wider
    are_all = any((r.name, r.brought_by) == ("Revisionen", "der Angeklagten") for r in pair)
    whose = (
        "der Angeklagten" if are_all else " und ".join(filter(None, (r.brought_by for r in pair)))
    )
    return replace(wider, name="Revisionen", brought_by=whose)


def _fate(case: Case, remedy: Remedy, is_changed: bool = False) -> Passage:
    orders = tuple(case.ruling.sentences[index] for index in remedy.sentences)
    noun = next(word for word in remedy.name.split() if word[0].isupper())
    order = " ".join(order.text for order in orders)
    is_plural = noun.endswith(("en", "äge", "suche")) or (
        noun == "Rechtsmittel" and f"ie {noun} " in order
    )
    article = "Die"
    if not is_plural and noun.lower().endswith(("antrag", "einspruch", "widerspruch")):
        article = "Der"
    elif not is_plural and noun.endswith(("mittel", "gesuch")):
        article = "Das"
    name = remedy.name if remedy.name != noun else f"{noun}{_purpose(noun, order)}"
    head, _, purpose = name.partition(" auf ")
    is_obvious = not remedy.is_appeal and (noun == "Klage" or remedy.outcome == "partly_granted")
    whose = None if is_obvious else _whose(case, remedy)
    if is_plural and remedy.parties == ["accused"] and not remedy.brought_by:
        whose = "der Angeklagten"
    whose = None if whose and noun == "Antrag" == name and "Antragsteller" in whose else whose
    matter = f"auf {purpose}" if purpose else side_matter(case, remedy)
    subject = " ".join(filter(None, (article, head, whose, matter)))
    subject = re.sub(r" ,| und(?= de[sr] .* und de[sr] )", ",", subject)
    if remedy.outcome == "dismissed" and remedy.inadmissible and ", soweit" not in order:
        return Passage(f"{subject} {'waren' if is_plural else 'war'} unzulässig.", orders)
    if remedy.outcome != "dismissed" and case.ruling.metadata.winner in _opponents(case):
        text = f"{subject} führte zur Aufhebung des Urteils, hatte aber in der Sache keinen Erfolg."
        return Passage(text, orders)
    fared, tenor = _FARED[remedy.outcome], case.ruling.metadata.tenor or ""
    if remedy.outcome == "partly_granted" and len(case.ruling.remedies) == 1:
        fared = _by_the_costs(remedy, tenor) or fared
    elif remedy.outcome == "dismissed" and (is_changed or re.search("Maßgabe|; jedoch w", order)):
        fared = f"im Wesentlichen {fared}"
    elif remedy.outcome == "dismissed" and _RESERVES.search(tenor):
        fared = f"{fared}, soweit darüber schon entschieden wurde"
    return Passage(f"{subject} {'hatten' if is_plural else 'hatte'} {fared}.", orders)


def _by_the_costs(remedy: Remedy, tenor: str) -> str | None:
    """A side that bears all costs of a split result has lost nearly all of it."""
    if remedy.parties == ["accused"] and not _MORE_THAN_A_TRIFLE.search(tenor):
        return _LITTLE if _PAYS_FOR_HIS_APPEAL.search(tenor) else None
    if remedy.is_appeal or tenor.count("Kosten des") != 1 or "eingestellt" in tenor:
        return None
    return _NEARLY.get(parties_in(bearer_of_costs(tenor) or ""))


def _opponents(case: Case) -> set[str]:
    """Of the one side that has appealed."""
    appellants = case.ruling.metadata.appellants
    is_one_side = appellants in (["plaintiff"], ["defendant"]) and len(case.ruling.remedies) == 1
    return {"plaintiff", "defendant"}.difference(appellants) if is_one_side else set()


def _whose(case: Case, remedy: Remedy) -> str | None:
    """Where only the Rubrum or the costs show whose appeal it is, as the reasons call them."""
    if remedy.brought_by or not remedy.is_appeal or "erfassungs" in remedy.name:
        return remedy.brought_by
    names = [name_of(case, party) for party in remedy.parties]
    return " und ".join(name.genitive for name in names if name) if all(names) else None


def _purpose(noun: str, order: str) -> str:
    """What a motion is for, where the order says so: " auf Bewilligung von Prozesskostenhilfe"."""
    if noun not in ("Antrag", "Anträge") or not 0 <= order.find(f"{noun} ") < _OPENING:
        return ""
    after = order.partition(noun)[2]
    # "auf Erlass einer einstweiligen Verfügung" says nothing without its last word.
    if (whole := _OF_A_THING.search(after)) and whole.start() < _OPENING:
        return whole[0]
    tokens = tokens_of(order.partition(f"{noun} ")[2])[:24]
    links = trimmed(read_phrase(tokens, tokens.index("auf")), 50) if "auf" in tokens[:8] else []
    return "".join(f" {link.text}" for link in links[:2])


def _upheld(case: Case, remedies: list[Remedy]) -> Passage | None:
    """That a defendant's appeal fails is easily read as the action failing."""
    metadata = case.ruling.metadata
    is_defendants = set(metadata.appellants) - {"other"} == {"defendant"}
    is_won = is_defendants and metadata.winner == "plaintiff"
    if metadata.court == "EuGH":  # where "Kläger" is whoever appeals
        return None
    if not is_won or not remedies[0].is_appeal or not (plaintiff := name_of(case, "plaintiff")):
        return None
    orders = tuple(case.ruling.sentences[index] for index in remedies[0].sentences)
    return Passage(f"Es bleibt bei der Entscheidung zugunsten {plaintiff.genitive}.", orders)
