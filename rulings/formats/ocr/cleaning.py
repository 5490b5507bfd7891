"""A picture of a page, made evenly lit, free of specks and level."""

from itertools import product

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter
from scipy import ndimage

DPI = 200  # finer is slower, and reads no better

_LIGHT_CELL = 16  # pixels
_WHITE = 235
_BLUR = 0.4  # pixels: it closes the breaks in thin letters
_INK = 0.7  # of the paper's brightness
_SMALLEST_LETTER = 9  # pixels, in height or width
_SHORTEST_DASH = 6
_NEAR = (5, 13)  # cells of four pixels: how far a dot or a comma stands from its letter
_BLOT = 30  # pixels: solid ink this wide and high is a punched hole or a blacked-out name
_TALLEST_LETTER = 150
_TILTS = np.arange(-12, 12.1, 0.2)  # degrees
_LEVEL = 0.3  # degrees
_SAMPLED_INK = 6000  # pixels

Mask = NDArray[np.bool_]
Places = NDArray[np.intp]


def cleaned(picture: Image.Image) -> tuple[Image.Image, float]:
    """The grey picture with its lines level, perhaps upside down, and its share of ink."""
    shade = _evenly_lit(picture)
    ink = shade < _INK * 255
    rows, columns = np.divmod(np.flatnonzero(ink), picture.width)
    is_dirt = _dirt(ink, rows, columns)
    for down, across in product((-1, 0, 1), repeat=2):  # with its grey rim
        rim = (rows[is_dirt] + down) * picture.width + columns[is_dirt] + across
        shade.put(rim, 255, mode="clip")
    level = Image.fromarray(shade).filter(ImageFilter.BoxBlur(_BLUR))
    if abs(tilt := _tilt(rows[~is_dirt], columns[~is_dirt])) > _LEVEL:
        level = level.rotate(tilt, Image.Resampling.BILINEAR, expand=True, fillcolor=255)
    return level, float((~is_dirt).sum() / ink.size)


def _evenly_lit(picture: Image.Image) -> NDArray[np.uint8]:
    paper = picture.reduce(_LIGHT_CELL // 2).filter(ImageFilter.MaxFilter(3)).reduce(2)
    paper = paper.filter(ImageFilter.MaxFilter(5))
    if np.asarray(paper).min() > _WHITE:
        return np.array(picture)
    light = np.maximum(np.asarray(paper.resize(picture.size, Image.Resampling.BILINEAR)), 1)
    return np.array(np.minimum(np.asarray(picture, np.uint16) * 255 // light, 255), np.uint8)


def _dirt(ink: Mask, rows: Places, columns: Places) -> Mask:
    """Which of these pixels of ink are specks with no letter near, blots, or the sheet's edges."""
    marks, count = ndimage.label(ink, np.ones((3, 3)))
    owners = marks[rows, columns]
    height, width = (_extents(places, owners, count) for places in (rows, columns))
    is_solid = np.bincount(owners, minlength=count + 1) > 0.7 * height * width
    is_large = (height > _TALLEST_LETTER) | (is_solid & (np.minimum(height, width) > _BLOT))
    is_dash = (width >= _SHORTEST_DASH) & (width > 1.5 * height)
    is_letter = ((np.maximum(height, width) >= _SMALLEST_LETTER) | is_dash) & ~is_large
    letters = np.zeros((ink.shape[0] // 4 + 1, ink.shape[1] // 4 + 1), bool)
    letters[rows[is_letter[owners]] // 4, columns[is_letter[owners]] // 4] = True
    is_text = np.zeros(count + 1, bool)
    is_text[owners[ndimage.maximum_filter(letters, _NEAR)[rows // 4, columns // 4]]] = True
    dirt: Mask = (is_large | ~is_text)[owners]
    return dirt


def _extents(places: Places, owners: Places, count: int) -> Places:
    first, last = np.full(count + 1, places.max(initial=0)), np.zeros(count + 1, np.intp)
    np.minimum.at(first, owners, places)
    np.maximum.at(last, owners, places)
    return np.asarray(last - first + 1, np.intp)


def _tilt(rows: Places, columns: Places) -> float:
    """The turn after which the ink gathers most sharply in rows, also for a page on its side."""
    if len(rows) < _SAMPLED_INK:
        return 0
    chosen = np.random.default_rng(0).integers(len(rows), size=_SAMPLED_INK)
    y, x = rows[chosen], columns[chosen]

    def sharpness(degrees: float) -> int:
        heights = y * np.cos(np.radians(degrees)) - x * np.sin(np.radians(degrees))
        counts = np.bincount(((heights - heights.min()) / 4).astype(int))
        return int(((counts[3:] - counts[:-3]) ** 2).sum())

    return float(max([*_TILTS, *(_TILTS + 90)], key=sharpness))
