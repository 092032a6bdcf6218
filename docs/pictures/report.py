"""Take report.jpg from the report of the simulated demo.

pulpseg demo -o OUT && python docs/pictures/report.py OUT/report.html 46
"""

import io
import shutil
import sys
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

FLAGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking"]

with sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
    page = browser.new_page(viewport={"width": 1280, "height": 900})
    page.goto(f"{Path(sys.argv[1]).resolve().as_uri()}#tooth-{sys.argv[2]}")
    page.wait_for_selector("html.ready")
    page.evaluate("scrollTo(0, 0)")
    views = page.locator(".picked .views").bounding_box()
    shot = page.screenshot(full_page=True, clip={"x": 0, "y": 0, "width": 1280, "height": views["y"] + views["height"]})
Image.open(io.BytesIO(shot)).convert("RGB").save(Path(__file__).with_suffix(".jpg"), quality=88)
