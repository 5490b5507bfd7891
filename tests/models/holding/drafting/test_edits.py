"""Every sentence here is invented."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.holding.drafting.edits.citations import drop_citations
from models.holding.drafting.edits.norms import name_act, name_provision
from models.holding.drafting.edits.references import points_back
from models.holding.drafting.edits.steps import OPENING_STEPS, edit
from models.holding.drafting.edits.ties import (
    drop_inner_asides,
    drop_inner_connectives,
    drop_opening_aside,
    drop_opening_connective,
    strip_frame,
)
from models.holding.drafting.edits.word_order import _leaving_the_adverbial
from rulings.ruling import Sentence
from tests.models.marks import meaning_marks

SAME = None


def check(step, text, expected, word_order):
    assert step(text, word_order) == (expected or text)


@pytest.mark.parametrize(
    ("text", "expected", "citations"),
    [
        (
            "Der Verleiher haftet (vgl. BGH, NJW 2005, 1; Muster, 3. Aufl.).",
            "Der Verleiher haftet.",
            ["BGH, NJW 2005, 1", "Muster, 3. Aufl."],
        ),
        (
            "Der Verleiher haftet (dazu oben II 1), wenn er trödelt.",
            "Der Verleiher haftet, wenn er trödelt.",
            [],
        ),
        ("Der Verleiher haftet (§ 599 BGB a.F.).", SAME, []),
        ("Der Verleiher haftet (nicht aber sein Erbe, vgl. BGHZ 1, 2).", SAME, []),
        ("Ein (verdecktes) Treuhandverhältnis genügt.", SAME, []),
        ("Eine (zu) kurze Frist genügt.", SAME, []),
        ("Es gilt § 9 LRG (in der bis 2004 geltenden Fassung, BGBl. I 1).", SAME, []),
        ("Da er säumt, vgl. BGH, NJW 2005, 1, ist er ersatzpflichtig.", SAME, []),
    ],
)
def test_citations(text, expected, citations):
    assert drop_citations(text) == (expected or text, citations)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Ist der Mieter - wie hier - in Verzug, haftet er.",
            "Ist der Mieter in Verzug, haftet er.",
        ),
        (
            "Der Mieter haftet entgegen der Auffassung der Revision nicht.",
            "Der Mieter haftet nicht.",
        ),
        (
            "Der Mieter haftet, wie der Senat bereits entschieden hat, nicht.",
            "Der Mieter haftet nicht.",
        ),
        ("Der Mieter haftet, wie ausgeführt, wenn er säumt.", "Der Mieter haftet, wenn er säumt."),
        ("Der Mieter haftet, , wie ausgeführt, nicht.", "Der Mieter haftet,  nicht."),
        ("Hat wie hier der Mieter gekündigt, haftet er.", "Hat der Mieter gekündigt, haftet er."),
        ("Der Mieter haftet, wie das Amtsgericht zu Recht annimmt.", "Der Mieter haftet."),
        (
            "Der Mieter haftet entgegen einer im Schrifttum vertretenen Ansicht nicht.",
            "Der Mieter haftet nicht.",
        ),
        ("Der Mieter haftet nach der Überzeugung der Kammer nicht.", "Der Mieter haftet nicht."),
        (
            "Unerheblich ist nach der Ansicht des BGH, der sich der Senat anschließt, ob er zahlt.",
            "Unerheblich ist, ob er zahlt.",
        ),
        ("Mietern - wie dem Kläger - steht Ersatz zu.", "Mietern steht Ersatz zu."),
        ("In einem Fall wie hier der Untermiete haftet der Mieter.", SAME),
        ("Der Mieter haftet auf Antrag des weiteren Beteiligten.", SAME),
        ("Der Mieter haftet im übrigen Gebäude nicht.", SAME),
        ("Der Mieter haftet - anders als der Pächter - nicht.", SAME),
        ("Der Mieter haftet nach der bisherigen Rechtsprechung nicht.", SAME),
        ("Ein Mangel liegt nach der Auffassung des Mieters vor.", SAME),
        ("Der Mieter hat die Pflichten, die nach der Rechtsprechung bestehen.", SAME),
        ("Ein Verhalten ist nach der Rechtsprechung eines Obergerichts erlaubt.", SAME),
        ("Fehlt nach der Überzeugung des Gerichts ein Mangel, haftet der Mieter.", SAME),
        ("Er haftet, wenn das Dach entgegen der Annahme der Parteien undicht ist.", SAME),
        (
            "Die Pflege, die er schuldet, ist, wie ausgeführt, nicht teuer.",
            "Die Pflege, die er schuldet, ist nicht teuer.",
        ),
    ],
)
def test_inner_asides(text, expected, word_order):
    check(drop_inner_asides, text, expected, word_order)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Entgegen der Ansicht des Amtsgerichts ist der Vermieter zur Auskunft verpflichtet.",
            "Der Vermieter ist zur Auskunft verpflichtet.",
        ),
        (
            "Nach diesen Maßstäben kommt es auf den Zugang nicht an.",
            "Auf den Zugang kommt es nicht an.",
        ),
        ("Nach Ansicht der Revision ist der Vermieter zur Auskunft verpflichtet.", SAME),
    ],
)
def test_opening_aside(text, expected, word_order):
    check(drop_opening_aside, text, expected, word_order)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Vielmehr genügt es, wenn der Bürge zahlt.", "Es genügt, wenn der Bürge zahlt."),
        (
            "Daher ist der Anspruch auf Rückgabe nicht verjährt.",
            "Der Anspruch auf Rückgabe ist nicht verjährt.",
        ),
        (
            "Danach richtet sich die Vergütung nicht nach dem Erfolg.",
            "Die Vergütung richtet sich nicht nach dem Erfolg.",
        ),
        (
            "Vielmehr billigt das Gesetz dem Finder einen Lohn zu.",
            "Das Gesetz billigt dem Finder einen Lohn zu.",
        ),
        ("Auch nicht verbriefte Rechte sind pfändbar.", SAME),
        ("Darum handelt es sich bei einer Mahnung nicht.", SAME),
        ("Danach kann der Käufer nicht mehr zurücktreten.", SAME),
        ("Dagegen ist die Beschwerde nicht statthaft.", SAME),
        ("Dagegen wandte sich der Bürge.", SAME),
        ("Dagegen erhebt der Bürge keine Rügen.", SAME),
        ("Damit soll der Bürge gewarnt werden.", SAME),
        ("Damit wird die Haftung auf Zinsen erstreckt.", SAME),
        ("Danach bestimmt sich die Höhe der Schuld.", SAME),
        ("Im Übrigen ist die Klage unbegründet.", SAME),
        ("Daneben haftet der Bürge nur für Zinsen.", SAME),
        ("Auch soweit der Käufer zahlt, haftet er.", SAME),
        ("So verhält es sich auch bei einer Bürgschaft.", SAME),
        (
            "Daher ist dem Kaufpreis der Wert der Sache gegenüberzustellen.",
            "Dem Kaufpreis ist der Wert der Sache gegenüberzustellen.",
        ),
        ("Ebenso wenig haftet der Bürge.", SAME),
        ("Daher ist unerheblich, ob der Bürge zahlt.", "Unerheblich ist, ob der Bürge zahlt."),
        (
            "Somit handelt es sich bei einer Bürgschaft um ein Dauerschuldverhältnis.",
            "Bei einer Bürgschaft handelt es sich um ein Dauerschuldverhältnis.",
        ),
        ("Somit wird vermutet, dass der Bürge zahlt.", SAME),  # and no "Es" stands in
    ],
)
def test_opening_connective(text, expected, word_order):
    check(drop_opening_connective, text, expected, word_order)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Der Bürge haftet jedoch nicht.", "Der Bürge haftet nicht."),
        ("Zahlt der Bürge, ist er deshalb frei.", "Zahlt der Bürge, ist er frei."),
        ("Der Bürge haftet nicht deshalb, weil er zahlt.", SAME),
        ("Die Höhe richtet sich danach, in welchem Umfang er zahlt.", SAME),
        ("Der Bürge haftet zwar, kann aber aufrechnen.", SAME),
        ("Der Bürge ist frei, kann aber zahlen.", SAME),
        ("Ein Bürge, der zahlt, ist frei, kann aber aufrechnen.", SAME),
        ("Der Bürge haftet nach der Klage, aber vor dem Urteil.", SAME),
        ("Der Bürge trägt die damit verbundenen Kosten.", SAME),
        ("Der Bürge wendet sich dagegen, dass er haften soll.", SAME),
        ("Der Bürge ist dagegen geschützt, dass die Schuld wächst.", SAME),
        ("Ist der Bürge zudem säumig, schuldet er Zinsen.", SAME),
        ("Zahlt der Bürge dennoch, trägt er den Schaden.", SAME),
        ("Wenn auch nicht jeder Fehler schadet, haftet der Bürge.", SAME),
        ("Zahlt der Bürge, erkennt er damit die Schuld an.", SAME),
        ("Fehlt die Form, haftet der Bürge gleichwohl.", SAME),
        ("Der Bürge wahrt die danach erforderliche Form.", SAME),
        ("Der Vertrag bleibt im Übrigen wirksam.", SAME),
        ("Der Bürge haftet darüber hinaus nur für Zinsen.", SAME),
        ("Die Miete einerseits, die Pacht andererseits sind zu trennen.", SAME),
        ("Gründe sind auch nicht sonst ersichtlich.", SAME),
        ("Zahlt der Bürge dagegen, ist er frei.", "Zahlt der Bürge, ist er frei."),
    ],
)
def test_inner_connective(text, expected, word_order):
    check(drop_inner_connectives, text, expected, word_order)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Vorzugswürdig ist die Auffassung, dass der Bürge nur haftet, wenn er gemahnt wurde.",
            "Der Bürge haftet nur, wenn er gemahnt wurde.",
        ),
        (
            "Daraus folgt, dass die Kündigung keine Abmahnung voraussetzt.",
            "Die Kündigung setzt keine Abmahnung voraus.",
        ),
        (
            "Zu Recht hat das Berufungsgericht angenommen, dass ein Verzicht nicht wirksam ist.",
            "Ein Verzicht ist nicht wirksam.",
        ),
        (
            "Das FG hat zu Recht entschieden, dass ein Verzicht nicht wirksam ist.",
            "Ein Verzicht ist nicht wirksam.",
        ),
        (
            "Das Landgericht hat übersehen, dass ein Verzicht nicht wirksam ist.",
            "Ein Verzicht ist nicht wirksam.",
        ),
        (
            "Sie ist dahin zu entscheiden, dass ein Verzicht nicht wirksam ist.",
            "Ein Verzicht ist nicht wirksam.",
        ),
        ("Die Frage ist bei Arglist dahin zu entscheiden, dass ein Verzicht wirksam ist.", SAME),
        ("In der Rechtsprechung des OLG ist anerkannt, dass ein Verzicht wirksam ist.", SAME),
        (
            "Daraus folgt, dass der Anspruch nicht untergeht und auch nicht verjährt.",
            "Der Anspruch geht nicht unter und verjährt auch nicht.",
        ),
        ("Geklärt ist, dass ein Verzicht nicht wirksam ist.", "Ein Verzicht ist nicht wirksam."),
        ("Das Landgericht hat angenommen, dass ein Verzicht wirksam ist.", SAME),
        ("Zu Unrecht hat das Berufungsgericht angenommen, dass ein Verzicht wirksam ist.", SAME),
        (
            "Nicht zu Recht hat das Berufungsgericht angenommen, dass ein Verzicht wirksam ist.",
            SAME,
        ),
        ("Daraus folgt nicht, dass ein Verzicht wirksam ist.", SAME),
        ("Der Senat neigt dazu, dass ein Verzicht wirksam ist.", SAME),
        ("Daraus folgt, dass der Bürge haftet und der Schuldner frei wird.", SAME),
        ("Daraus folgt, dass der Bürge haftet und dass er zahlen muss.", SAME),
        ("Daraus folgt, dass der Bürge nicht haftet, sondern frei wird.", SAME),
        ("Daraus folgt, dass der Bürge die Ware prüft und abnimmt.", SAME),
        ("Zu Recht hat das Landgericht angenommen, dass der Bürge frei sei.", SAME),
        (
            "Daraus folgt, dass der Bürge zahlen und auch liefern muss.",
            "Der Bürge muss zahlen und auch liefern.",
        ),
        (
            "Daraus folgt, dass dann, wenn der Bürge zahlt, der Schuldner frei wird.",
            "Wenn der Bürge zahlt, wird der Schuldner frei.",
        ),
        (
            "Es ist festzuhalten, dass ein Bürge, der zahlt, die Forderung erwirbt (§ 774 BGB).",
            "Ein Bürge, der zahlt, erwirbt die Forderung (§ 774 BGB).",
        ),
        (
            "Daher ist auf die erste Frage zu antworten, dass Art. 4 der Richtlinie 2031/9/EU "
            "dahin auszulegen ist, dass er Radfahrer schützt.",
            "Art. 4 der Richtlinie 2031/9/EU ist dahin auszulegen, dass er Radfahrer schützt.",
        ),
    ],
)
def test_frames(text, expected, word_order):
    assert edit(text, [strip_frame], word_order)[0] == (expected or text)


@pytest.mark.parametrize(
    "text",
    [
        "Unzutreffend hat das Berufungsgericht angenommen, dass ein Verzicht wirksam ist.",
        "Das Bundesamt hat entschieden, dass ein Verzicht wirksam ist.",
        "Der Senat geht mit der Revision zu ihren Gunsten davon aus, dass ein Bürge haftet.",
        "Ein Beweisantrag darf nicht aus den genannten Gründen abgelehnt werden.",
        "Ein Mietvertrag kann aus diesen Gründen gekündigt werden.",
        "Ein Bürge haftet nur nach diesen Grundsätzen.",
        "Ein Vermieter hat unter Umständen wie hier keinen Anspruch auf Miete.",
        "Ein Bürge haftet nur in dem Umfang, wie oben dargelegt.",
        "Ein Mangel muss zur Überzeugung des Gerichts feststehen.",
        "Auch befristet beschäftigte Arbeitnehmer haben Anspruch auf Urlaub.",
        "Ein Bürge haftet nach der Rechtsansicht einiger Gerichte auch für Zinsen.",
        "Eine Kündigung ist entgegen der Revision des Beklagten wirksam.",
        "Weiter reicht die Haftung eines Bürgen für Zinsen nicht.",
        "Daneben verbleibt kein Raum für einen Anspruch aus Delikt.",
        "Danach entsteht kein Anspruch eines Darlehensgebers auf Zinsen mehr.",
        "Ist der Bürge gemahnt, zahlt er jedoch nicht, so ist der Gläubiger zur Klage befugt.",
    ],
)
def test_words_that_only_look_like_a_tie_stay(text, word_order):
    assert edit(text, OPENING_STEPS, word_order)[0] == text


def test_the_verb_never_makes_a_reason_of_what_may_be_an_attribute(word_order):
    text = "Danach scheidet eine Geltung des in § 9 geregelten Tarifs aufgrund einer Zusage aus."
    assert "scheidet aufgrund" not in drop_opening_connective(text, word_order)


def test_the_verb_leaves_its_complement_behind_it(word_order):
    moved = word_order.main_clause("ist", "die Klausel zum Inhalt des Vertrags geworden.")
    assert moved == "Die Klausel ist zum Inhalt des Vertrags geworden."


@pytest.mark.parametrize(
    ("subject", "verb", "rest"),
    [
        ("R", "erhob", "am 2. Dezember 2031 Klage."),
        ("die Klägerin", "kündigte", "mit Schreiben vom 2. Mai 2031."),
        ("jeder", "hat", "nach Maßgabe des Gesetzes ein Recht auf Einsicht."),
        ("die Abtretung", "ist", "nach § 134 BGB nichtig."),
        ("§ 9 LRG", "ist", "auf geliehene Räder anwendbar."),
        ("die Klage", "ist", "als Leistungsklage statthaft."),
    ],
)
def test_the_verb_leaves_its_adverbial_behind_it(subject, verb, rest, word_order):
    moved = word_order.main_clause(verb, f"{subject} {rest}")
    assert moved == f"{subject[0].upper()}{subject[1:]} {verb} {rest}"


@pytest.mark.parametrize(
    ("phrase", "chance", "length"),
    [
        ("Die Verjährung gemäß § 9 LRG", 0.1, 6),
        ("Die Verjährung gemäß § 9 LRG", 0.2, 0),
        ("Die Verjährung gemäß § 9 LRG", 0.4, 2),
        ("Die Sperre mit der Klage", 0.4, 0),
        ("Der Anspruch auf Zahlung", 0.4, 4),
    ],
)
def test_what_may_be_the_verbs_goes_behind_it_or_the_edit_is_refused(phrase, chance, length):
    assert _leaving_the_adverbial(phrase.split(), {2: chance}) == length


def test_the_verb_never_follows_two_bare_nouns(word_order):
    moved = word_order.main_clause("sind", "Pächter Besitzer im Sinne des Gesetzes.")
    assert moved in (None, "Pächter sind Besitzer im Sinne des Gesetzes.")


def test_a_conjunction_goes_before_the_aside_behind_it(word_order):
    text = "Denn nach ständiger Rechtsprechung haftet der Bürge nicht für die Kosten."
    assert edit(text, OPENING_STEPS, word_order)[0] == "Der Bürge haftet nicht für die Kosten."


def test_a_provision_is_named_only_where_one_norm_is_meant():
    text = "Diese Vorschrift gilt auch für Erben."
    one = Sentence(0, "Nach § 599 BGB haftet der Verleiher nur für Vorsatz.", 0)
    two = Sentence(0, "Anders als § 276 BGB mildert § 599 BGB die Haftung.", 0)
    assert name_provision(text, 0, [one]) == (
        "§ 599 BGB gilt auch für Erben.",
        one,
    )
    assert name_provision(text, 0, [two]) is None
    assert name_provision("Die Weite der Norm ist gewollt.", 1, [one]) is None
    assert name_provision(text, 0, [Sentence(0, "Es gilt § 3 der Satzung.", 0)]) is None


ACT = "Verordnung (EU) Nr. 999/2031"
OTHER_ACT = "Verordnung (EG) Nr. 888/1999"


@pytest.mark.parametrize(
    ("earlier", "text", "named"),
    [
        ([f"Es gilt die {ACT}."], "Art. 7 der Verordnung schützt Radfahrer.", True),
        ([f"Es gilt die {ACT}."], "Die Verordnung eines Arztes ist nötig.", False),
        (
            [f"Es gilt die {ACT}.", f"Es galt die {OTHER_ACT}."],
            "Art. 7 der Verordnung gilt.",
            False,
        ),
        (
            [
                f"Es gilt die {ACT} zur Aufhebung der {OTHER_ACT} (im Folgenden: Verordnung).",
                "Anders ist die Verordnung (EG) Nr. 777/2000.",
            ],
            "Ein Ausgleich nach der Verordnung verjährt nicht.",
            True,
        ),
        ([f"Es gilt die {ACT}."], "Art. 7 der Verordnung über Lastenräder gilt.", False),
        ([f"Die {ACT} weicht der Lastenradverordnung."], "Art. 7 der Verordnung gilt.", False),
        ([f"Die {ACT} weicht der Verordnung Nr. 5/2032."], "Art. 7 der Verordnung gilt.", False),
        ([f"Die {ACT} (fortan: Verordnung) gilt."], "Die Verordnung neuer Mittel ist frei.", False),
    ],
)
def test_an_act_is_named_only_where_one_is_meant(earlier, text, named):
    before = [Sentence(index, sentence, 0) for index, sentence in enumerate(earlier)]
    expected = (text.replace("Verordnung", ACT), before[0]) if named else None
    assert name_act(text, 0, before) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Dies gilt auch für Erben.", True),
        ("Der Erbe haftet in einem solchen Fall nicht.", True),
        ("Zahlt er nicht, haftet der Bürge.", True),
        ("Ein Anspruch folgt daraus nicht.", True),
        ("An den Kosten der Klage ist er nicht zu beteiligen.", True),
        ("Es kommt darauf an, ob der Bürge zahlt.", False),
        ("Zahlt der Bürge, kann er diesen Betrag zurückfordern.", False),
        ("Erfasst sind nur solche Kosten, die notwendig waren.", False),
        ("Ein Bürge ist kein Schuldner und haftet daher nicht.", False),
        ("Ein Bürge und ein Erbe haften daher nicht.", True),
        ("Ein Bürge haftet nicht; er muss deshalb nicht zahlen.", False),
        ("§ 767 BGB schützt nur die dort genannten Bürgen.", False),
        ("Geschützt sind nur die dort genannten Bürgen.", True),
        ("Anders als ein Erbe haftet ein Bürge nicht.", False),
        ("Anders liegt es bei einem Bürgen.", True),
        ("Ebenso wie ein Erbe haftet ein Bürge.", False),
        ("Ebenso wenig haftet ein Bürge.", True),
        ("§ 139 ZPO findet dort keine Anwendung.", True),
        ("Ansprüche verjähren zwischen Käufer und gewerblichen Verkäufern daher nicht.", True),
        ("Weiterbildungskosten trägt der Arbeitgeber.", False),
        ("Weitere Kosten trägt der Arbeitgeber.", True),
    ],
)
def test_back_references(text, expected):
    assert points_back(text) is expected


def test_an_endless_sentence_is_not_edited(word_order):
    text = "Der Bürge haftet jedoch" + " und zahlt" * 400 + "."
    assert edit(text, OPENING_STEPS, word_order)[0] == text


def test_a_step_that_changes_the_meaning_is_undone(word_order):
    def careless(text, word_order):
        return text.replace(" nicht", "")

    assert edit("Er haftet nicht.", [careless], word_order) == ("Er haftet nicht.", [])


OPENINGS = [
    *("Daher ist der Bürge", "Der Bürge ist", "Denn der Bürge ist", "Danach ist es"),
    *("Entgegen der Auffassung der Beklagten zu 2 ist der Bürge", "Daraus folgt, dass der Bürge"),
    "Nicht zu Recht hat das Berufungsgericht angenommen, dass der Bürge",
]
PIECES = [
    *("nicht", "nur", "grundsätzlich", "jedoch", "deshalb", "nach § 765 BGB a.F.", "in der Regel"),
    *("- wie hier nicht -", "- wie hier -", "(vgl. nur BGHZ 1, 2)", "(nicht bei Erben, aaO)"),
    *("ohne Mahnung", "entgegen der Ansicht des Klägers", "bis 500 Euro", "nach diesen Maßstäben"),
]
ENDINGS = [
    "frei.",
    "frei ist.",
    "frei, wenn er nicht zahlt.",
    "frei ist, soweit er keine Frist setzt.",
]


@given(
    st.sampled_from(OPENINGS),
    st.lists(st.sampled_from(PIECES), max_size=5),
    st.sampled_from(ENDINGS),
)
def test_no_edit_changes_a_negation_condition_qualifier_number_or_norm(
    word_order, opening, pieces, ending
):
    text = " ".join([opening, *pieces, ending])
    edited, _ = edit(text, OPENING_STEPS, word_order)
    assert meaning_marks(edited) == meaning_marks(text.replace(" (vgl. nur BGHZ 1, 2)", ""))


@given(st.text("()[],.-– aesr§1Ddiwvgl", max_size=60))
def test_edits_take_any_text(word_order, text):
    edited, _ = edit(f"Daraus folgt, dass {text}", OPENING_STEPS, word_order)
    assert edited


@pytest.mark.parametrize(
    ("phrase", "rest", "is_whole"),
    [
        ("die Verordnung Nr. 9/2003 eine Frist für Klagen, die verspätet sind,", "vor.", False),
        ("die Auslegung dem Zweck", "gerecht.", False),
        ("sowohl der Mieter", "als auch der Bürge dafür.", False),
        ("zwar der Mieter", "frei.", False),
        ("die Liste, die er führt, keine Namen nennen,", "nach der er zahlt.", False),
        ("die Liste, die er führt, die Namen, an die er zahlt,", "geheim.", False),
        ("Lasten, die Kosten erzeugen, die ihn beeinträchtigen,", "zu ersetzen.", True),
        ("sowohl der Mieter als auch der Bürge", "frei.", True),
        ("ein Mieter, der es ablehnt, die Miete zu zahlen,", "dafür.", True),
    ],
)
def test_the_verb_follows_one_whole_phrase_or_the_edit_is_refused(
    phrase, rest, is_whole, word_order, monkeypatch
):
    monkeypatch.setattr(type(word_order), "first_phrase", lambda *_: len(phrase.split()))
    expected = f"{phrase[0].upper()}{phrase[1:]} ist {rest}" if is_whole else None
    assert word_order.main_clause("ist", f"{phrase} {rest}") == expected
