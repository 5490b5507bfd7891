"""Words and word pairs that mark a sentence's part in the argument. "^" opens a sentence.

Only training from nothing reads these lists. A stored model carries its own.
"""

from rulings.german.dates import MONTHS
from rulings.german.verbs import PAST, PRESENT, SUBJUNCTIVE, UNREAL

_LISTED = {
    "question": """umstritten streitig strittig Streitfrage Rechtsfrage unterschiedlich
        uneinheitlich ungeklärt höchstrichterlich kontrovers nicht+entschieden nicht+geklärt ^+Ob
        Frage+ob offengelassen offen+gelassen bislang+nicht bisher+nicht beantwortet
        Meinungsstreit""",
    "opinions": """Schrifttum Literatur Gegenansicht Gegenauffassung vertreten Meinung Teilweise
        Stimmen Instanzgerichte obergerichtlichen überwiegend herrschenden Kommentarliteratur""",
    "answer": """vorzugswürdig Vorzug trifft+zu letztgenannte letztgenannten zuletzt+genannte
        erstgenannte zuzustimmen Richtigerweise ^+Richtig ^+Zutreffend entscheidet schließt+sich
        ist+zutreffend ist+richtig besseren+Gründe Senat+folgt zu+bejahen zu+verneinen""",
    "disagreement": """Entgegen entgegen+der Unrecht rechtsfehlerhaft nicht+stand nicht+gefolgt
        zu+folgen verkennt verkannt unzutreffend Anders+als überzeugen""",
    "agreement": "zu+Recht Zu+Recht Mit+Recht zutreffend rechtsfehlerfrei zu+beanstanden",
    "senate": "Senat Senats",
    "settled": """ständiger ständigen gefestigter gefestigten anerkannt geklärt allgemeiner
        bereits+entschieden Rechtsprechung""",
    "concession": "zwar Zwar allerdings Allerdings freilich mag Grundsätzlich",
    "contrast": """jedoch Jedoch aber indes indessen hingegen Hingegen dagegen Dagegen Demgegenüber
        demgegenüber gleichwohl Gleichwohl dennoch""",
    "correction": "vielmehr Vielmehr sondern",
    "conclusion": """daher Daher deshalb Deshalb somit mithin folglich Folglich also demnach Demnach
        Danach danach Damit alledem Daraus+folgt folgt+daraus Demgemäß Mithin Somit""",
    "reason": """Denn Dafür Hierfür spricht sprechen ergibt+sich folgt+aus Andernfalls Anderenfalls
        Dies+folgt Das+folgt Dies+ergibt Das+ergibt bestätigt""",
    "interpretation": """Wortlaut Zweck Sinn Entstehungsgeschichte Gesetzgeber Gesetzgebers
        Systematik Gesetzesbegründung Gesetzesmaterialien systematische Normzweck Regelungslücke
        Drucks""",
    "construes": """auszulegen dahin dahingehend analog entsprechend+anzuwenden anwendbar Anwendung
        anzuwenden Sinne iSv iSd verstehen""",
    "addition": "Zudem zudem Außerdem Schließlich Überdies Ferner Übrigen ^+Auch Hinzu Darüber",
    "this_case": """Streitfall vorliegend Vorliegend vorliegenden hier Hier Feststellungen
        festgestellt festgestellten angefochtene angefochtenen streitgegenständlichen Streitjahr
        Maßstäben Grundsätzen gemessen Gemessen""",
    "party": """Kläger Klägerin Klägers Klägern Beklagte Beklagten Beklagter Antragsteller
        Antragstellerin Antragstellers Antragsgegnerin Antragsgegner Schuldnerin Beteiligte
        Beschwerdeführer Beschwerdeführerin Beschwerdeführers Beigeladene Beigeladenen FA""",
    "accused": "Angeklagte Angeklagten Angeklagter",
    "court_below": """Berufungsgericht Berufungsgerichts Beschwerdegericht Beschwerdegerichts
        Landgericht Landgerichts Strafkammer FG LSG Landesarbeitsgericht Landesarbeitsgerichts
        Oberverwaltungsgericht Verwaltungsgericht Vorinstanz Vorinstanzen Amtsgericht""",
    "procedure": """Revision Rechtsbeschwerde Kostenentscheidung Zurückverweisung zurückzuverweisen
        aufzuheben Erfolg unbegründet statthaft Rüge Schuldspruch Strafausspruch""",
    "left_open": "dahinstehen offenbleiben offen+bleiben dahingestellt keiner+Entscheidung",
    "condition": "wenn sofern soweit falls solange Wer wer Wenn",
    "narrowing": "nur+dann nur+wenn erst nur allein ausschließlich voraus erforderlich",
    "widening": """auch+dann auch+wenn selbst+dann unabhängig bereits schon genügt unerheblich
        nicht+voraus nicht+entgegen nicht+erforderlich nicht+darauf""",
    "negation": "nicht kein keine keinen keiner keinem weder",
    "hedge": "grundsätzlich regelmäßig der+Regel jedenfalls Regelfall ausnahmsweise",
    "indefinite": "ein eine einer eines einem einen Ein Eine Einem Einer",
    "pointing": """dies Dies diese Diese dieser Dieser dieses Dieses diesem diesen solche solchen
        solcher solches Dabei dabei Insoweit insoweit hierfür ^+Er ^+Sie""",
    "norm": "§ §§ Art",
    "month": " ".join(MONTHS),
}

_VERB_FORMS = {"present": PRESENT, "past": PAST, "subjunctive": SUBJUNCTIVE, "unreal": UNREAL}
_ALL = {
    **_LISTED,
    **{name: " ".join(sorted(forms)) for name, forms in _VERB_FORMS.items()},
    "verb_first": " ".join(f"^+{verb.capitalize()}" for verb in sorted(PRESENT)),
}
CUES = {name: [cue.replace("+", " ") for cue in cues.split()] for name, cues in _ALL.items()}
