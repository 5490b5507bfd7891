"""The words that any ruling may have, and that say nothing of what this one is about."""

from rulings.german.words import word_set
from rulings.law.parties import ALL_PERSONS

# Those who take part in proceedings, by the start of their name: "Klägerin", "Beklagten".
PARTIES = (*ALL_PERSONS, "Partei", "Mitangeklagte")
NO_TERM_STARTS = (
    *PARTIES,
    *word_set("""
    Revisions Rechtsbeschwerde Beschwerdege Beschwerdeverf Beschwerdeent Beschwerdebegr Senat
    Berufungsu Berufungsv Berufungsi Urteils Beschlussf Entscheidungsf Entscheidungsgr Streitwert
    Zulassungsa Zulassungsv Zulassungsgr Hauptsache Bundes Geschädigte Prozessbevollm Anhaltspunkt
    Verfahrensbevollm Generalbundes Streitj Streitf Streitz Tatricht Vorinst Sachrüge Klagea
    Ausgangsverf Ausgangsger Klagegr Klagebeg Rechtsmittelgr Rechtsmittelverf Mitglieds
    """),
)
NO_TERM_ENDS = tuple(
    word_set("""
    gericht gerichte gerichtshof senat kammer rechtsprechung streitwert auffangwert schriftsatz
    buchst gesetzbuch gerichtsgesetz
    """)
)
NO_TERM_AT_ALL = word_set("""
    Euro Buchst Halbsatz Satz Absatz Nummer Ziffer Artikel Anlage Seite Blatt Deutschland Berliner
    Schweizer Hamburgische Europäische Vereinigte Königreich Freistaat Rheinland Saarbrücke
    Gelsenkirche Schuldnerin Gläubigerin Verwalterin Insolvenzschuldnerin Gesellschafterin Zedentin
    Geschäftsführerin Erblasserin Verkäuferin Patientin Rechtsanwältin Staatsanwältin Kindesmutter
    Arbeitgeberin Zeugin Zeuge Staatsanwaltschaft Kostenentscheidung Gegenstandswert Beschwerde
    Berufung Revision Rechtsmittel Klage Antrag Urteil Beschluss Beschluß Bescheid Verfügung Rüge
    Rechtsstreit Rechtssache Gerichtsverfahren Verordnung Richtlinie Verurteilung Rechtsverfolgung
    Vorsitzende Richter Betracht Fassung Verhandlung Entscheidung Vorschrift Ausführung Begründung
    Feststellung Voraussetzung Umstand Grund Fall Auffassung Ansicht Präsidentin Erbin Nachprüfung
    Prüfung Würdigung Gesichtspunkt Stellen Frage Zeitpunkt Zusammenhang Sinn Weise Stand Auswirkung
    Schreiben Vorbringen Vortrag Erwägung Regelung Zweifel Bedenken Instanz Anwendung Beurteilung
    Verfassungsbeschwerde Vorabentscheidungsersuchen Thüringer Jedenfall Fälle Deutsche Unbefugte
    Patentinhaberin Tribunale Cour Order Aktenseite Aktenband Teilantrag Klageinteresse
    Tatbestandsvariante Klageverfahren Eilverfahren Feststellungsantrag Beschwerdeantrag
    Rechtsfortbildungsbedarf Ermittlungsrichter Richterin Vorverurteilung Klasse Signatur Ersten
    Zweiten Berücksichtigung Klarstellung Gesamtwürdigung Gesamtbetrachtung Thematik Für Regierende
    Anhalt Hanseatische Westfalen Holstein Pfalz
    Unterabsatz Begehren Weitere Weiteren Aussicht Erfolg
    Informationsfreiheitsgesetz Informationszugangsgesetz Tatbestandsvoraussetzung Aktenzeichen
    Streitstand Rechtsauffassung Rede Ermangelung Zweite Konsequenz Hergabe Verbindung Band Stütze
    Überwiegende Tatvariante Anspruchsvoraussetzung Beschwerdefall Kollegium
""")
# These make a term only with an adjective: "unentgeltliche Leistung".
NO_TERM_ALONE = word_set("""
    Verbot Wissen Anerkennung Veränderung Verbreitung Verweigerung Offenlegung Bestellung Verlegung
    Einstufung Ausnahme Wohl Schutz Format Kategorie Quelle Sitzung Rechtsposition Adresse Erklärung
    Vertreter Betrieb Vermögen Ausland Beauftragung Spiel Befriedigung Übergabe Bild Angebot
    Vordruck Standort Zugriff Spanne Verwenden Erwähnung Leistende Karte Lager Zeichnung Produkt
    Zahl Teilsatz Planung Anschrift Erfüllung Exemplar Quartier Verkehr Abwendung Herkunft
    Verkürzung Gelände Errichtung Führung Zustand Stellung Ereignis Element Billigung Anfertigen
    Verwendung Prozess Einwendung Besorgnis Tabelle Rate Paket Schriftstück Vertrag Landratsamt
    Auskunftsbegehren Informationsbegehren Kanzlei Lebensgefährtin Verletzte Bürgermeister
    Rückzahlung Einstellung Anmeldung Lieferung Bereitstellung Bekanntgabe Erstellung Berechnung
    Nachholung Ermäßigung Kenntnisnahme Gefährdung Zugänglichmachung Übermittlung Überlassung
    Erteilung Gewährung Festsetzung Bereithalten Verdacht Untersuchung Beschaffung Abwägung
    Ungültigkeit Einhaltung Ausübung Herausgabe Übersendung Täter Tat Angelegenheit Maßnahme Aufgabe
    Interesse Unternehmen Behörde Einrichtungen Einrichtung Organisation Institut Organ Träger
    Mitglied Ort Stunde Termin Nachmittag Lebensjahr Alter Menge Mittelpunkt Eigenschaft Fähigkeiten
    Beziehung Gemeinschaft Wahrscheinlichkeit Beeinträchtigung Beanstandung Ausspruch Vorbereitung
    Zusammenarbeit Aufnahme Anwendungsbereich Lebenssachverhalt Geschehensablauf Gesamtgeschehen
    Fortführung Verringerung Beantragung Einlegung Einholung Einreichung Geltendmachung Eintritt
    Einsatz Erhebung Begehung Verhängung Aufrechterhaltung Zustandekommen Funktionsweise
    Arbeitsweise Ausprägung Erkenntnisse Erlangte Ergänzende Berechtigten Versicherten Aufrechnende
    Einsprechende Antwort Rechtsfrage Rechtsanwendung Gesetzesverständnis Begründetheit Zulässigkeit
    Unzulässigkeit Wirksamkeit Unwirksamkeit Prozentpunkt Geldbetrag Betrag Mitteilung Bestätigung
    Aufforderung Anspruchsteller Anspruchsgegner Anspruchsgrundlage Klageforderung Verfahrensordnung
    Geschäft Strafprozessordnung Zivilprozessordnung Verwaltungsgerichtsordnung
    Finanzgerichtsordnung Widerspruchsbescheid Antragsschrift Streitigkeit Verbleib Hindernis
    Adressat Empfänger Partner Leistung Anordnung Ablehnung Bewilligung Zulassung Eröffnung
    Versagung Bemessung Anpassung Anzeige Nutzung Sicherung Beteiligung Übertragung Herstellung
    Ausgleich Eingriff Gebrauch Stoff Verwaltung Nachricht Meldung Verwerfung Zurückverweisung
    Darstellung Rechtsauffassung Schrifttum Literatur Gesetzgeber Gesetzesbegründung
    Gesetzesmaterialien Rechtsfehler Wortlaut Auslegung Sachverhalt Tatbestand Tatbestandsmerkmal
    Rechtsfolge Rechtslage Rechtsordnung Rechtsvorschrift Rechtsgrundlage Monat Zeitraum Ehefrau
    Ehemann Vater Mutter Sohn Tochter Herr Frau Firma Stadt Land Höhe Entstehungsgeschichte
    Fallgestaltung Konstellation Fallkonstellation Einzelfall Verfahrensrüge Landkreis Bundesland
    Verhalten Handlung Vorgang Tätigkeit Zahlung Rechtsverletzung Rechtsverhältnis Rechtspflicht
    Rechtsverkehr Rechtsstellung Regelungslücke Ausschluss Vorteil Nachteil Durchführung Überprüfung
    Verpflichtung Finanzamt Ministerium Dritten Dritte Klärung Richtigkeit Rechtssatz
    Verfahrensgrundrecht Öffentlichkeit Kommunikation Verteilung Erbringung Zustimmung Garantie
    Bekanntmachung Anfertigung Zusendung Äußerung Offenbarung Bund Bescheidung Tathandlung
    Name Pflicht Stelle Vereinbarung Überzeugung Verhinderung Schuldverhältnis Interessenabwägung
    Ersatz Ausgestaltung Nichtigerklärung Verwirklichung Original Liste Belastung Verarbeitung
    Weitergabe Prognose Rechtmäßigkeit Rechtswidrigkeit Berechtigte Störung Fahrzeug Änderung Mail
    Unabhängigkeit Bezirksregierung Ausschlusstatbestand Ausnahmetatbestand Erkenntnismöglichkeit
""")
# Apt, but seldom what a reader would look a ruling up by.
LESSER_TERMS = word_set("""
    Schuldner Gläubiger Insolvenzschuldner Verwalter Anfechtungsgegner Arbeitnehmer Arbeitgeber
    Mandant Anwalt Information Dokument Unterlage Akte Forderung Verbindlichkeit Gesellschaft Masse
    Insolvenzverfahren Insolvenzgläubiger Rechtshandlung Hauptverhandlung Freiheitsstrafe Kommission
    Schuldspruch Strafausspruch Strafbarkeit Straftat Straftatbestand Mitarbeiter Sachbearbeiter
    Arbeitsverhältnis Verfahrenseröffnung Insolvenzeröffnung Auskunftserteilung Beratung Kunde
    Gesamtfreiheitsstrafe Einzelfreiheitsstrafe Nichtzulassungsbeschwerde Vertragspartner Opfer
    Daten Einsicht Auskunft Rat Union Parlament Vorlage Wert Zwischenverfahren Verfahrensart
    Widerklage Vorprozess Gespräch Niederschrift Anordnungsanspruch Anordnungsgrund Beiordnung
    Zugang Ausschlussgrund Ablehnungsgrund Versagungsgrund Anschlussrevision Konto Zahlungsanspruch
    Einsichtnahme Auftraggeber Unternehmer Rechtsverteidigung Erfolgsaussicht
""")
# Stems of adjectives that tie a noun to this ruling, or only point at it.
NO_ATTRIBUTE = word_set("""
    wichtig ehemalig beteiligt beschäftigt gezogen gesetzt aufgenommen ursprünglich unbekannt
    alternativ ausgesprochen angeliefert mehrfach vorgenannt näher komplett gestellt
    angesprochen ausdrücklich zukünftig verauslagt angefochten angegriffen vorliegend weiter genannt
    streitig streitgegenständlich streitbefangen ander entsprechend jeweilig betreffend betroffen
    begehrt beantragt erforderlich gemacht solch maßgeblich konkret einzeln sämtlich bestimmt
    derartig übrig erst zweit dritt hiesig fraglich beklagt klagend verfahrensgegenständlich erhoben
    eingelegt zugelassen festgestellt getroffen behauptet gewährt erfolgt geleistet erteilt
    vorgelegt stehend liegend bestehend enthalten eigen gesamt beid mehrer verschieden etwaig
    möglich sogenannt bisherig damalig später früher zuständig einschlägig notwendig geboten gegeben
    vorhanden vorgesehen geschlossen eröffnet gewünscht besonder bloß bedeutsam detailliert
    vollständig teilweis aktuell geltend umstritten restlich beauftragt geplant geprüft beabsichtigt
    umfassend zusätzlich erbeten verlangt angefordert gezahlt erlangt vereinbart nachteilig
    angemeldet tatsächlich erstinstanzlich gegenständlich vorgenommen entstanden bezeichnet bestellt
    dortig zulässig statthaft hinreichend ausreichend sonstig folgend letzt gleich geführt erbracht
""")
# These lead to something else, and so can neither open a title nor end one.
LEADING_ON = word_set("""
    Zusammenhang Rahmen Weg Sinn Sinne Grundlage Hinblick Blick Bezug Fall Zeit Zeitpunkt Zeitraum
    Jahr Grund Annahme Auffassung Ansicht Meinung Begründung Vorliegen Bestehen Frage Folge Zweck
    Blatt Gegenstand Teil Seite Form Gestalt Fassung Maßgabe Berücksichtigung Anwendung
    Gesichtspunkt Lasten Gunsten Verhältnis Ergebnis Umstand Rechtsprechung Entscheidung
    Feststellung Ausführung Regelung Vorschrift Bestimmung Wortlaut Betrag Euro Monat Tag Ende
    Beginn Ablauf Vermögen Möglichkeit Art Urteil Beschluss Bescheid Schreiben Antrag Tateinheit
    Verfügung Interesse Sicht Würdigung Erlass Gesetz Satz Rücksicht Höhe Voraussetzung Verfahren
    Beurteilung Prüfung Auslegung Einwand Nachteil Vortrag Vorbringen Angabe Aussage Erwägung
    Hinweis Ziel Wille Bedeutung Inhalt Umfang Verletzung Recht Tatbestandsvariante
    Gesetzesbegründung Systematik Legaldefinition Klasse Haushaltsjahr Bezirk Einzelheit
    Einzelheiten Exemplar Tätigkeit Restbetrag Vorfeld Lauf Laufe Hintergrund Vertreter Erste Ersten
    Person Bereich Thematik Stand Vorentscheidung Anzahl Kopie Ablichtung Gewährung Erteilung
    Mitglied Gesetzgeber Frau Herr Herrn Amts Billigkeit Regel
""")
MEN = ("er", "ant", "ent", "anwalt", "arzt", "ist", "erbe")  # how nouns for them end
