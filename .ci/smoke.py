"""Use an installed pulpseg as a user would, in a folder with spaces and non-Latin letters, under the one given."""

import csv
import json
import subprocess
import sys
import time
from pathlib import Path

import numpy as np

from pulpseg.core.volume import Volume
from pulpseg.io.images import write_image
from pulpseg.learn.simulate.scan import simulate

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from exports import save, slices
from serving import App

FOLDER = Path(sys.argv[1], "Zoë Müller 牙科")
MOST_SECONDS = 900  # for one command: a hang, not a slow machine


def pulpseg(*arguments):
    command = [sys.executable, "-m", "pulpseg", *arguments]
    done = subprocess.run(command, cwd=FOLDER, input=b"", capture_output=True, timeout=MOST_SECONDS, check=False)
    assert done.returncode == 0, f"{arguments[0]} gave {done.returncode}:\n{done.stderr.decode(errors='replace')}"
    sys.stdout.write(f"{arguments[0]}: done\n")


def volume_in(result):
    (tooth,) = json.loads((FOLDER / result / "teeth.json").read_bytes())["teeth"]
    return tooth["volume_mm3"]


def wait_for_teeth(app, case):
    for _ in range(MOST_SECONDS):
        assert not (failure := app.api("GET", f"cases/{case}")["failure"]), failure
        if teeth := app.api("GET", f"cases/{case}/teeth")["teeth"]:
            return teeth
        time.sleep(1)
    raise TimeoutError("The app did not open the result.")


scan = simulate(3, 0.25, extracted=True).scan
scan = Volume(scan.voxels.astype(np.int16), scan.grid)
save(FOLDER / "DICOM ю", slices(scan, bits=16))
(FOLDER / "scans").mkdir()
write_image(scan, FOLDER / "scans" / "зуб 1.nrrd")

result = FOLDER / "résultat"
pulpseg("segment", FOLDER / "DICOM ю", "-o", result, "--dicom-seg")
volume = volume_in(result)
assert 100 < volume < 2000, volume
assert all((result / name).is_file() for name in ("report.html", "segmentation.dcm"))

pulpseg("measure", result / "segmentation.seg.nrrd", "-o", "mesuré")
assert abs(volume_in("mesuré") / volume - 1) < 0.05

pulpseg("batch", str(Path("scans", "*")), "-o", "étude")
(row,) = csv.DictReader((FOLDER / "étude" / "scans.csv").read_text(encoding="utf-8-sig").splitlines())
assert (row["scan"], row["status"]) == ("зуб 1", "done"), row
assert abs(volume_in("étude/зуб 1") / volume - 1) < 0.01

with App(FOLDER / "bibliothèque", result) as app:
    assert app.send("GET", "").status == app.send("GET", "app.js").status == 200
    teeth = wait_for_teeth(app, app.parts.fragment)
    assert [tooth["label"] for tooth in teeth] == [91], teeth
    app.api("POST", "quit")
    assert app.process.wait(MOST_SECONDS) == 0
sys.stdout.write("app: done\n")
