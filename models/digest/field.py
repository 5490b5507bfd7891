"""The field of law: by the court's branch, or else by the docket and the statutes cited."""

import re
from collections import Counter

from models.digest.case import Case
from models.digest.field_names import Field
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
_DOCKETS: dict[Field, re.Pattern[str]] = {
    "Arbeitsrecht": re.compile(r"\b(?:A[ZB][RBN]|Ca|Ga|Sa|Ta|SLa|(?:Ta)?BV(?:Ga)?|SaGa)\b"),
    "Verfassungsrecht": re.compile(r"\b(?:Bv[A-Z]|Vf|VerfGH)\b"),
}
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
    "Zivilrecht": word_set("BGB ZPO HGB GmbHG AktG VVG WEG ZVG RVG BRAO MitbestG GBO"),
    "Arbeitsrecht": word_set("""
        KSchG BetrVG TzBfG BBiG BUrlG BetrAVG TVöD TVG EFZG MiLoG Betriebsrat Betriebsrats
        Arbeitsvertrag Arbeitsvertrags Arbeitsvertrages Tarifvertrag Tarifvertrags
    """),
    "Sozialrecht": word_set("SGB AsylbLG BEEG Jobcenter"),
    "Steuerrecht": word_set("""
        EStG UStG KStG AO GewStG GrEStG ErbStG BewG EnergieStG StromStG ZK UZK Finanzamt
        Hauptzollamt Familienkasse
    """),
    "Verwaltungsrecht": word_set("""
        VwVfG BayVwVfG IFG UIG StAG AufenthG AsylG BauGB BayBO BauNVO BImSchG FeV Landratsamt
    """),
    "Verfassungsrecht": word_set("Verfassungsbeschwerde"),
    "Europarecht": word_set("Randnr Slg Rechtsmittelgrund Klagegrund Vorabentscheidungsersuchen"),
}
# A branch's code of procedure and its words tell more than the law that it applies.
_OF_A_BRANCH: dict[Field, frozenset[str]] = {
    "Arbeitsrecht": word_set("""
        ArbGG Arbeitsgericht Arbeitsgerichts Landesarbeitsgericht Landesarbeitsgerichts
    """),
    "Sozialrecht": word_set("SGG LSG SG Sozialgericht Sozialgerichts Landessozialgericht"),
    "Steuerrecht": word_set("""
        FGO FG FA HZA Finanzgericht Finanzgerichts Finanzgerichtsordnung Einspruchsentscheidung
    """),
    "Verwaltungsrecht": word_set("""
        VwGO Verwaltungsgericht Verwaltungsgerichts Oberverwaltungsgericht Verwaltungsgerichtshof
        Oberverwaltungsgerichts Verwaltungsgerichtshofs Behördenakten Verwaltungsvorgänge
    """),
    "Verfassungsrecht": word_set("BVerfGG VfGHG VerfGHG Popularklage Verfassungsgerichtshof"),
    "Zivilrecht": word_set("""
        Landgericht Landgerichts Amtsgericht Amtsgerichts Oberlandesgericht FamFG GNotKG GWB
        Vergabekammer Berufungsgericht Beschwerdegericht
    """),
}
_BRANCH = 3  # how many other signs one of these is worth
_FIELD_OF = {sign: field for field, signs in _SIGNS.items() for sign in signs}
_ORDINARY: tuple[Field, ...] = (
    "Zivilrecht",
    "Insolvenzrecht",
    "Familienrecht",
    "Gewerblicher Rechtsschutz",
    "Strafrecht",
)


def field_of(case: Case) -> Field | None:
    metadata = case.ruling.metadata
    court = court_in(metadata.court or "")
    if court and court.jurisdiction in _OF_JURISDICTION:
        return _OF_JURISDICTION[court.jurisdiction]
    is_prosecuted = not {"accused", "prosecution"}.isdisjoint(metadata.appellants)
    if is_prosecuted or _CRIMINAL_DOCKET.search(metadata.docket or ""):
        return "Strafrecht"
    for field, docket in _DOCKETS.items():
        if not court and docket.search(metadata.docket or ""):
            return field
    votes: Counter[Field] = Counter()
    for sign in _FIELD_OF.keys() & case.counts.keys():
        votes[_FIELD_OF[sign]] += case.counts[sign]
    if case.counts["Angeklagten"] < case.counts["Beklagten"] + case.counts["Kläger"]:
        del votes["Strafrecht"]  # a suit that follows from an offence
    if not court:
        field, count = _likeliest_branch(case, votes)
        if field != "Zivilrecht" or not count:
            return field if count else None
    # The civil codes are cited in its special fields too.
    votes["Zivilrecht"] = max(votes["Zivilrecht"] * 2 // 3, 1)
    return max(_ORDINARY, key=votes.__getitem__)


def _likeliest_branch(case: Case, votes: Counter[Field]) -> tuple[Field, int]:
    """With its votes. "Zivilrecht" stands for all fields of the ordinary courts."""
    branches: Counter[Field] = Counter()
    for field, signs in _OF_A_BRANCH.items():
        branches[field] = _BRANCH * sum(case.counts[sign] for sign in signs)
    for field, count in votes.items():
        branches["Zivilrecht" if field in _ORDINARY else field] += count
    return branches.most_common(1)[0]
