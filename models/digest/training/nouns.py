"""Learns a noun's gender and forms from the articles before it, and its worth from its spread."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from statistics import median

from models.digest.nouns import PLAIN_VOWELS, PLURAL, RARE_WORTH, Noun, compound_in
from models.digest.phrases import preposition_in

LEITSAETZE = "leitsaetze"  # the group whose words are a court's own choice of what matters
FEWEST_TEXTS = 4
_SIMPLE = 7  # letters. Such a noun is kept sooner, as it ends many compounds

# The word before a noun, passing over one adjective, and the word after it.
_NOUN = re.compile(
    r"(?<![,.:;)] )\b([a-zäöüß]+) (?:(?!eine|die|de[mnr] |[a-z]{2,4} )[a-zäöüß]+e[mnrs]? )?"
    r"([A-ZÄÖÜ][a-zäöüß]{2,})\b(?!-)(?=(?: ([a-zäöüß]+) (?:[A-ZÄÖÜ]|d|ein))?)"
)
_SHOWS = {
    **dict.fromkeys(("eine", "einer", "zur"), "f"),
    **dict.fromkeys(("das", "ins"), "n"),
    "einen": "m",
    **dict.fromkeys(("ein", "kein"), "nominative"),
    **dict.fromkeys(("dem", "einem", "im", "vom", "zum", "beim"), "dative"),
    **dict.fromkeys(("des", "eines"), "genitive"),
    **{article: article for article in ("der", "die", "den", "wegen")},
}
_ENDINGS = {
    "f": ("n", "en", "nen", "e", "se", "sen"),
    "m": ("s", "es", "e", "en", "n", "er", "ern", "", "ns"),
    "n": ("s", "es", "e", "en", "n", "er", "ern", "ses", "se", "sen", "ien"),
}
_WORDS_OF_THEIR_OWN = ("osten", "aten", "ltern", "enken", "uslagen", "sakte")
_LOOSE = ("in", "nach", "gemäß", "als", "mit", "bei")
_LAST_UMLAUT = re.compile(r"[äöüÄÖÜ](?=u?[^aeiouäöü]*(?:e[lnr])?$)")


@dataclass
class _Use:
    signs: Counter[str] = field(default_factory=Counter)
    followers: Counter[str] = field(default_factory=Counter)
    texts: set[int] = field(default_factory=set)

    @property
    def gender(self) -> str | None:
        """Only of a form that is used as the base form."""
        signs = self.signs
        votes = {"f": signs["f"], "n": signs["n"], "m": signs["m"]}
        if signs["f"] < signs["nominative"] + signs["dative"]:
            votes["m"] += signs["der"] + signs["den"] if signs["die"] < signs["der"] / 2 else 0
        gender = max(votes, key=votes.__getitem__)
        as_base = signs["f"] + signs["n"] + signs["nominative"]
        if signs["genitive"] * 4 <= signs["dative"] + signs["m"] and signs["die"] < signs["der"]:
            as_base += signs["m"] + min(signs["dative"], signs["der"])
        return gender if votes[gender] and as_base * 40 > self.articles else None

    @property
    def articles(self) -> int:
        return self.signs.total() - self.signs["none"]


def learn_nouns(texts: Iterable[tuple[str, str]]) -> list[tuple[Noun, list[str]]]:
    """From pairs of a group and a text. A group is one kind of court, or `LEITSAETZE`."""
    uses: defaultdict[str, _Use] = defaultdict(_Use)
    groups = []
    for number, (group, text) in enumerate(texts):
        groups.append(group)
        for before, word, after in _NOUN.findall(text):
            use = uses[word]
            use.signs[_SHOWS.get(before, "none")] += 1
            use.followers[preposition_in(after) or ""] += 1
            use.texts.add(number)
    forms = defaultdict(list)
    nouns = _decline(uses)
    nouns |= _last_parts(nouns, uses)
    for word, noun in nouns.items():
        forms[noun.base].append(word)
    sizes, learnt = Counter(groups), []
    for base, words in sorted(forms.items()):
        numbers = set().union(*(uses[word].texts for word in words))
        if len(numbers) >= (FEWEST_TEXTS if len(base) > _SIMPLE else 2):
            worth = _worth(Counter(groups[number] for number in numbers), sizes)
            governs = _governed(sum((uses[word].followers for word in words), Counter[str]()))
            noun = Noun(base, nouns[base if base in words else words[0]].gender, worth, governs)
            learnt.append((noun, sorted(set(words) - {base})))
    return learnt


def _decline(uses: dict[str, _Use]) -> dict[str, Noun]:
    """Shorter words first, so that a base form and a compound's last part are known in time."""
    nouns: dict[str, Noun] = {}
    common: dict[str, Noun] = {}
    for word, use in sorted(uses.items(), key=lambda item: (len(item[0]), item[0])):
        compound = compound_in(common, word)
        is_doubtful = use.articles < 30 and use.signs["f"] < 3
        noun = (compound if is_doubtful else None) or _by_articles(word, uses) or compound
        if noun := noun or _by_ending(word, uses):
            nouns[word] = noun
            if use.articles >= 10:
                common[word] = noun
    return {word: _mended(word, noun, nouns) for word, noun in nouns.items()}


def _mended(word: str, noun: Noun, nouns: dict[str, Noun]) -> Noun:
    """A plural that its articles made a noun of its own goes to its singular."""
    singulars = [word.removesuffix(ending) for ending in ("en", "n", "nen", "e")]
    if (
        noun.base == word
        and noun.gender in (PLURAL, "f")
        and not word.endswith(_WORDS_OF_THEIR_OWN)
    ):
        for singular in filter(None, map(nouns.get, singulars)):
            is_regular = singular.gender == "f" if word.endswith("n") else singular.gender != "f"
            is_long = word.endswith("n") or len(word) > 2 * _SIMPLE - 2  # not "Decke" of "Deck"
            if singular.base != word and singular.base in singulars and is_regular and is_long:
                return singular
    if noun.gender == "f" and noun.base.endswith("els"):  # "die Handels und die Steuerbilanz"
        return Noun(noun.base[:-1], "m", 0)
    if noun.base.lower().endswith("konte"):
        return Noun(f"{noun.base[:-1]}o", "n", 0)
    return noun


def _last_parts(nouns: dict[str, Noun], uses: dict[str, _Use]) -> dict[str, Noun]:
    """Nouns that rulings seldom give an article, from two compounds: "Buch" from "Grundbuch"."""
    found: Counter[tuple[str, Noun]] = Counter()
    for word, noun in nouns.items():
        for cut in range(4, len(noun.base) - 3):
            first, last = word[:cut], word[cut:].capitalize()
            if last in uses and last not in nouns and first.removesuffix("s") in nouns:
                found[last, Noun(noun.base[cut:].capitalize(), noun.gender, 0)] += 1
    return {last: noun for (last, noun), count in found.most_common()[::-1] if count > 1}


def _by_articles(word: str, uses: dict[str, _Use]) -> Noun | None:
    use = uses[word]
    if use.gender and use.articles * 10 > use.signs.total():
        return Noun(word, use.gender, 0)
    # A singular that is hardly used is another word: "Kost" is not that of "Kosten".
    bases = (base for base in _bases(word, uses) if uses[base].signs.total() * 25 > use.articles)
    return next((Noun(base, uses[base].gender or "", 0) for base in bases), None)


def _by_ending(word: str, uses: dict[str, _Use]) -> Noun | None:
    signs = uses[word].signs
    if word.endswith("s") and signs["wegen"] > 1:  # an offence, which seldom has an article
        return Noun(word[:-1], "n" if word.endswith("ens") else "m", 0)
    if word.endswith("en") and signs["genitive"] + signs["m"] > 1:  # "des Kandidaten"
        is_foreign = word.endswith(("anten", "enten", "isten", "aten", "euten"))
        return Noun(word[: -1 - is_foreign], "m", 0)
    return Noun(word, PLURAL, 0) if signs["die"] > 3 and word.endswith(("n", "e")) else None


def _bases(word: str, uses: dict[str, _Use]) -> Iterator[str]:
    for gender, endings in _ENDINGS.items():
        if gender == "m" and word.endswith("elns"):  # of "das Handeln", not of "der Handel"
            continue
        for stem in (word.removesuffix(ending) for ending in endings if word.endswith(ending)):
            plain = _LAST_UMLAUT.sub(lambda umlaut: umlaut[0].translate(PLAIN_VOWELS), stem)
            for base in (stem, plain):
                if base != word and base in uses and uses[base].gender == gender:
                    yield base


def _worth(found: Counter[str], sizes: Counter[str]) -> float:
    """High where most kinds of court seldom use the noun, and higher where Leitsätze do."""
    shares = [(found[group] + 0.3) / size for group, size in sizes.items() if group != LEITSAETZE]
    rarity = min(-math.log(median(shares) * 0.9), RARE_WORTH)
    in_leitsaetze = (found[LEITSAETZE] + 1) / sizes[LEITSAETZE] / (sum(shares) / len(shares))
    return rarity * min(max((in_leitsaetze * 30) ** 0.4, 0.3), 1.4)


def _governed(followers: Counter[str]) -> tuple[str, ...]:
    """Any noun may have "in" or "nach" after it, so these must follow it more often."""
    return tuple(
        word
        for word, count in followers.most_common(4)
        if word and count >= max(4, followers.total() * (0.25 if word in _LOOSE else 0.07))
    )
