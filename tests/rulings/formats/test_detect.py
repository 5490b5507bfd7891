import gzip
import subprocess
import sys

import pytest

from benchmarks.rulings.files import score
from rulings.errors import MAX_BYTES, TooLargeError
from tests.conftest import ROOT
from tests.rulings.formats.invented import EXPECTED, TEXT, read, refusal, zipped

OLE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"


def test_the_courts_real_files(shared):
    faults = score(shared / "files")
    wrong = {name: values for name, values in faults.items() if values}
    assert len(faults) > 60
    assert len(wrong) <= 0.05 * len(faults), wrong


@pytest.mark.parametrize(
    ("data", "code", "way_out"),
    [
        (b"\x00\x00\x00\x18ftypheic", "picture", "JPEG"),
        (OLE, "old_word_file", "DOCX"),
        (OLE + "EncryptedPackage".encode("utf-16-le"), "encrypted", "password"),
        (gzip.compress(TEXT.encode()), "unsupported_format", "Unpack"),
        (b"bplist00", "unsupported_format", "HTML"),
        (zipped({"[Content_Types].xml": "", "xl/workbook.xml": ""}), "unsupported_format", "DOCX"),
        (zipped({"a.zip": zipped({"a.txt": TEXT})}), "unsupported_format", "Unpack"),
        (zipped({"a.txt": TEXT, "b.txt": TEXT}), "several_rulings", "/jobs"),
        (zipped({}), "empty", "Send"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_the_cause_and_the_way_out(data, code, way_out):
    error = refusal(data)
    assert error.code == code
    assert way_out in error.detail


@pytest.mark.parametrize("pack", [bytes, lambda data: zipped({"a.txt": data})])
def test_a_file_past_the_limit(pack):
    assert isinstance(refusal(pack(b" " * (MAX_BYTES + 1))), TooLargeError)


def test_one_ruling_zipped_on_a_mac():
    assert read(zipped({"a.txt": TEXT, "__MACOSX/._a.txt": "x"})) == EXPECTED


@pytest.mark.parametrize("title", ["BMW gegen Muster", "Zu %PDF-1.4", "Zum Element <html>"])
def test_text_that_only_mentions_a_format_is_text(title):
    assert read(f"{title}\n{TEXT}") == EXPECTED


def test_text_is_read_without_loading_the_other_readers():
    code = (
        "import sys; from rulings.read import read_ruling; read_ruling(sys.stdin.buffer.read()); "
        "print(*{'lxml', 'pypdfium2', 'zipfile'} & set(sys.modules))"
    )
    command = [sys.executable, "-c", code]
    result = subprocess.run(command, input=TEXT.encode(), capture_output=True, check=True, cwd=ROOT)
    assert result.stdout.split() == []
