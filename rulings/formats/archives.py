"""The files in a folder or a zip, one at a time and under limits."""

import io
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple, NoReturn

from rulings.errors import MAX_BYTES, RulingError, TooLargeError

MAX_ENTRIES = 100_000
MAX_UNPACKED_BYTES = 4_000_000_000
MAX_RATIO = 100  # rulings shrink about fivefold; a zip bomb, a thousandfold

ZIP_SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")
_ENTRY_SIGNATURE = b"PK\x01\x02"
_DIRECTORY_BYTES = 160 * MAX_ENTRIES
_OFFICE_MARKERS = ("[Content_Types].xml", "mimetype")
_SYSTEM_FILES = ("__macosx", "thumbs.db", "desktop.ini")
_PAGES = (".htm", ".html", ".xhtml")
_PAGE_ASSET_FOLDER = re.compile(r"(?:_files|[-_]Dateien)/")  # a browser saves it beside a page
_DOCUMENTS = (".pdf", ".doc", ".docx", ".odt", ".rtf", ".zip")  # never a page's asset
_PICTURES = (".jpg", ".jpeg", ".png", ".gif", ".tif", ".tiff")
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError)

Source = Path | bytes | IO[bytes]


class Member(NamedTuple):
    """A file among others. One that cannot be had raises `RulingError` when it is read."""

    name: str  # a label, never a path to write to
    open: Callable[[], AbstractContextManager[IO[bytes]]]

    def read(self) -> bytes:
        """The content, cut one byte after `MAX_BYTES` so that a reader refuses it."""
        with self.open() as stream:
            return stream.read(MAX_BYTES + 1)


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


def members_of(source: Source) -> Iterator[Member]:
    """Each file of a folder or a zip, or a single file. Read one before taking the next.

    Folders come sorted by name, with the zips in them opened; zips come in their own order.
    """
    if not isinstance(source, Path):
        yield from _members_of_zip(source)
    elif source.is_dir():
        yield from _members_of_folder(source)
    elif source.is_file() and is_archive(source):
        yield from _members_of_zip(source)
    else:
        yield Member(source.name, partial(_open_file, source))


def walk(folder: Path) -> Iterator[tuple[Path, RulingError | None]]:
    """The files that a person put under a folder, sorted, and why a path cannot be read.

    Links are followed, and a folder that several of them lead to is read once.
    """
    root, seen = folder.resolve(), set()
    pending = [folder]
    pages: set[str] = set()
    while pending:
        path = pending.pop()
        if _is_clutter(path.relative_to(folder).as_posix(), pages):
            continue
        try:
            if path.is_file():
                yield path, None
            elif not path.is_dir():
                yield path, _unreadable("This is a broken link, or no ordinary file")
            elif (real := path.resolve()) in root.parents:
                yield path, _unreadable("This link leads to a folder above the one that is read")
            elif real not in seen:
                seen.add(real)
                children = sorted(path.iterdir(), reverse=True)
                pages |= _saved_pages(child.relative_to(folder).as_posix() for child in children)
                pending += children
        except OSError as error:
            yield path, _unreadable(error.strerror)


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
    files = [(_name(i), i) for i in archive.infolist()]
    pages = _saved_pages(name for name, _ in files)
    entries = [i for name, i in files if not name.endswith("/") and not _is_clutter(name, pages)]
    texts = [i for i in entries if not i.filename.lower().endswith(_PICTURES)]
    # The federal portal zips a ruling's XML together with its figures.
    return texts if len(texts) == 1 and texts[0].filename.lower().endswith(".xml") else entries


def unpack(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    return _member(archive, entry).read()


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
    faults = [_fault_of(i) for i in entries if i.file_size]
    if faults and faults[0] and all(faults):
        raise faults[0]


def _fault_of(entry: zipfile.ZipInfo) -> RulingError | None:
    if entry.flag_bits & _ENCRYPTED:
        return RulingError("encrypted", "The zip has a password. Pack it again without one.")
    # zipfile inflates the other methods without a bound on memory.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return RulingError(
            "unsupported_format", "The zip uses an unusual compression. Pack it with Deflate."
        )
    return None


def _member(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> Member:
    return Member(_name(entry), partial(_open_entry, archive, entry))


def _members_of_zip(source: Source) -> Iterator[Member]:
    with open_zip(source) as archive:
        yield from (_member(archive, entry) for entry in documents_in(archive))


def _members_of_folder(folder: Path) -> Iterator[Member]:
    for path, fault in walk(folder):
        name = path.relative_to(folder).as_posix()
        try:
            if fault:
                raise fault
            if is_archive(path):
                yield from (m._replace(name=f"{name}/{m.name}") for m in _members_of_zip(path))
            else:
                yield Member(name, partial(_open_file, path))
        except RulingError as error:
            yield Member(name, partial(_refuse, error))


@contextmanager
def _open_entry(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> Iterator[IO[bytes]]:
    if fault := _fault_of(entry):
        raise fault
    try:
        with archive.open(entry) as stream:
            yield stream
    except _ZIP_ERRORS as error:
        raise _damaged() from error


@contextmanager
def _open_file(path: Path) -> Iterator[IO[bytes]]:
    try:
        with path.open("rb") as stream:
            yield stream
    except OSError as error:
        raise _unreadable(error.strerror) from error


def _refuse(error: RulingError) -> NoReturn:
    raise error


def _name(entry: zipfile.ZipInfo) -> str:
    name = entry.filename
    if not entry.flag_bits & _UTF8_NAME:
        try:  # macOS and Info-ZIP write UTF-8 without saying so
            name = name.encode("cp437").decode()
        except UnicodeDecodeError:  # German Windows writes its DOS code page
            name = name.encode("cp437").decode("cp850")
        except UnicodeEncodeError:  # zipfile has found the name in Unicode beside it
            pass
    return unicodedata.normalize("NFC", name.replace("\\", "/"))


def _saved_pages(names: Iterable[str]) -> set[str]:
    return {name.rpartition(".")[0] for name in names if name.lower().endswith(_PAGES)}


def _is_clutter(name: str, saved_pages: set[str]) -> bool:
    """Whether a system, an editor or a browser left this file, and not a person."""
    parts = [part for part in PurePosixPath(name).parts if part != ".."]
    if any(part.startswith((".", "~$")) or part.lower() in _SYSTEM_FILES for part in parts):
        return True
    owners = (name[: folder.start()] for folder in _PAGE_ASSET_FOLDER.finditer(name))
    return not saved_pages.isdisjoint(owners) and not name.lower().endswith(_DOCUMENTS)


def _unreadable(cause: str | None) -> RulingError:
    return RulingError("unreadable", f"{cause}.")


def _too_many_entries() -> TooLargeError:
    return TooLargeError(
        "archive_too_large", f"The zip has more than {MAX_ENTRIES:,} entries. Split it."
    )


def _damaged() -> RulingError:
    return RulingError(
        "damaged_file", "The zip or office file is damaged or cut off. Download or save it again."
    )
