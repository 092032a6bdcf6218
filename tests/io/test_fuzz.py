"""Whatever is done to a header, reading gives a scan or a refusal, in bounded time and memory."""

import os
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from exports import enhanced, save, slices
from pydicom import uid

from pulpseg.core.errors import InputError
from pulpseg.core.grid import Grid
from pulpseg.core.volume import Volume
from pulpseg.io.images import write_image
from pulpseg.io.labels import read_labels
from pulpseg.io.read import read_scan

TRIALS = 150  # of each kind
MOST_CPU_SECONDS = 200  # a hang, not a slow machine
MOST_MEMORY_KB = 500_000
VOLUME = Volume(np.random.default_rng(0).integers(0, 37, (4, 5, 6), np.uint16), Grid.centred((1, 2, 3), (4, 5, 6), 0.2))
WORDS = [b"", b"0", b"-1", b"1", b"3", b"0,5", b"nan", b"inf", b"1e308", b"1e-99", b"1250", b"9" * 30, b"none", b"\n"]
BYTES = [
    b"\0\0\0\0",
    b"\xff\xff\xff\xff",
    b"\xff\x7f",
    b"\xe2\x04",
    b"\0\0\xc0\x7f",
    b"\0\0\x80\x7f",
    b"\xff\xff\x7f\x7f",
]
SEGMENT = {"Segment0_Name": "36 tooth", "Segment0_Layer": "0", "Segment0_LabelValue": "36"}


def samples(folder):
    """Each file to change, and what to read then."""
    for name in ("a.nii", "a.nrrd", "a.mha", "a.seg.nrrd"):
        write_image(VOLUME, folder / name, fields=SEGMENT)
        yield folder / name, folder / name
    for syntax in (uid.ExplicitVRLittleEndian, uid.ImplicitVRLittleEndian, uid.JPEGLosslessSV1):
        datasets = slices(VOLUME, syntax=syntax, SOPInstanceUID="1.2", RescaleSlope=1, PixelPaddingValue=0)
        yield save(folder / syntax, datasets) / "I4", folder / syntax
    yield save(folder / "frames", [enhanced(VOLUME, np.arange(4), SOPInstanceUID="1.2")]) / "I1", folder / "frames"


def changed(data, rng):
    for _ in range(rng.integers(1, 4)):
        kind, place = rng.integers(5), rng.integers(len(data) + 1)
        words = [*re.finditer(rb"[\w.+-]+", data)]
        if kind < 2 and words:
            start, end = words[rng.integers(len(words))].span()
            word = WORDS[rng.integers(len(WORDS))]
            data = data[:start] + (word if kind else word.ljust(end - start)[: end - start]) + data[end:]
        elif kind < 4:
            patch = BYTES[rng.integers(len(BYTES))] if kind == 2 else rng.bytes(1)
            data = data[:place] + patch + data[place + len(patch) :]
        else:
            data = data[:place] + data[place + rng.choice([1, 20, len(data)]) :]
    return data


def fuzz(folder, seed, trials):
    rng, read = np.random.default_rng(seed), 0
    for file, scan in [*samples(folder)]:
        clean = file.read_bytes()
        for _ in range(trials):
            file.write_bytes(changed(clean, rng))
            with suppress(InputError):
                volume = read_labels(scan)[0] if ".seg" in scan.name else read_scan(scan).volume
                assert np.isfinite(volume.voxels).all()
                read += 1
    return read


@pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")
def test_a_changed_header_gives_a_scan_or_a_refusal(tmp_path):
    paths = os.pathsep.join([str(Path(__file__).parents[1]), os.environ.get("PYTHONPATH", "")])
    command = [sys.executable, "-P", __file__, tmp_path, "0", str(TRIALS)]
    done = subprocess.run(command, env=os.environ | {"PYTHONPATH": paths}, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")
    read, peak_kb = map(int, done.stdout.split())
    assert read > TRIALS / 2
    assert peak_kb < MOST_MEMORY_KB


if __name__ == "__main__":  # FOLDER SEED TRIALS, in a process that can be capped
    import resource

    resource.setrlimit(resource.RLIMIT_CPU, (MOST_CPU_SECONDS, MOST_CPU_SECONDS))
    count = fuzz(Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]))
    peak = re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]
    sys.stdout.write(f"{count} {peak}")
