import re

import pytest
from pydantic import ValidationError

from tests.conftest import ROOT
from workers.backends.broker import celery_app
from workers.settings import Settings


def test_the_docs_list_every_setting():
    table = (ROOT / "docs" / "settings.md").read_text(encoding="utf-8")
    listed = re.findall(r"^\| `LEITSATZ_(\w+)`", table, re.MULTILINE)
    assert sorted(map(str.lower, listed)) == sorted(Settings.model_fields)


def test_values_are_read_as_people_write_them(monkeypatch):
    given = {
        "API_KEY": "key\n",
        "ADMIN_TOKEN": "",
        "WARM_METHODS": "holding, lead",
        "DEVICE": "CPU",
    }
    for name, value in given.items():
        monkeypatch.setenv(f"LEITSATZ_{name}", value)
    settings = Settings()
    assert (settings.api_key.get_secret_value(), settings.admin_token) == ("key", None)
    assert (settings.warm_methods, settings.device) == (["holding", "lead"], "cpu")


@pytest.mark.parametrize(
    "setting", [{"api_key": " "}, {"warm_methods": "bert"}, {"redis_url": "x:geheim@localhost"}]
)
def test_a_wrong_value_is_refused_and_not_echoed(setting):
    with pytest.raises(ValidationError) as refusal:
        Settings(**setting)
    assert "geheim" not in str(refusal.value)


def test_celery_checks_the_certificate_of_a_tls_redis():
    connection = celery_app("rediss://127.0.0.1/0").connection()  # connects only when used
    assert connection.ssl["ssl_cert_reqs"].name == "CERT_REQUIRED"
