"""report.html in a real browser."""

from contextlib import contextmanager
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from browsers import (
    CHROMIUM,
    DANGER,
    LESION,
    NERVE,
    NO_WEBGL,
    PATIENCE_MS,
    POSSIBLE,
    PULP,
    SEEN,
    TOOTH,
    launch_chromium,
    near,
    pages_in,
    pixels,
)
from planted import with_surroundings

import pulpseg
from pulpseg.core.measures import PossibleCanal, Wall
from pulpseg.core.tooth import Flag

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="no Chromium on PATH, so the report was not tested in a browser")
CASE = '</script><img src="x" onerror="document.title=1"> & =1+1 Zähne'


@pytest.fixture(scope="module")
def report(small_result, tmp_path_factory):
    folder = tmp_path_factory.mktemp("page")
    replace(with_surroundings(small_result), case=CASE).save(folder)
    return folder / "report.html"


@pytest.fixture(scope="module")
def crowded(small_result, tmp_path_factory):
    """A study's report of one tooth that has six canals, a possible one, and every note."""
    tooth = next(tooth for tooth in small_result.teeth if tooth.number == 35)
    line = tooth.canals[0].centreline
    middle = line.points_lps_mm[len(line.inferred) // 3]
    canal = replace(
        tooth.canals[0],
        confidence=0.87,
        reference_lps_mm=tooth.cusps[0].tip_lps_mm,
        schneider_buccal_deg=21.0,
        schneider_proximal_deg=None,
        bend_from_orifice_mm=6.4,
        bend_towards="distal",
        danger_zone=Wall(0.8, 3.2, "distal", middle, middle - 2 * tooth.mesial_lps),
    )
    beside = replace(line, points_lps_mm=line.points_lps_mm + 1.5 * tooth.buccal_lps)
    possible = PossibleCanal("B2?", "single", 0.31, "faint_lumen", beside.points_lps_mm[0], beside)
    canals = tuple(replace(canal, name=f"C{n}", joins=("C1", "C2")) for n in range(6))
    flags = (Flag.METAL, Flag.OUTLINE_DOUBTFUL, Flag.NUMBER_DOUBTFUL, Flag.ROOT_FILLED, Flag.MIXED_DENTITION)
    folder = tmp_path_factory.mktemp("study") / "scan ü & 7"
    replace(small_result, teeth=(replace(tooth, canals=canals, possible_canals=(possible,), flags=flags),)).save(folder)
    return folder / "report.html"


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@contextmanager
def opened(browser, report, fragment="", width=1280, script=""):
    """Fails on any error in the console, and on any request but that for the file."""
    page, faults = browser.new_page(viewport={"width": width, "height": 900}), []
    page.set_default_timeout(PATIENCE_MS)
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda r: r.url.startswith(("data:", report.as_uri())) or faults.append(r.url))
    page.add_init_script(script)
    page.goto(report.as_uri() + fragment)
    page.wait_for_selector("html.ready")
    yield page
    page.close()
    assert not faults


def part(page, name):
    return pixels(page, f".picked.drawn [data-part={name}]")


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
        slide(page, "crown", 4)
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


def test_the_mouth_opens_with_its_findings_and_a_tooths_pictures_reach_its_lesion_and_nerve(browser, report):
    with opened(browser, report) as page:
        first, second = page.locator(".summary a").all_inner_texts()[:2]
        assert first.startswith("35\nA radiolucency 4.4 mm across") and second.startswith("34\nLook at the apex")
        assert "attention" in page.get_attribute(".chart a[href='#tooth-35']", "class")
        page.click(".summary a")
        assert picked(page) == "tooth-35"
        assert all(words in page.inner_text(".picked .apices") for words in ("4.4 mm", "index 4", "7.0 mm"))
        assert "gag reflex" in page.inner_text(".picked .difficulty")
        lesion, nerve = (np.nonzero(near(part(page, "front"), colour))[0] for colour in (LESION, NERVE))
        assert len(lesion) > 30 and len(nerve) > 30 and np.median(lesion) < np.median(nerve)
        red, green, blue = part(page, "model").T
        assert ((red > green + 40) & (blue > green + 40)).sum() > 1000
        slide(page, "crown", 0)
        assert not near(part(page, "crown"), LESION).any()
        page.click(".picked .attention .show")
        assert near(part(page, "crown"), LESION).any()


def test_each_tooth_prints_on_one_page_with_its_cautions_and_the_case_as_text(browser, report, small_result):
    with opened(browser, report) as page:
        page.wait_for_selector("html.printable")
        assert page.title() == f"{CASE}: Root canal report"
        for text in page.locator("section.tooth").all_text_contents():
            assert all(words in text for words in (CASE, "not clinically validated", "apex locator", "fractures"))
            assert all(words in text for words in ("0.3 mm voxels", "pulpseg 0.", "written on 20"))
        for paper in ("A4", "Letter"):
            assert pages_in(page.pdf(format=paper)) == 1 + len(small_result.teeth)


def test_a_tablet_with_no_webgl_has_all_but_3d(browser, report):
    with opened(browser, report, "#tooth-36", 768, NO_WEBGL) as page:
        assert page.locator(".picked .instead").is_visible()
        assert near(part(page, "crown"), PULP).any()
        assert page.evaluate("document.documentElement.scrollWidth") <= 768


def test_labels_with_no_scan_show_their_outlines(browser, small_field, tmp_path):
    pulpseg.measure_labels(small_field[0].labels).save(tmp_path)
    with opened(browser, tmp_path / "report.html", "#tooth-35") as page:
        assert near(part(page, "cheek"), TOOTH).any()
        assert "no scan was given" in page.inner_text(".mouth")


def test_a_possible_canal_is_apart_from_the_counted_and_a_crowded_tooth_keeps_to_its_page(browser, crowded):
    with opened(browser, crowded, "?study") as page:
        table = page.inner_text(".canals")
        assert all(words in table for words in ("87%", "21°", "6.4 mm distal", "0.8 mm distal at 3.2 mm"))
        assert "B2" not in table
        assert "Look for a possible canal B2:" in page.inner_text(".picked .notes")
        assert near(part(page, "model"), DANGER).any()
        assert near(part(page, "model"), POSSIBLE).any() and near(part(page, "orifices"), POSSIBLE).any()
        assert not near(part(page, "section"), POSSIBLE).any()
        page.select_option("[name=canal]", label="B2?")
        assert near(part(page, "section"), POSSIBLE).any()
        assert "not counted" in page.inner_text("[data-part=reading]")

        assert "scan ü & 7" in page.inner_text("h1") and "scan ü" not in crowded.read_text(encoding="utf-8")
        assert page.get_by_text("Back to the study").get_attribute("href") == "../index.html"
        for button, name, shown in (("one", "tooth 35", ".tooth"), ("mouth", "the mouth", ".mouth")):
            page.evaluate("window.print = () => {}")
            page.click(f"[data-print={button}]")
            page.wait_for_selector(f"[data-printing={button}]")
            assert page.title().endswith(name)
            page.emulate_media(media="print")
            assert page.locator(":is(.tooth, .mouth):visible").count() == page.locator(f"{shown}:visible").count() == 1
            assert pages_in(page.pdf(format="Letter")) == 1
            page.emulate_media(media="null")
        page.evaluate("document.documentElement.dataset.printing = 'one'")
        page.emulate_media(media="print")
        page.set_viewport_size({"width": 730, "height": 970})
        parts = ("[data-part=cheek]", "[data-part=section]", ".canals", ".caution")
        boxes = [page.locator(f".tooth {part}").bounding_box() for part in parts]
        assert all(a["y"] + a["height"] <= b["y"] for a, b in pairwise(boxes))


def test_a_phone_scrolls_past_3d_and_keeps_the_numbers_apart_and_a_laptop_shows_the_whole_walk(browser, report):
    with opened(browser, report, "#36", 360) as page:
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        for canvas in (".mouth canvas", ".picked [data-part=model]"):
            assert page.eval_on_selector(canvas, "canvas => getComputedStyle(canvas).touchAction") == "pan-y"
        boxes = [number.bounding_box() for number in page.locator(".chart .lower .cell > span").all()]
        assert min(b["x"] - a["x"] - a["width"] for a, b in pairwise(boxes)) > 4
        page.set_viewport_size({"width": 1366, "height": 620})
        assert sum(page.locator(box).bounding_box()["height"] for box in (".chart", ".picked .walk")) < 620
