"""A whole case as a dentist does it, from an empty start, in real browsers against the real server."""

import io
import json
import shutil
import zipfile
from pathlib import Path

import exports
import numpy as np
import pydicom
import pytest
from browsers import CHROMIUM, FIREFOX, PULP, launch_firefox, near, pages_in, pixels
from serving import App, button, choose, page_on, settle

from pulpseg.core.volume import Volume

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="no Chromium on PATH, so the app was not tested in a browser")
NOTE = "Tender to bite. <b>See</b> </textarea> again & soon"
PATIENT = {"PatientName": "Quillfeather^Zoë", "SpecificCharacterSet": "ISO_IR 192", "StudyDate": "20260314"}


def save_dicom(folder, scan):
    voxels = (scan.voxels - scan.voxels.min()).astype(np.uint16)
    return exports.save(folder, exports.slices(Volume(voxels, scan.grid), bits=16, **PATIENT))


class Dentist:
    """At a page. What it reads from the server tells it only where to click and when an edit is done."""

    def __init__(self, app, page):
        self.app, self.page = app, page
        page.wait_for_selector(".top [role=status]:text-is('Saved')")
        self.path = f"cases/{page.url.partition('#')[2]}"

    @property
    def listing(self):
        return self.app.api("GET", f"{self.path}/teeth")

    def tooth(self, label):
        return next(tooth for tooth in self.listing["teeth"] if tooth["label"] == label)

    def pick(self, label):
        self.page.click(f".chart a[href='#tooth-{label}']")
        self.page.wait_for_selector(f".plane-1 figcaption:text-is('{label} mesiodistal')")
        settle(self.page)

    def edit(self, action):
        """Gives the server's words for what it did."""
        with self.page.expect_response(lambda r: r.url.endswith(("/edit", "/undo", "/redo"))) as answered:
            action()
        assert answered.value.ok, answered.value.text()
        self.page.wait_for_selector(".top [role=status]:text-is('Saved')")
        return answered.value.json()["steps"]

    def press(self, name):
        return self.edit(button(self.page, name).first.click)

    def on_screen(self, label, point):
        """In the mesiodistal slice, as picking a tooth leaves it."""
        drawing = self.app.api("GET", f"{self.path}/teeth/{self.tooth(label)['key']}/drawing")
        box = self.page.locator(".plane-1 canvas").bounding_box()
        scale = min(box["width"] / max(drawing["size"][:2]), box["height"] / drawing["size"][2])
        offset, up = np.subtract(point, drawing["centre"]) * scale, np.array(drawing["up"])
        return self.middle(1) + np.array([offset @ np.cross(up, drawing["buccal"]), -offset @ up])

    def middle(self, pane):
        box = self.page.locator(f".plane-{pane} canvas").bounding_box()
        return np.array([box["x"] + box["width"] / 2, box["y"] + box["height"] / 2])

    def drag(self, start, by):
        settle(self.page)
        mouse = self.page.mouse
        self.edit(lambda: (mouse.move(*start), mouse.down(), mouse.move(*start + by, steps=3), mouse.up()))

    def move(self, landmark, down_px):
        button(self.page, landmark).click()
        self.drag(self.middle(1), np.array([0, down_px]))

    def working_length(self):
        return float(self.page.inner_text(".canals tr:has-text('Working length') b").split()[0])

    def download(self, title):
        button(self.page, "Export").click()
        with self.page.expect_download() as download:
            self.page.click(f".exports b:text-is('{title}')")
        button(self.page, "Close").click()
        return Path(download.value.path()).read_bytes()

    def letter(self):
        with self.page.context.expect_page() as opened:
            button(self.page, "Letter").click()
        opened.value.wait_for_selector(".letter.drawn")
        return opened.value


def correct_the_canal(dentist):
    page = dentist.page
    dentist.pick(35)
    (line,) = (canal["centreline"]["points_lps_mm"] for canal in dentist.tooth(35)["canals"])
    first = dentist.working_length()
    dentist.press("Reject")
    assert not dentist.tooth(35)["canals"] and not page.locator(".canals").count()
    button(page, "Add a canal").click()
    page.mouse.click(*dentist.on_screen(35, line[0]))
    dentist.edit(lambda: page.mouse.click(*dentist.on_screen(35, line[-1])))
    assert dentist.working_length() == pytest.approx(first, abs=1.0)

    # In a lower tooth, down the screen is towards the apex.
    for landmark, down_px in (("Foramen", -25), ("Cusp", 15)):
        before = dentist.working_length()
        dentist.move(landmark, down_px)
        assert dentist.working_length() < before - 0.5
    dentist.move("Orifice", 12)
    page.once("dialog", lambda dialog: dialog.accept("Mine"))
    dentist.press("Rename")


def correct_the_teeth(dentist):
    page = dentist.page
    dentist.pick(34)
    dentist.move("Apex", -25)
    button(page, "Brush").click()
    button(page, "Trim").click()
    dentist.pick(34)
    dentist.drag(dentist.middle(1) - (60, 80), np.array([40, 0]))
    page.keyboard.press("Escape")

    dentist.pick(33)
    dentist.press("Remove")
    assert not page.locator(".chart a[href='#tooth-33']").count()
    button(page, "Add a missed tooth").click()
    settle(page)
    dentist.edit(lambda: page.mouse.click(*dentist.middle(0)))
    button(page, "33").click()
    dentist.press("This tooth only")
    page.wait_for_selector(".tooth-title:has-text('lower left canine')")

    for label, number, how in ((36, "37", "With the teeth behind it"), (37, "36", "This tooth only")):
        dentist.pick(label)
        button(page, "Renumber").click()
        button(page, number).click()
        dentist.press(how)
        page.wait_for_selector(f".tooth-title .number:text-is('{number}')")
    count = len(dentist.edit(lambda: page.keyboard.press("Control+z")))
    page.wait_for_selector(".tooth-title .number:text-is('37')")
    assert len(dentist.edit(lambda: page.keyboard.press("Control+y"))) == count + 1


@pytest.fixture(scope="module")
def corrected(chromium, small_field, tmp_path_factory):
    """The app's folder and the scan's, after every kind of correction. The server was killed, not quit."""
    library = tmp_path_factory.mktemp("library")
    disc = save_dicom(tmp_path_factory.mktemp("disc") / "DICOM", small_field[0].scan).parent
    with App(library) as app, page_on(chromium, app) as page:
        choose(page, disc)
        page.wait_for_selector(".plane-0 [data-at]")
        button(page, "Yes, both are right").click()
        dentist = Dentist(app, page)
        correct_the_canal(dentist)
        correct_the_teeth(dentist)
        dentist.pick(35)
        page.get_by_label("Your notes").fill(NOTE)
        dentist.edit(page.get_by_label("Your name").click)
        page.get_by_label("Your name").fill("Dr Rivet")
        dentist.press("Mark as checked")
    return library, disc


def test_after_a_restart_each_correction_is_in_the_result_the_report_and_the_letter(chromium, corrected):
    library, _ = corrected
    with App(library) as app, page_on(chromium, app) as page:
        page.click(".recent a")
        dentist = Dentist(app, page)
        document = json.loads(dentist.download("Every measure"))
        assert [edit["kind"] for edit in document["edits"] if not edit["problem"]] == [
            *("RejectCanal", "AddCanal", "MoveForamen", "MoveCusp", "MoveOrifice", "RenameCanal", "MoveApex", "Brush"),
            *("RemoveTooth", "AddTooth", "Renumber", "ShiftRow", "Renumber", "Note", "Check"),
        ]
        teeth = {tooth["label"]: tooth for tooth in document["teeth"]}
        assert 38 in teeth and 37 not in teeth
        (canal,) = teeth[35]["canals"]
        own = (canal["name"], f"{canal['working_length_mm']:.1f} mm", "Checked by Dr Rivet", "Changed by a person")
        assert canal["name"] == "Mine"

        report = dentist.download("Report").decode()
        assert all(words in report for words in own) and "15 changes" in report and NOTE not in report

        dentist.pick(35)
        letter = dentist.letter()
        text = letter.inner_text("body")
        assert all(words in text for words in (*own, NOTE, "Lower left second premolar", "one root and one canal"))
        assert "Quillfeather" not in letter.content()
        assert near(pixels(letter, "[data-part=front]"), PULP).any() and pages_in(letter.pdf(format="Letter")) == 1
        letter.close()
        page.get_by_label("With the patient's name").check()
        assert "Quillfeather, Zoë · scanned on 2026-03-14" in dentist.letter().inner_text(".patient")

        segmentation = pydicom.dcmread(io.BytesIO(dentist.download("DICOM Segmentation")), stop_before_pixels=True)
        assert segmentation.PatientName == PATIENT["PatientName"]
        names = zipfile.ZipFile(io.BytesIO(dentist.download("For training"))).namelist()
        assert f"{names[0].removesuffix('.nii.gz')}.labels/labels.nii.gz" in names
    stored = b"".join(path.read_bytes() for path in library.rglob("*") if path.is_file())
    assert not any(words in stored for words in (b"Quillfeather", b"20260314", b"2026-03-14"))


def test_a_moved_scan_is_found_again_another_patients_is_refused_and_two_tabs_agree(
    chromium, corrected, small_field, tmp_path
):
    library = shutil.copytree(corrected[0], tmp_path / "library")
    (link,) = library.glob("cases/*/link.json")
    link.write_text(link.read_text().replace(corrected[1].name, "ejected"))
    scan = small_field[0].scan
    other = save_dicom(tmp_path / "other", Volume(scan.voxels[:, :, ::-1], scan.grid))
    with App(library) as app, page_on(chromium, app) as page:
        page.click(".recent a")
        page.wait_for_selector(".banner:has-text('does not exist')")
        choose(page, other, "Find the scan…")
        page.wait_for_selector(".banner:has-text('another patient')")
        assert not page.locator("[data-at]").count() and "Quillfeather" not in page.inner_text(".top")

        # Opened from its new place, it is known by its voxels.
        address = page.url
        page.click(".brand")
        choose(page, corrected[1])
        page.wait_for_url(address)
        page.wait_for_selector(".patient:has-text('Quillfeather')")
        assert len(app.api("GET", "cases")) == 1

        first, second = Dentist(app, page), page.context.new_page()
        second.goto(address)
        second.click(".chart a[href='#tooth-34']")
        first.pick(34)
        seen = first.tooth(34)["key"]
        first.press("Remove")
        second.wait_for_selector(".chart a[href='#tooth-34']", state="detached")
        late = app.send("POST", f"api/{first.path}/edit", {"edit": {"kind": "RemoveTooth", "tooth": seen}})
        assert late.status == 400 and b"another window" in late.content


@pytest.mark.skipif(not FIREFOX, reason="no Firefox on PATH")
def test_a_result_is_read_and_corrected_in_firefox(playwright, corrected, tmp_path):
    result = shutil.copytree(next(corrected[0].glob("cases/*/result")), tmp_path / "result")
    with App(tmp_path / "library", result) as app, page_on(launch_firefox(playwright), app) as page:
        choose(page, corrected[1], "Find the scan…")
        page.wait_for_selector(".patient:has-text('Quillfeather')")
        dentist = Dentist(app, page)
        dentist.pick(35)
        assert near(pixels(page, ".plane-1 canvas"), PULP).any()
        button(page, "Mine").click()
        page.wait_for_selector(".straightened [data-grey=true]")
        assert near(pixels(page, ".section canvas"), PULP).any()
        reading = page.inner_text(".reading")
        page.keyboard.press("PageDown")
        page.wait_for_function("before => document.querySelector('.reading').innerText != before", arg=reading)
        page.get_by_label("Your notes").fill("Seen in Firefox")
        page.get_by_label("With the patient's name").click()
        page.wait_for_selector("[title^='Undo: FDI 35: note']")
        page.goto(f"{app.address.partition('#')[0]}api/{dentist.path}/letters/{dentist.tooth(35)['id']}")
        assert "Seen in Firefox" in page.wait_for_selector(".letter.drawn").inner_text()
        app.api("POST", "quit")
        assert app.process.wait() == 0
    assert "Seen in Firefox" in (result / "teeth.json").read_text(encoding="utf-8")
