"""The files in a folder or a zip, one at a time and under limits."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path, PurePosixPath
from typing import IO

from rulings.errors import MAX_BYTES, RulingError, TooLargeError

MAX_ENTRIES = 100_000
MAX_UNPACKED_BYTES = 4_000_000_000
MAX_RATIO = 100  # rulings shrink about fivefold; a zip bomb, a thousandfold

ZIP_SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")
_ENTRY_SIGNATURE = b"PK\x01\x02"
_DIRECTORY_BYTES = 160 * MAX_ENTRIES
_OFFICE_MARKERS = ("[Content_Types].xml", "mimetype")
_SYSTEM_FILES = ("__macosx", "thumbs.db", "desktop.ini")
_PAGE_ASSET_FOLDERS = ("_files", "-Dateien")  # what a browser saves beside a web page
_PICTURES = (".jpg", ".jpeg", ".png", ".gif", ".tif", ".tiff")
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError)

Source = Path | bytes | IO[bytes]


def is_archive(source: Source) -> bool:
    """Whether this is a zip of files, and not a DOCX or an ODT. A damaged zip is none."""
    try:
        with _open(source) as archive:
            # A zip's directory is at its end, so any file that ends in a zip would open as one.
            starts_as_zip = min((i.header_offset for i in archive.infolist()), default=0) == 0
            return starts_as_zip and not is_office_file(archive)
    except RulingError as error:
        return isinstance(error, TooLargeError)


def is_office_file(archive: zipfile.ZipFile) -> bool:
    return any(marker in archive.NameToInfo for marker in _OFFICE_MARKERS)


def files_in(source: Source) -> Iterator[tuple[str, bytes]]:
    """Yield `(name, content)` for each file of a folder or a zip, or for a single file.

    Folders come sorted by name, with the zips in them opened; zips come in their own order.
    A file past `MAX_BYTES` is cut one byte after the limit, so that reading it is refused
    while the other files go on. Names are labels, never paths to write to.
    """
    if not isinstance(source, Path):
        yield from _files_in_zip(source)
    elif source.is_dir():
        yield from _files_in_folder(source)
    elif source.is_file() and is_archive(source):
        yield from _files_in_zip(source)
    else:
        yield source.name, _read_file(source)


def paths_in(folder: Path) -> Iterator[Path]:
    """The files under a folder, sorted, without those that no person put there."""
    for path in sorted(folder.rglob("*")):
        if path.is_file() and not _is_clutter(path.relative_to(folder).as_posix()):
            yield path


def open_zip(source: Source) -> zipfile.ZipFile:
    """Open a zip after checking its directory against the limits."""
    archive = _open(source)
    try:
        _check(archive.infolist(), packed=archive.start_dir)
    except RulingError:
        archive.close()
        raise
    return archive


def most_unpacked(packed: int) -> int:
    """How many bytes this many packed ones may become."""
    return min(MAX_UNPACKED_BYTES, max(2 * MAX_BYTES, MAX_RATIO * packed))


def documents_in(archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    """The entries that may be rulings."""
    files = (i for i in archive.infolist() if not _name(i).endswith("/"))
    entries = [i for i in files if not _is_clutter(_name(i))]
    texts = [i for i in entries if not i.filename.lower().endswith(_PICTURES)]
    # The federal portal zips a ruling's XML together with its figures.
    return texts if len(texts) == 1 and texts[0].filename.lower().endswith(".xml") else entries


def unpack(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    """An entry's content, cut one byte after `MAX_BYTES`."""
    try:
        with archive.open(entry) as stream:
            return stream.read(MAX_BYTES + 1)
    except _ZIP_ERRORS as error:
        raise _damaged() from error


def _open(source: Source) -> zipfile.ZipFile:
    try:
        # zipfile holds the whole directory in memory, at many times its size.
        if _tail(source).count(_ENTRY_SIGNATURE) > MAX_ENTRIES:
            raise _too_many_entries()
        return zipfile.ZipFile(io.BytesIO(source) if isinstance(source, bytes) else source)
    except _ZIP_ERRORS as error:
        raise _damaged() from error


def _tail(source: Source) -> bytes:
    if isinstance(source, bytes):
        return source[-_DIRECTORY_BYTES:]
    with source.open("rb") if isinstance(source, Path) else nullcontext(source) as stream:
        stream.seek(max(0, stream.seek(0, io.SEEK_END) - _DIRECTORY_BYTES))
        return stream.read()


def _check(entries: list[zipfile.ZipInfo], packed: int) -> None:
    if len(entries) > MAX_ENTRIES:
        raise _too_many_entries()
    # zipfile never yields more than an entry declares.
    limit = most_unpacked(packed)
    if sum(i.file_size for i in entries) > limit:
        raise TooLargeError(
            "archive_too_large",
            f"The zip unpacks to more than {limit // 1_000_000:,} MB, the limit for a zip of its "
            "size. Split it, or leave out the largest files.",
        )
    if any(i.flag_bits & _ENCRYPTED for i in entries):
        raise RulingError("encrypted", "The zip has a password. Pack it again without one.")
    # zipfile inflates the other methods without a bound on memory.
    if any(i.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for i in entries):
        raise RulingError(
            "unsupported_format", "The zip uses an unusual compression. Pack it with Deflate."
        )


def _files_in_zip(source: Source) -> Iterator[tuple[str, bytes]]:
    with open_zip(source) as archive:
        for entry in documents_in(archive):
            yield _name(entry), unpack(archive, entry)


def _files_in_folder(folder: Path) -> Iterator[tuple[str, bytes]]:
    for path in paths_in(folder):
        name = path.relative_to(folder).as_posix()
        try:
            archive = open_zip(path) if is_archive(path) else None
        except RulingError:  # reading it as a ruling gives the same refusal, for this file alone
            archive = None
        if archive is None:
            yield name, _read_file(path)
            continue
        with archive:
            for entry in documents_in(archive):
                yield f"{name}/{_name(entry)}", unpack(archive, entry)


def _read_file(path: Path) -> bytes:
    with path.open("rb") as stream:
        return stream.read(MAX_BYTES + 1)


def _name(entry: zipfile.ZipInfo) -> str:
    name = entry.filename.replace("\\", "/")
    if entry.flag_bits & _UTF8_NAME:
        return name
    try:  # macOS and Info-ZIP write UTF-8 without saying so
        return name.encode("cp437").decode()
    except UnicodeError:
        return name


def _is_clutter(name: str) -> bool:
    """Whether a system, an editor or a browser left this file, and not a person."""
    parts = [part for part in PurePosixPath(name).parts if part != ".."]
    return any(p.startswith((".", "~$")) or p.lower() in _SYSTEM_FILES for p in parts) or any(
        p.endswith(_PAGE_ASSET_FOLDERS) for p in parts[:-1]
    )


def _too_many_entries() -> TooLargeError:
    return TooLargeError(
        "archive_too_large", f"The zip has more than {MAX_ENTRIES:,} entries. Split it."
    )


def _damaged() -> RulingError:
    return RulingError(
        "damaged_file", "The zip or office file is damaged or cut off. Download or save it again."
    )
