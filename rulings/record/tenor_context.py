"""What the rest of a ruling adds to its Tenor."""

import re
from dataclasses import dataclass

from rulings.law.courts import SUPREME, Court
from rulings.law.remedies import KINDS_OF_APPEAL, Rank
from rulings.record.costs import Costs
from rulings.record.remedy_names import Named
from rulings.record.verdicts import Verdict

OPENING = 1500  # characters of the reasons that say what is being decided
APPEAL_NAME = re.compile(rf"\b(?:{KINDS_OF_APPEAL}|Rechtsmittel)\b")


@dataclass(frozen=True, slots=True)
class TenorContext:
    court: Court | None
    head: str
    facts: str
    reasons: str
    verdicts: list[Verdict]
    costs: Costs

    @property
    def highest_judged(self) -> Named | None:
        """The highest remedy on which the reasons pass a verdict."""
        return max((v.remedy for v in self.verdicts), key=lambda r: r.rank, default=None)

    def name_of_appeal(self) -> str:
        """Of the one before this court, where the Tenor does not name it."""
        court, judged = self.court, self.highest_judged
        if court and court.jurisdiction in ("european", "constitutional"):
            return "Rechtsmittel" if court.jurisdiction == "european" else "Verfassungsbeschwerde"
        if judged and judged.rank in (Rank.ON_THE_FACTS, Rank.ON_THE_LAW):
            return judged.name
        on_the_law = ("Rechtsbeschwerde", "Revision") if court and court.level == SUPREME else ()
        named = (name for name in on_the_law if f"{name} " in self.reasons)
        return next(named, None) or self.commonest_appeal()

    def commonest_appeal(self) -> str:
        names = APPEAL_NAME.findall(self.reasons, 0, OPENING) or APPEAL_NAME.findall(self.reasons)
        return max(
            names, key=lambda n: (n != "Rechtsmittel", names.count(n)), default="Rechtsmittel"
        )
