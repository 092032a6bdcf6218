"""What a person drew, in LabelMe's JSON or a PNG: a slice's mask, or rough marks for the level set to start from."""

from __future__ import annotations

import base64
import io
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image, ImageDraw
from skimage.measure import grid_points_in_poly

from pulpseg.core.errors import InputError
from pulpseg.io.label_names import label_of
from pulpseg.papers.gou.pictures import MOST_PIXELS, read_png

IGNORED = "__ignore__"  # LabelMe's own label
START = "start"  # the label of a rough shape round one tooth
STROKES = ("line", "linestrip", "point", "points")  # kinds of shape that lie within one tooth


@dataclass(frozen=True, eq=False)
class Drawing:
    """With any box or stroke, it is no finished mask, and the level set completes it."""

    mask: np.ndarray  # what was outlined as tooth
    erased: np.ndarray  # what was outlined as no tooth
    boxes: tuple[np.ndarray, ...] = ()
    strokes: tuple[np.ndarray, ...] = ()

    @property
    def is_rough(self) -> bool:
        return bool(self.boxes or self.strokes)


def read_drawing(path: Path, shape: tuple[int, ...]) -> Drawing:
    """Of a picture of this shape."""
    if path.suffix.lower() == ".json":
        return _from_labelme(path, shape)
    mask = _from_png(path)
    _check_shape(path, mask.shape, shape)
    return Drawing(mask, np.zeros_like(mask))


def _check_shape(path: Path, shape: tuple[int, ...], expected: tuple[int, ...]) -> None:
    if shape != expected:
        raise InputError(f"{path} is {shape[1]}x{shape[0]} pixels, but its slice is {expected[1]}x{expected[0]}.")


def _from_png(path: Path) -> np.ndarray:
    picture = read_png(path)
    if picture.mode[0] in "IF":
        values = np.asarray(picture)
    else:
        colours = np.asarray(picture.convert("RGBA"))
        # A layer painted on a clear ground, in any colour; or else a colour on black.
        values = colours[..., 3] if (colours[..., 3] == 0).any() else colours[..., :3].max(axis=2)
    mask = values > values.max() / 2
    # A soft brush leaves a thin rim of values between.
    between = (values > 0) & (values < values.max())
    if between.sum() > 0.5 * mask.sum() + 8 * np.sqrt(mask.sum()) or values.min() > 0:
        shown = ", ".join(map(str, np.unique(values)[:6]))
        raise InputError(f"{path} is no mask: expected 0 for the background and one value for teeth, but got {shown}.")
    return mask


def _from_labelme(path: Path, shape: tuple[int, ...]) -> Drawing:
    mask, erased = np.zeros((2, *shape), bool)
    boxes, strokes = [], []
    try:
        document = json.loads(path.read_bytes())
        _check_shape(path, (int(document["imageHeight"]), int(document["imageWidth"])), shape)
        for figure in document["shapes"]:
            label, region = str(figure["label"]).strip().lower(), _region(figure, shape)
            is_stroke = figure.get("shape_type") in STROKES
            is_tooth = label != IGNORED and label_of(label) != 0  # not the background, bone, a lesion or the like
            if is_stroke and not is_tooth:
                raise ValueError(f"a line or point cannot mark {label}; draw a polygon")
            if (is_stroke or label == START) and not region.any():
                raise ValueError("a box or stroke covers no pixel of the slice")
            if is_stroke:
                strokes.append(region)
            elif label == START:
                boxes.append(region)
            else:
                mask[region], erased[region] = is_tooth, not is_tooth
    except (ValueError, KeyError, TypeError, AttributeError, IndexError, OverflowError, OSError) as error:
        raise InputError(f"{path} is no usable LabelMe file: {error!r}") from error
    return Drawing(mask, erased, tuple(boxes), tuple(strokes))


def _region(figure: dict[str, Any], shape: tuple[int, ...]) -> np.ndarray:
    # LabelMe counts from the picture's corner, so a pixel's centre lies at a half.
    points = np.array(figure["points"], float)[:, ::-1] - 0.5
    if points.shape[1] != 2 or not np.isfinite(points).all():
        raise ValueError("points must be pairs of numbers")
    rows, columns = np.indices(shape, sparse=True)
    (top, left), (bottom, right) = points.min(axis=0), points.max(axis=0)
    match figure.get("shape_type") or "polygon", len(points):
        case "polygon" | "oriented_rectangle", count if count > 2:
            return grid_points_in_poly(shape, points)
        case "rectangle", 2 | 4:
            return (top <= rows) & (rows <= bottom) & (left <= columns) & (columns <= right)
        case "circle", 2:
            return np.hypot(rows - points[0, 0], columns - points[0, 1]) <= np.linalg.norm(points[1] - points[0])
        case "mask", 2:
            canvas = Image.new("L", (shape[1], shape[0]))
            with Image.open(io.BytesIO(base64.b64decode(figure["mask"]))) as patch:
                canvas.paste(patch.convert("L"), (int(left + 0.5), int(top + 0.5)))
            return np.asarray(canvas) > 0
        case kind, _ if kind in STROKES:
            canvas = Image.new("1", (shape[1], shape[0]))
            pen = ImageDraw.Draw(canvas)
            places = [(round(column), round(row)) for row, column in points.clip(-MOST_PIXELS, 2 * MOST_PIXELS)]
            (pen.line if kind.startswith("line") else pen.point)(places, fill=1)
            return np.asarray(canvas)
        case kind, count:
            raise ValueError(f"a {kind} of {count} point(s) encloses no tooth; draw a polygon")
