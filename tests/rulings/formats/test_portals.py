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
        json.dumps(DECISION),
        json.dumps({"count": 1, "results": [CASE]}),
        json.dumps({"slug": "a", "court": "OLGCE", "text": TEXT.replace("Musterstadt", "Celle")}),
        json.dumps({**STATED, "docket": "3 U 999/23", "text": OTHER_HEAD + BODY}),
    ],
    ids=["NeuRIS XML", "NeuRIS JSON", "page", "hit", "beside the text"],
)
def test_a_record_is_read_with_its_fields(content):
    assert read(content) == EXPECTED
    assert read_ruling(content.encode()).metadata.court == "OLG Celle"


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
