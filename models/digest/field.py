"""The field of law: by the court's branch, or else by the docket and the statutes cited."""

import re
from collections import Counter

from models.digest.case import Case
from models.digest.fields import Field
from rulings.german.words import word_set
from rulings.law.courts import court_in

_OF_JURISDICTION: dict[str, Field] = {
    "administrative": "Verwaltungsrecht",
    "tax": "Steuerrecht",
    "labour": "Arbeitsrecht",
    "social": "Sozialrecht",
    "constitutional": "Verfassungsrecht",
    "european": "Europarecht",
}
_CRIMINAL_DOCKET = re.compile(
    r"\b(?:St[RBE]|GSSt|ARs|AK|BGs|O?Ws|Ss|Qs|KLs|Ks|Ns|Ds|Cs|Ls|RVs|OWi|ORs|ORbs)\b"
)
_SIGNS: dict[Field, frozenset[str]] = {
    "Strafrecht": word_set("StGB StPO JGG BtMG OWiG StVollzG Angeklagte Angeklagten Strafkammer"),
    "Insolvenzrecht": word_set("""
        InsO InsVV EuInsVO GesO KO AnfG Insolvenzgericht Restschuldbefreiung Insolvenzanfechtung
        Insolvenzmasse Gläubigerbenachteiligung Masseverbindlichkeit
    """),
    "Familienrecht": word_set("""
        VersAusglG Familiengericht Familiengerichts Versorgungsausgleich Kindeswohl Kindeswohls
        Kindesunterhalt Zugewinnausgleich Sorgerecht Umgangsrecht Kindesmutter Kindesvater
    """),
    "Gewerblicher Rechtsschutz": word_set("""
        PatG MarkenG UWG UrhG GebrMG DesignG EPÜ Streitpatent Streitpatents Klagepatent Klagepatents
        Patentanspruch Patentgericht
    """),
    "Zivilrecht": word_set("BGB ZPO HGB GmbHG AktG VVG WEG ZVG RVG BRAO"),
    "Arbeitsrecht": word_set("""
        ArbGG KSchG BetrVG TzBfG BBiG BUrlG BetrAVG TVöD Landesarbeitsgericht Arbeitsgericht
    """),
    "Sozialrecht": word_set("SGG SGB LSG SG Sozialgericht Landessozialgericht"),
    "Steuerrecht": word_set("FGO EStG UStG KStG AO FG FA"),
    "Verwaltungsrecht": word_set("""
        VwGO VwVfG IFG UIG StAG AufenthG BauGB Verwaltungsgericht Oberverwaltungsgericht
        Verwaltungsgerichtshof
    """),
    "Verfassungsrecht": word_set("BVerfGG Verfassungsbeschwerde"),
    "Europarecht": word_set("Randnr Slg Rechtsmittelgrund Klagegrund Vorabentscheidungsersuchen"),
}
_FIELD_OF = {sign: field for field, signs in _SIGNS.items() for sign in signs}
_ORDINARY: tuple[Field, ...] = (
    "Zivilrecht",
    "Insolvenzrecht",
    "Familienrecht",
    "Gewerblicher Rechtsschutz",
    "Strafrecht",
)
_FEWEST_SIGNS = 2


def field_of(case: Case) -> Field | None:
    metadata = case.ruling.metadata
    court = court_in(metadata.court or "")
    if court and court.jurisdiction in _OF_JURISDICTION:
        return _OF_JURISDICTION[court.jurisdiction]
    is_prosecuted = not {"accused", "prosecution"}.isdisjoint(metadata.appellants)
    if is_prosecuted or _CRIMINAL_DOCKET.search(metadata.docket or ""):
        return "Strafrecht"
    votes: Counter[Field] = Counter()
    for sign in _FIELD_OF.keys() & case.counts.keys():
        votes[_FIELD_OF[sign]] += case.counts[sign]
    if case.counts["Angeklagten"] < case.counts["Beklagten"] + case.counts["Kläger"]:
        del votes["Strafrecht"]  # a suit that follows from an offence
    if not court:
        field, count = max(sorted(votes.items()), key=lambda vote: vote[1], default=(None, 0))
        if field not in _ORDINARY or count < _FEWEST_SIGNS:
            return field if count >= _FEWEST_SIGNS else None
    # The civil codes are cited in its special fields too.
    votes["Zivilrecht"] = max(votes["Zivilrecht"] * 2 // 3, 1)
    return max(_ORDINARY, key=votes.__getitem__)
