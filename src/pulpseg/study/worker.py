"""One scan of a study, in a process of its own: its crash costs no other scan, and its memory goes back."""

from __future__ import annotations

import json
import os
import pickle
import shutil
import subprocess
import sys
import threading
from dataclasses import astuple, dataclass, replace
from pathlib import Path
from typing import Any

import psutil

from pulpseg.case.case import Case
from pulpseg.case.edit_list import edits_in, is_exported
from pulpseg.case.edits import Relabel
from pulpseg.case.folder import CORRECTED, EDITS, check_out, edited_in_place, files_in, index_of
from pulpseg.case.labels.measuring import measure_labels
from pulpseg.case.own_scan import OtherScanError
from pulpseg.case.pipeline import segment
from pulpseg.case.result import FROM_LABELS, Result
from pulpseg.core.allocator import reuse_freed_memory
from pulpseg.core.errors import InputError, PulpsegError, exit_code, naming_lack_of_memory
from pulpseg.io.atomic import SCRATCH
from pulpseg.io.lock import locked
from pulpseg.io.read import read_scan
from pulpseg.io.scan import Scan
from pulpseg.study.cases import bytes_digest, voxels_in_first_format
from pulpseg.study.corrections import (
    check_edits_hold,
    check_renumbering_holds,
    has_own_edits,
    labels_to_measure,
    provenance_in,
)
from pulpseg.study.reasons import reason_for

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
    message: str  # for the terminal
    reason: str  # for the study's files

    @classmethod
    def of(cls, error: BaseException) -> Failure:
        message = str(error) if isinstance(error, PulpsegError | OSError) else f"pulpseg failed: {error!r}"
        return cls(exit_code(error), message, reason_for(error, message))


def run(job: Job) -> Failure | None:
    environment = os.environ | ({"PULPSEG_THREADS": str(job.threads)} if job.threads else {})
    command = [sys.executable, "-P", "-c", f"import {__name__} as worker; worker.serve()"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment) as process:
        assert process.stdin and process.stdout
        pickle.dump((job, os.getpid()), process.stdin)
        process.stdin.flush()
        said = process.stdout.read().splitlines()
        if code := process.wait():
            stopped = f"Its worker was stopped (status {code}), perhaps for lack of memory. Run it again."
            return Failure.of(PulpsegError(stopped))
    outcome = json.loads(said[-1])
    return outcome and Failure(*outcome)


def serve() -> None:
    reuse_freed_memory()
    job, parent = pickle.load(sys.stdin.buffer)
    threading.Thread(target=_end_with, args=[psutil.Process(parent)], daemon=True).start()
    try:
        with naming_lack_of_memory():
            _work(job)
        outcome = None
    except KeyboardInterrupt:
        sys.exit(1)
    except Exception as error:  # the study goes on, whatever it was
        outcome = astuple(Failure.of(error))
    sys.stdout.write(f"\n{json.dumps(outcome)}\n")


def _end_with(parent: psutil.Process) -> None:
    """A cluster hands a dead worker's scan to another, and two must not write one folder."""
    parent.wait()  # not a read of stdin: on Windows that blocks every library that loads meanwhile
    os._exit(1)


def _work(job: Job) -> None:
    job.folder.mkdir(parents=True, exist_ok=True)
    with locked(job.folder):  # or what `measure` saves there meanwhile would be lost
        check_out(job.folder, job.options["dicom_seg"], overwrite=True)
        for scratch in filter(Path.is_dir, job.folder.glob(f"{SCRATCH}*")):  # of a worker that was killed
            shutil.rmtree(scratch)
        before, labels = provenance_in(job.folder), labels_to_measure(job.folder)
        scan = read_scan(job.scan, *(job.options[name] for name in READING))
        result = segment(scan, **job.options) if labels is None else _measure(labels, scan, job)
        own_edits = has_own_edits(before) or bool(edited_in_place(job.folder))
        record = {"stamp": job.stamp, "own_edits": own_edits and labels is not None and labels.name != CORRECTED}
        case = Case(replace(result, provenance=result.provenance | {"study": record}))
        # A correction that was moved away takes its edits with it.
        withdrawn = Relabel if before.get("method") == FROM_LABELS else ()
        if not case.take_over(job.folder, lambda edit: not isinstance(edit, withdrawn)):
            raise InputError(f"The scan has changed since {job.folder / EDITS} was made. Move that file away.")
        case.save(job.folder, overwrite=True)


def _measure(labels: Path, scan: Scan, job: Job) -> Result:
    before = provenance_in(job.folder)
    away = job.folder if has_own_edits(before) or labels.name != CORRECTED else labels
    changed = InputError(f"The scan has changed since {labels} was drawn, or it is another scan's. Move {away} away.")
    recorded = voxels_in_first_format(before)
    if recorded and recorded != bytes_digest(scan.volume):
        raise changed
    try:
        result = measure_labels(labels, scan, **{name: job.options[name] for name in FOR_BOTH})
    except OtherScanError as error:
        raise changed from error
    if labels.name == CORRECTED:
        check_renumbering_holds(before, result.provenance, labels)
        if "unedited" in result.provenance:  # it carries the folder's case on
            check_edits_hold(result.history, len(edits_in(job.folder)), labels)
    return result


def is_current(folder: Path, stamp: str) -> bool:
    """Whether the folder has a whole result that was made with this stamp, and nobody has edited since."""
    index = index_of(folder)
    if index.get("provenance", {}).get("study", {}).get("stamp") != stamp:
        return False
    try:
        exported = is_exported(folder)
    except InputError:  # its worker will say why
        return False
    return exported and all((folder / name).is_file() for name in files_in(index)) and not edited_in_place(folder)
