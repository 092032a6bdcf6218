"""Run what is missing or changed, then sum the study up."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Sequence
from concurrent.futures import as_completed
from importlib import metadata
from pathlib import Path
from typing import Any

from pulpseg.batch import executors, worker
from pulpseg.batch.cases import STUDY_FILES, Case, claim, digest
from pulpseg.batch.summary import Outcome, write_summary
from pulpseg.batch.worker import CORRECTED, Failure, Job
from pulpseg.core.errors import InputError
from pulpseg.core.model import load_method
from pulpseg.core.notation import check_notation
from pulpseg.core.progress import Progress, silent
from pulpseg.core.threads import cores
from pulpseg.inference.runner import resolve_device
from pulpseg.io.folder import check_free
from pulpseg.io.geometry import Overrides
from pulpseg.measure.interior import check_bur
from pulpseg.report.result import check_case

STAGE = "Scans"


def run_study(
    scans: Sequence[Path],
    out: Path,
    options: dict[str, Any],
    scheduler: str | None = None,
    workers: int | None = None,
    overwrite: bool = False,
    progress: Progress = silent,
    tell: Callable[[Outcome], None] = lambda outcome: None,
) -> list[Outcome]:
    """`options` are those of `segment`. `tell` hears of each scan as it ends."""
    settings = _checked(options, scheduler, workers)
    check_free(out, STUDY_FILES, overwrite or (out / STUDY_FILES[0]).is_file())
    out.mkdir(parents=True, exist_ok=True)
    cases = claim(scans, out, overwrite)
    outcomes: dict[Case, Outcome] = {}

    def end(outcome: Outcome) -> None:
        outcomes[outcome.case] = outcome
        tell(outcome)
        progress(STAGE, len(outcomes), len(cases))

    progress(STAGE, 0, len(cases))
    stamps = {case: digest(settings, case.fingerprint, _correction(case)) for case in cases}
    for case in cases:
        if not case.fingerprint:
            end(Outcome(case, Failure(2, f"{case.scan} does not exist.")))
        elif case.foreign:
            end(Outcome(case, Failure(2, f"{case.folder} holds another result. Pass --overwrite to replace it.")))
        elif not overwrite and worker.study_record(case.folder).get("stamp") == stamps[case]:
            end(Outcome(case, unchanged=True))
    if waiting := [case for case in cases if case not in outcomes]:
        count = min(workers or executors.local_workers(), len(waiting))
        threads = None if scheduler else max(cores() // count, 1)
        options = options | {"model": options["model"] and options["model"].resolve()}
        with executors.cluster(scheduler) if scheduler else executors.local(count) as executor:
            jobs = {
                case: Job(case.scan.absolute(), case.folder.resolve(), options, stamps[case], threads)
                for case in waiting
            }
            futures = {executor.submit(worker.run, job): case for case, job in jobs.items()}
            for future in as_completed(futures):
                error = future.exception()
                end(Outcome(futures[future], Failure(1, f"Its worker failed: {error!r}") if error else future.result()))
    write_summary(out, [outcomes[case] for case in cases])
    return [outcomes[case] for case in cases]


def _checked(options: dict[str, Any], scheduler: str | None, workers: int | None) -> dict[str, Any]:
    """Refuse once what every scan would fail on. Gives all the settings that decide a result."""
    if workers is not None and (workers < 1 or scheduler):
        raise InputError("--workers takes a number from 1, and cannot go with --scheduler.")
    check_bur(options["bur"])
    check_notation(options["notation"])
    check_case(options["case"])
    Overrides(options["spacing"], options["orientation"])
    if not scheduler:
        resolve_device(options["device"])
    networks = {name: stored.sha256 for name, stored in load_method(options["method"], options["model"]).items()}
    return options | {"model": networks, "device": None, "pulpseg": metadata.version("pulpseg")}


def _correction(case: Case) -> str | None:
    path = case.folder / CORRECTED
    return hashlib.sha256(path.read_bytes()).hexdigest() if path.is_file() else None
