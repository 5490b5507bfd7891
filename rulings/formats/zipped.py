"""Files that are zips: DOCX, ODT, and one ruling packed as the federal portal serves it."""

from collections.abc import Callable

from rulings.document import Document
from rulings.errors import RulingError
from rulings.formats import archives


def read_zip(data: bytes, read_packed: Callable[[bytes], Document]) -> Document:
    with archives.open_zip(data) as archive:
        if archives.is_office_file(archive):
            if "mimetype" in archive.NameToInfo:
                from rulings.formats.office.odt import read_odt

                return read_odt(archive)
            from rulings.formats.office.docx import read_docx

            return read_docx(archive, read_packed)
        entries = archives.documents_in(archive)
        if not entries:
            raise RulingError("empty", "The zip holds no file. Send the ruling itself.")
        if len(entries) > 1:
            raise RulingError(
                "several_rulings",
                f"The zip holds {len(entries):,} files. Send one ruling, or post the zip to /jobs.",
            )
        return read_packed(archives.unpack(archive, entries[0]))
