"""Commands that segment."""

from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING, Literal

from rich.table import Table

from pulpseg.cli.options import AS_RECORDED, Device, Out, Overwrite, Reading, ScanPath
from pulpseg.cli.terminal import progress_bars, say

if TYPE_CHECKING:
    from pulpseg.report.result import Result


def segment(
    scan: ScanPath,
    /,
    *,
    out: Out,
    teeth: str | None = None,
    method: Literal["volume", "panorama"] = "volume",
    model: Path | None = None,
    device: Device = "auto",
    reading: Reading = AS_RECORDED,
    overwrite: Overwrite = False,
) -> None:
    """Find, number and segment every tooth and its pulp.

    Parameters
    ----------
    teeth
        Only these FDI numbers, as in 16,36.
    method
        How teeth are located and refined: in 3D, or on a panorama and slices as by Duan et al.
    model
        A folder from `pulpseg train`, in place of the shipped weights.
    """
    from pulpseg import pipeline
    from pulpseg.core.notation import checked_numbers
    from pulpseg.io.folder import check_free
    from pulpseg.report.result import FILES

    wanted = None if teeth is None else checked_numbers(teeth.replace(",", " ").split())
    check_free(out, FILES, overwrite)
    with progress_bars() as progress:
        result = pipeline.segment(
            scan, teeth=wanted, method=method, model=model, device=device, progress=progress, **vars(reading)
        )
        result.save(out, overwrite, progress)
    _summarise(result, out)


def demo(*, out: Out = Path("pulpseg-demo"), overwrite: Overwrite = False) -> None:
    """Simulate a jaw, segment it, and print its scores against the known truth."""
    from pulpseg.demo import run_demo
    from pulpseg.io.folder import check_free
    from pulpseg.report.result import FILES

    check_free(out, FILES, overwrite)
    with progress_bars() as progress:
        result, scores = run_demo(progress)
        result.save(out, overwrite, progress)
    _summarise(result, out)
    matches = scores.matches
    say("\nAgainst the simulator's truth (real scans are harder):", "bold")
    say(f"Found       {len(matches)} of {len(matches) + len(scores.missed)} teeth, and {len(scores.extra)} extra")
    say(f"Numbered    {sum(match.numbered for match in matches)} rightly")
    if matches:
        say(f"Tooth Dice  {fmean(match.tooth_dice for match in matches):.3f}")
        say(f"Pulp Dice   {fmean(match.pulp_dice for match in matches):.3f}")


def _summarise(result: "Result", out: Path) -> None:
    from pulpseg.report.tables import DISCLAIMER

    table = Table("Label", "Tooth", box=None)
    for heading in ("Length\nmm", "Volume\nmm3", "Pulp\nmm3"):
        table.add_column(heading, justify="right")
    table.add_column("Flags", style="yellow", overflow="fold")
    for tooth in result.teeth:
        sizes = ("-" if v is None else f"{v:.1f}" for v in (tooth.length_mm, tooth.volume_mm3, tooth.pulp_volume_mm3))
        table.add_row(str(tooth.label), tooth.name, *sizes, " ".join(tooth.flags))
    say(table)
    for notice in result.notices:
        say(notice, "yellow")
    say(f"Wrote {out}. Check the result in overview.png.\n{DISCLAIMER}")
