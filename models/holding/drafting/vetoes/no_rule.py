"""What rulings say that make no law. A rule about costs or appeals is none of these."""

from rulings.german.logic import IF_WORD
from rulings.german.rules import Rule, either, in_clause, one_of, some_words, whole
from rulings.law.remedies import REMEDY

_UNCONDITIONAL = rf"(?!.*\b{IF_WORD}\b)"
_RESTS_ON = either("beruh(?:t|en)", "folg(?:t|en)", "erg(?:ibt|eben) sich", "stütz(?:t|en) sich")
_ANCILLARY = either(
    r"(?:Kosten|Neben)(?:grund)?entscheidung(?:en)?",
    r"(?:Streitwert|Wert|Gegenstandswert)(?:festsetzung|entscheidung|beschluss|bemessung)",
    r"Kostenausspruch",
    rf"(?:Entscheidung|Ausspruch) (?:über|zur?) {some_words(2)}(?:Kosten|Vollstreckbarkeit)",
    r"(?:Festsetzung|Bemessung) des (?:Streit|Gegenstands|Geschäfts|Verfahrens|Beschwerde)werte?s",
)
_VALUE = r"(?:Streit|Gegenstands|Geschäfts|Verfahrens|Beschwerde)wert|Wert des \w*[Gg]egenstand\w+"
_A_SIDE = r"(?:Kläger|Beklagte|Antrag(?:stell|sgegn)er|Beigeladene|Beschwerdeführer|Angeklagte)\w*"
# The grounds of the orders on costs, value and enforcement in this case.
COSTS = Rule(
    rf"^D(?:ie|er) {_ANCILLARY} {in_clause(80)}\b{_RESTS_ON}\b",
    rf"^{_UNCONDITIONAL}(?:Der|Als|Für|Nach|Gemäß) [^,]*\b(?:{_VALUE})\b"
    r".*\b(?:festgesetzt|festzusetzen|\d (?:€|Euro|EUR))",
    rf"\b{_A_SIDE} (?:hat|trägt|haben|tragen) die (?:\w+ )?Kosten\b",
    rf"^{_UNCONDITIONAL}(?:Über d|D)ie (?:\w+ )?Kosten de[sr] (?:Rechtsstreits|\w*[Vv]erfahrens) "
    r"(?!nach|über|auf|zur?\b)",
    r"^(?:Gerichtskosten|Gerichtsgebühren|Außergerichtliche Kosten) (?:werden|sind) "
    r"(?:(?:nach|gemäß) §[^,]{0,60} )?nicht\b",
    r"^Das (?:Urteil|Verfahren) ist (?:\w+ ){0,4}(?:vollstreckbar|\w+(?:gebühren|kosten)frei)\b",
    matches=[
        "Die Festsetzung des Streitwerts beruht auf § 52 Abs. 2 GKG.",
        "Der Streitwert ist nach § 52 Abs. 2 GKG auf den Auffangwert festzusetzen.",
        "Über die Kosten des Verfahrens ist nach billigem Ermessen zu entscheiden.",
    ],
    rejects=["Der Streitwert einer Klage auf Einsicht richtet sich nach dem Interesse an ihr."],
)

# The closing advice on how, when and through whom to appeal.
ADVICE_ON_APPEAL = Rule(
    r"\b[Gg]egen (?:diese[ns]?|das|den) (?:Urteil|Beschluss|Entscheidung|Gerichtsbescheid)\b"
    rf"(?! de[sr] |, ){in_clause(80)}\b(?:Beteiligten|innerhalb|binnen)\b",
    r"\b(?:Zustellung|Bekanntgabe) diese[sr] (?:Urteils|Beschlusses|Entscheidung)\b",
    r"\bZustellung des (?:vollständigen|in vollständiger Form abgefassten) Urteils\b.*\bzu \w+en\.",
    r"\b(?:muss sich jeder Beteiligte|müssen sich die Beteiligten)\b.*\bvertreten lassen\b",
    r"^(?:Als (?:Prozessb|B)evollmächtigte|Behörden und juristische Personen des öffentlichen)\b"
    r".*\b(?:zugelassen|vertreten lassen)\b",
    r"\bBefähigung zum Richteramt\b.*\b(?:Diplomjuristen|vertreten lassen|Zusammenschlüsse)\b",
    r"\b(?:Postfach|Hausanschrift|Postanschrift)\b.*\b\d{5}\b|, \d{5} [A-ZÄÖÜ][a-zäöü]",
    r"^(?:Der Antrag|Die Beschwerde\w*|Die Revision|Sie|Er) muss (?:das|die|den) angefochtene",
    r"^Die (?:Berufung|Revision) ist nur zuzulassen, wenn\b.*\b(?:1\.|ernstliche Zweifel)",
    matches=[
        "Gegen dieses Urteil steht den Beteiligten die Berufung zu, wenn sie zugelassen wird.",
        "Vor dem Oberverwaltungsgericht muss sich jeder Beteiligte vertreten lassen.",
    ],
    rejects=["Gegen die Entscheidung des Rechtspflegers findet binnen Frist die Erinnerung statt."],
)

_IS_GIVEN = either("liegt", "liegen", "besteh(?:t|en)", "ist", "sind", "setz(?:t|en)", "hat")
_GROUND_OF_APPEAL = either(
    "[Ee]rnstliche Zweifel", "[Gg]rundsätzliche(?:r)? Bedeutung", "[Gg]rundsätzlich bedeutsam"
)
# The tests that courts recite, word for word, before they turn a request down.
FORMULA = Rule(
    rf"^(?:Eine Rechtssache \w+ {some_words(3)})?(?:Von |Eine |Die )?{_GROUND_OF_APPEAL}\b.*"
    r"\b(?:schlüssigen|klärungs\w+|Klärung|Rechtsfrage|Rechtssatz)\b",
    rf"^Eine (?:\w+ )?Divergenz\b.*\b{_IS_GIVEN}\b.*\b(?:abstrakte[nm]|bestimmten)\b.*\bRechtssatz",
    r"\bRechtssache (?:hat )?(?:keine|weder) grundsätzliche Bedeutung\b",
    r"^(?:Weder hat die Rechtssache|Die Rechtssache hat|Die Fortbildung des Rechts)\b",
    r"\bVon einer (?:weiteren|näheren|weitergehenden) Begründung\b",
    r"^(?:Gründe für (?:die|eine) Zulassung|Zulassungsgründe|Revisionszulassungsgründe)\b",
    r"^(?:Die Revision|Die Berufung|Die Rechtsbeschwerde) (?:ist|war|wird) (?:\S+ ){0,8}?"
    r"(?:zuzulassen|zugelassen)(?:\.| \(|, (?:weil|da|denn) )",
    rf"^{_UNCONDITIONAL}(?:Auch d|D)ie (?:Revision|Berufung) [^,]*\bzuzulassen\.",
    r"\bbed(?:arf|ürfen) (?:es )?nicht der (?:Zulassung der|Durchführung eines) (?:Rev|Ber)",
    r"^Eine Entscheidung des \w+gerichts zur (?:Sicherung|Fortbildung) [^,]* nicht erforderlich\.",
    r"\bnach (?:ihren|seinen) persönlichen und wirtschaftlichen Verhältnissen die Kosten\b.*"
    r"\bnicht mutwillig\b",
    r"\b(?:kann|darf)\b.*\bgrundsätzlich nur vorläufige Regelungen treffen\b",
    r"^(?:Der Beschluss|Die Entscheidung|Das Urteil) ist (?:\S+ ){0,6}?unanfechtbar(?:\.| \()",
    matches=[
        "Grundsätzliche Bedeutung hat eine Sache, wenn sie eine klärungsbedürftige Frage aufwirft.",
        "Eine grundsätzliche Bedeutung liegt vor, wenn eine Frage der Klärung bedarf.",
        "Die Revision ist nicht zuzulassen, weil kein Grund dafür vorliegt.",
    ],
    rejects=["Die Revision ist auch dann zuzulassen, wenn der Fehler nicht gerügt ist."],
)

_AMENDED = one_of("eingefügt eingeführt angefügt geändert neugefasst gestrichen aufgehoben ersetzt")
_MATERIALS = either(
    "Gesetzesbegründung",
    "Gesetzesmaterialien",
    "amtlichen? Begründung",
    "(?:Regierungs|Gesetz|Gesetzes)entwurfs?",
    "Gesetzgebungsverfahren hat",
    "Entstehungsgeschichte",
    "Rechtsausschuss(?:es)?",
    "B[TR]-Dr(?:uck)?s",
)
# What the legislature meant or changed, and when.
HISTORY = Rule(
    rf"^{in_clause(60)}\b{_MATERIALS}\b",
    rf"^{in_clause(60)}\b\w*[Gg]esetzgeber {in_clause(80)}\b(?:wollte|beabsichtigte|bezweckte)\b",
    rf"^{in_clause(120)}\b(?:wollte|beabsichtigte|bezweckte) der \w*[Gg]esetzgeber\b",
    rf"^(?!Ist |Sind |Wurde){_UNCONDITIONAL}(?=.*(?:§|Art\.|[Gg]esetz|Vorschrift))"
    rf"[^,]*\b(?:wurden? [^,]*\b{_AMENDED}|{_AMENDED} worden)[.,;]",
    rf"^Der \w*[Gg]esetzgeber (?:hat|ist) [^,]*\b(?:{_AMENDED}|begründet|ausgegangen)[.,]",
    rf"^Der \w*[Gg]esetzgeber hat .{{0,250}}\b{_AMENDED}\.",
    rf"^(?:Durch|Mit) [^,]*(?:§|Art\.|[Gg]esetz)[^,]*\b(?:ist|sind) [^,]*\b{_AMENDED} worden[.,]",
    r"^[^,]*\b(?:trat|traten|ist|sind) (?:am|mit Wirkung|zum) \d[^,]*\bin Kraft(?: getreten)?\.",
    matches=[
        "Der Gesetzgeber wollte mit § 5 den Bürgen schützen.",
        "Der Gesetzgeber hat die Frist mit dem Schutz des Bürgen begründet.",
        "§ 5 Abs. 4 ist durch das Änderungsgesetz angefügt worden.",
    ],
    rejects=["Der Gesetzgeber darf den Bürgen schützen.", "§ 5 gilt, wenn er geändert worden ist."],
)

_FARES = either(
    "(?:un)?(?:begründet|zulässig|statthaft)", "Erfolg", "erfolglos", "(?:zurück|ab)zuweisen"
)
_SO = either(r"[.;]", r" \(", ", (?:weil|da|denn|aber|jedoch) ", " und ")
# How this remedy, this ruling below or this party fares.
RESULT = Rule(
    rf"^{_UNCONDITIONAL}D(?:ie|er|as) (?:(?:nach|gemäß) §[^,]{{0,60}}? )?(?:[a-zäöü]+e )?"
    rf"(?:{REMEDY}|Begehren) (?:de[sr] {_A_SIDE} )?"
    rf"(?:ist|hat|bleibt|erweist sich|kann) (?!nicht (?:\w+ )?deshalb){some_words(5)}"
    rf"(?:zulässig, (?:aber|jedoch) (?:\w+ )?)?{_FARES}{_SO}",
    r", ha(?:t|ben) keinen Erfolg\.$|\bmit der Kostenfolge [^,]{0,80}zuweisen\.",
    rf"^{_UNCONDITIONAL}Die [^,]*Voraussetzung.* (?:ist|sind) (?:nicht )?erfüllt(?:\.| \()",
    r"\b(?:(?:revisions)?rechtlicher|rechtlichen) (?:Nach|Über)prüfung (?:\w+ ){0,3}stand\b",
    whole(
        "Berufungsurteil kann",
        r"keinen Bestand haben(?=\.)",
        "verletzt (?:den|die) Kläger(?:in)?",
        "liegen nicht vor",
        "(?:ist|sind) nicht (?:ersichtlich|festzustellen)",
        "Unstrittig",
        "Unstreitig",
    ),
    r"^Der (?:Schuld|Straf)(?:aus)?spruch [^,]*\b(?:dahin zu ändern|aufzuheben\.)",
    r"^Die (?:Beschwerde|Revisions|Berufungs)begründung (?:enthält|genügt|legt|zeigt) [^,]*\.",
    rf"^D(?:er|ie) (?:Kläger|Beklagte|Antragsteller|Antragsgegner|Beigeladene|Beschwerdeführer)n? "
    rf"(?:hat|haben|kann|können) {in_clause(30)}\b(?:keinen|einen|nicht) "
    r"(?:Anspruch|darauf berufen|mit Erfolg|glaubhaft|dargelegt)\b",
    matches=[
        "Die zulässige Klage ist nicht begründet.",
        "Der Kläger hat keinen Anspruch darauf.",
        "Die Beschwerdebegründung genügt den Anforderungen nicht.",
        "Die Voraussetzungen des § 9 LRG sind erfüllt.",
    ],
    rejects=["Die Klage eines Dritten ist zulässig.", "Die Klage ist zulässig, wenn sie eilt."],
)
