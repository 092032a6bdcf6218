"""Pictures in rows on a dark page, with titles, sides and tags. Matplotlib would take a second to load and draw it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image, ImageDraw, ImageFont

from pulpseg.core.masks import rim

PAPER, INK, WARNING = "#12161c", "#e8ebef", "#ffc247"
WINDOW = (-0.4, 1.9)  # with soft tissue at 0 and dentine at 1
LINE, GAP = 24, 8  # pixels


class Tag(NamedTuple):
    text: str
    column: float
    row: float
    colour: Sequence[float]  # from 0 to 1
    edge: str


@dataclass(frozen=True, eq=False)
class Panel:
    title: str
    pixels: np.ndarray  # RGB or RGBA from 0 to 1, with the lowest row first
    sides: tuple[str, str] = ("", "")  # the names of its left and its right
    tags: Sequence[Tag] = ()
    ink: str = INK


def in_window(grey: np.ndarray) -> np.ndarray:
    """As RGB."""
    low, high = WINDOW
    return np.clip((grey - low) / (high - low), 0, 1)[..., None].repeat(3, axis=2)


def draw_outline(pixels: np.ndarray, share: np.ndarray, colour: ArrayLike) -> None:
    pixels[rim(share > 0.5)] = colour


def write_figure(path: Path, rows: Sequence[Sequence[Panel]], size: tuple[int, int], head: str, foot: str) -> None:
    """`size` is that of each row, which its panels share equally."""
    width, height = size
    top = 2 * LINE if head else GAP
    page = Image.new("RGB", (width, top + height * len(rows) + 3 * LINE), PAPER)
    draw = ImageDraw.Draw(page)
    draw.text((width / 2, LINE), head, INK, ImageFont.load_default(24), "mm")
    draw.text((width / 2, page.height - 1.5 * LINE), foot, INK, ImageFont.load_default(16), "mm", align="center")
    for number, panels in enumerate(rows):
        cell = (width // len(panels), height)
        for place, panel in enumerate(panels):
            page.paste(_drawn(panel, cell), (place * cell[0], top + number * height))
    page.save(path, "PNG", compress_level=1)


def _drawn(panel: Panel, size: tuple[int, int]) -> Image.Image:
    cell = Image.new("RGB", size, PAPER)
    draw, large, small = ImageDraw.Draw(cell), ImageFont.load_default(18), ImageFont.load_default(13)
    draw.text((size[0] / 2, 0), panel.title, panel.ink, large, "ma", align="center")
    top = LINE * (1 + panel.title.count("\n"))
    picture = Image.fromarray(np.uint8(255 * panel.pixels[::-1].clip(0, 1))).convert("RGBA")
    zoom = min((size[0] - GAP) / picture.width, (size[1] - top - GAP) / picture.height)
    picture = picture.resize((round(zoom * picture.width), round(zoom * picture.height)), Image.Resampling.BICUBIC)
    left = (size[0] - picture.width) // 2
    cell.paste(picture, (left, top), picture)
    for x, side, anchor in zip((left + 4, left + picture.width - 4), panel.sides, ("la", "ra"), strict=True):
        draw.text((x, top + 2), side, INK, large, anchor, stroke_width=2, stroke_fill=PAPER)
    for tag in panel.tags:
        middle = (left + zoom * (tag.column + 0.5), top + picture.height - zoom * (tag.row + 0.5))
        box = np.add(draw.textbbox(middle, tag.text, small, "mm"), (-3, -3, 3, 3))
        draw.rectangle(box.tolist(), tuple(round(255 * share) for share in tag.colour), tag.edge)
        draw.text(middle, tag.text, PAPER, small, "mm")
    return cell
