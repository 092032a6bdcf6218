"""The real app, in a process of its own, and a page on it."""

import http.client
import json
import os
import subprocess
import sys
from contextlib import contextmanager
from urllib.parse import urlsplit

import numpy as np
from browsers import NO_WEBGL, PATIENCE_MS

from pulpseg.core.grid import Grid, affine_from
from pulpseg.core.volume import Volume

# In a phantom: a large bead on the patient's left, in front and towards the head, and a small one 20 mm to its right.
LARGE_MM, SMALL_MM = (10.0, -8.0, 6.0), (-10.0, -8.0, 6.0)
FRAMES = "async () => { for (let n = 0; n < 3; n++) await new Promise(requestAnimationFrame) }"


def command(folder, *arguments, **variables):
    environment = os.environ | {"PULPSEG_APP_FOLDER": str(folder), **variables}
    line = [sys.executable, "-m", "pulpseg", "app", "--no-browser", *map(str, arguments)]
    return subprocess.Popen(line, env=environment, stdout=subprocess.PIPE, text=True)


class App:
    def __init__(self, folder, *arguments):
        self.folder, self.process = folder, command(folder, *arguments)
        self.address = self.process.stdout.readline().strip()
        self.parts = urlsplit(self.address)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()

    def send(self, method, path, body=None, **headers):
        """A path that starts with a slash is sent as it is, without the secret."""
        connection = http.client.HTTPConnection(self.parts.hostname, self.parts.port)
        path = path if path.startswith("/") else self.parts.path + path
        connection.request(method, path, json.dumps(body) if isinstance(body, dict) else body, headers)
        response = connection.getresponse()
        response.content = response.read()
        connection.close()
        return response

    def api(self, method, path, body=None):
        response = self.send(method, f"api/{path}", body)
        assert response.status == 200, response.content
        return json.loads(response.content)


@contextmanager
def page_on(browser, app, webgl=False):
    """Fails on any error in a script, and on any request to another address. Software WebGL is slow."""
    context, faults = browser.new_context(viewport={"width": 1366, "height": 768}), []
    context.set_default_timeout(PATIENCE_MS)
    own = ("data:", "blob:", app.address.partition("#")[0])
    context.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
    context.on("weberror", lambda error: faults.append(error.error))
    if not webgl:
        context.add_init_script(NO_WEBGL)
    page = context.new_page()
    page.goto(app.address)
    yield page
    context.close()
    assert not faults, faults


def settle(page):
    """Until each pane has the size of its place, and shows the slice that it last asked for."""
    page.evaluate(FRAMES)  # a pane asks, and draws, on the frame after a change
    page.wait_for_function("""() => [...document.querySelectorAll("[data-tool]")].every(
        canvas => Math.abs(canvas.height - canvas.clientHeight) < 1 && canvas.getAttribute("aria-busy") == "false")""")
    page.evaluate(FRAMES)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def choose(page, path, opener="Choose a scan…"):
    button(page, opener).click()
    page.wait_for_selector(".chooser button")
    page.get_by_label("Path").fill(str(path))
    button(page, "Open").click()


def phantom(axes=(0, 1, 2), signs=(1, 1, 1)):
    """With nothing thick enough to be a tooth. Its slices, rows and columns grow along those of L, P and S."""
    steps = 0.5 * np.eye(3)[:, axes] * signs
    grid = Grid((81, 81, 81), affine_from(steps, -steps @ np.full(3, 40)))
    voxels = np.full(grid.shape, 100, np.uint16)
    voxels[np.diag_indices(81, 3)] = 99  # so that no slice is blank
    voxels[grid.box_of([LARGE_MM], margin=1)] = 3000
    voxels[grid.box_of([SMALL_MM], margin=0)] = 1000
    return Volume(voxels, grid)
