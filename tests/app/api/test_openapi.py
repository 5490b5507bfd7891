"""The schema, and the page that shows it."""

import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from unittest.mock import ANY

import pytest
from playwright.sync_api import sync_playwright

from tests.conftest import EXAMPLE, program
from tests.servers import Service

INSIDE_A_COLLECTION = "/collections/[^/]+/"


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    with Service(tmp_path_factory.mktemp("service"), admin_token="token") as service:
        yield service


def test_the_docs_page_loads_nothing_from_outside(service):
    links = re.findall(r'(?:src|href)="([^"]+)"', service.client.get("/docs").text)
    assert len(links) >= 3
    for link in links:
        assert re.match(r"/\w", link)
        assert service.client.get(link).status_code == 200


def fuzz(service, folder, *options):
    """The statuses that each route has answered with."""
    checks = "not_a_server_error,status_code_conformance,content_type_conformance"
    command = [Path(sys.executable).with_name("schemathesis"), "run", f"{service.url}/openapi.json"]
    command += ["--checks", f"{checks},response_schema_conformance", "--seed", "1"]
    command += ["--max-examples", "10", "--request-timeout", "90", *options]
    command += ["--header", "Authorization: Bearer token", "--suppress-health-check", "all"]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout
    statuses = defaultdict(set)
    for record in service.gateway.records():
        statuses[record.get("route")].add(record.get("status"))
    return statuses


def test_schemathesis_finds_no_500_and_no_answer_outside_the_schema(service, tmp_path):
    phases = ("--phases", "examples,fuzzing,stateful")
    statuses = fuzz(service, tmp_path, *phases, "--exclude-path-regex", INSIDE_A_COLLECTION)
    assert {200, 422} <= statuses["/summarize"] & statuses["/check"]


def test_nor_inside_a_collection_that_holds_a_ruling(service, tmp_path):
    collection = service.client.post("/collections", json={"name": "Miete"}).json()["id"]
    job = service.client.post(f"/jobs?collection={collection}", content=EXAMPLE.read_bytes())
    service.finished_job(job.json()["id"])
    [result] = service.results(job.json()["id"])
    ids = f'[parameters]\n"path.id" = "{collection}"\n"path.ruling" = "{result["id"]}"\n'
    (tmp_path / "schemathesis.toml").write_text(ids)
    chosen = ("--include-path-regex", INSIDE_A_COLLECTION, "--exclude-method", "DELETE")
    statuses = fuzz(service, tmp_path, "--phases", "examples,fuzzing", *chosen)
    for route in ("rulings", "rulings/{ruling}", "rulings/{ruling}/principles"):
        assert 200 in statuses[f"/collections/{{id}}/{route}"]


def test_the_docs_page_runs_calls_as_they_are_filled_in(service):
    expected = service.client.post("/summarize", content=EXAMPLE.read_bytes()).json()
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=program("chromium")).new_page()
        page.set_default_timeout(120_000)

        def execute():
            with page.expect_response("**/summarize*") as call:
                page.get_by_role("button", name="Execute").click()
            return call.value.json()

        page.goto(f"{service.url}/docs#/rulings/summarize")
        assert execute() == {**expected, "cached": ANY}
        page.get_by_label("Request content type").select_option("multipart/form-data")
        page.locator("input[type=file]").set_input_files(EXAMPLE)
        assert execute() == {**expected, "cached": ANY}
