"""Run what is missing or changed, then sum the study up."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import as_completed
from importlib import metadata
from pathlib import Path
from typing import Any

from pulpseg.case.settings import check_settings
from pulpseg.core.errors import InputError
from pulpseg.core.progress import Progress, silent
from pulpseg.core.threads import cores
from pulpseg.io.folder import check_free
from pulpseg.io.geometry import Overrides
from pulpseg.io.lock import locked
from pulpseg.methods import load_method
from pulpseg.nn.runner import resolve_device
from pulpseg.study import executors, worker
from pulpseg.study.cases import STUDY_FILES, StudyScan, claim, digest
from pulpseg.study.corrections import correction_digest
from pulpseg.study.summary import Outcome, write_summary
from pulpseg.study.worker import Failure, Job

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
    with locked(out, wait=False):  # two runs could give one folder to two scans
        cases = claim(scans, out, overwrite, [options[name] for name in worker.READING], progress)
        stamps = {case: digest(settings, case.fingerprint, correction_digest(case.folder)) for case in cases}
        outcomes = _run(stamps, options, scheduler, workers, overwrite, progress, tell)
        write_summary(out, outcomes)
    return outcomes


def _run(
    stamps: Mapping[StudyScan, str],
    options: dict[str, Any],
    scheduler: str | None,
    workers: int | None,
    overwrite: bool,
    progress: Progress,
    tell: Callable[[Outcome], None],
) -> list[Outcome]:
    cases = [*stamps]
    outcomes: dict[StudyScan, Outcome] = {}

    def end(outcome: Outcome) -> None:
        outcomes[outcome.case] = outcome
        tell(outcome)
        progress(STAGE, len(outcomes), len(cases))

    progress(STAGE, 0, len(cases))
    for case in cases:
        if not case.fingerprint:
            end(Outcome(case, Failure.of(InputError(f"{case.scan.absolute()} does not exist."))))
        elif case.foreign:
            taken = f"{case.folder.absolute()} holds another result. Pass --overwrite to replace it."
            end(Outcome(case, Failure.of(InputError(taken))))
        elif not overwrite and worker.is_current(case.folder, stamps[case]):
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
                end(Outcome(futures[future], Failure.of(error) if error else future.result()))
    return [outcomes[case] for case in cases]


def _checked(options: dict[str, Any], scheduler: str | None, workers: int | None) -> dict[str, Any]:
    """Refuse once what every scan would fail on. Gives all the settings that decide a result."""
    if workers is not None and (workers < 1 or scheduler):
        raise InputError("--workers takes a number from 1, and cannot go with --scheduler.")
    check_settings(options["bur"], options["notation"], options["case"])
    Overrides(options["spacing"], options["orientation"])
    if not scheduler:
        resolve_device(options["device"])
    networks = {name: stored.sha256 for name, stored in load_method(options["method"], options["model"]).items()}
    return options | {"model": networks, "device": None, "pulpseg": metadata.version("pulpseg")}
