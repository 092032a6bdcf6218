"""The server that the command starts, asked as a browser would ask it."""

import shlex
import sys

import numpy as np
import psutil
import pytest
from serving import LARGE_MM, SMALL_MM, App, command, phantom

from pulpseg.app.slices import Plane, cut
from pulpseg.core.errors import InputError


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    with App(tmp_path_factory.mktemp("library")) as running:
        yield running


def test_it_listens_on_loopback_alone_and_needs_its_secret(app):
    listening = [c.laddr for c in psutil.Process(app.process.pid).net_connections() if c.status == "LISTEN"]
    assert listening == [("127.0.0.1", app.parts.port)]
    page = app.send("GET", "")
    assert page.status == 200 and page.getheader("Cache-Control") == "no-store"
    secret = app.parts.path.strip("/")
    for path in ("/", "/app.js", "/api/cases", f"/{secret[:-1]}/api/cases", f"/{secret}x/", "/%C3%BC/api/cases"):
        refused = app.send("GET", path)
        assert refused.status == 403 and secret.encode() not in refused.content


@pytest.mark.parametrize(
    "header",
    [{"Host": "clinic.example"}, {"Host": "127.0.0.1"}, {"Origin": "https://clinic.example"}, {"Origin": "null"}],
)
def test_it_refuses_a_foreign_host_or_origin_even_with_the_secret(app, header):
    assert app.send("GET", "api/folder", **header).status == 403
    assert app.send("POST", "api/cases", {"simulated": True}, **header).status == 403
    assert app.send("GET", "api/cases", Origin=f"http://{app.parts.netloc}").content == b"[]"


def test_bad_requests_are_refused_in_words(app, tmp_path):
    drop = "0123456789abcdef"
    for method, path, body, words in (
        ("POST", "cases", {"path": str(tmp_path / "gone")}, "does not exist"),
        ("POST", "cases", b"[1", "JSON object"),
        ("POST", "cases", {"dropped": drop}, "Nothing was dropped"),
        ("GET", f"cases/{drop}", None, "no longer in the app"),
        ("DELETE", "cases/..", None, "no such case"),
        ("PUT", f"drops/{drop}?name=../../beside", b"x", "cannot be the name"),
        ("PUT", f"drops/{drop}?name={tmp_path.as_posix()}/beside", b"x", "cannot be the name"),
    ):
        refused = app.send(method, f"api/{path}", body)
        assert (refused.status, words in refused.content.decode()) == (400, True)
    assert not [*app.folder.rglob("beside"), *tmp_path.iterdir()]


def test_a_second_start_goes_to_the_running_app_and_deleting_a_case_spares_the_scan(app, tmp_path):
    scan = tmp_path / "scan.nii"
    scan.write_bytes(b"a patient's scan")
    second = command(app.folder, scan)
    address, _, case = second.communicate()[0].strip().partition("#")
    assert (second.returncode, address) == (0, app.address)
    assert [listed["id"] for listed in app.api("GET", "cases")] == [case]
    app.api("DELETE", f"cases/{case}")
    assert app.api("GET", "cases") == [] and scan.exists()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux's shortcuts are text")
def test_the_shortcut_starts_the_app_with_no_terminal(tmp_path):
    home = tmp_path / "Dr Müller"
    home.mkdir()
    assert command(tmp_path, "--shortcut", HOME=str(home)).wait() == 0
    entry = dict(line.split("=", 1) for line in (home / "Desktop/pulpseg.desktop").read_text().splitlines()[1:])
    assert (shlex.split(entry["Exec"]), entry["Terminal"]) == ([sys.executable, "-m", "pulpseg", "app"], "false")


def test_a_slice_has_the_scans_own_values_and_a_slab_sees_past_it():
    scan = phantom((1, 2, 0), (-1, 1, -1))
    row = {"right": (-20, 0, 0), "down": (0, 0.5, 0), "width": 3, "height": 1}
    large, small, beyond = cut(scan, Plane(LARGE_MM, **row))[0]
    assert [large, small] == scan.at([LARGE_MM, SMALL_MM]).tolist() == [3000, 1000] and np.isnan(beyond)
    below = (*LARGE_MM[:2], LARGE_MM[2] - 4)
    thin, mean, brightest = (
        cut(scan, Plane(below, **row, **slab))[0, 0]
        for slab in ({}, {"slab_mm": 10}, {"slab_mm": 10, "brightest": True})
    )
    assert (thin, mean, brightest) == pytest.approx((100, 100 + 2900 * 1.5 / 10, 3000))
    with pytest.raises(InputError, match="pixels"):
        Plane(below, **(row | {"width": 10**8}))
