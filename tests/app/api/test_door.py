"""Who gets in: names, origins, and clients that are slow or gone."""

import socket
import time
from contextlib import contextmanager, suppress

import pytest

from app.api.uploads import UploadBudget
from rulings.errors import MAX_BYTES
from tests.faulty import TEXT, faulty_service
from tests.servers import wait_for
from workers.problems import Problem

FRIEND = "https://intranet.example"


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    service = faulty_service(
        tmp_path_factory.mktemp("door"),
        "embedded",
        admin_token="token",
        allowed_hosts="https://Leitsatz.example:8443, *.kanzlei.example",
        allowed_origins=f"{FRIEND}:443/",
    )
    impatient = "import app.api.uploads as uploads; uploads.PATIENCE_SECONDS = 1; "
    service.gateway.command[2] = impatient + service.gateway.command[2]
    with service:
        yield service


def post(service, **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    return service.client.post("/summarize?method=lead", content=TEXT, headers=headers)


@contextmanager
def connected(service):
    with socket.create_connection(("127.0.0.1", service.client.base_url.port), 30) as connection:
        yield connection


@pytest.mark.parametrize(
    "host",
    [
        *("localhost:8000", "LOCALHOST.", "app.localhost", "gateway:8000", socket.gethostname()),
        *("0.0.0.0:8000", "192.168.1.7", "[::1]:8000", "leitsatz.example", "a.kanzlei.example:81"),
    ],
)
def test_names_that_no_stranger_can_own_and_those_allowed_are_served(service, host):
    assert post(service, Host=host, Origin=f"http://{host}").status_code == 200


@pytest.mark.parametrize(
    "host", ["fremd.example", "localhost.fremd.example", "127.0.0.1.fremd.example:8000"]
)
def test_another_name_is_served_only_to_a_caller_with_a_key(service, host):
    for response in (post(service, Host=host), service.client.get("/", headers={"Host": host})):
        assert (response.status_code, response.json()["code"]) == (403, "unknown_host")
    assert post(service, Host=host, Authorization="Bearer").status_code == 403
    assert post(service, Host=host, Authorization="Bearer token").status_code == 200


@pytest.mark.parametrize(
    "origin", ["https://fremd.example", "null", "http://127.0.0.1:1", f"{FRIEND}.fremd.example"]
)
def test_a_foreign_page_is_refused(service, origin):
    asking = {"Origin": origin, "Access-Control-Request-Method": "POST"}
    for response in (post(service, Origin=origin), service.client.options("/jobs", headers=asking)):
        assert (response.status_code, response.json()["code"]) == (403, "foreign_origin")
        assert "access-control-allow-origin" not in response.headers


def test_the_own_page_works_behind_a_proxy_that_rewrites_the_host(service):
    assert post(service, Origin="http://leitsatz.example:8080").status_code == 200
    unnamed = {"Origin": "https://unnamed.example", "Sec-Fetch-Site": "same-origin"}
    assert post(service, **unnamed).status_code == 200


def test_an_allowed_page_may_ask_send_and_read_even_a_refusal(service):
    asking = {
        "Origin": FRIEND,
        "Access-Control-Request-Method": "DELETE",
        "Access-Control-Request-Headers": "authorization",
    }
    asked = service.client.options("/admin/examples", headers=asking)
    assert asked.headers["access-control-allow-headers"] == "authorization"
    assert "DELETE" in asked.headers["access-control-allow-methods"]
    refused = service.client.get("/admin/models", headers={"Origin": FRIEND})
    responses = [asked, post(service, Origin=FRIEND), refused]
    assert [response.status_code for response in responses] == [204, 200, 401]
    assert {r.headers["access-control-allow-origin"] for r in responses} == {FRIEND}


def test_every_answer_tells_caches_that_it_depends_on_the_origin(service):
    for headers in ({}, {"Origin": FRIEND}, {"Origin": "https://fremd.example"}):
        assert service.client.get("/methods", headers=headers).headers["vary"] == "Origin"


def trickle(connection):
    """Send a byte now and then, until the server answers or hangs up."""
    connection.settimeout(0.2)
    for _ in range(150):
        with suppress(TimeoutError):
            try:
                connection.sendall(b"a")
                return connection.recv(4096)
            except ConnectionError:
                return b""
    raise AssertionError("the server still waits")


def test_an_upload_that_trickles_is_given_up_however_fast_it_began(service):
    with connected(service) as connection:
        connection.sendall(b"POST /summarize HTTP/1.1\r\nContent-Length: 9000000\r\n\r\n")
        connection.sendall(b"a" * 5_000_000)
        assert trickle(connection).startswith(b"HTTP/1.1 408")
        while trickle(connection):  # and the rest of its body is not waited for either
            pass


def test_a_slow_but_steady_upload_gets_through(service):
    def pieces():
        for _ in range(8):
            time.sleep(0.2)
            yield b" " * 10_000
        yield TEXT.encode()

    assert service.client.post("/parse", content=pieces()).status_code == 200


def test_headers_that_never_end_lose_their_connection(service):
    with connected(service) as connection:
        connection.sendall(b"GET /health HTTP/1.1\r\nX-Endless: ")
        assert trickle(connection) == b""


def test_large_uploads_leave_room_for_an_ordinary_pdf():
    budget = UploadBudget()
    with budget.buffer() as large, budget.buffer() as ordinary, budget.buffer() as another:
        large.write(bytes(MAX_BYTES + 900_000))
        assert ordinary.write(bytes(1_500_000))
        with pytest.raises(Problem):
            another.write(bytes(3_000_000))


@pytest.mark.parametrize("key", [b"", b"Idempotency-Key: k\r\n"])
def test_a_client_that_leaves_while_its_upload_is_unpacked_leaves_no_job(service, key):
    def answered():
        return [r["status"] for r in service.gateway.records() if r.get("route") == "/jobs"]

    before, body = len(answered()), b'{"text": ""}\n' * 500_000
    with connected(service) as connection:
        head = b"POST /jobs?method=lead HTTP/1.1\r\n%bContent-Length: %d\r\n\r\n" % (key, len(body))
        connection.sendall(head + body)
        wait_for(lambda: list(service.data_dir.glob("jobs/.*/*/input")))
    assert wait_for(lambda: answered()[before:]) == [499]
    assert {path.name for path in service.data_dir.glob("jobs/*")} <= {"secret"}
