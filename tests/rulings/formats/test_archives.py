import zipfile

import pytest

from rulings.errors import RulingError
from rulings.formats import archives
from rulings.formats.archives import files_in, is_archive
from tests.rulings.formats.invented import zipped

DOCX = zipped({"[Content_Types].xml": "", "word/document.xml": ""})


def code_of(data):
    with pytest.raises(RulingError) as caught:
        list(files_in(data))
    return caught.value.code


def test_only_a_zip_of_files_is_an_archive():
    archive = zipped({"a.txt": "A"})
    assert is_archive(archive)
    for other in (DOCX, zipped({"mimetype": ""}), b"Text", archive[:-30], b"%PDF-1.4" + archive):
        assert not is_archive(other)


def test_a_zip_keeps_its_order_and_loses_its_clutter():
    clutter = ["d/", ".DS_Store", "__MACOSX/._b.txt", "d/~$a.docx", "Thumbs.db", "c_files/x.css"]
    data = zipped({"b.txt": "B", **dict.fromkeys(clutter, ""), "d/ä.docx": DOCX})
    assert list(files_in(data)) == [("b.txt", b"B"), ("d/ä.docx", DOCX)]


def test_names_in_undeclared_utf8():
    data = zipped({"Gr__nde.txt": "A"}).replace(b"Gr__nde", "Gründe".encode())
    assert list(files_in(data)) == [("Gründe.txt", b"A")]


def test_an_entry_without_a_name():
    data = zipped({"_name": "A"}).replace(b"_name", b"\0name")
    assert list(files_in(data)) == [("", b"A")]


def test_a_folder_is_sorted_and_its_zips_are_opened(tmp_path):
    (tmp_path / "sub").mkdir()
    contents = {"sub/c.txt": b"C", "b.zip": zipped({"x.txt": "X"}), "a.docx": DOCX, ".git": b""}
    for name, content in contents.items():
        (tmp_path / name).write_bytes(content)
    expected = [("a.docx", DOCX), ("b.zip/x.txt", b"X"), ("sub/c.txt", b"C")]
    assert list(files_in(tmp_path)) == expected
    assert list(files_in(tmp_path / "b.zip")) == [("x.txt", b"X")]
    assert list(files_in(tmp_path / "a.docx")) == [("a.docx", DOCX)]


def test_a_file_past_the_limit_is_cut_and_the_others_go_on(monkeypatch):
    monkeypatch.setattr(archives, "MAX_BYTES", 10)
    assert list(files_in(zipped({"a": "A" * 99, "b": "B"}))) == [("a", b"A" * 11), ("b", b"B")]


def test_too_many_entries(monkeypatch):
    monkeypatch.setattr(archives, "MAX_ENTRIES", 2)
    assert code_of(zipped(dict.fromkeys("abc", ""))) == "archive_too_large"


def test_a_zip_bomb(monkeypatch):
    monkeypatch.setattr(archives, "MAX_BYTES", 1000)
    assert code_of(zipped({"a": bytes(1_000_000)})) == "archive_too_large"


def test_a_zip_bomb_that_overstates_its_packed_size(monkeypatch):
    monkeypatch.setattr(archives, "MAX_BYTES", 1000)
    data = bytearray(zipped({"a": bytes(1_000_000)}))
    place = data.rindex(b"PK\x01\x02") + 20
    data[place : place + 4] = (900_000).to_bytes(4, "little")
    assert code_of(bytes(data)) == "archive_too_large"


def test_an_entry_that_understates_its_size():
    data = bytearray(zipped({"a": bytes(1_000_000)}))
    place = data.rindex(b"PK\x01\x02") + 24
    data[place : place + 4] = (10).to_bytes(4, "little")
    assert code_of(bytes(data)) == "damaged_file"


def test_an_encrypted_zip():
    data = bytearray(zipped({"a": "A"}))
    data[data.rindex(b"PK\x01\x02") + 8] |= 1
    assert code_of(bytes(data)) == "encrypted"


def test_compression_that_cannot_be_bounded():
    assert code_of(zipped({"a": "A"}, zipfile.ZIP_BZIP2)) == "unsupported_format"
