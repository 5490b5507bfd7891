"""What a criminal appeal does to the judgment below. "Teilweise Erfolg" alone can mean a corrected
amount as well as a conviction that is gone."""

import re
from collections.abc import Sequence

from models.digest.case import Case
from models.summarizer import Passage
from rulings.german.rules import Rule, in_sentence
from rulings.record import quashing
from rulings.record.quashing import ALL, CHANGED, CHANGES, CONVICTION, COUNT, FOR_WHOM, SOME_COUNTS
from rulings.ruling import Remedy, Ruling, Sentence

_CHANGES_CONVICTION = Rule(
    rf"Schuld(?:spr|- )\w*(?:(?!aufgehoben)[^;\n]){{0,160}}(?:{CHANGED}|dahin|entfällt)",
    rf"(?:Maßgabe|{CHANGED})[^\n]{{0,700}}?\bschuldig\b",
    rf"Verurteilung(?:en)? {in_sentence(40)}wegen [^;\n]{{0,200}}?\bentf[aä]ll",
    r"\bentf[aä]ll\w+ die (?:\w+ )?Verurteilung",
    matches=["Sie wird mit der Maßgabe verworfen, dass der Angeklagte des Raubes schuldig ist."],
    rejects=["Sie wird mit der Maßgabe verworfen, dass die Einziehung entfällt."],
)
_NEW_PENALTY = re.compile(r"(?:Straf|Rechtsfolgen)ausspruch dahin|Gesamt\w+ [^;]{0,60}herabgesetzt")
_NUMBER = r"[IVXA-H\d][\w.)-]{0,9}"
_WHICH_COUNT = re.compile(
    rf"\b(?:im (Fall)|in den Fällen)(?:(?:,| und| bis)? {_NUMBER}){{1,9}} der Urteilsgründe"
)
_ONE_CHANGE = re.compile(
    rf"(?m)^(?:(?!{COUNT}|hinsichtlich|bezüglich|betreffend).)*?(?:{CHANGED}|Maßgabe)"
    r"(?: verworfen)?, da(?:ss|ß) ([^;:\n]{10,150}? [a-zäöü]+)(?:, verworfen)?(?:\.$|;)"
)
_OF_THE_FILE = re.compile(rf"{COUNT} {_NUMBER}|Urteilsgründe|diese|\w\)|\ber\b")
_ON_ANOTHER_RULING = re.compile(
    r"(?!.{0,60}Revision(?:en)? .{0,80}Urteil).{0,70}(?:Beschlu(?:ss|ß)|befehl|Beschwerde)\b"
)
_SENTENCES = re.compile(r"D\w+ (?:Angeklagte|Betroffene)n? w(?:ird|erden) .{0,220} verurteilt\.$")
_PAYS = re.compile(
    r"(?:De?[ri]e?|Jeder) (?:Angeklagte|Beschwerdef|Staatskasse|Kosten).*(?:tragen|trägt)"
)
_KEEPS_FINDINGS = re.compile(r"aufrecht ?erh|Aufrechterh|bestehen|[Aa]usgenommen|Ausnahme")


def is_criminal_appeal(case: Case) -> bool:
    remedy, tenor = case.ruling.remedies[0], case.ruling.metadata.tenor or ""
    parties = set(remedy.parties) - {"other"}
    is_of_a_trial = parties <= {"accused", "prosecution"} and (
        parties or case.counts["Angeklagten"]
    )
    is_against_it = "Beschw" not in remedy.name if "Urteil" in tenor else "eschlu" not in tenor
    return bool(is_of_a_trial and remedy.is_appeal and is_against_it)


def orders_on(ruling: Ruling, remedy: Remedy, remedies: Sequence[Remedy]) -> list[Sentence]:
    """An order that names no appeal goes with the one before it, or else with the first."""
    deciding = {index for other in remedies for index in other.sentences}
    orders, is_his = [], min(deciding) in remedy.sentences
    for order in ruling.sentences_in("tenor"):
        is_his = order.index in remedy.sentences if order.index in deciding else is_his
        orders += [order] * (is_his and not _ON_ANOTHER_RULING.match(order.text))
    return orders


def effects_of(ruling: Ruling, orders: Sequence[Sentence]) -> Passage | None:
    """What is dropped, changed or quashed, in up to three sentences."""
    text = quashing.text_of(ruling, orders)
    quashed = quashing.quashed_in(text)
    drops, acquits = quashing.DROPS_A_CHARGE.search(text), quashing.ACQUITS.search(text)
    is_whole = quashed == [ALL] and " soweit" not in FOR_WHOM.sub("", text)
    also = " und in der Strafe" if not quashed and _NEW_PENALTY.search(text) else ""
    done = [f"im Schuldspruch{also} geändert"] if _CHANGES_CONVICTION.search(text) else []
    if quashed:
        kept = "; nur Feststellungen bleiben bestehen" if _KEEPS_FINDINGS.search(text) else ""
        done.append(f"{_extent(quashed)}aufgehoben{kept * is_whole}")
    elif not (drops or acquits) and (change := _in_its_words(text)):
        done = [f"dahin geändert, dass {change}"]
    elif not done and not acquits and (changes := CHANGES.search(text)):
        parts = quashing.parts_in(text[: changes.start()].rpartition("\n")[2])
        parts = parts or quashing.parts_in(text[changes.start() :].partition("\n")[0])
        done = [f"{_extent(parts) if len(parts) == 1 and 'wegen' not in text else ''}geändert"]
    extent = "" if is_whole and not ruling.metadata.remanded else " teilweise"
    said = [f"Das Verfahren wurde{extent} eingestellt."] * bool(drops)
    said += [f"Das Gericht hat{extent} auf Freispruch erkannt."] * bool(acquits)
    judged = [f"Das Urteil wurde{_for_whom(text, is_whole)} {' und '.join(done)}."] * bool(done)
    said = judged + said if is_whole else said + judged
    # A court of appeal on the facts passes its own sentence.
    said += [o.text for o in orders if _SENTENCES.match(o.text) and not ruling.metadata.remanded]
    acting = tuple(order for order in orders if not _PAYS.match(order.text))
    return Passage(" ".join(said), acting or tuple(orders)) if said else None


def _for_whom(text: str, is_whole: bool) -> str:
    """Of several accused, the judgment may fall for one."""
    acting = (line for line in text.splitlines() if "aufgehoben" in line or CHANGES.search(line))
    heads = (quashing.ITEM.split(line.partition("Urteil")[2])[0] for line in acting)
    whom, *others = {found[0] if (found := FOR_WHOM.search(h)) else "" for h in heads} or [""]
    is_needed = is_whole or ("." in whom and "der Staatsanwaltschaft" in text)
    is_plain = whom.startswith("soweit es") and not others and "Mitang" not in whom
    return f", {whom}," if is_needed and is_plain else ""


def _in_its_words(text: str) -> str | None:
    """The one thing that is changed, if it can be read alone."""
    plain = _WHICH_COUNT.sub(lambda one: "in einem Fall" if one[1] else "in mehreren Fällen", text)
    found = _ONE_CHANGE.search(plain) if len(re.findall(", da(?:ss|ß) ", text)) == 1 else None
    return found[1] if found and not _OF_THE_FILE.search(found[1]) else None


def _extent(parts: list[str]) -> str:
    """With a conviction its penalty falls, which need not be said."""
    convictions = [part for part in parts if part.startswith((CONVICTION, SOME_COUNTS))]
    named = [SOME_COUNTS] if convictions[1:] else [*convictions]
    for part in quashing.PARTS:
        if not convictions or part not in (CONVICTION, quashing.PENALTY):
            named += [said for said in (part, f"eines Teils {part}") if said in parts][:1]
    if ALL in parts or not named:
        return "" if parts == [ALL] else "teilweise "
    listed = " und ".join(filter(None, (", ".join(named[:-1]), named[-1])))
    is_more = quashing.UNKNOWN in parts and not convictions
    return f"{'unter anderem ' * is_more}hinsichtlich {listed} "
