"""Real browsers, and what they draw."""

import shutil

import numpy as np

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
QUIET = ("--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic")
NO_WEBGL = """const own = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, more) {
        return kind === "2d" ? own.call(this, kind, more) : null }"""
PATIENCE_MS = 180_000  # of every wait for a condition
TOOTH, PULP, SEEN = (95, 212, 200), (255, 107, 98), (255, 224, 102)
POSSIBLE, DANGER = (125, 255, 138), (255, 157, 60)
LESION, NERVE = (217, 76, 242), (255, 209, 26)


def launch_chromium(playwright):
    flags = [*QUIET, "--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-accelerated-2d-canvas"]
    return playwright.chromium.launch(executable_path=CHROMIUM, args=flags)


def launch_firefox(playwright):
    """The installed one, which looks up no name and so asks nothing of any other machine.

    Playwright 1.65 and later send it a command that Firefox ESR 153 does not know.
    """
    quiet = {"network.dns.disabled": True, "network.proxy.type": 0}
    return playwright.firefox.launch(channel="moz-firefox", executable_path=FIREFOX, firefox_user_prefs=quiet)


def pixels(page, selector):
    script = "c => [c.width, c.getContext('2d').getImageData(0, 0, c.width, c.height).data.join(' ')]"
    width, text = page.eval_on_selector(selector, script)
    return np.array(text.split(), int).reshape(-1, width, 4)[..., :3]


def near(picture, colour):
    return np.abs(picture - colour).max(axis=2) < 30


def pages_in(pdf):
    return pdf.count(b"/Type /Page\n")
