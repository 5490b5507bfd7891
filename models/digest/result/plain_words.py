"""What was decided, in plain words, and on whose appeal."""

from dataclasses import replace

from models.digest.case import Case
from models.digest.parties import name_of
from models.digest.passages import joined
from models.digest.phrases import read_phrase, tokens_of
from models.digest.result.orders import (
    changed_conviction,
    consequence,
    leading_order,
    own_words,
    transfer,
)
from models.digest.result.side_matter import side_matter
from models.digest.shortening import trimmed
from models.summarizer import Passage
from rulings.german.rules import Rule
from rulings.record.costs import bearer_of_costs
from rulings.record.parties import parties_in
from rulings.ruling import Party, Remedy

_FARED = {"granted": "Erfolg", "partly_granted": "teilweise Erfolg", "dismissed": "keinen Erfolg"}
_MOSTLY, _HARDLY = "überwiegend Erfolg", "nur zu einem kleinen Teil Erfolg"
_NEARLY: dict[tuple[Party, ...], str] = {("defendant",): _MOSTLY, ("plaintiff",): _HARDLY}
_SUCCEEDS_MOSTLY = Rule(
    r"(?:Revision|Rechtsmittel|Berufung).{0,200}\b(?:hat|haben|ist|sind) (?:mit der \w+ )?"
    r"(?:weitgehend|überwiegend|im [Ww]esentlichen) (?:[Ee]rfolg(?!los)|begründet)",
    # The whole judgment falls, and only findings stand.
    r"^Auf die Revision\w* de[sr] Angeklagten (?!.*(?:[^e]spr[uü]ch|F[aä]ll|\b\w\) |wegen|ordn))"
    r".{0,220} aufgehoben(?:, soweit [^;]{0,40})?(?:[;,] jedoch|; die| mit Ausn).{0,60}Feststell",
    matches=["Das Rechtsmittel hat mit der Sachrüge weitgehend Erfolg."],
    rejects=["Die Berufung hatte überwiegend Erfolg.", "Die Revision ist weitgehend unbegründet."],
)
# Costs are eased for all but a trifling success (§ 473 Abs. 4 StPO).
_PAYS_FOR_A_TRIFLE = Rule(
    r"(?s:^(?!.*(?:ermäßigt|Hälfte|verwiesen|freigespr|Bewährung|§ 460|Unterbringung))"
    r"(?!.*(?:Gesamtstraf.{0,1500}aufgehoben|aufgehoben.{0,1500}eingestellt))"
    r".*(?:hat|haben|trägt|tragen) (?:jeweils )?die (?:\w+ )?Kosten (?:sein|ihr|de[sr] Re))",
    matches=["Der Schuldspruch wird geändert.\nEr trägt die Kosten seines Rechtsmittels."],
    rejects=["Er trägt die Kosten seines Rechtsmittels; jedoch wird die Gebühr ermäßigt."],
)
_RESERVES = Rule(
    r"Entscheidung über d\w+ (?:weiter ?gehende )?(?:Revision|Berufung|Klage) .{0,200}vorbehalten",
    matches=["Die Entscheidung über die Revision gegen die Maßregel bleibt vorbehalten."],
    rejects=["Die Entscheidung über die Kosten bleibt vorbehalten."],
)
_WITH_A_CHANGE = Rule(
    r"Maßgabe|; jedoch w(?:ird|erden) .{0,120}geändert",
    matches=["Die Revision wird verworfen; jedoch wird der Schuldspruch geändert."],
    rejects=["Die Revision wird verworfen."],
)
_OF_A_THING = Rule(
    r" auf [A-Z]\w+ eine[rs] (?:[a-zäöü]+en )?[A-ZÄÖÜ]\w+",
    matches=["Der Antrag auf Erlass einer einstweiligen Verfügung"],
    rejects=["Der Antrag auf Einsicht"],
)
_MOST_REMEDIES = 4
_VERDICT_WITHIN = 12  # sentences of the reasons
_OPENING = 30  # characters in which an order names the motion that it decides


def result_of(case: Case) -> Passage | None:
    ruling = case.ruling
    remedies = [r for r in ruling.remedies if r.outcome in _FARED and r.sentences]
    if not remedies:
        return leading_order(ruling)
    # An action that is sent to another court has not failed.
    if not remedies[0].is_appeal and (sent := transfer(ruling)):
        return sent
    is_split = ruling.metadata.winner == "split"
    if any(remedy.in_doubt for remedy in remedies):
        return own_words(ruling) or (_in_sum(case, remedies) if is_split else None)
    remedies = _merged(remedies)
    fates = {passage.text: passage for passage in (_fate(case, remedy) for remedy in remedies)}
    if len(fates) > _MOST_REMEDIES:
        return _in_sum(case, remedies)
    failed = all(remedy.outcome == "dismissed" for remedy in remedies)
    more = (
        (changed_conviction(ruling) or _upheld(case, remedies))
        if failed
        else consequence(ruling, remedies)
    )
    return joined(*fates.values(), *filter(None, [more]))


def _in_sum(case: Case, remedies: list[Remedy]) -> Passage:
    """Of more appeals than can be listed. The first order alone would tell of only one."""
    outcomes = {remedy.outcome for remedy in remedies}
    fared = "zum Teil Erfolg" if len(outcomes) > 1 else _FARED[outcomes.pop()]
    places = sorted({place for remedy in remedies for place in remedy.sentences})
    orders = tuple(case.ruling.sentences[place] for place in places)
    return Passage(f"Die Rechtsmittel hatten {fared}.", orders)


def _merged(remedies: list[Remedy]) -> list[Remedy]:
    """A Tenor may decide on "the appeals of A and B", and then again on A's."""
    merged: list[Remedy] = []
    for remedy in sorted(remedies, key=lambda remedy: -len(remedy.brought_by or "")):
        for n, wider in enumerate(merged):
            whose = wider.brought_by or ""
            if wider.name.startswith(remedy.name) and (remedy.brought_by or "?") in whose.split(
                " und "
            ):
                if wider.outcome != remedy.outcome:
                    merged[n] = replace(wider, outcome="partly_granted")
                break
        else:
            merged.append(remedy)
    return sorted(merged, key=lambda remedy: (remedy.outcome != "dismissed", remedy.sentences[0]))


def _fate(case: Case, remedy: Remedy) -> Passage:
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
    whose = None if whose and noun == "Antrag" == name and "Antragsteller" in whose else whose
    matter = f"auf {purpose}" if purpose else side_matter(case, remedy)
    subject = " ".join(filter(None, (article, head, whose, matter)))
    if remedy.outcome == "dismissed" and remedy.inadmissible and ", soweit" not in order:
        return Passage(f"{subject} {'waren' if is_plural else 'war'} unzulässig.", orders)
    if remedy.outcome != "dismissed" and case.ruling.metadata.winner in _opponents(case):
        text = f"{subject} führte zur Aufhebung des Urteils, hatte aber in der Sache keinen Erfolg."
        return Passage(text, orders)
    fared = _FARED[remedy.outcome]
    if remedy.outcome == "partly_granted":
        fared = _how_far(case, remedy, order) or fared
    elif remedy.outcome == "dismissed" and _WITH_A_CHANGE.search(order):
        fared = f"im Wesentlichen {fared}"
    elif remedy.outcome == "dismissed" and _RESERVES.search(case.ruling.metadata.tenor or ""):
        fared = f"{fared}, soweit darüber schon entschieden wurde"
    return Passage(f"{subject} {'hatten' if is_plural else 'hatte'} {fared}.", orders)


def _how_far(case: Case, remedy: Remedy, order: str) -> str | None:
    """Of a success in part. A side that bears all costs of it has lost nearly everything."""
    tenor, is_alone = case.ruling.metadata.tenor or "", len(case.ruling.remedies) == 1
    if remedy.parties == ["accused"] and _PAYS_FOR_A_TRIFLE.match(tenor):
        return _HARDLY
    if " und " in (remedy.brought_by or "") and "gehende Revision de" in order:  # of only one
        return "ganz oder teilweise Erfolg"
    if is_alone and remedy.is_appeal:
        said = (order, *(s.text for s in case.ruling.sentences_in("reasons")[:_VERDICT_WITHIN]))
        return _MOSTLY if any(map(_SUCCEEDS_MOSTLY.search, said)) else None
    if not is_alone or tenor.count("Kosten des") != 1 or "eingestellt" in tenor:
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
    if (whole := _OF_A_THING.regex.search(after)) and whole.start() < _OPENING:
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
