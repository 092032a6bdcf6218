import base64
import io
import json

import numpy as np
import pytest
from PIL import Image

from pulpseg import InputError
from pulpseg.papers.gou.drawn import read_drawing

SHAPE = (20, 30)
BLOCK = np.zeros(SHAPE, bool)
BLOCK[4:10, 5:15] = True


def read_mask(path, shape):
    drawing = read_drawing(path, shape)
    assert not drawing.is_rough
    return drawing.mask


def labelme(tmp_path, *shapes, size=SHAPE, encoding="utf-8"):
    figures = [{"label": "tooth"} | shape for shape in shapes]
    path = tmp_path / "0001.json"
    path.write_text(json.dumps({"imageHeight": size[0], "imageWidth": size[1], "shapes": figures}), encoding)
    return path


def patch():
    buffer = io.BytesIO()
    Image.fromarray(np.ones((6, 10), np.uint8)).save(buffer, "PNG")
    return base64.b64encode(buffer.getvalue()).decode()


@pytest.mark.parametrize(
    "shape",
    [
        {"points": [[5, 4], [15, 4], [15, 10], [5, 10]]},
        {"shape_type": "rectangle", "points": [[15, 10], [5, 4]]},
        {"shape_type": "mask", "points": [[5, 4], [14, 9]], "mask": patch()},
    ],
)
def test_labelme_shapes_cover_the_pixels_that_they_enclose(tmp_path, shape):
    np.testing.assert_array_equal(read_mask(labelme(tmp_path, shape, encoding="utf-8-sig"), SHAPE), BLOCK)


@pytest.mark.parametrize("label", ["_background_", "__ignore__", "Bone", "jaw", "36 cyst", "Implant", "left sinus"])
def test_a_shape_of_what_is_no_tooth_cuts_a_hole_in_a_circle(tmp_path, label):
    circle = {"shape_type": "circle", "points": [[15, 10], [15, 18]]}
    hole = {"label": label, "shape_type": "rectangle", "points": [[13, 8], [17, 12]]}
    assert read_mask(labelme(tmp_path, circle, hole), SHAPE).sum() == pytest.approx(64 * np.pi - 16, rel=0.05)


@pytest.mark.parametrize(
    "picture",
    [
        Image.fromarray(BLOCK),
        Image.fromarray(np.uint8(BLOCK)),
        Image.fromarray(np.uint16(BLOCK) * 65535),
        Image.fromarray(np.uint8(BLOCK[..., None] * [128, 0, 0])).quantize(),
        Image.fromarray(np.uint8(BLOCK[..., None] * [0, 0, 0, 255])),
    ],
)
def test_png_masks_as_editors_save_them(tmp_path, picture):
    picture.save(tmp_path / "mask.png")
    np.testing.assert_array_equal(read_mask(tmp_path / "mask.png", SHAPE), BLOCK)


def test_what_is_no_mask_of_this_slice_is_named(tmp_path):
    Image.fromarray(np.arange(600, dtype=np.uint8).reshape(SHAPE)).save(tmp_path / "grey.png")
    with pytest.raises(InputError, match=r"grey\.png is no mask"):
        read_mask(tmp_path / "grey.png", SHAPE)
    with pytest.raises(InputError, match=r"0001\.json is 20x30"):
        read_mask(labelme(tmp_path, size=(30, 20)), SHAPE)
    with pytest.raises(InputError, match=r"0001\.json.*line"):
        read_mask(labelme(tmp_path, {"label": "bone", "shape_type": "line", "points": [[1, 1], [5, 5]]}), SHAPE)
    with pytest.raises(InputError, match=r"0001\.json.*covers no pixel"):
        read_mask(labelme(tmp_path, {"shape_type": "point", "points": [[1e30, 5]]}), SHAPE)


def test_lines_points_and_shapes_labelled_start_are_rough_marks(tmp_path):
    box = {"label": " Start", "shape_type": "rectangle", "points": [[15, 10], [5, 4]]}
    line = {"shape_type": "linestrip", "points": [[2.5, 3.5], [6.5, 3.5], [6.5, 4.5]]}
    drawing = read_drawing(labelme(tmp_path, box, line, {"shape_type": "point", "points": [[20.4, 7.9]]}), SHAPE)
    np.testing.assert_array_equal(drawing.boxes, [BLOCK])
    line, point = (np.argwhere(stroke).tolist() for stroke in drawing.strokes)
    assert (line, point) == ([[3, 2], [3, 3], [3, 4], [3, 5], [3, 6], [4, 6]], [[7, 20]])
    assert not drawing.mask.any()
