"""The command that runs a study."""

from pathlib import Path
from typing import TYPE_CHECKING

from pulpseg.cli.options import AS_RECORDED, AS_SHIPPED, AS_USUAL, Finding, Out, Reading, Reporting
from pulpseg.cli.patterns import expanded
from pulpseg.cli.terminal import progress_bars, say
from pulpseg.core.errors import InputError, NoTeethError, PulpsegError

if TYPE_CHECKING:
    from pulpseg.study.summary import Outcome


def batch(
    scans: list[Path],
    /,
    *,
    out: Out,
    scheduler: str | None = None,
    workers: int | None = None,
    finding: Finding = AS_SHIPPED,
    reporting: Reporting = AS_USUAL,
    reading: Reading = AS_RECORDED,
    overwrite: bool = False,
) -> None:
    """Segment many scans, and write tables across them. A rerun does only what is missing or changed.

    Parameters
    ----------
    scans
        Each as for `segment`, or a pattern such as `scans/*`.
    scheduler
        A Dask scheduler's address. Its workers must see the scans and OUT at the same paths.
    workers
        How many scans run at once on this machine. By default, as many as its cores and memory allow.
    overwrite
        Do every scan again. Corrections and other files of your own are kept.
    """
    from pulpseg.study.study import run_study

    options = finding.keywords() | vars(reporting) | vars(reading)
    with progress_bars() as progress:
        outcomes = run_study(expanded(scans), out, options, scheduler, workers, overwrite, progress, _tell)
    say(f"Wrote {out}. Open index.html there.")
    if codes := [outcome.failure.code for outcome in outcomes if outcome.failure]:
        # Code 2 or 3 would say that nothing was done.
        whole = len(codes) == len(outcomes) and len(set(codes)) == 1
        error = {2: InputError, 3: NoTeethError}.get(codes[0] * whole, PulpsegError)
        raise error(f"{len(codes)} of {len(outcomes)} scans failed. scans.csv has each one's reason.")


def _tell(outcome: "Outcome") -> None:
    """The study's files name no folder, so only this tells two scans of one name apart."""
    name = outcome.case.folder.name
    if outcome.failure:
        say(f"{name}: {outcome.failure.message}", "red", stderr=True)
    else:
        say(f"{name}: {'unchanged' if outcome.unchanged else 'done'} ({outcome.case.scan})")
