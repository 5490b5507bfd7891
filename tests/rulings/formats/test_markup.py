import json
import quopri
import socket

import pytest

from rulings.formats import markup
from rulings.read import read_ruling
from tests.rulings.formats.invented import (
    EXPECTED,
    LEITSATZ,
    NUMBERED,
    TENOR,
    TITLE,
    read,
    refusal,
    texts,
    zipped,
)

JURIS = '<dl><dt><span>Randnummer</span><a name="rd_{0}">{0}</a></dt><dd><p>{1}</p></dd></dl>'
PORTALS = {
    "juris": JURIS,
    "nrw": '<span class="absatzRechts">{0}</span><p class="absatzLinks">{1}</p>',
    "bavaria": '<div class="rdblock"><div class="rd">{0}</div><div class="absatz">{1}</div></div>',
    "bfh": '<ol><li data-rd="{0}"><p>{1}</p></li></ol>',
    "bverwg": '<div class="rdn" data-rdn="{0}"><p><span class="rdn">{0}</span>{1}</p></div>',
    "bverfg": '<div><p><a name="abs{0}">{0} </a></p></div><div><p>{1}</p></div>',
    "bgh": '<table><tr><td><i>{0}</i></td><td><rd nr="{0}"/>{1}</td></tr></table>',
    "plain table": "<table><tr><td>{0}</td><td>{1}</td></tr></table>",
    "plain paragraphs": "<p>{0}</p><p>{1}</p>",
}
SITE_TEXT = "Der Senat bittet Besucher, nach § 3 der Hausordnung am Eingang zu warten. " * 3
SITE = """<!DOCTYPE html><html><head><title>Portal - {title}</title><style>p {{}}</style></head>
<body><nav>Tenor</nav><ul><li><a href="#g">Gründe</a><li><a href="/">Start</a></ul>
<div>Aktuell vom 01.02.2025: 7 U 1/25</div><script>document.write("Gründe")</script>
<main>{ruling}<p><a href="/print">Seite drucken</a></p></main>
<div><h2>Besuch</h2><p>{site}</p></div><footer>{site}</footer></body></html>"""


def reasons(template):
    return "".join(template.format(*item) for item in NUMBERED)


def fragment(template=JURIS, between=""):
    return (
        f"<h2>Leitsatz</h2><p>{LEITSATZ}</p>{between}<h2>Tenor</h2><p>{TENOR}</p>"
        f"<h2>Gründe</h2>{reasons(template)}"
    )


def page(ruling=None):
    return SITE.format(title=TITLE, ruling=ruling or fragment(), site=SITE_TEXT)


def federal_xml(doctype="", tenor=TENOR):
    return (
        f'<?xml version="1.0" encoding="UTF-8"?>{doctype}<dokument><gertyp>OLG</gertyp>'
        "<gerort>Musterstadt</gerort><entsch-datum>20240314</entsch-datum>"
        "<aktenzeichen>3 U 999/23</aktenzeichen><titelzeile><p>Nasse Halle</p></titelzeile>"
        f"<leitsatz><p>{LEITSATZ}</p></leitsatz><sonstosatz><p>Ein Satz des Verlags.</p>"
        f"</sonstosatz><tenor><p>{tenor}</p></tenor><gruende>{reasons(JURIS)}</gruende>"
        "<publisher>Ein Verlag</publisher></dokument>"
    )


@pytest.mark.parametrize("portal", PORTALS)
def test_each_portals_randnummern_without_the_site(portal):
    assert read(page(fragment(PORTALS[portal]))) == EXPECTED


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("source", [page(), federal_xml()], ids=["html", "xml"])
def test_saved_in_another_encoding_and_under_a_title(source, encoding):
    assert read(f"Mein Urteil\r\n\r\n{source}".encode(encoding)) == EXPECTED


def test_a_page_saved_as_a_single_file():
    head = (
        b'MIME-Version: 1.0\r\nContent-Type: multipart/related; boundary="b"\r\n\r\n--b\r\n'
        b"Content-Type: text/html\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n"
    )
    assert read(head + quopri.encodestring(page().encode()) + b"\r\n--b--\r\n") == EXPECTED


def test_any_heading_ends_the_leitsatz():
    between = "<h3>Weiterführendes</h3><p>Dazu gibt es einen Aufsatz in unserer Zeitschrift.</p>"
    assert read(page(fragment(between=between))) == EXPECTED


def test_another_ruling_that_the_page_hides_is_not_read():
    other = f'<div class="hiddendata"><h2>Gründe</h2>{JURIS.format(1, SITE_TEXT)}</div>'
    assert read(page(other + fragment())) == EXPECTED


@pytest.mark.parametrize("attribute", ['style="display: none"', 'class="with-footer"'])
def test_a_ruling_in_a_closed_tab_or_a_misleading_wrapper_is_read(attribute):
    assert read(page(f"<div {attribute}>{fragment()}</div>")) == EXPECTED


def test_reasons_that_are_printed_twice_are_read_once():
    assert read(page(f"{fragment()}<h2>Entscheidungsgründe</h2>{reasons(JURIS)}")) == EXPECTED


def test_reasons_without_randnummern_go_on_across_elements():
    parts = [f"<div><p>{SITE_TEXT}{n}.</p></div>" for n in range(3)]
    source = f"<html><div><h2>Gründe</h2>{parts[0]}</div>{parts[1]}{parts[2]}<p>Impressum</p>"
    assert texts(source) == ["Gründe", *(f"{SITE_TEXT}{n}." for n in range(3))]


def test_labelled_values_become_metadata():
    fields = "<tr><th>Aktenzeichen</th><td>9 K 5/20</td><th>Datum:</th><td>02.01.2021</td></tr>"
    metadata = read_ruling(f"<table>{fields}</table><div>{fragment()}</div>".encode()).metadata
    assert (metadata.docket, metadata.date) == ("9 K 5/20", "2021-01-02")


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ('<ol type="I" start="4"><li>Eins.<li>Zwei.</ol>', ["IV. Eins.", "V. Zwei."]),
        ("<ol><li>a) Eins.</li></ol>", ["a) Eins."]),
        ("<p>Er beantragt,<br>sie abzuweisen.</p>", ["Er beantragt, sie abzuweisen."]),
        ("<p>Eins.<br>Zwei.</p>", ["Eins.", "Zwei."]),
        ('<p>Eins.<sup><a href="#1">1</a></sup> <sup>2</sup>Ein m<sup>2</sup>', ["Eins. Ein m2"]),
        ("<table><tr><td>1</td><td>2019</td><td>5 €</td></tr></table>", ["1 2019 5 €"]),
        ("<p>Ei<!-- x -->n<b>s</b>.</p>", ["Eins."]),
    ],
)
def test_lists_breaks_marks_and_tables(source, expected):
    assert texts(f"<p>Gründe</p><p>Zu § 1:</p>{source}")[2:] == expected


@pytest.mark.parametrize(
    "content", ['<div id="app"></div>', f"<h1>Pressemitteilung</h1><p>{SITE_TEXT}</p>"]
)
def test_a_page_without_a_ruling_is_refused(content):
    assert refusal(page(content)).code == "no_ruling_on_page"


def test_a_page_that_is_cut_off_gets_a_warning():
    source = page()
    ruling = read_ruling(source[: source.index("Im Streitfall")].encode())
    assert [warning.code for warning in ruling.warnings] == ["cut_off"]
    assert not read_ruling(source.encode()).warnings


def test_an_excerpt_without_a_site_is_read():
    assert texts(f"<html><p>{NUMBERED[2][1]}</p></html>") == [NUMBERED[2][1]]


def test_a_page_is_never_read_in_part():
    assert refusal(page(fragment(between="<div>" * 3000))).code == "damaged_file"


def test_federal_xml_plain_and_zipped_with_its_figures():
    assert read(federal_xml()) == EXPECTED
    assert read(zipped({"a.xml": federal_xml(), "bild1_0.jpg": b"\xff\xd8\xff"})) == EXPECTED


def test_bavarian_xml_that_misstates_its_encoding():
    source = (
        '<?xml version="1.0" encoding="iso-8859-1"?><byrecht-rspr><metadaten>'
        "<aktenzeichen>3 U 999/23</aktenzeichen><entsch-datum>2024-03-14</entsch-datum>"
        f"</metadaten><textdaten><tenor><body><p>{TENOR}</p></body></tenor><gruende><body>"
        + reasons('<p><rd nr="{0}"/>{1}</p>')
        + f"</body></gruende><leitsatz><span>1.</span><p>{LEITSATZ}</p></leitsatz>"
        "</textdaten></byrecht-rspr>"
    )
    assert read(source) == EXPECTED


def test_open_legal_data():
    case = {"court": {"name": "Landgericht\xa0Ko\u0308ln"}, "file_number": "3 U 999/23"}
    source = json.dumps({**case, "date": "2024-03-14", "content": fragment()})
    assert read(source) == EXPECTED
    assert read_ruling(source.encode()).metadata.court == "LG Köln"


@pytest.mark.parametrize(
    ("source", "code"),
    [
        (federal_xml()[:-200], "damaged_file"),
        ('<?xml version="1.0"?><rechnung>Die Miete ist fällig.</rechnung>', "unsupported_format"),
        (federal_xml('<!DOCTYPE dokument [<!ENTITY a "nicht">]>', "&a;"), "xml_entities"),
    ],
)
def test_xml_that_is_refused(source, code):
    error = refusal(source)
    assert error.code == code
    assert "Miete" not in error.detail


def test_a_dtd_on_disk_is_not_loaded(tmp_path):
    dtd = tmp_path / "a.dtd"
    dtd.write_text('<!ENTITY secret "Geheimnis">')
    source = federal_xml(f'<!DOCTYPE dokument SYSTEM "{dtd.as_uri()}">', "A&nbsp;&secret; B")
    assert "A &secret; B" in texts(source)


def test_nothing_is_fetched():
    with socket.create_server(("127.0.0.1", 0)) as server:
        url = f"http://127.0.0.1:{server.getsockname()[1]}/"
        assert read(federal_xml(f'<!DOCTYPE dokument SYSTEM "{url}">')) == EXPECTED
        assert read(page(f'<img src="{url}"><iframe src="{url}"></iframe>{fragment()}')) == EXPECTED
        entity = f'<!DOCTYPE dokument [<!ENTITY % a SYSTEM "{url}"> %a;]>'
        assert refusal(federal_xml(entity)).code == "xml_entities"
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


@pytest.mark.parametrize(
    ("start", "mark"), [("<html>", "<p>"), ("<dokument>", "<p/>"), (r"{\rtf1", "{}{}")]
)
def test_too_much_markup(start, mark):
    assert refusal(start + mark * (markup.MAX_NODES + 1)).code == "too_much_markup"
