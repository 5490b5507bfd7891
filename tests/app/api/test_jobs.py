"""The HTTP contract of /jobs, on both backends."""

import csv
import gzip
import io
import json
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.faulty import TEXT, Gate, faulty_service, submit, summarize, unseen
from tests.servers import BACKENDS, wait_for

LEAD = {"method": "lead"}


@pytest.fixture(scope="module", params=BACKENDS)
def service(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    with faulty_service(folder, request.param, job_upload_mb=3, max_jobs=3) as service:
        yield service


def run(service, **request):
    response = service.client.post("/jobs", **{"params": LEAD, **request})
    assert response.status_code == 202, response.text
    job = service.finished_job(response.json()["id"])
    assert response.headers["location"] == f"/jobs/{job['id']}"
    assert (job["status"], job["done"]) == ("succeeded", job["total"])
    return job, service.results(job["id"])


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return buffer.getvalue()


def line(**fields):
    return json.dumps({"text": TEXT, **fields}) + "\n"


def outcomes(results):
    return [(r["ref"], r["error"]["code"] if "error" in r else r["method"]) for r in results]


def test_each_line_gets_its_result_in_order_and_a_bad_one_fails_alone(service):
    answer = summarize(service, TEXT).json()  # now cached, which a job must not use
    lines = ['{"text": "abgeschn\n', line(ref="a"), "\n", line(ref=7, text="")]
    lines += [line(ref="b", method="random", sentences=1), line(ref="c", lenght=1), line()]
    job, results = run(service, content="".join(lines))
    assert outcomes(results) == [
        (None, "malformed_json"),
        ("a", "lead"),
        (7, "empty"),
        ("b", "random"),
        ("c", "unknown_option"),
        (None, "lead"),
    ]
    assert (job["total"], job["failed"], job["model_version"]) == (6, 3, answer["model_version"])
    assert results[1] == {**answer, "ref": "a", "cached": False}
    assert results[2].keys() == {"ref", "error"}
    assert len(results[3]["principles"]) == 1
    assert service.results(job["id"], offset=4) == results[4:]
    assert service.results(job["id"], offset=10**30) == []


def test_a_zip_is_known_by_its_content(service):
    archive = zipped({"2024/ä.txt": TEXT, "__MACOSX/._x": "", "leer.txt": ""})
    _, results = run(service, content=archive, headers={"Content-Type": "application/x-ndjson"})
    assert outcomes(results) == [("2024/ä.txt", "lead"), ("leer.txt", "empty")]


def test_a_damaged_member_fails_alone_and_no_folder_is_passed_over(service):
    archive = bytearray(zipped({"a.txt": TEXT, "b.txt": TEXT, "PDF-Dateien/c.txt": TEXT}))
    archive[archive.index(b"b.txt") + 200] ^= 0xFF
    job, results = run(service, content=bytes(archive))
    expected = [("a.txt", "lead"), ("b.txt", "damaged_file"), ("PDF-Dateien/c.txt", "lead")]
    assert (outcomes(results), job["failed"]) == (expected, 1)


def test_a_zipped_table_gives_a_result_a_row(service):
    table = io.StringIO()
    rows = [
        ["doc_id", "text", "aktenzeichen"],
        ["a", TEXT, "I ZR 1/24"],
        ["b", TEXT],
        ["", TEXT, ""],
    ]
    csv.writer(table).writerows(rows)
    _, results = run(service, content=zipped({"t.csv": table.getvalue()}))
    assert outcomes(results) == [("a", "lead"), ("t.csv:3", "malformed_table"), ("t.csv:4", "lead")]
    assert [results[n]["ruling"]["docket"] for n in (0, 2)] == ["I ZR 1/24", "XII ZR 999/23"]


def test_a_form_can_mix_files_zips_and_json_lines(service):
    files = {
        "Urteil ö.txt": TEXT,
        "a.zip": zipped({"b.txt": TEXT}),
        "cut.zip": zipped({"b.txt": TEXT})[:-30],
        "c.jsonl.gz": gzip.compress((line() + line(ref="d")).encode()),
    }
    parts = [("file", file) for file in files.items()]
    _, results = run(service, files=parts, data=LEAD, params={})
    assert outcomes(results) == [
        ("Urteil ö.txt", "lead"),
        ("b.txt", "lead"),
        ("cut.zip", "damaged_file"),
        ("c.jsonl.gz:1", "lead"),
        ("d", "lead"),
    ]


def test_csv_has_a_bom_and_a_row_an_item(service):
    job, results = run(service, content=line(ref="=1+1") + line(ref="leer", text=""))
    response = service.client.get(f"/jobs/{job['id']}/results?format=csv")
    assert response.content.startswith(b"\xef\xbb\xbfref;")
    good, bad = csv.DictReader(io.StringIO(response.content.decode("utf-8-sig")), delimiter=";")
    assert (good["ref"], good["summary"]) == ("'=1+1", results[0]["summary"])
    assert (good["origin"][:19], bad["origin"]) == ("Maschinell erstellt", "")
    assert (good["docket"], bad["error"][:6]) == ("XII ZR 999/23", "empty:")


def test_an_idempotency_key_makes_a_repeated_submission_the_same_job(service):
    def post(key, text=TEXT):
        request = {"files": {"file": ("u.txt", text)}, "headers": {"Idempotency-Key": key}}
        return service.client.post("/jobs", params=LEAD, **request).json()

    with ThreadPoolExecutor(4) as threads:
        [first] = {job["id"] for job in threads.map(post, ["one"] * 4)}
    service.finished_job(first)
    assert (post("one")["id"], post("one")["status"]) == (first, "succeeded")
    assert post("one", unseen())["code"] == "idempotency_key_reused"
    assert service.finished_job(post("two")["id"])["id"] != first


def test_rulings_leave_the_disk_when_a_job_ends_and_its_results_on_delete(service):
    def stored():
        files = [file for file in service.data_dir.rglob("*") if file.is_file()]
        return b"".join(file.read_bytes() for file in files)

    job, _ = run(service, content=line(ref="Akte Meier"))
    wait_for(lambda: not list(service.data_dir.glob("jobs/*/input")))
    assert b"Akte Meier" in stored()
    assert b"Erfundenes" not in stored()
    url = f"/jobs/{job['id']}"
    assert service.client.delete(url).status_code == 204
    assert b"Akte Meier" not in stored()
    for method, path in [("GET", url), ("GET", url + "/results"), ("DELETE", url)]:
        assert service.client.request(method, path).json()["code"] == "job_not_found"


def test_progress_and_results_so_far_agree_and_too_many_jobs_are_refused(service, tmp_path):
    gate = Gate(tmp_path)
    jobs = [submit(service, [gate.ruling(), unseen()]) for _ in range(3)]
    try:
        gate.wait_for_visitor()
        response = service.client.post("/jobs", content=line(), params=LEAD)
        assert (response.status_code, response.json()["code"]) == (429, "too_many_jobs")
        state = service.client.get(f"/jobs/{jobs[0]}").json()
        assert (state["status"], state["done"], state["total"]) == ("running", 0, 2)
        assert service.results(jobs[0]) == []
    finally:
        gate.open()
    assert [service.finished_job(job)["done"] for job in jobs] == [2, 2, 2]


@pytest.mark.parametrize(
    ("request_", "status", "code"),
    [
        ({"content": b""}, 422, "empty"),
        ({"content": zipped({})}, 422, "empty"),
        ({"content": zipped({"a.txt": TEXT})[:-30]}, 422, "damaged_file"),
        ({"content": gzip.compress(line().encode() * 300)[:-30]}, 422, "damaged_file"),
        ({"content": line(), "params": {"method": "bert"}}, 422, "unknown_method"),
        ({"content": line(), "params": {"docket": "I ZR 1/24"}}, 422, "unknown_option"),
        ({"content": line() * 1000}, 413, "too_large"),
    ],
)
def test_a_refused_job_leaves_nothing_behind(service, request_, status, code):
    before = set(service.data_dir.glob("jobs/*"))
    response = service.client.post("/jobs", **{"params": LEAD, **request_})
    assert (response.status_code, response.json()["code"]) == (status, code)
    assert set(service.data_dir.glob("jobs/*")) == before


def test_results_refuse_unknown_options(service):
    url = f"/jobs/{run(service, content=line())[0]['id']}/results"
    for query in ("format=xlsx", "offset=-1", "ofset=1"):
        assert service.client.get(f"{url}?{query}").status_code == 422


def test_admin_routes_are_closed_without_a_token(service):
    response = service.client.get("/admin/models", headers={"Authorization": "Bearer None"})
    assert (response.status_code, response.json()["code"]) == (403, "admin_disabled")
