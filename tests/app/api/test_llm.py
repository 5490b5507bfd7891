"""The method `llm` and /check, on both backends, against a fake server."""

import json
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.faulty import TEXT, submit, unseen
from tests.models.llm.fake_server import FakeServer
from tests.servers import BACKENDS, Service, wait_for

KEY, CONCURRENCY = "sk-geheim", 3
ADMIN = {"Authorization": "Bearer token"}
TRUE = (
    "Die Minderung der Miete für eine Lagerhalle wegen eindringender Feuchtigkeit setzt nicht "
    "voraus, dass eingelagerte Sachen bereits beschädigt worden sind."
)
FALSE = TRUE.replace("nicht ", "")


@pytest.fixture(scope="module")
def fake():
    with FakeServer() as fake:
        yield fake


@pytest.fixture(scope="module", params=BACKENDS)
def service(request, tmp_path_factory, fake):
    llm = {"url": fake.url, "model": "fake", "key": KEY, "concurrency": CONCURRENCY, "examples": 2}
    llm["options"] = '{"seed": 7}'
    settings = {f"llm_{name}": value for name, value in llm.items()}
    settings |= {"admin_token": "token", "max_pending": 2, "job_window": 2, "log_level": "debug"}
    with Service(tmp_path_factory.mktemp(request.param), request.param, **settings) as service:
        wait_for(lambda: listed(service)["exam"])
        yield service


@pytest.fixture(autouse=True)
def sound_server(fake):
    yield
    fake.mode, fake.delay = "good", 0


def listed(service):
    return next(m for m in service.client.get("/methods").json() if m["name"] == "llm")


def post(service, text, path="/summarize", **params):
    return service.client.post(path, content=text, params=params).raise_for_status().json()


def metrics(service):
    families = text_string_to_metric_families(service.client.get("/metrics").text)
    return {(s.name, *s.labels.values()): s.value for f in families for s in f.samples}


def test_it_is_the_default_and_shows_its_server_and_exam(service, fake):
    llm = listed(service)
    assert (llm["default"], llm["server"]) == (True, fake.url.split("/")[2])
    assert (llm["exam"]["model"], llm["exam"]["passed"]) == ("fake", True)


def test_its_answer_has_our_sources_and_is_cached_and_counted(service, fake):
    text, before = unseen(), metrics(service)
    answer = post(service, text)
    assert (answer["method"], answer["model_version"]) == ("llm", listed(service)["model_version"])
    assert answer["principles"][0]["sources"][0]["quote"] in TEXT
    assert answer["digest"]["result"]["text"]
    assert (fake.requests[-1]["seed"], fake.headers[-1]["authorization"]) == (7, f"Bearer {KEY}")
    calls, after = len(fake.requests), metrics(service)
    assert post(service, text) == {**answer, "cached": True}
    assert len(fake.requests) == calls
    for counter in [
        ("llm_tokens", "input"),
        ("llm_calls", "write"),
        ("check_verdicts", "supported"),
    ]:
        name = (f"leitsatz_{counter[0]}_total", counter[1])
        assert after[name] > before[name]


def test_holding_stands_in_uncached_and_the_key_shows_nowhere(service, fake):
    text, fake.mode = unseen(), "refusing"  # its error quotes the key
    answers = [post(service, text), post(service, text)]
    own = post(service, text, method="holding")
    for answer in answers:
        assert answer["warnings"][0]["code"] == "llm_fallback"
        assert {**answer, "warnings": answer["warnings"][1:]} == own
    assert metrics(service)["leitsatz_llm_fallbacks_total", "refused"] == 2
    fake.mode = "good"
    assert post(service, text)["method"] == "llm"
    shown = [service.client.get(path).text for path in ("/methods", "/metrics", "/page/terms")]
    logs = [file.read_text() for file in service.folder.glob("*.log")]
    assert KEY not in "".join([json.dumps(answers), *shown, *logs])
    assert "Lagerhalle" not in "".join(logs)
    for process in psutil.Process(service.gateway.process.pid).children():
        assert KEY not in process.environ().values()


def test_calls_that_wait_for_the_model_hold_no_process_and_no_place(service, fake):
    fake.delay = 1
    with ThreadPoolExecutor(2) as threads:  # as many as may be pending, and one process
        waiting = [threads.submit(post, service, unseen()) for _ in range(2)]
        wait_for(lambda: fake.in_flight == 2)
        assert post(service, unseen(), method="holding")["method"] == "holding"
        assert not any(call.done() for call in waiting)
        fake.delay = 0
    assert [call.result()["method"] for call in waiting] == ["llm", "llm"]


def test_a_job_waits_out_an_outage_and_holds_up_no_other(service, fake):
    fake.mode = "down"
    job = submit(service, [unseen() for _ in range(8)], "llm")
    lines = "".join(json.dumps({"text": unseen(), "method": m}) + "\n" for m in ["llm"] * 3 + [""])
    mixed = post(service, lines, "/jobs", method="holding")["id"]
    wait_for(lambda: service.client.get(f"/jobs/{job}").json()["outage"] == "down")
    wait_for(lambda: service.client.get(f"/jobs/{mixed}").json()["outage"] == "down")
    assert service.finished_job(submit(service, [unseen()], "holding"))["failed"] == 0
    assert service.results(job) == []
    fake.mode, fake.delay, fake.most_in_flight = "good", 0.2, 0
    assert service.finished_job(job)["outage"] is None
    assert [result["method"] for result in service.results(job)] == ["llm"] * 8
    service.finished_job(mixed)
    assert [result["method"] for result in service.results(mixed)] == ["llm"] * 3 + ["holding"]
    assert fake.most_in_flight == CONCURRENCY


def test_its_answers_go_into_a_collection(service):
    collection = service.client.post("/collections", json={"name": "Miete"}).json()["id"]
    service.finished_job(post(service, TEXT, "/jobs", collection=collection)["id"])
    hits = service.client.get(f"/collections/{collection}/rulings?q=Lagerhalle").json()
    assert [item["method"] for item in hits["items"]] == ["llm"]


def test_an_answer_that_cannot_be_stored_yet_is_not_asked_for_again(service, fake):
    collection = service.client.post("/collections", json={"name": "Miete"}).json()["id"]
    [file] = (service.data_dir / "collections" / collection).glob("*.sqlite")
    fake.mode = "down"
    job = post(service, unseen(), "/jobs", collection=collection)["id"]
    wait_for(lambda: service.client.get(f"/jobs/{job}").json()["outage"])
    sound, asked = file.read_bytes(), len(fake.asked("review"))
    file.write_bytes(b"damaged" * 1000)
    fake.mode = "good"
    wait_for(lambda: "waits to be stored" in service.gateway.log())
    file.write_bytes(sound)
    assert service.finished_job(job)["failed"] == 0
    assert len(fake.asked("review")) == asked + 1


def test_stored_examples_show_a_house_style_until_they_are_erased(service, fake):
    def prompts():
        sent = len(fake.requests)
        version = post(service, unseen())["model_version"]
        return version, json.dumps(fake.requests[sent:])

    plain, _ = prompts()
    example = {"text": TEXT, "leitsatz": ["So schreibt unser Haus."]}
    service.client.post("/admin/examples", json=example, headers=ADMIN).raise_for_status()
    styled, sent = prompts()
    assert ("So schreibt unser Haus." in sent, styled != plain) == (True, True)
    service.client.delete("/admin/examples", headers=ADMIN)
    version, sent = prompts()
    assert ("unser Haus" in sent, version) == (False, plain)


@pytest.mark.parametrize(
    "request_",
    [
        {"json": {"text": TEXT, "principles": [TRUE, FALSE]}},
        {"files": {"file": ("u", TEXT)}, "data": {"principles": [TRUE, "", FALSE]}},
        {"data": {"principles": [TRUE, FALSE], "text": TEXT}},
        {"content": TEXT, "params": {"principles": [TRUE, FALSE]}},
    ],
)
def test_check_takes_its_principles_in_every_form(service, request_):
    answer = service.client.post("/check", **request_).raise_for_status().json()
    true, false = answer["principles"]
    assert (true["text"], true["verdict"], false["verdict"]) == (TRUE, "supported", "unsupported")
    assert true["sources"][0]["margin_number"] == 9
    assert false["findings"][0]["code"] == "negation"
    assert answer["reviewed_by"] == listed(service)["model_version"]


def test_check_sends_nothing_with_another_method_and_says_when_the_review_failed(service, fake):
    text, sent = unseen(), len(fake.requests)
    alone = post(service, text, "/check", principles=TRUE, method="holding")
    assert (alone["reviewed_by"], len(fake.requests)) == (None, sent)
    fake.mode = "quota"
    for _ in range(2):
        answer = post(service, text, "/check", principles=TRUE)
        assert {**answer, "warnings": []} == alone
        assert [warning["code"] for warning in answer["warnings"]] == ["review_unavailable"]


@pytest.mark.parametrize(
    ("path", "fields", "code"),
    [
        ("/check", {}, "no_principles"),
        ("/check", {"principles": [1]}, "invalid_option"),
        ("/check", {"principles": ["a" * 5000]}, "principle_too_long"),
        ("/summarize", {"principles": [TRUE]}, "unknown_option"),
        ("/summarize", {"text": "No ruling."}, None),
    ],
)
def test_bad_input_is_refused_and_not_sent(service, fake, path, fields, code):
    sent = len(fake.requests)
    response = service.client.post(path, json={"text": TEXT, **fields})
    assert (response.status_code, len(fake.requests)) == (422, sent)
    assert code in (response.json()["code"], None)
