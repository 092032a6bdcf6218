"""Time the app as a user meets it, in Chromium with no graphics card.

python benchmarks/app.py SCAN [TOOTH]
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from statistics import median

from playwright.sync_api import sync_playwright

FLAGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking"]
# As Chromium itself chooses where there is no graphics card: only WebGL runs on the emulated one.
FLAGS += ["--disable-accelerated-2d-canvas", "--disable-gpu-compositing"]
SLICES = "() => [...document.querySelectorAll('[data-tool]')].filter(canvas => canvas.dataset.at).length == 3"
SETTLE_MS = 5000  # for the page to fetch the other teeth's outlines
SAVED = ".top [role=status]:text-is('Saved')"
# Turns the wheel as soon as each slice is drawn, 40 slices down and up again.
SCROLL = """async () => {
    const canvas = document.querySelector(".plane-0 canvas"), start = performance.now();
    for (let n = 0; n < 80; n++) {
        const before = canvas.dataset.at;
        canvas.dispatchEvent(new WheelEvent("wheel", { deltaY: n < 40 ? 100 : -100 }));
        while (canvas.dataset.at == before) {
            await new Promise(requestAnimationFrame);
            if (performance.now() - start > 60_000) throw new Error("The slice did not change.");
        }
    }
    return 80_000 / (performance.now() - start);
}"""


@contextmanager
def started(browser, folder):
    line = [sys.executable, "-m", "pulpseg", "app", "--no-browser"]
    environment = os.environ | {"PULPSEG_APP_FOLDER": folder}
    with subprocess.Popen(line, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            page = browser.new_page(viewport={"width": 1366, "height": 768})
            page.set_default_timeout(600_000)
            page.goto(server.stdout.readline().strip())
            yield page
            page.close()
        finally:
            server.terminate()


def since(start, what):
    print(f"{what:44}{time.perf_counter() - start:6.1f} s", flush=True)


def first_visit(page, scan, link):
    page.get_by_text("Choose a scan").click()
    page.wait_for_selector(".chooser button")
    page.get_by_label("Path").fill(scan)
    start = time.perf_counter()
    page.get_by_role("button", name="Open", exact=True).click()
    page.wait_for_function(SLICES)
    since(start, "First slices, from choosing the scan")
    page.click(link)
    since(start, "The chart can be clicked")
    clicked = time.perf_counter()
    page.wait_for_selector(".canal-list")
    since(start, "The clicked tooth's canals")
    since(clicked, "  of which, from the click")
    page.wait_for_selector(SAVED)
    since(start, "Every tooth, saved")

    page.wait_for_timeout(SETTLE_MS)
    print(f"{'Scrolling across the tooth':44}{page.evaluate(SCROLL):6.0f} slices/s")
    page.keyboard.press("r")
    print(f"{'Scrolling the whole scan':44}{page.evaluate(SCROLL):6.0f} slices/s")

    times = []
    for _ in range(5):
        for press in (
            page.locator(".counted").get_by_text("Reject").first.click,
            lambda: page.keyboard.press("Control+z"),
        ):
            before, start = page.inner_text(".details"), time.perf_counter()
            press()
            page.wait_for_function("before => document.querySelector('.details').innerText != before", arg=before)
            times.append(time.perf_counter() - start)
    print(f"{'New figures, from rejecting a canal':44}{median(times[::2]):6.2f} s, and at most {max(times):.2f}")


def second_visit(page, link):
    page.wait_for_selector(".recent a")
    start = time.perf_counter()
    page.click(".recent a")
    page.click(link)
    page.wait_for_selector(".canal-list")
    since(start, "A saved case's figures")
    page.wait_for_function(SLICES)
    since(start, "A saved case's slices")


if __name__ == "__main__":
    tooth = f".chart a[href='#tooth-{sys.argv[2] if len(sys.argv) > 2 else 36}']"
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as library:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        with started(chromium, library) as first:
            first_visit(first, os.path.realpath(sys.argv[1]), tooth)
        with started(chromium, library) as second:
            second_visit(second, tooth)
