"""The digest of an invented ruling, put together from its parts."""

from models.digest import write_digest
from rulings.read import read_text

DISMISSED = "Die Klage wird abgewiesen."
GROUND = "Die Wartungsbücher sind kein Geschäftsgeheimnis, weil sie kein Wissen enthalten."
POINT = "Die Wartungsbücher dienen der Aufsicht, weil das Bauamt sie für seine Prüfung führt."


def digest_of(court, tenor, opening, reasons=GROUND):
    head = f"{court}, Beschluss vom 12.03.2024"
    return write_digest(read_text(f"{head}\nTenor\n{tenor}\nGründe\n{opening}\n{reasons}"))
