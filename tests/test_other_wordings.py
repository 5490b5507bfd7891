"""The kinds of reported fault in other courts' words. Every text is invented."""

from textwrap import fill

import pytest

from models.methods import METHODS
from rulings.errors import RulingError
from rulings.law.citations import find_cases
from rulings.law.norms import provisions_in
from rulings.read import read_text

OPENING = """Tenor

Die Berufung wird zurückgewiesen.

Gründe

I.

Der Kläger verlangt Ersatz für eingelagerte Möbel.

II.

Die Berufung ist nicht begründet.

"""
RULE = (
    "Ein Lagerhalter haftet für den Verlust des Gutes auch dann, wenn ihn kein Verschulden trifft."
)
CITED = f"{RULE[:-1]} (BGH, Urteil vom 5. Juni 2013 - III ZR 944/12)."
FINDING = "Eine Abmahnung ist für die Kündigung des Lagervertrags nicht erforderlich."
RUBRUM = "\nIn dem Rechtsstreit\ndes Klägers\ngegen\ndie Beklagte\n"


@pytest.fixture(scope="module")
def offered():
    holding = METHODS["holding"].load()

    def with_words(words, reasons):
        summary = holding.summarize(read_text(OPENING + reasons))
        return [p.text for p in summary.principles + summary.alternatives if words in p.text]

    return with_words


@pytest.mark.parametrize(
    "reasons",
    [
        f"Art. 4 der Richtlinie ist wie folgt gefasst:\n\n{RULE}",
        f"In der Gesetzesbegründung wird dazu ausgeführt:\n\n{RULE}",
        f"§ 9 der Lagerordnung lautet wie folgt.\n\n{RULE}",
        f"Die Satzung bestimmt:\n\n§ 7 Haftung\n\n(1) Das Lager ist geöffnet.\n\n(2) {RULE}",
        f'§ 9 lautet:\n\n"Das Lager ist geöffnet.\n\n{RULE}\n\nDas Nähere regelt der Vorstand."',
        f"{CITED} Anders als in dem dort entschiedenen Fall wurde hier kein Entgelt gezahlt.",
        f"{CITED} Diese Rechtsprechung findet auf Möbellager keine Anwendung.",
        f"{CITED} Für Möbellager gelten diese Erwägungen nicht.",
        f"Dem steht das Urteil des Senats nicht entgegen. {CITED} Darum geht es hier nicht.",
        f"Die herrschende Lehre ist streng. {RULE}\n\nDem ist nicht zu folgen.",
        f"Die Behörde legt das weit aus. {RULE} Diese Auslegung findet im Gesetz keine Stütze.",
        f"Die Revision macht Folgendes geltend. {RULE}\n\nDamit dringt sie nicht durch.",
        f"Die ältere Rechtsprechung war strenger. {RULE}\n\nSie ist durch die Reform überholt.",
        f"Die bisherige Judikatur war streng. {RULE}\n\nVon dieser Linie geht der Senat ab.",
        f"Maßgeblich ist die Rechtslage vor Inkrafttreten des Lagergesetzes. {RULE}",
        f"1. Rechtslage bis zum 30. Juni 1998\n\n{RULE}",
        f"Auszugehen ist von der im Jahr 1996 geltenden Fassung des Gesetzes. {RULE}",
        f"Einschlägig ist § 417 HGB in der Fassung vom 10. Mai 1897. {RULE}",
        f"Anzuwenden ist das Lagergesetz von 1931. {RULE}",
        f"Vor der Schuldrechtsreform galt ein strenger Maßstab. {RULE}",
        f"{RULE} Er hat dies mit dem Zweck begründet. Der Senat vermag dem nicht zu folgen.",
        f"{RULE} Der Einlagerer braucht Schutz. Er sieht das Lager nie. Das überzeugt nicht.",
        f"Nach § 9 der Lagerordnung gilt:\n\n{RULE}",
        f"Gemäß Art. 4 Abs. 2 der Richtlinie gilt Folgendes: {RULE}",
        f"Der Beweis fehlt.\n\nRECHTSMITTEL\n\nDie Frist beträgt einen Monat.\n\n{RULE}",
        f"Besonderheiten gelten im Zollverfahren. {RULE}",
        f"Der Beweis fehlt.\n\nDieses Urteil ist mit der Revision anfechtbar.\n\n{RULE}",
    ],
)
def test_a_rule_that_is_not_the_courts_is_never_offered(offered, reasons):
    assert offered("kein Verschulden", reasons) == []


@pytest.mark.parametrize(
    "reasons",
    [
        f"{CITED} So liegt es hier.",
        f"{CITED} Diese Rechtsprechung ist nicht überholt.",
        f"{RULE} Diese Auffassung ist nicht zu beanstanden.",
        f"{RULE} Diese Grundsätze hat das Landgericht nicht beachtet.",
        f"{RULE} Diese Auslegung benachteiligt den Lagerhalter nicht.",
        f"{RULE} Das trifft auf den Beklagten nicht zu.",
        f"{RULE} Die Revision hält ein Verschulden für nötig. Dem ist nicht zu folgen.",
        f"{RULE} Zwar wird ein Verschulden gefordert. Das überzeugt nicht.",
        f"Der Beweis fehlt.\n\nRechtsmittel\n\nDie Berufung geht fehl.\n\n{RULE}",
        f"Der Beklagte haftet dem Kläger. {CITED}",
        f"Das alte Recht ist nicht mehr anzuwenden. {RULE}",
        f"§ 9 der Lagerordnung lautet:\n\nDas Lager ist werktags geöffnet.\n\n{RULE}",
    ],
)
def test_the_courts_own_rule_is(offered, reasons):
    assert offered("kein Verschulden", reasons)


@pytest.mark.parametrize(
    "exception",
    [
        "Für Bargeld gilt dies nicht.",
        "Bargeld ist davon ausgenommen.",
        "Anders als bei Möbeln gilt dies bei Bargeld nicht.",
        "Keine Haftung besteht dagegen für Bargeld.",
        "Nicht so bei Bargeld.",
        "Das gilt für Bargeld nicht.",
        "Dies ist anders, wenn Bargeld eingelagert wird.",
        "Die Haftung entfällt jedoch bei Bargeld.",
        "Dies findet seine Grenze dort, wo Bargeld eingelagert wird.",
    ],
)
def test_a_rule_never_comes_without_its_exception(offered, exception):
    assert [t for t in offered("Verschulden", f"{RULE} {exception}") if "Bargeld" not in t] == []


@pytest.mark.parametrize(
    "before",
    [
        "Daran fehlt es.",
        "Ein solcher Fall liegt hier vor.",
        "Diese Voraussetzungen sind erfüllt.",
        "Die Kündigung der Beklagten ist wirksam.",
        "Der Fall des Klägers erfüllt diese Merkmale.",
    ],
)
def test_a_finding_is_no_rule(offered, before):
    assert offered("Abmahnung", FINDING)
    assert offered("Abmahnung", f"{before} {FINDING}") == []


@pytest.mark.parametrize(
    ("broken", "whole"),
    [
        ("Er haftet f¨ur die M¨obel.", "Er haftet für die Möbel."),
        ("Er haftet fu \u0308r die Mo \u0308bel.", "Er haftet für die Möbel."),
        ("Die Form ist ge¬\nwahrt.", "Die Form ist gewahrt."),
        ("Die Frist endete am 3.\nMai 2020.", "Die Frist endete am 3. Mai 2020."),
        (
            "Er haftet gemäß\n\n§ 1 IFG\n\ni.V.m.\n\n§ 7 IFG\n\nDritten gegenüber.",
            "Er haftet gemäß § 1 IFG i.V.m. § 7 IFG Dritten gegenüber.",
        ),
    ],
)
def test_a_broken_sentence_is_mended(broken, whole):
    assert read_text(OPENING + broken).sentences[-1].text == whole


@pytest.mark.parametrize("apart", [" ü", "ü ", "\nü\n"])
def test_umlauts_that_stand_apart_are_refused(apart):
    with pytest.raises(RulingError, match="umlauts"):
        read_text((OPENING + RULE).replace("ü", apart))


@pytest.mark.parametrize(
    ("written", "norm"),
    [
        ("§ 44 des Zwölften Buchs des Sozialgesetzbuchs", "§ 44 SGB XII"),
        ("§ 31 Sozialgesetzbuch - Fünftes Buch -", "§ 31 SGB V"),
        ("Art. 118 der Bayerischen Verfassung", "Art. 118 Bayerische Verfassung"),
        ("Art. 3 EGV 883/2004", "Art. 3 Verordnung 883/2004"),
        ("Art. 17 der Verordnung [EU] Nr. 604/2013", "Art. 17 Verordnung (EU) Nr. 604/2013"),
        ("Art. 9 der Richtlinie des Rates 92/43/EWG", "Art. 9 Richtlinie 92/43/EWG"),
        ("Paragraf 9 Absatz 2 BGB", "§ 9 Abs. 2 BGB"),
        ("Paragraph 44 des Bürgerlichen Gesetzbuchs", "§ 44 BGB"),
        ("Art. 3 Dublin III-VO", "Art. 3 Dublin III-VO"),
    ],
)
def test_a_norm_keeps_its_statute(written, norm):
    assert list(map(str, provisions_in(f"Das folgt aus {written}."))) == [norm]


@pytest.mark.parametrize(
    ("text", "court", "docket"),
    [
        (
            "BAG 4. Juni 2010 - 5 AZR 962/09 - Rn. 9; 3. Mai 2011 - 5 AZR 921/10",
            "BAG",
            "5 AZR 921/10",
        ),
        (
            "BGH, Urteil vom 4. Juni 2010 - I ZR 9/09; Urteil vom 3. Mai 2011 - 7 C 9.10",
            None,
            "7 C 9.10",
        ),
        (
            "BVerfG, Beschluss der 3. Kammer des Zweiten Senats vom 3. Mai 2011 - 2 BvR 973/08",
            "BVerfG",
            "2 BvR 973/08",
        ),
        (
            "Urteil des Bundesfinanzhofs --BFH-- vom 3. Mai 2011 VIII R 973/08",
            "BFH",
            "VIII R 973/08",
        ),
        ("BGH,Beschl.v.3.5.2011-XII ZB 981/10", "BGH", "XII ZB 981/10"),
        ("OLG Hamm, Az. 4 U 930/10, Beschl. v. 03.05.2011", "OLG Hamm", "4 U 930/10"),
        ("Urteil vom 3. Mai 2011 C - 973/08", "EuGH", "C-973/08"),
    ],
)
def test_a_citation_is_read_whole(text, court, docket):
    cited = find_cases(text)[-1]
    assert (cited.court, cited.date, cited.docket) == (court, "2011-05-03", docket)


@pytest.mark.parametrize(
    ("head", "court", "docket"),
    [
        (
            "KG, Beschluss vom 05.05.2020 - (4) 161 Ss 912/19 (201/19)\nTenor",
            "KG",
            "(4) 161 Ss 912/19 (201/19)",
        ),
        (
            "OLG Düsseldorf | VI-3 Kart 912/18 (V) | 05.05.2020\nTenor",
            "OLG Düsseldorf",
            "VI-3 Kart 912/18 (V)",
        ),
        (
            "Vorinstanz: Arbeitsgericht Bonn, 3 Ca 901/19\nLandesarbeitsgericht Köln\n4 Ta 912/20\n"
            "Beschluss vom 05.05.2020\nTenor",
            "LAG Köln",
            "4 Ta 912/20",
        ),
        (
            f"Pfälzisches Oberlandesgericht\n2 Ws 912/20\nBeschluss{RUBRUM}hat der 2. Senat "
            "auf die Beschwerde gegen den am 3. März 2020 verkündeten Beschluss des Landgerichts "
            "Landau am 5. Mai 2020 beschlossen:",
            "OLG Zweibrücken",
            "2 Ws 912/20",
        ),
        (
            "Verwaltungsgericht Halle\n1 A 912/19 HAL\nTenor berichtigt gemäß Beschluss\n"
            f"vom 2. Juni 2020\nUrteil{RUBRUM}hat die 1. Kammer, nachdem die Beteiligten am "
            "3. März 2020 zugestimmt haben, am 5. Mai 2020 für Recht erkannt:",
            "VG Halle",
            "1 A 912/19 HAL",
        ),
    ],
)
def test_a_head_gives_its_own_court_date_and_docket(head, court, docket):
    metadata = read_text(f"{head}\nDie Beschwerde wird zurückgewiesen.\nGründe\n{RULE}").metadata
    assert (metadata.court, metadata.date, metadata.docket) == (court, "2020-05-05", docket)


@pytest.mark.parametrize(
    "account",
    [
        f"2 Begründend führte es aus, es bestehe eine Haftung. {RULE}\n\n3 Sie sei streng.",
        f"2 Begründend hielt das Verwaltungsgericht fest, er hafte.\n\n3 {RULE}",
        f"2 Es hörte Zeugen.\n\n3 In rechtlicher Hinsicht folgerte es, dass er haftet. {RULE}",
    ],
)
def test_an_austrian_account_of_the_ruling_below_lasts_until_the_appeal(account):
    ruling = read_text(
        "Spruch\n\nDie Revision wird zurückgewiesen.\n\nBegründung\n\n"
        f"1 Das Verwaltungsgericht wies die Beschwerde ab.\n\n{account}\n\n"
        f"4 Gegen dieses Erkenntnis richtet sich die Revision.\n\n5 {FINDING}"
    )
    voices = {sentence.text: sentence.voice for sentence in ruling.sentences}
    assert (voices[RULE], voices[FINDING]) == ("lower_court", "court")


@pytest.mark.parametrize(
    ("head", "docket"),
    [
        ("Verwaltungsgerichtshof 05.05.1978 78/05/0912", "78/05/0912"),
        ("Verwaltungsgerichtshof\nErkenntnis vom 05.05.1978\nZl. 0912/77", "0912/77"),
        ("Verwaltungsgerichtshof, Erkenntnis vom 05.05.1978 - 1912/77", "1912/77"),
    ],
)
def test_an_old_austrian_docket_tells_which_verwaltungsgerichtshof(head, docket):
    metadata = read_text(
        f"{head}\nSpruch\nDie Beschwerde wird abgewiesen.\nGründe\n{RULE}"
    ).metadata
    assert (metadata.court, metadata.date, metadata.docket) == ("VwGH", "1978-05-05", docket)


@pytest.mark.parametrize("width", [85, 1000])
@pytest.mark.parametrize("layout", ["{top}{page}\n{n}\n\n", "{n}\n{top}{page}\n\n"])
def test_the_numbers_of_short_pages_are_no_randnummern(layout, width):
    page, top = fill(f"{RULE} {FINDING} " * 3, width), "Tenor\nDer Antrag wird abgelehnt.\nGründe\n"
    pages = (layout.format(n=n, page=page, top=top * (n == 1)) for n in range(1, 6))
    ruling = read_text("".join(pages) + RULE)
    assert {paragraph.margin_number for paragraph in ruling.paragraphs} == {None}


@pytest.mark.parametrize(
    ("written", "cited"),
    [
        ("BGE 137 III 901 E. 2; BGE 99 Ia 9", [("BGer", None, None)] * 2),
        ("VfGH 3.5.2011, G 973/08", [("VfGH", "2011-05-03", "G 973/08")]),
        ("VfGH vom 3. Mai 2011, E9731/2010 = VfSlg 99.001", [("VfGH", "2011-05-03", "E9731/2010")]),
        ("VfSlg. 99.001/2011", [("VfGH", None, None)]),
        ("Bescheid vom 3.5.2011, G 973/08", []),
    ],
)
def test_swiss_and_austrian_citations_are_read(written, cited):
    assert [(case.court, case.date, case.docket) for case in find_cases(written)] == cited


@pytest.mark.parametrize(
    ("ending", "outcome"),
    [
        ("erklärt der Gerichtshof die Beschwerde einstimmig für unzulässig.", "dismissed"),
        (
            "entscheidet der Gerichtshof einstimmig: "
            "Die Individualbeschwerde wird für unzulässig erklärt.",
            "dismissed",
        ),
        (
            "entscheidet der Gerichtshof einstimmig:\n\n1. Die Beschwerde wird für zulässig "
            "erklärt.\n\n2. Artikel 6 der Konvention ist verletzt worden.",
            "granted",
        ),
    ],
)
def test_an_application_that_the_egmr_finds_inadmissible_is_dismissed(ending, outcome):
    ruling = read_text(
        "Europäischer Gerichtshof für Menschenrechte\n\nSACHVERHALT\n\nEr verlor seinen Prozess."
        f"\n\nRECHTLICHE WÜRDIGUNG\n\n{RULE} Aus diesen Gründen {ending}"
    )
    assert ruling.metadata.outcome == outcome
