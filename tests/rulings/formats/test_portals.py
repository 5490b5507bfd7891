"""The invented ruling as NeuRIS, Open Legal Data and Markdown converters give it."""

import json

import pytest

from rulings.read import read_ruling
from tests.rulings.formats.invented import (
    EXPECTED,
    HEAD,
    LEITSATZ,
    NUMBERED,
    TENOR,
    TEXT,
    read,
    refusal,
)

REASONS = "".join(
    f'<a:hcontainer name="Randnummer"><a:num>{number}</a:num><a:content><a:p>{text}'
    "<a:authorialNote><a:p>Eine Fußnote.</a:p></a:authorialNote></a:p></a:content></a:hcontainer>"
    for number, text in NUMBERED
)
AKOMA_NTOSO = f"""<?xml version="1.0"?>
<a:akomaNtoso xmlns:a="http://docs.oasis-open.org/legaldocml/ns/akn/3.0" xmlns:r="ris"><a:judgment>
<a:meta><a:FRBRWork><a:FRBRdate date="2024-03-14"/></a:FRBRWork>
<r:vorgehendeEntscheidung><r:gericht><r:gerichtstyp>LG</r:gerichtstyp></r:gericht>
</r:vorgehendeEntscheidung>
<r:meta><r:gericht><r:gerichtstyp>OLG</r:gerichtstyp><r:gerichtsort>Celle</r:gerichtsort></r:gericht>
<r:aktenzeichenListe><r:aktenzeichen>3 U 999/23</r:aktenzeichen></r:aktenzeichenListe></r:meta>
</a:meta><a:judgmentBody>
<a:introduction r:domainTerm="Leitsatz"><a:p>{LEITSATZ}</a:p></a:introduction>
<a:introduction r:domainTerm="Gliederung"><a:p>I. Der Fall</a:p></a:introduction>
<a:decision><a:p>{TENOR}</a:p></a:decision>
<a:motivation r:domainTerm="Gründe">{REASONS}</a:motivation>
</a:judgmentBody></a:judgment></a:akomaNtoso>"""
FIRST_SCHEMA = f"""<a:akomaNtoso xmlns:a="akn" xmlns:r="ris"><a:judgment>
<a:meta><a:FRBRWork><a:FRBRdate date="2024-03-14"/></a:FRBRWork><r:meta>
<r:fileNumbers><r:fileNumber>3 U 999/23</r:fileNumber></r:fileNumbers>
<r:courtType>OLG</r:courtType><r:courtLocation>Celle</r:courtLocation></r:meta></a:meta>
<a:judgmentBody><a:introduction>
<a:block name="Gliederung"><a:embeddedStructure><a:p>Kurz.</a:p></a:embeddedStructure></a:block>
<a:block name="Tenor"><a:embeddedStructure><a:p>{TENOR}</a:p></a:embeddedStructure></a:block>
</a:introduction><a:decision>
<a:block name="Gründe"><a:embeddedStructure>{REASONS}</a:embeddedStructure></a:block>
</a:decision><a:motivation><a:p>{LEITSATZ}</a:p></a:motivation>
</a:judgmentBody></a:judgment></a:akomaNtoso>""".replace("a:akomaNtoso", "akomaNtoso")
DECISION = {
    "documentNumber": "KORE0",
    "fileNumbers": ["3 U 999/23"],
    "decisionDate": "2024-03-14",
    "courtType": "OLG",
    "location": "Celle",
    "headnote": "Das sagt die Dokumentationsstelle.",
    "guidingPrinciple": LEITSATZ,
    "tenor": TENOR,
    "caseFacts": None,
    "grounds": "\n".join(f"{number} {text}" for number, text in NUMBERED),
}
BODY = TEXT.partition("\n")[2]
STATED = {"court": "OLG Celle", "date": "2024-03-14"}
CASE = {**STATED, "file_number": "3 U 999/23", "content": BODY}
OTHER_HEAD = "LG Stade, Urteil vom 01.02.2020 - 1 O 2/19\n"


@pytest.mark.parametrize(
    "content",
    [
        AKOMA_NTOSO,
        FIRST_SCHEMA,
        json.dumps(DECISION),
        json.dumps({"count": 1, "results": [CASE]}),
        json.dumps({"slug": "a", "court": "OLGCE", "text": TEXT.replace("Musterstadt", "Celle")}),
        json.dumps({**STATED, "docket": "3 U 999/23", "text": OTHER_HEAD + BODY}),
    ],
    ids=["NeuRIS XML", "its first schema", "NeuRIS JSON", "page", "hit", "beside the text"],
)
def test_a_record_is_read_with_its_fields(content):
    assert read(content) == EXPECTED
    assert read_ruling(content.encode()).metadata.court == "OLG Celle"


def test_neuris_names_its_norms():
    norms = (
        "<r:referenzNormen><r:abkuerzung>BGB</r:abkuerzung><r:einzelnorm>"
        "<r:bezeichnung>§ 535 Abs 1 S 2</r:bezeichnung></r:einzelnorm></r:referenzNormen>"
    )
    ruling = read_ruling(AKOMA_NTOSO.replace("<r:meta>", f"{norms}<r:meta>").encode())
    assert ruling.metadata.norms == ["§ 535 Abs. 1 Satz 2 BGB"]


def test_neuris_gives_all_leitsaetze_on_one_line():
    second = "Das gilt auch für die Pacht."
    decision = {**DECISION, "guidingPrinciple": f"1. {LEITSATZ} 2. {second}"}
    assert read_ruling(json.dumps(decision).encode()).official_principles == [LEITSATZ, second]


def test_open_legal_datas_placeholder_is_no_court():
    case = {**CASE, "court": {"name": "Unknown court"}}
    assert read_ruling(json.dumps(case).encode()).metadata.court is None


def test_a_page_of_several_cases_is_sent_to_the_jobs():
    assert refusal(json.dumps({"results": [CASE, CASE]})).code == "several_rulings"


@pytest.mark.parametrize(
    "form",
    ["**{}** {}", "{}\n\n{}[^1]", "<sup>{}</sup> _{}_", "| {} | {} |\n|-|-|", "> {}\n>\n> {}"],
)
def test_markdown(form):
    head = [f"# {HEAD[0]}", "## Leitsatz", f"*{LEITSATZ}*", "**Tenor**", TENOR, "---", "### Gründe"]
    body = [form.format(number, text.replace("1. ", r"1\. ", 1)) for number, text in NUMBERED]
    text = "\n\n".join([*head, *body, "[^1]: Eine Fußnote."])
    assert read(text.replace("§ 536", "[§ 536](https://example.org/536)")) == EXPECTED


@pytest.mark.parametrize(
    ("form", "heading"),
    [
        ("<!-- image -->\n\n{}", "Gründe"),
        ("|a<br>b<br>c|d<br>e<br>f<br>g|\n|-|-|\n\n{}", "Gründe"),
        ("```markdown\n{}\n```", "## Gründe"),
        ("{}", "## Gründe {#gründe .unnumbered}"),
        ("{}", "[Gründe]{.underline}"),
        ("{}", "<table><tr><td><b>Gr&uuml;nde</b></td></tr></table>\n\n<!-- image -->"),
    ],
)
def test_what_converters_leave_in_markdown(form, heading):
    assert read(form.format(TEXT.replace("\n", "\n\n").replace("Gründe", heading))) == EXPECTED


def test_stars_in_plain_text_stay():
    text = "Die Mieter*innen der B***** GmbH haften nicht für die 3 * 4 Räume der Pächter*innen."
    assert read_ruling(text.encode()).sentences[0].text == text


def test_the_federal_xml_names_its_norms():
    norms = "<norm>Art 19 Abs 4 GG, § 32 Abs 1 S 2 BVerfGG</norm>"
    ruling = read_ruling(
        f"<dokument>{norms}<gruende><p>{LEITSATZ}</p></gruende></dokument>".encode()
    )
    assert ruling.metadata.norms == ["Art. 19 Abs. 4 GG", "§ 32 Abs. 1 Satz 2 BVerfGG"]


@pytest.mark.parametrize("norm", ["GG i.V.m. Art. 1 GG", "GG und § 3 AGG", "GG, Art. 8 EMRK"])
def test_a_norm_that_is_a_phrase_keeps_its_order(norm):
    verdict = {"reasoning": ["Das folgt aus Art. 2 __norm1__."], "norms": {"__norm1__": norm}}
    [sentence] = read_ruling(json.dumps(verdict).encode()).sentences
    assert sentence.text == f"Das folgt aus Art. 2 {norm}."


@pytest.mark.parametrize(
    "text",
    [
        "VIII ZR 44/12",
        "BGH, Urteil vom 5. Juni 2013 - VIII ZR 44/12\n",
        "https://example.org/a.pdf",
    ],
)
def test_a_citation_alone_is_no_ruling(text):
    assert refusal(text).code == "not_a_ruling"
