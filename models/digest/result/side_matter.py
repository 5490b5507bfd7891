"""What a remedy is about, where its fate could be taken for that of the suit itself."""

from models.digest.case import Case
from rulings.german.rules import Rule
from rulings.record.costs import bearer_of_costs
from rulings.record.winner import ASKS_FOR_AID, UNOPPOSED_APPEAL
from rulings.ruling import Remedy

_IN_CAMERA = Rule(
    r"(?:Verweigerung|Weigerung) .{0,60}?[Vv]orlage|Sperrerklärung.{0,300} (?:ist|sind) recht",
    r"Fachsenats für Entscheidungen nach § 99|nicht zur Vorlage .{0,200}rechtswidrig",
    matches=["Die Verweigerung der Vorlage der Akten ist rechtmäßig."],
    rejects=["Der Beklagte wird zur Vorlage der Akten verpflichtet."],
)
_AGAINST_THE_VALUE = Rule(
    r"gegen die (?:Streitwertfestsetzung|Festsetzung des Streitwert)",
    matches=["Die Beschwerde gegen die Streitwertfestsetzung wird zurückgewiesen."],
    rejects=["Der Beschluss wird mit Ausnahme der Streitwertfestsetzung geändert."],
)
_GRANTS_AID_BELOW = Rule(
    r"kostenhilfe für (?:den ersten Rechtszug|das (?:erstinstanzliche |Klage)\w*erfahren)",
    matches=["Ihm wird Prozesskostenhilfe für den ersten Rechtszug bewilligt."],
    rejects=["Ihm wird Prozesskostenhilfe für das Beschwerdeverfahren bewilligt."],
)
_WAYS = ("Rechtsweg", "Rechtswegs", "Rechtsweges", "Verwaltungsrechtsweg", "Zivilrechtsweg")
_OFTEN = 4
_CLOSING = 6  # sentences that explain the costs


def side_matter(case: Case, remedy: Remedy) -> str | None:
    """As it follows the name of the remedy: "im Streit um den Rechtsweg"."""
    noun, tenor = remedy.name.split()[-1], case.ruling.metadata.tenor or ""
    if noun in ("Antrag", "Beschwerde", "Beschwerden") and _IN_CAMERA.search(tenor):
        return "im Zwischenstreit um die Vorlage der Akten"
    order = case.ruling.sentences[remedy.sentences[0]].text
    if noun == "Antrag" and (aid := ASKS_FOR_AID.match(order)):
        return f"auf {aid['kind']}"
    if noun not in ("Beschwerde", "Rechtsbeschwerde", "Rechtsmittel"):
        return None
    if _AGAINST_THE_VALUE.search(order):
        return "gegen die Festsetzung des Streitwerts"
    if noun == "Beschwerde" and _is_about_aid(case, tenor):
        return "im Streit um die Prozesskostenhilfe"
    is_about_the_way = sum(case.counts[word] for word in _WAYS) >= _OFTEN and any(
        "§ 17a Abs. 4" in sentence.text for sentence in case.sentences
    )
    return "im Streit um den Rechtsweg" if is_about_the_way else None


def _is_about_aid(case: Case, tenor: str) -> bool:
    if not case.counts["Prozesskostenhilfe"] or "festgesetzt" in tenor:
        return False
    if _GRANTS_AID_BELOW.search(tenor):
        return not bearer_of_costs(tenor)
    closing = " ".join(sentence.text for sentence in case.sentences[-_CLOSING:])
    return "§ 127" in closing and bool(UNOPPOSED_APPEAL.search(closing))
