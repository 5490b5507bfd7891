"""The HTTP contract of /summarize and /parse, on both backends."""

import json
import random
import socket
from pathlib import Path
from unittest.mock import ANY

import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families
from pydantic import TypeAdapter

from models.methods import METHODS
from rulings.errors import MAX_BYTES, MAX_CHARACTERS
from tests.conftest import EXAMPLE
from tests.faulty import TEXT, unseen
from tests.servers import BACKENDS, Service, wait_for
from workers.answers.shapes import ParseResponse, SummaryResponse

KEY, TOKEN = "the-key", "the-token"
OPTIONS = {"method": "lead", "sentences": 2}
AS_JSON = json.dumps({"text": TEXT, **OPTIONS}, ensure_ascii=False)


@pytest.fixture(scope="module", params=BACKENDS)
def service(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    with Service(folder, request.param, api_key=KEY, admin_token=TOKEN) as service:
        service.client.headers["Authorization"] = f"Bearer {KEY}"
        yield service


@pytest.fixture
def client(service):
    return service.client


def problem(response):
    assert response.headers["content-type"] == "application/problem+json"
    assert response.json()["detail"]
    return response.status_code, response.json()["code"]


def content(response):
    return {**response.raise_for_status().json(), "cached": None}


def status_before_the_body(service, path, *headers):
    """Announce a body and send none of it."""
    with socket.create_connection(("127.0.0.1", service.client.base_url.port), 20) as connection:
        connection.sendall(
            "\r\n".join([f"POST {path} HTTP/1.1", "Host: x", *headers, "\r\n"]).encode()
        )
        return int(connection.recv(4096).split()[1])


def test_a_summary_points_to_sentences_of_the_parsed_ruling(client):
    summary = client.post("/summarize", content=TEXT).json()
    parsed = client.post("/parse", content=TEXT).json()
    for shape, answer in ((SummaryResponse, summary), (ParseResponse, parsed)):
        adapter = TypeAdapter(shape)
        assert adapter.dump_python(adapter.validate_python(answer), mode="json") == answer
    assert (summary["method"], summary["ruling"]["docket"]) == ("holding", "XII ZR 999/23")
    assert summary["ruling"] == {**parsed["ruling"], "norms": ANY}
    assert summary["cited_rulings"] == parsed["cited_rulings"] != []
    assert summary["summary"].splitlines() == [p["text"] for p in summary["principles"]] != []
    places = {
        sentence["index"]: (sentence["text"], paragraph["margin_number"])
        for paragraph in parsed["paragraphs"]
        for sentence in paragraph["sentences"]
    }
    digest = summary["digest"]
    passages = [
        *summary["principles"],
        *summary["alternatives"],
        digest["result"],
        *digest["reasons"],
    ]
    for source in (source for passage in passages for source in passage["sources"]):
        assert places[source["sentence"]] == (source["quote"], source["margin_number"])


def mislabelled(content_type):
    return {"content": TEXT, "params": OPTIONS, "headers": {"Content-Type": content_type}}


FORMS = {
    "curl --data-binary": mislabelled("application/x-www-form-urlencoded"),
    "text called JSON": mislabelled("application/json"),
    "text called a form": mislabelled("multipart/form-data"),
    "Windows text": {"content": TEXT.replace("\n", "\r\n").encode("cp1252"), "params": OPTIONS},
    "JSON": {"json": {"text": TEXT, **OPTIONS}},
    "JSON over the query": {"content": AS_JSON, "params": {"method": "random", "sentences": 1}},
    "JSON with nulls": {"json": {"text": TEXT, "method": None}, "params": OPTIONS},
    "JSON with a BOM": {"content": AS_JSON.encode("utf-8-sig")},
    "JSON in UTF-16": {"content": AS_JSON.encode("utf-16")},
    "JSON in Windows-1252": {"content": AS_JSON.encode("cp1252")},
    "a corpus row": {"json": {"text": TEXT, "group": "x", "leitsatz": ["Nein."], **OPTIONS}},
    "an upload": {"files": {"file": ("Urteil ä.pdf", TEXT.encode())}, "data": OPTIONS},
    "an upload first": {
        "files": [("file", ("u", TEXT)), ("sentences", (None, "2"))],
        "params": {"method": "lead"},
    },
    "an uploaded JSON file": {"files": {"file": ("urteil.json", AS_JSON.encode())}},
    "a form's text": {"files": {"text": (None, TEXT), "file": ("", b"")}, "data": OPTIONS},
    "a URL-encoded form": {"data": {**OPTIONS, "text": TEXT}},
    # Long bodies are decoded in slices, which these cut at each place of an escape.
    **{
        f"a long URL-encoded form, {shift}": {
            "data": {**OPTIONS, "text": " " * shift + "\n" * 5000 + TEXT}
        }
        for shift in range(3)
    },
    "long JSON in UTF-16": {"content": (AS_JSON[:-1] + " " * 200_000 + "}").encode("utf-16")},
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_answer(client, form):
    expected = content(client.post("/summarize", content=TEXT, params=OPTIONS))
    assert (expected["method"], len(expected["principles"])) == ("lead", 2)
    assert content(client.post("/summarize", **FORMS[form])) == expected


STATED = {"court": "OLG Köln", "date": "01.02.2024", "docket": "3 U 7/23"}


@pytest.mark.parametrize(
    "request_",
    [
        {"json": {"text": TEXT, **STATED}},
        {"content": TEXT, "params": STATED},
        {"data": {**STATED, "text": TEXT}},
        {"files": {"file": ("u", TEXT)}, "data": STATED},
    ],
)
@pytest.mark.parametrize("path", ["/summarize", "/parse"])
def test_what_the_caller_states_goes_before_the_text(client, path, request_):
    assert client.post(path, content=TEXT).json()["ruling"]["court"] == "BGH"  # now cached
    ruling = client.post(path, **request_).json()["ruling"]
    assert [ruling[name] for name in STATED] == ["OLG Köln", "2024-02-01", "3 U 7/23"]


def test_every_example_in_the_docs_runs(client):
    sent = 0
    for path in ("/summarize", "/parse", "/jobs"):
        body = client.get("/openapi.json").json()["paths"][path]["post"]["requestBody"]
        for content_type, media in body["content"].items():
            examples = [json.dumps(e["value"]) for e in media.get("examples", {}).values()]
            for example in examples + ([media["example"]] if "example" in media else []):
                response = client.post(
                    path, content=example, headers={"Content-Type": content_type}
                )
                assert "__norm" not in response.raise_for_status().text
                sent += 1
    assert sent == 7


def test_every_listed_method_is_trained_and_has_its_own_version(client):
    listed = client.get("/methods").json()
    assert {m["name"] for m in listed} == {m.name for m in METHODS.values() if m.shipped} - {"llm"}
    assert len({method["model_version"] for method in listed}) == len(listed)
    unshipped = next(method.name for method in METHODS.values() if not method.shipped)
    response = client.post("/summarize", content=TEXT, params={"method": unshipped})
    assert problem(response) == (422, "method_not_trained")


ENGLISH = "The appeal is dismissed because the tenant failed to show any defect in the hall. " * 5
CUT_FORM = b'--b\r\nContent-Disposition: form-data; name="file"\r\n\r\n' + TEXT.encode()
BAD_INPUT = [
    ({"content": b""}, "empty"),
    ({"json": {"text": " \n"}}, "empty"),
    ({"files": {"method": (None, "lead")}}, "empty"),
    ({"content": ENGLISH}, "not_german"),
    ({"content": TEXT.partition("Entscheidungsgründe")[0]}, "no_reasons"),
    ({"content": AS_JSON[:-9]}, "malformed_json"),
    ({"content": TEXT, "params": {"method": "bert"}}, "unknown_method"),
    ({"json": {"text": TEXT, "method": ["lead"]}}, "unknown_method"),
    ({"content": TEXT, "params": {"sentences": 0}}, "invalid_option"),
    ({"content": TEXT, "params": {"sentences": "drei"}}, "invalid_option"),
    ({"json": {"text": TEXT, "sentences": True}}, "invalid_option"),
    ({"json": {"text": TEXT, "sentences": 1.5}}, "invalid_option"),
    ({"files": [("file", ("a", TEXT)), ("file", ("b", TEXT))]}, "too_many_files"),
    (
        {"content": CUT_FORM, "headers": {"Content-Type": "multipart/form-data; boundary=b"}},
        "malformed_form",
    ),
]


@pytest.mark.parametrize(("request_", "code"), BAD_INPUT, ids=[code for _, code in BAD_INPUT])
def test_bad_input_gets_a_422_that_names_the_cause(client, request_, code):
    assert problem(client.post("/summarize", **request_)) == (422, code)


@pytest.mark.parametrize(
    "body",
    [random.Random(0).randbytes(5000), b'{"text": 5}', b"[]", b'{"a":' * 100_000],
    ids=["junk", "number", "list", "nested"],
)
def test_what_is_no_ruling_is_refused(client, body):
    status, code = problem(client.post("/summarize", content=body))
    assert status == 422
    assert code not in ("unreadable", "worker_crashed")


@pytest.mark.parametrize(
    "request_",
    [
        {"content": TEXT, "params": {"sentence": 2}},
        {"json": {"text": TEXT, "sentence": 2}},
        {"json": {"reasoning": [TEXT], "sentence": 2}},
        {"files": {"file": ("u", TEXT)}, "data": {"sentence": 2}},
        {"data": {"text": TEXT, "sentence": 2}},
    ],
)
def test_an_unknown_option_is_named_beside_the_known_ones(client, request_):
    response = client.post("/summarize", **request_)
    assert problem(response) == (422, "unknown_option")
    known = "method, sentences, court, date, docket"
    assert response.json()["detail"] == f"Unknown option 'sentence'. Known are: {known}."


def test_norms_hold_those_that_the_principles_cite(client):
    text = "Gründe\nDer Bürge haftet nach § 765 Abs. 1 BGB. Das ist so. Es gilt auch hier.\n"
    text += "".join(f"Das folgt aus § {n} ZPO, denn § {n} ZPO gilt.\n" for n in range(1, 12)) * 2
    answer = client.post("/summarize?method=lead", content=text).json()
    assert "§ 765 Abs. 1 BGB" in answer["ruling"]["norms"]


def test_parse_lists_the_rulings_that_the_reasons_cite(client):
    parsed = client.post("/parse", content=TEXT).json()
    [cited] = parsed["cited_rulings"]  # and not the judgment under appeal, which the Tenor names
    assert (cited["court"], cited["date"], cited["docket"]) == (
        "BGH",
        "2005-05-04",
        "XII ZR 998/03",
    )
    sentences = [s["text"] for paragraph in parsed["paragraphs"] for s in paragraph["sentences"]]
    assert cited["text"] in sentences[cited["sentence"]]


def test_parse_takes_a_ruling_without_reasons(client):
    parsed = client.post("/parse", content=TEXT.partition("Entscheidungsgründe")[0]).json()
    assert {paragraph["section"] for paragraph in parsed["paragraphs"]} == {"tenor", "facts"}


def test_too_much_gets_a_413(service, client):
    announced = f"Content-Length: {2 * MAX_BYTES}", f"Authorization: Bearer {KEY}"
    assert status_before_the_body(service, "/summarize", *announced) == 413
    unannounced = (b"x" * 1_000_000 for _ in range(51))
    assert problem(client.post("/summarize", content=unannounced)) == (413, "too_large")
    too_long = TEXT * (MAX_CHARACTERS // len(TEXT) + 1)
    assert problem(client.post("/summarize", content=too_long)) == (413, "too_long")


def test_the_cache_is_keyed_by_content_and_options(client):
    text = unseen()

    def cached(body, **options):
        return client.post("/summarize", content=body, params=options).json()["cached"]

    assert [cached(text), cached(text), cached(text, method="holding")] == [False, True, True]
    assert not cached(text, sentences=1)
    assert not cached(text, method="lead")
    assert not cached(unseen())


@pytest.mark.parametrize("path", ["/summarize", "/parse", "/jobs", "/admin/examples"])
@pytest.mark.parametrize(
    "header", ["X-None: 1", "Authorization: Bearer ä", f"Authorization: Basic {TOKEN}"]
)
def test_keys_are_checked_before_the_body_is_read(service, path, header):
    assert status_before_the_body(service, path, "Content-Length: 1000", header) == 401


def test_what_each_key_opens(client):
    def status(path, secret):
        return client.get(path, headers={"Authorization": f"bearer {secret}"}).status_code

    for path in ("/health", "/ready", "/metrics", "/methods", "/docs", "/openapi.json"):
        assert status(path, "wrong") == 200
    job = "/jobs/" + "0" * 32
    assert [status(job, secret) for secret in ("wrong", KEY, TOKEN)] == [401, 404, 404]
    assert [status("/admin/models", secret) for secret in (KEY, TOKEN)] == [401, 200]


def test_unknown_routes_get_problems_too(client):
    assert problem(client.get("/summarise")) == (404, "not_found")
    assert problem(client.get("/summarize")) == (405, "method_not_allowed")
    assert client.put("/collections").headers["Allow"] == "GET, HEAD, POST"
    assert client.head("/collections").status_code == 200


def test_metrics_count_requests_and_cache_hits(client):
    def samples():
        families = text_string_to_metric_families(client.get("/metrics").text)
        return {(s.name, *s.labels.values()): s.value for f in families for s in f.samples}

    text = unseen()
    version = client.post("/summarize", content=text).json()["model_version"]
    before = samples()
    client.post("/summarize", content=text)
    after = samples()
    for counter in [
        ("leitsatz_cache_hits_total",),
        ("leitsatz_requests_total", "/summarize", "200"),
        ("leitsatz_request_duration_seconds_count", "/summarize"),
    ]:
        assert after[counter] == before[counter] + 1
    assert after["leitsatz_model_info", "holding", version] == 1
    assert after["leitsatz_queue_depth", "interactive"] == 0


def test_logs_are_json_with_request_ids_and_hold_no_ruling_and_no_secret(service, client):
    job = client.post("/jobs", json={"text": TEXT}).json()["id"]
    service.finished_job(job)
    client.post("/summarize", params={"text": TEXT})
    response = client.post("/summarize", content=unseen(), headers={"X-Request-ID": "mine-1"})
    assert response.headers["x-request-id"] == "mine-1"
    [record] = wait_for(
        lambda: [r for r in service.gateway.records() if r.get("request_id") == "mine-1"]
    )
    assert (record["route"], record["status"]) == ("/summarize", 200)
    logs = "".join(file.read_text() for file in service.folder.glob("*.log"))
    for private in ("Lagerhalle", KEY, TOKEN, job):
        assert private not in logs


def test_the_gateway_loads_no_model_and_no_parser(service, client):
    client.post("/summarize", content=b"%PDF-1.4")
    loaded = psutil.Process(service.gateway.process.pid).memory_maps()
    packages = {part for mapping in loaded for part in Path(mapping.path).parts}
    assert "pydantic_core" in packages
    assert not packages & {"torch", "numpy", "spacy", "pypdfium2_raw", "lxml"}


def test_a_refusal_says_whether_a_job_would_take_the_rulings_apart(client):
    listed = json.dumps({"results": [{"slug": "a", "text": TEXT}, {"slug": "b", "text": TEXT}]})
    ruling = EXAMPLE.read_text(encoding="utf-8")
    for body, route in [(listed, "/jobs"), (ruling + ruling.replace("999/23", "998/22"), None)]:
        response = client.post("/parse", content=body)
        assert problem(response) == (422, "several_rulings")
        assert response.json().get("send_to") == route
