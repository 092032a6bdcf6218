"""Take the pictures of the app, on its own simulated scan.

python docs/pictures/app.py [MOLAR]
"""

import io
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

FLAGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking"]
FLAGS += ["--disable-accelerated-2d-canvas"]
STILL = """() => [...document.querySelectorAll(".pane canvas")].every(
    pane => pane.ariaBusy != "true" && Math.abs(pane.height - pane.clientHeight) < 1)"""


def take(page, name, **how):
    page.wait_for_function(STILL)
    page.wait_for_timeout(3000)  # for the 3D view
    picture = Image.open(io.BytesIO(page.screenshot(**how))).convert("RGB")
    picture.save(Path(__file__).with_name(f"{name}.jpg"), quality=85)


def pick(page, tooth):
    page.click(f".chart a[href='#tooth-{tooth}']")
    page.wait_for_selector(f".plane-1 figcaption:text-is('{tooth} mesiodistal')")


def go_through(page, molar):
    take(page, "app-start", clip={"x": 200, "y": 10, "width": 966, "height": 384})
    drawn = set()
    page.on("response", lambda response: response.url.endswith("/drawing") and drawn.add(response.url))
    page.get_by_text("Try a simulated scan").click()
    page.wait_for_selector(".summary p")
    while len(drawn) < page.locator(".chart a").count():
        page.wait_for_timeout(2000)
    page.wait_for_selector(".panorama a")
    take(page, "app-mouth")
    pick(page, page.inner_text(".summary a b").rstrip("?"))
    take(page, "app")
    with page.context.expect_page() as opened:
        page.get_by_role("button", name="Letter").click()
    opened.value.set_viewport_size({"width": 920, "height": 768})
    opened.value.wait_for_selector(".letter.drawn")
    take(opened.value, "app-letter", full_page=True)
    opened.value.close()
    pick(page, molar)
    page.get_by_role("button", name="Foramen").first.click()
    take(page, "app-correct")
    page.get_by_title("See this canal straightened").first.click()
    page.wait_for_selector(".straightened [data-grey=true]")
    take(page, "app-canal")


with sync_playwright() as playwright, tempfile.TemporaryDirectory() as library:
    line = [sys.executable, "-m", "pulpseg", "app", "--no-browser"]
    environment = {"PULPSEG_APP_FOLDER": library, **os.environ}
    with subprocess.Popen(line, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
            context = browser.new_context(viewport={"width": 1366, "height": 768})
            context.set_default_timeout(900_000)
            first = context.new_page()
            first.goto(server.stdout.readline().strip())
            go_through(first, sys.argv[1] if len(sys.argv) > 1 else 46)
        finally:
            server.terminate()
