"""The default method, retrained and served for real. `test_admin` covers the plumbing."""

from tests.conftest import EXAMPLE
from tests.servers import Service
from workers.retraining.version_scores import INVENTED


def test_holding_is_retrained_from_the_shipped_weights_and_served(tmp_path):
    texts = [file.read_text() for file in sorted(INVENTED.iterdir())]
    files = [
        ("file", ("urteil.txt", f"{text}Der Streitwert beträgt {value}.000 €.\n"))
        for text in texts
        for value in range(1, 5)
    ]
    with Service(tmp_path, admin_token="secret") as service:
        client = service.client
        client.headers["Authorization"] = "Bearer secret"
        shipped = client.post("/summarize", content=EXAMPLE.read_bytes()).json()
        assert client.post("/admin/examples", files=files).json()["added"] == len(files)
        job = service.finished_job(client.post("/admin/retrain").json()["id"], seconds=300)
        assert job["error"] is None
        version = job["result"]["version"]
        assert job["result"]["base"] == shipped["model_version"] != version
        client.post(f"/admin/models/{version}/activate").raise_for_status()
        answer = client.post("/summarize", content=EXAMPLE.read_bytes()).json()
    assert answer["model_version"] == version
    assert set(answer["summary"].splitlines()) & set(shipped["summary"].splitlines())
