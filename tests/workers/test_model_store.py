import json

import pytest

from models.methods import METHODS, Method
from models.training.manifest import ModelError, write_manifest
from workers.model_store import ModelStore, UnknownVersionError
from workers.records import StoreError


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.setitem(METHODS, "new", Method("new", "", "", trainable=True, shipped=False))
    return ModelStore(tmp_path / "data")


def add(store, weights):
    with store.draft() as draft:
        (draft / "weights").write_bytes(weights)
        write_manifest(draft, "new", {})
        return store.add(draft, {})


def test_every_shipped_method_has_its_own_version_without_a_data_folder(store, tmp_path):
    shipped = [name for name, method in METHODS.items() if method.shipped]
    assert len({store.active(name) for name in shipped}) == len(shipped)
    assert not (tmp_path / "data").exists()


def test_a_version_is_served_only_once_it_is_activated(store):
    version = add(store, b"a")
    with pytest.raises(ModelError, match="leitsatz train"):
        store.active("new")
    store.activate(version)
    assert (store.folder("new", store.active("new")) / "weights").read_bytes() == b"a"


def test_equal_weights_are_one_version(store):
    assert add(store, b"a") == add(store, b"a") != add(store, b"b")
    assert sum(model.method == "new" for model in store.versions()) == 2


@pytest.mark.parametrize("version", ["", "..", "../active", "new-000000000000"])
def test_a_version_is_never_taken_for_a_path(store, version):
    store.activate(add(store, b"a"))
    with pytest.raises(UnknownVersionError):
        store.folder("new", version)


def test_a_draft_in_use_survives_the_tidying_of_another(store):
    with store.draft() as first:
        add(store, b"a")
        assert first.exists()
    assert not first.exists()


def test_a_newer_format_is_refused(store, tmp_path):
    store.activate(add(store, b"a"))
    (tmp_path / "data/models/active/new.json").write_text(json.dumps({"format": 2}))
    with pytest.raises(StoreError, match="release"):
        store.active("new")
