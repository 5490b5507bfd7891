"""What rulings call those who take part in the proceedings. Each name is in its base form."""

from rulings.german.rules import either, one_of
from rulings.german.words import word_set
from rulings.ruling import Party

PERSONS: dict[Party, frozenset[str]] = {
    "plaintiff": word_set("""
        Kläger Verfügungskläger Restitutionskläger Antragsteller Antragssteller Klagepartei
    """),
    "defendant": word_set("Beklagte Verfügungsbeklagte Antragsgegner"),
    "accused": word_set("""
        Angeklagte Verurteilte Beschuldigte Angeschuldigte Untergebrachte Verfolgte
    """),
    "other": word_set("""
        Nebenkläger Adhäsionskläger Beigeladene Beteiligte Nebenbeteiligte Einziehungsbeteiligte
        Verfallsbeteiligte Streithelfer Nebenintervenient Drittwiderbeklagte Betroffene
    """),
}
AUTHORITIES: dict[Party, frozenset[str]] = {
    "defendant": word_set("Finanzamt FA Hauptzollamt HZA Familienkasse"),
    "prosecution": word_set("Staatsanwaltschaft Generalstaatsanwaltschaft Generalbundesanwalt"),
}
# Rules use these words too, so they name a party only where one is expected: "Beschwerde des …".
BY_STANDING = either(
    one_of("""
        Schuldner Kostenschuldner Gläubiger Treuhänder Arbeitgeber Mutter Vater Kindesmutter
        Kindesvater Anmelder Patentinhaber Markeninhaber Einsprechende Verteidiger Rechtsanwalt
        Rechtsanwält Bezirksrevisor Staatskasse Zeuge Zeugin Sachverständige
    """),
    r"(?:Insolvenz)?[Vv]erwalter|\w+beteiligte|\w*(?:[Bb]etriebsrat|[Vv]ertreter|[Bb]evollmächtigte)",
)
# These name a part in the appeal, and do not tell the side.
IN_THE_APPEAL = word_set("""
    Beschwerdeführer Beschwerdegegner Rechtsbeschwerdeführer Rechtsbeschwerdegegner Revisionsführer
    Revisionskläger Revisionsbeklagte Revisionswerber Berufungskläger Berufungsbeklagte
    Berufungsführer Rechtsmittelführer Rechtsmittelkläger Rechtsmittelwerber Rekurswerber
    Revisionsrekurswerber Erinnerungsführer Rügeführer Gesuchsteller
""")
ALL_PERSONS = IN_THE_APPEAL.union(*PERSONS.values())

# Parts of rules. These two are without their endings.
PLAINTIFF, DEFENDANT = one_of(PERSONS["plaintiff"]), one_of(PERSONS["defendant"])
# A person or an authority, declined.
PARTY = either(
    rf"{one_of(ALL_PERSONS)}(?:in|innen|[mnrs])?",
    rf"{one_of(frozenset().union(*AUTHORITIES.values()))}(?:e?s)?",
)
