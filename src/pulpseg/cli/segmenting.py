"""Commands that segment and measure."""

from pathlib import Path
from statistics import fmean

from pulpseg.cli.options import AS_RECORDED, AS_SHIPPED, AS_USUAL, Finding, Out, Overwrite, Reading, Reporting, ScanPath
from pulpseg.cli.summary import summarise
from pulpseg.cli.terminal import progress_bars, say


def segment(
    scan: ScanPath,
    /,
    *,
    out: Out,
    finding: Finding = AS_SHIPPED,
    reporting: Reporting = AS_USUAL,
    reading: Reading = AS_RECORDED,
    overwrite: Overwrite = False,
) -> None:
    """Find, number and segment every tooth and its pulp, and measure the canals."""
    from pulpseg.case import pipeline
    from pulpseg.case.case import Case
    from pulpseg.case.folder import check_out

    options = finding.keywords() | vars(reporting) | vars(reading)
    check_out(out, reporting.dicom_seg, overwrite)
    with progress_bars() as progress:
        case = Case(pipeline.segment(scan, progress=progress, **options))
        moved = case.save(out, overwrite, progress)
    summarise(case.result, out, moved)


def measure(
    labels: Path,
    /,
    *,
    out: Out,
    scan: Path | None = None,
    earlier: Path | None = None,
    renumber: str | None = None,
    reporting: Reporting = AS_USUAL,
    reading: Reading = AS_RECORDED,
    overwrite: Overwrite = False,
) -> None:
    """Measure the teeth and canals of a label map, such as one that you corrected.

    Parameters
    ----------
    labels
        A NIfTI, NRRD or MHA file with FDI numbers and 100 more for pulps, or a .seg.nrrd from 3D Slicer.
    scan
        The labels' scan. Without it, fillings and metal are not looked for.
    earlier
        The result that the labels were edited from, if they do not lie in it. Its unedited teeth keep their measures.
    renumber
        Corrections of FDI numbers, old=new, as in 26=27,27=28. 26=26 confirms a doubtful number.
    """
    from pulpseg.case.folder import check_out
    from pulpseg.case.labels.measuring import measure_labels
    from pulpseg.core.errors import InputError
    from pulpseg.core.notation import parse_renumbering

    changes = None if renumber is None else parse_renumbering(renumber)
    if labels.resolve() == (out / "labels.nii.gz").resolve():
        raise InputError(f"{labels} would be replaced by the result. Choose another folder for -o.")
    check_out(out, reporting.dicom_seg, overwrite)
    with progress_bars() as progress:
        options = vars(reporting) | vars(reading)
        result = measure_labels(labels, scan, earlier=earlier, renumber=changes, progress=progress, **options)
        moved = result.save(out, overwrite, progress)
    summarise(result, out, moved)


def demo(*, out: Out = Path("pulpseg-demo"), overwrite: Overwrite = False) -> None:
    """Simulate a jaw, segment it, and print its scores against the known truth."""
    from pulpseg.case.folder import check_out
    from pulpseg.demo import run_demo

    check_out(out, dicom_seg=False, overwrite=overwrite)
    with progress_bars() as progress:
        result, scores = run_demo(progress)
        moved = result.save(out, overwrite, progress)
    summarise(result, out, moved)
    matches = scores.matches
    say("\nAgainst the simulator's truth (real scans are harder):", "bold")
    say(f"Found       {len(matches)} of {len(matches) + len(scores.missed)} teeth, and {len(scores.extra)} extra")
    say(f"Numbered    {sum(match.numbered for match in matches)} rightly")
    if matches:
        say(f"Tooth Dice  {fmean(match.tooth_dice for match in matches):.3f}")
        say(f"Pulp Dice   {fmean(match.pulp_dice for match in matches):.3f}")
