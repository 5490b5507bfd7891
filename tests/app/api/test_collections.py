"""The HTTP contract of /collections, on both backends."""

import io
import itertools
import json
import threading
from contextlib import suppress

import docx
import httpx
import pytest

from tests.faulty import TEXT, faulty_service
from tests.servers import BACKENDS, wait_for
from tests.workers.collections.invented import numbered, on_disk, text

KEY, ADMIN = {"Authorization": "Bearer key"}, {"Authorization": "Bearer admin"}
QUASHING = text(
    head="OVG Berlin-Brandenburg, Urteil vom 07.06.2012 - OVG 12 B 901.11",
    tenor="Auf die Berufung des Klägers wird das Urteil des Verwaltungsgerichts Potsdam "
    "vom 3. Mai 2011 aufgehoben.",
)


@pytest.fixture(scope="module", params=BACKENDS)
def service(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    with faulty_service(folder, request.param, api_key="key", admin_token="admin") as service:
        service.client.headers.update(KEY)
        yield service


class Remote:
    def __init__(self, service, **body):
        self.service, self.client = service, service.client
        created = self.client.post("/collections", json=body)
        assert created.status_code == 201
        self.id = created.json()["id"]
        self.url = f"/collections/{self.id}"

    def submit(self, **files):
        parts = [("file", (name, content)) for name, content in files.items()]
        params = {"collection": self.id, "method": "lead"}
        return self.client.post("/jobs", params=params, files=parts).raise_for_status().json()["id"]

    def add(self, **files):
        self.job = self.submit(**files)
        self.service.finished_job(self.job)
        return self.service.results(self.job)

    def get(self, path="", **params):
        return self.client.get(self.url + path, params=params).raise_for_status().json()

    def found(self, **params):
        return [item["ref"] for item in self.get("/rulings", **params)["items"]]


def code(response):
    return response.status_code, response.json()["code"]


def as_docx(ruling):
    document = docx.Document()
    for line in ruling.splitlines():
        document.add_paragraph(line)
    document.save(file := io.BytesIO())
    return file.getvalue()


def test_a_batch_is_kept_found_and_linked(service):
    kept = Remote(service, name="Bienen")
    later, earlier, miete, broken = kept.add(ovg=QUASHING, vg=text(), miete=TEXT, bad=b"%PDF-1.7")
    [twin] = kept.add(word=as_docx(TEXT))
    assert (twin["id"], twin["duplicate"], miete["duplicate"]) == (miete["id"], True, False)
    about = kept.get()
    assert [about[key] for key in ("total", "failed", "jobs", "expires_at")] == [3, 1, [], None]
    assert kept.get("/failures")["items"] == [broken]
    assert kept.found(q="Lagerhallen", norm="§ 536 I BGB", court="Bundesgerichtshof") == ["miete"]
    assert kept.found(**{"from": "2012", "to": "2013-01-01"}) == ["ovg"]

    item = kept.get(f"/rulings/{earlier['id']}")
    assert item["paragraphs"] == service.client.post("/parse", content=text()).json()["paragraphs"]
    assert item["later_rulings"] == [
        {key: later["ruling"][key] for key in ("court", "kind", "date", "docket")}
        | {"id": later["id"], "effect": "quashed"}
    ]
    exported = service.client.get(f"{kept.url}/rulings?format=jsonl&limit=1&court=VG").text
    [line] = map(json.loads, exported.splitlines())
    assert line == {key: item[key] for key in line} and line["standing"] == "quashed"


def test_only_named_ones_are_listed_and_all_need_the_key(service):
    kept = Remote(service)

    def is_listed():
        return kept.id in [each["id"] for each in service.client.get("/collections").json()]

    assert kept.get()["expires_at"] and not is_listed()
    assert service.client.patch(kept.url, content='{"name": " Akten "}').json()["name"] == "Akten"
    assert kept.get()["expires_at"] is None and is_listed()
    for path in ("/collections", kept.url, f"{kept.url}/rulings?format=xlsx"):
        assert service.client.get(path, headers={"Authorization": ""}).status_code == 401


def test_an_edit_outlasts_a_new_summary_and_becomes_an_example(service):
    kept = Remote(service, name="Miete")
    miete, _ = kept.add(miete=TEXT, vg=text())
    row = f"{kept.url}/rulings/{miete['id']}"
    sentences = [
        s for p in kept.get(f"/rulings/{miete['id']}")["paragraphs"] for s in p["sentences"]
    ]
    reported = next(s["index"] for s in sentences if s["voice"] == "lower_court")
    principles = [{"text": "Nässe mindert den Zins.", "sources": [{"sentence": reported}]}]
    assert service.client.put(f"{row}/principles", json={"principles": principles}).json()["edited"]
    assert kept.found(q="Nässe") == ["miete"]
    stale = service.client.patch(row, json={"revision": 1, "digest": {"title": "Anders"}})
    assert code(stale) == (409, "edit_conflict")

    job = service.client.post(f"{kept.url}/summarize", json={"method": "lexrank"}).json()
    assert service.finished_job(job["id"])["failed"] == 0
    item = service.client.patch(row, json={"checked": True}).json()
    assert (item["summary"], item["method"]) == ("Nässe mindert den Zins.", "lexrank")
    assert item["machine"]["principles"] != miete["principles"]

    examples = f"/admin{kept.url}/examples"
    assert service.client.post(examples).status_code == 401
    receipt = service.client.post(examples, headers=ADMIN).json()
    assert (receipt["added"], [w["id"] for w in receipt["warnings"]]) == (0, [miete["id"]])
    service.client.patch(row, json={"principles": [principles[0] | {"vouched": True}]})
    assert service.client.post(f"{examples}?dry_run=true", headers=ADMIN).json()["total"] == 0
    assert service.client.post(examples, headers=ADMIN).json()["added"] == 1
    assert on_disk(service.data_dir / "examples", "Nässe mindert")

    assert not service.client.post(f"{row}/restore").json()["edited"]
    assert kept.found(q="Nässe") == []


def test_erasing_reaches_the_jobs_too(service):
    kept = Remote(service, name="Geheim")
    first, _ = kept.add(
        a=numbered(1, "Es gilt Xylobrumpf."), b=numbered(2, "Es gilt Zwirbelknauf.")
    )
    assert on_disk(service.data_dir, "Xylobrumpf")
    assert service.client.delete(f"{kept.url}/rulings/{first['id']}").status_code == 204
    assert not on_disk(service.data_dir, "ylobrumpf") and kept.found() == ["b"]
    assert service.results(kept.job)[0]["error"]["code"] == "erased"
    assert service.client.delete(kept.url).status_code == 204
    assert not on_disk(service.data_dir, "wirbelknauf")
    assert code(service.client.get(kept.url)) == (404, "collection_not_found")


def test_refusals_name_their_cause(service):
    kept, client = Remote(service), service.client
    assert code(client.post(f"/jobs?collection={'0' * 32}", content=TEXT))[0] == 404
    assert code(client.get(f"{kept.url}/rulings/none")) == (404, "ruling_not_found")
    assert code(client.get(f"{kept.url}/rulings?from=bald&format=docx")) == (422, "invalid_option")
    assert code(client.get(f"{kept.url}/rulings?query=Miete"))[0] == 422
    assert code(client.post(f"{kept.url}/summarize")) == (422, "nothing_to_summarize")
    for name in ('" "', '"\\ud800"'):
        headers = {"Content-Type": "application/json"}
        assert (
            code(client.post("/collections", content=f'{{"name": {name}}}', headers=headers))[0]
            == 422
        )


def test_a_kill_while_adding_and_editing_loses_nothing_that_was_acknowledged(service):
    kept = Remote(service, name="Absturz")
    [row] = kept.add(first=numbered(1))
    job = kept.submit(**{f"n{n}": numbered(n) for n in range(2, 60)})
    acknowledged = []

    def edit_on():
        with suppress(httpx.TransportError):
            for n in itertools.count():
                edit = {"principles": [{"text": f"Fassung{n}"}]}
                response = service.client.patch(f"{kept.url}/rulings/{row['id']}", json=edit)
                acknowledged.append(response.json()["revision"])

    (editor := threading.Thread(target=edit_on)).start()
    reported = wait_for(lambda: acknowledged[2:] and service.results(job))
    assert [job] == [running["id"] for running in kept.get()["jobs"]]
    service.gateway.kill()
    editor.join()
    service.gateway.start()
    service.wait_until_ready()

    item = kept.get(f"/rulings/{row['id']}")
    assert item["revision"] - acknowledged[-1] in (0, 1)
    assert kept.found(q=item["summary"]) == ["first"]
    assert service.finished_job(job)["failed"] == 0
    ids = [item["id"] for item in kept.get("/rulings", q="Faulbrut", limit=200)["items"]]
    assert len(ids) == 59 and {result["id"] for result in reported} < set(ids)
