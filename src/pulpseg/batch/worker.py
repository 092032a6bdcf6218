"""One scan of a study, in a process of its own: its crash costs no other scan, and its memory goes back."""

from __future__ import annotations

import hashlib
import json
import os
import pickle
import shutil
import subprocess
import sys
import threading
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pulpseg.core.errors import InputError, PulpsegError, exit_code

CORRECTED = "corrected.seg.nrrd"
FOR_BOTH = ("bur", "notation", "case", "dicom_seg")
READING = ("spacing", "orientation", "series")


@dataclass(frozen=True)
class Job:
    scan: Path
    folder: Path
    options: dict[str, Any]  # those of `segment`
    stamp: str  # of all that decides the result
    threads: int | None


@dataclass(frozen=True)
class Failure:
    code: int  # as `segment` would exit
    message: str


def run(job: Job) -> Failure | None:
    environment = os.environ | ({"PULPSEG_THREADS": str(job.threads)} if job.threads else {})
    command = [sys.executable, "-P", "-c", f"import {__name__} as worker; worker.serve()"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment) as process:
        assert process.stdin and process.stdout
        pickle.dump(job, process.stdin)
        process.stdin.flush()
        said = process.stdout.read().splitlines()
        if code := process.wait():
            return Failure(1, f"Its worker was stopped (status {code}), perhaps for lack of memory. Run it again.")
    outcome = json.loads(said[-1])
    return outcome and Failure(*outcome)


def serve() -> None:
    job = pickle.load(sys.stdin.buffer)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        _work(job)
        outcome = None
    except KeyboardInterrupt:
        sys.exit(1)
    except Exception as error:  # the study goes on, whatever it was
        known = isinstance(error, PulpsegError | OSError)
        outcome = (exit_code(error), str(error) if known else f"pulpseg failed: {error!r}")
    sys.stdout.write(f"\n{json.dumps(outcome)}\n")


def _end_with_parent() -> None:
    """A cluster hands a dead worker's scan to another, and two must not write one folder."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


def _work(job: Job) -> None:
    from pulpseg.io.folder import recover
    from pulpseg.io.read import read_scan
    from pulpseg.measuring.labels import measure_labels
    from pulpseg.pipeline import segment

    recover(job.folder)
    for scratch in job.folder.glob(".pulpseg-*"):  # of a worker that was killed
        shutil.rmtree(scratch)
    scan = read_scan(job.scan, *(job.options[name] for name in READING))
    voxels = hashlib.sha256(scan.volume.voxels.data).hexdigest()
    if (corrected := job.folder / CORRECTED).exists():
        if study_record(job.folder).get("voxels", voxels) != voxels:
            raise InputError(f"The scan has changed since {corrected} was drawn on it. Move that file away.")
        result = measure_labels(corrected, scan, **{name: job.options[name] for name in FOR_BOTH})
    else:
        result = segment(scan, **job.options)
    record = {"stamp": job.stamp, "voxels": voxels}
    replace(result, provenance=result.provenance | {"study": record}).save(job.folder, overwrite=True)


def study_record(folder: Path) -> dict[str, str]:
    """What the folder's result was made from. Empty if it has no whole result of a study."""
    try:
        document = json.loads((folder / "teeth.json").read_bytes())
        record = dict(document["provenance"]["study"])
        whole = all((folder / name).is_file() for part in (document, *document["teeth"]) for name in part["files"])
        return record if whole else {"voxels": record["voxels"]}
    except (OSError, ValueError, KeyError, TypeError):
        return {}
