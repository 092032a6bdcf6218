"""Opening and reading a scan in the browser, on a phantom whose sides and sizes are known."""

import io
import re
import zipfile

import exports
import numpy as np
import pytest
from browsers import CHROMIUM, pixels
from PIL import Image
from scipy import ndimage
from serving import App, button, choose, page_on, phantom, settle

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="no Chromium on PATH, so the app was not tested in a browser")
NAME = "<b>Bold</b> & Co"
DROP = """([name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    document.querySelector(".start").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    with App(tmp_path_factory.mktemp("library")) as running:
        yield running


def beads_in(white):
    """From the picture's middle, in pixels to the right and down. The large one comes first."""
    pieces, count = ndimage.label(ndimage.binary_erosion(white))
    places = sorted((np.argwhere(pieces == n + 1) for n in range(count)), key=len, reverse=True)
    return [(place.mean(axis=0) + 0.5 - np.array(white.shape) / 2)[::-1] for place in places]


def beads(page, pane):
    return beads_in(pixels(page, f".plane-{pane} canvas").min(axis=2) == 255)


def show_beads(page):
    """Scroll the axial slice from the middle to 6 mm towards the head, and click on the large bead."""
    page.wait_for_selector("text=No tooth was found")
    settle(page)
    page.hover(".plane-0 canvas")
    for _ in range(12):
        page.keyboard.press("ArrowUp")
    page.wait_for_selector(".plane-0 [data-at='-6.00']")
    large = beads(page, 0)[0]
    page.mouse.click(*on_screen(page, large))
    settle(page)


def on_screen(page, offset):
    box = page.locator(".plane-0 canvas").bounding_box()
    return np.array([box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]) + offset


def sides_of_large_bead(page):
    """In each pane, the names of the two edges that it lies towards."""
    found = []
    for pane in range(3):
        left, right, top, bottom = re.findall(r": (\w+)", page.get_attribute(f".plane-{pane} canvas", "aria-label"))
        x, y = beads(page, pane)[0]
        found.append((right if x > 0 else left, bottom if y > 0 else top))
    return found


def test_of_two_patients_the_chosen_one_shows_with_true_sides_and_sizes(chromium, app, tmp_path):
    # The second is stored with its slices from the head down, and its columns from the left.
    for number, name, volume in ((1, "Other^Ann", phantom((2, 1, 0))), (2, NAME, phantom((2, 1, 0), (-1, 1, -1)))):
        tags = {"PatientName": name, "StudyDate": f"2026030{number}", "SeriesInstanceUID": f"1.2.{number}"}
        exports.save(tmp_path / str(number), exports.slices(volume, SeriesNumber=number, **tags))
    with page_on(chromium, app) as page:
        choose(page, tmp_path)
        page.wait_for_selector("button:has(img):has-text('Other, Ann')")
        page.click("button:has(img):has-text('scanned on 2026-03-02')")
        show_beads(page)
        assert page.inner_text(".patient").startswith(f"{NAME}scanned on 2026-03-02") and page.title() == "pulpseg"
        assert sides_of_large_bead(page) == [("L", "front"), ("L", "head"), ("front", "head")]
        assert page.get_attribute(".plane-0 canvas", "aria-label").startswith("Left: R. Right: L. Top: front.")

        large, small = (on_screen(page, bead) for bead in beads(page, 0))
        page.keyboard.press("m")
        page.mouse.move(*large), page.mouse.down(), page.mouse.move(*small), page.mouse.up()
        assert float(page.inner_text("output").split()[0]) == pytest.approx(20, abs=0.2)
        page.keyboard.press("a")
        for place in (large - (100, 0), large, large + np.array([0, 100])):
            page.mouse.click(*place)
        page.wait_for_selector("output:has-text('90° (90°')")
        button(page, "Clear measures").click()

        # Half a turn round the large bead: the letters go round with the picture.
        page.keyboard.press("t")
        page.mouse.move(*large - (40, 0)), page.mouse.down()
        page.mouse.move(*large + np.array([0, 40])), page.mouse.move(*large + np.array([40, 0])), page.mouse.up()
        page.wait_for_selector(".plane-0 [aria-label^='Left: L. Right: R. Top: back.']")
        page.keyboard.press("r")
        page.wait_for_selector(".plane-0 [aria-label^='Left: R.']")

        window = page.inner_text(".hint > span:last-child")
        page.mouse.down(button="right"), page.mouse.move(*small), page.mouse.up(button="right")
        assert page.inner_text(".hint > span:last-child") != window
    assert not any(b"Bold" in path.read_bytes() for path in app.folder.rglob("*") if path.is_file())


def test_dropped_pictures_with_no_geometry_are_turned_by_eye(chromium, app):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for n, plane in enumerate(phantom((2, 1, 0), (-1, 1, -1)).voxels // 16):
            with archive.open(f"slice{n}.png", "w") as file:
                Image.fromarray(plane.astype(np.uint8)).save(file, "PNG")

    def large_corner(page, view):
        address = page.get_by_alt_text(view).get_attribute("src")
        picture = np.array(Image.open(io.BytesIO(app.send("GET", address).content)))
        x, y = beads_in(picture > 100)[0] > 0
        return ("bottom" if y else "top", "right" if x else "left")

    with page_on(chromium, app) as page:
        page.wait_for_selector(".start")
        page.evaluate(DROP, ["slices.zip", list(content.getvalue())])
        page.wait_for_selector("text=does not record its voxel size or which way the patient faces")
        assert large_corner(page, "From the front") == ("bottom", "left")
        for corner in (("top", "left"), ("top", "right")):
            page.get_by_title("Turn the picture from the front").click()
            assert large_corner(page, "From the front") == corner
        assert (large_corner(page, "From the side"), large_corner(page, "From below")) == (
            ("top", "left"),
            ("top", "right"),
        )
        page.get_by_label("Voxel size").fill("0,5")
        assert button(page, "Use this").is_disabled()
        page.get_by_label("Left and right are as marked").check()
        button(page, "Use this").click()
        page.wait_for_selector("text=No tooth was found")
        page.get_by_label("Slab").select_option("20 mm MIP")
        settle(page)
        x, y = beads(page, 0)[0]
        assert x > 0 > y
        assert page.get_attribute(".plane-0 canvas", "aria-label").startswith("Left: R. Right: L. Top: front.")
