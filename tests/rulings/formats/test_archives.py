import os
import zipfile
from pathlib import Path

import pytest

from rulings.errors import RulingError
from rulings.formats import archives
from rulings.formats.archives import is_archive, members_of
from tests.rulings.formats.invented import zipped

DOCX = zipped({"[Content_Types].xml": "", "word/document.xml": ""})


def code_of(data):
    with pytest.raises(RulingError) as caught:
        (contents_of(data))
    return caught.value.code


def contents_of(source):
    return [(member.name, content_or_code(member)) for member in members_of(source)]


def content_or_code(member):
    try:
        return member.read()
    except RulingError as error:
        return error.code


def found_in(source):
    return dict(contents_of(source))


def test_only_a_zip_of_files_is_an_archive():
    archive = zipped({"a.txt": "A"})
    assert is_archive(archive)
    for other in (DOCX, zipped({"mimetype": ""}), b"Text", archive[:-30], b"%PDF-1.4" + archive):
        assert not is_archive(other)


def test_a_zip_keeps_its_order_and_loses_its_clutter():
    clutter = ["d/", ".DS_Store", "__MACOSX/._b.txt", "d/~$a.docx", "Thumbs.db"]
    data = zipped({"b.txt": "B", **dict.fromkeys(clutter, ""), "d/ä.docx": DOCX})
    assert (contents_of(data)) == [("b.txt", b"B"), ("d/ä.docx", DOCX)]


def test_names_in_undeclared_utf8():
    data = zipped({"Gr__nde.txt": "A"}).replace(b"Gr__nde", "Gründe".encode())
    assert (contents_of(data)) == [("Gründe.txt", b"A")]


def test_an_entry_without_a_name():
    data = zipped({"_name": "A"}).replace(b"_name", b"\0name")
    assert (contents_of(data)) == [("", b"A")]


def test_a_folder_is_sorted_and_its_zips_are_opened(tmp_path):
    (tmp_path / "sub").mkdir()
    contents = {"sub/c.txt": b"C", "b.zip": zipped({"x.txt": "X"}), "a.docx": DOCX, ".git": b""}
    for name, content in contents.items():
        (tmp_path / name).write_bytes(content)
    expected = [("a.docx", DOCX), ("b.zip/x.txt", b"X"), ("sub/c.txt", b"C")]
    assert (contents_of(tmp_path)) == expected
    assert (contents_of(tmp_path / "b.zip")) == [("x.txt", b"X")]
    assert (contents_of(tmp_path / "a.docx")) == [("a.docx", DOCX)]


def test_a_file_past_the_limit_is_cut_and_the_others_go_on(monkeypatch):
    monkeypatch.setattr(archives, "MAX_BYTES", 10)
    assert (contents_of(zipped({"a": "A" * 99, "b": "B"}))) == [("a", b"A" * 11), ("b", b"B")]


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
    assert found_in(bytes(data)) == {"a": "damaged_file"}


def test_an_encrypted_zip():
    data = bytearray(zipped({"a": "A"}))
    data[data.rindex(b"PK\x01\x02") + 8] |= 1
    assert code_of(bytes(data)) == "encrypted"


def test_compression_that_cannot_be_bounded():
    assert code_of(zipped({"a": "A"}, zipfile.ZIP_BZIP2)) == "unsupported_format"


@pytest.mark.parametrize("as_folder", [False, True])
def test_only_a_saved_page_has_a_folder_of_assets(as_folder, tmp_path):
    kept = ["a.html", "a-Dateien/b.pdf", "PDF-Dateien/c.txt", "old_files/d.txt", "e/a_files/f.txt"]
    files = dict.fromkeys([*kept, "a-Dateien/x.css", "a_files/sub/logo.png"], b"A")
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
    assert set(found_in(tmp_path if as_folder else zipped(files))) == set(kept)


def test_links_are_followed_once_and_what_is_not_read_says_so(tmp_path, monkeypatch):
    folder, elsewhere = tmp_path / "in", tmp_path / "elsewhere"
    for each in (folder, folder / "locked", elsewhere):
        each.mkdir()
    (elsewhere / "a.txt").write_bytes(b"A")
    links = {"linked": elsewhere, "twice": elsewhere, "loop": folder, "up": tmp_path, "gone": "x"}
    for name, target in links.items():
        (folder / name).symlink_to(target)
    os.mkfifo(folder / "pipe")
    listing = Path.iterdir

    def iterdir(path):  # permissions do not bind root
        if path.name == "locked":
            raise PermissionError(13, "Permission denied")
        return listing(path)

    monkeypatch.setattr(Path, "iterdir", iterdir)
    faults = dict.fromkeys(["gone", "locked", "pipe", "up"], "unreadable")
    assert found_in(folder) == {"linked/a.txt": b"A", **faults}


def test_a_damaged_or_locked_member_fails_alone():
    data = zipped({"a": "A", "b": "Urteil", "c": "C", "d": "D"}, zipfile.ZIP_STORED)
    data = bytearray(data.replace(b"Urteil", b"Unheil"))
    data[data.rindex(b"PK\x01\x02") + 8] |= 1
    assert found_in(bytes(data)) == {"a": b"A", "b": "damaged_file", "c": b"C", "d": "encrypted"}


def test_names_from_german_windows():
    name = "§ 3 Änderung Maßstab für René.txt"
    data = zipped({"_" * len(name): "A"}).replace(b"_" * len(name), name.encode("cp850"))
    assert found_in(data) == {name: b"A"}
