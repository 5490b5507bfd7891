"""A photograph, a screenshot or a scanner's TIFF of many pages."""

import io
import math
from functools import partial

from PIL import Image, ImageOps

from rulings.document import Document
from rulings.errors import RulingError, TooLargeError
from rulings.formats.ocr.engine import LONGEST_SIDE
from rulings.formats.ocr.scans import read_scans
from rulings.formats.page import Page
from rulings.formats.pdf import document_of

MAX_PIXELS = 80_000_000

_FORMATS = ("PNG", "JPEG", "TIFF", "GIF", "BMP", "WEBP", "AVIF")
_SHORT_SIDE = 1800  # pixels: a sheet at the resolution that is read best, with a rim around it
_MOST_READ_PIXELS = 20_000_000
_LARGEST_ZOOM = 2.5


def read_picture(data: bytes, ocr_seconds: float | None) -> Document:
    try:
        with Image.open(io.BytesIO(data), formats=_FORMATS) as file:
            # Other formats' further frames are previews or an animation.
            numbers = range(1, 1 + (getattr(file, "n_frames", 1) if file.format == "TIFF" else 1))
            read, warnings = read_scans(numbers, partial(_page, file), ocr_seconds)
    except Image.DecompressionBombError:
        raise _too_many_pixels() from None
    except (OSError, SyntaxError, ValueError, EOFError, TypeError, RuntimeError):  # by decoder
        raise RulingError("damaged_file", "The picture is damaged. Save it again.") from None
    if not read:
        raise RulingError("empty", "The picture shows no text. Send the ruling.")
    return document_of([read.get(number) or Page([], 1, 1) for number in numbers], warnings)


def _page(file: Image.Image, number: int) -> Image.Image:
    file.seek(number - 1)
    if file.width * file.height > MAX_PIXELS:
        raise _too_many_pixels()
    across, down = file.info.get("dpi", (1, 1))
    stretch = 2 if 1.8 * down < across else 1  # a fax has half as many rows
    picture = ImageOps.exif_transpose(file)
    if picture.mode.startswith("I;16"):
        picture = picture.point(lambda shade: shade / 256)
    if picture.has_transparency_data:
        paper = Image.new("RGBA", picture.size, "white")
        picture = Image.alpha_composite(paper, picture.convert("RGBA"))
    width, height = picture.width, picture.height * stretch
    most = math.sqrt(_MOST_READ_PIXELS / (width * height))
    zoom = min(
        _SHORT_SIDE / min(width, height), _LARGEST_ZOOM, most, LONGEST_SIDE / max(width, height)
    )
    size = math.ceil(width * zoom), math.ceil(height * zoom)
    return picture.convert("L").resize(size, Image.Resampling.LANCZOS)


def _too_many_pixels() -> TooLargeError:
    return TooLargeError(
        "too_large", f"The picture has more than {MAX_PIXELS:,} pixels. Scale it down."
    )
