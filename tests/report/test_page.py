"""report.html in a real browser."""

import shutil
from contextlib import contextmanager
from dataclasses import replace

import numpy as np
import pytest

import pulpseg

BROWSER = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
pytestmark = pytest.mark.skipif(not BROWSER, reason="no Chromium on PATH, so the report was not tested in a browser")
QUIET = ("--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic")
CASE = '</script><img src="x" onerror="document.title=1"> & =1+1 Zähne'
TOOTH, PULP, SEEN = (95, 212, 200), (255, 107, 98), (255, 224, 102)


@pytest.fixture(scope="module")
def report(small_result, tmp_path_factory):
    folder = tmp_path_factory.mktemp("page")
    replace(small_result, case=CASE).save(folder)
    return folder / "report.html"


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        flags = [*QUIET, "--use-angle=swiftshader", "--enable-unsafe-swiftshader"]
        yield playwright.chromium.launch(executable_path=BROWSER, args=flags)


@contextmanager
def opened(browser, report, fragment="", width=1280, script=""):
    """Fails on any error in the console, and on any request but that for the file."""
    page, faults = browser.new_page(viewport={"width": width, "height": 900}), []
    page.set_default_timeout(90_000)
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda r: r.url.startswith(("data:", report.as_uri())) or faults.append(r.url))
    page.add_init_script(script)
    page.goto(report.as_uri() + fragment)
    page.wait_for_selector("html.ready")
    yield page
    page.close()
    assert not faults


def pixels(page, selector):
    script = "c => [c.width, Array.from(c.getContext('2d').getImageData(0, 0, c.width, c.height).data).join(' ')]"
    width, text = page.eval_on_selector(selector, script)
    return np.array(text.split(), int).reshape(-1, width, 4)[..., :3]


def part(page, name):
    return pixels(page, f".picked.drawn [data-part={name}]")


def near(picture, colour):
    return np.abs(picture - colour).max(axis=2) < 30


def picked(page):
    return page.wait_for_selector(".picked.drawn").get_attribute("id")


def slide(page, name, value):
    script = "(input, value) => { input.value = value; input.dispatchEvent(new Event('input', {bubbles: true})) }"
    page.eval_on_selector(f".picked [name={name}]", script, value)


def test_every_picture_and_the_keyboard_pick_a_tooth(browser, report):
    with opened(browser, report) as page:
        assert page.locator("section.tooth:visible").count() == 0
        page.click(".chart a[href='#tooth-35']")
        page.wait_for_selector("#tooth-35.picked.drawn")
        page.keyboard.press("ArrowRight")
        assert (picked(page), page.url[-9:]) == ("tooth-36", "#tooth-36")
        # The mouth shows the picked tooth in teal, which says where to click for it.
        while not (teal := np.argwhere(np.diff(pixels(page, ".mouth canvas"), axis=2)[..., 0] > 50)).size:
            page.wait_for_timeout(100)
        page.click(".panorama a[href='#tooth-34'] text")
        page.wait_for_selector("#tooth-34.picked.drawn")
        y, x = teal[len(teal) // 2] * page.locator(".mouth canvas").bounding_box()["width"] / 760
        page.click(".mouth canvas", position={"x": x, "y": y})
        assert picked(page) == "tooth-36"
        assert "missing" in page.get_attribute(".chart [title^='lower right third molar']", "class")
        assert "flagged" in page.get_attribute(".chart a[href='#tooth-37']", "class")


def test_the_slices_show_the_scan_under_its_outlines_and_move(browser, report, small_result):
    tooth = next(tooth for tooth in small_result.teeth if tooth.number == 35)
    with opened(browser, report, "#tooth-35") as page:
        first = part(page, "front")
        rows, columns = np.nonzero(near(first, TOOTH))
        data = page.eval_on_selector(".picked script", "script => JSON.parse(script.textContent).size")
        mm = max(data[1] / first.shape[1], data[2] / first.shape[0])
        assert np.ptp(rows) * mm == pytest.approx(tooth.length_mm, abs=1.5)
        pulp = tuple(np.argwhere(near(first, PULP)).mean(axis=0).astype(int))
        page.uncheck(".picked [name=tooth]"), page.uncheck(".picked [name=pulp]")
        bare = part(page, "front")
        assert not near(bare, TOOTH).any() and not near(bare, PULP).any()
        # The outlines lie on what they outline: the pulp is darker than the dentine beside it.
        dentine = bare[pulp[0], (pulp[1] + columns[rows == pulp[0]].min()) // 2]
        assert bare[pulp][0] < dentine[0] - 10
        slide(page, "level", 200)
        assert part(page, "front").mean() < bare.mean() - 20
        page.check(".picked [name=pulp]")
        assert near(part(page, "crown"), PULP).any()
        slide(page, "crown", 99)
        assert not near(part(page, "crown"), PULP).any()
        # A lower left tooth, seen from the cheek, has its front on the left.
        sides = page.get_attribute(".picked [data-part=cheek]", "aria-label")
        assert sides == "Left: mesial. Right: distal. Top: crown. Bottom: apex."


def test_walking_a_canal_and_the_3d_view(browser, report, small_result):
    (canal,) = next(tooth for tooth in small_result.teeth if tooth.number == 35).canals
    with opened(browser, report, "#35") as page:
        assert f"{canal.working_length_mm:.1f} mm" in page.inner_text(".picked .canals")
        widths = []
        for point in (2, len(canal.centreline.inferred) * 2 // 3):
            slide(page, "along", point)
            widths.append(near(part(page, "section"), PULP).sum())
            assert f"lumen {canal.centreline.long_diameter_mm[point]:.1f}" in page.inner_text(
                ".picked [data-part=reading]"
            )
        assert widths[0] > widths[1] > 0
        assert page.get_attribute(".picked .series.dentine_mm", "d").count("L") > 20
        assert near(part(page, "orifices"), SEEN).any()
        glass = part(page, "model")
        assert near(glass, SEEN).sum() > 200
        assert (glass[..., 0] > glass[..., 1] + 40).sum() > 2000
        page.check(".picked [name=walls]")
        painted = part(page, "model")
        assert (painted[..., 2] > painted[..., 0] + 30).sum() > (glass[..., 2] > glass[..., 0] + 30).sum() + 5000


def test_each_tooth_prints_on_one_page_with_its_cautions_and_the_case_as_text(browser, report, small_result):
    with opened(browser, report) as page:
        page.wait_for_selector("html.printable")
        assert page.title() == f"{CASE}: Root canal report"
        for text in page.locator("section.tooth").all_text_contents():
            assert all(words in text for words in (CASE, "not clinically validated", "apex locator", "fractures"))
        for paper in ("A4", "Letter"):
            assert page.pdf(format=paper).count(b"/Type /Page\n") == 1 + len(small_result.teeth)


def test_a_tablet_with_no_webgl_has_all_but_3d(browser, report):
    script = """const own = HTMLCanvasElement.prototype.getContext;
        HTMLCanvasElement.prototype.getContext = function (kind, more) {
            return kind === "2d" ? own.call(this, kind, more) : null }"""
    with opened(browser, report, "#tooth-36", 768, script) as page:
        assert page.locator(".picked .instead").is_visible()
        assert near(part(page, "crown"), PULP).any()
        assert page.evaluate("document.documentElement.scrollWidth") <= 768


def test_labels_with_no_scan_show_their_outlines(browser, small_field, tmp_path):
    pulpseg.measure_labels(small_field[0].labels).save(tmp_path)
    with opened(browser, tmp_path / "report.html", "#tooth-35") as page:
        assert near(part(page, "cheek"), TOOTH).any()
        assert "no scan was given" in page.inner_text(".mouth")
