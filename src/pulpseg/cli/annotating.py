"""The command that labels a scan for training."""

from pathlib import Path

from rich.table import Table

from pulpseg.cli.options import AS_RECORDED, AS_TUNED, Device, LevelSet, Out, Overwrite, Reading, ScanPath, Trust
from pulpseg.cli.terminal import progress_bars, say


def annotate(
    scan: ScanPath,
    /,
    *,
    out: Out,
    model: Path | None = None,
    device: Device = "auto",
    level_set: LevelSet = AS_TUNED,
    trust_geometry: Trust = False,
    reading: Reading = AS_RECORDED,
    overwrite: Overwrite = False,
) -> None:
    """Label every tooth and its pulp by level set, for `train --data`, and score how far each can be trusted.

    Parameters
    ----------
    model
        A folder from `pulpseg train`, whose locator starts the level sets.
    """
    from pulpseg.io.folder import check_free
    from pulpseg.io.read import read_scan
    from pulpseg.learn.gou import annotation
    from pulpseg.papers.gou import band

    settings = level_set.over(band.SETTINGS)
    check_free(out, annotation.FILES, overwrite)
    with progress_bars() as progress:
        read = read_scan(scan, reading.spacing, reading.orientation, reading.series, progress)
        made = annotation.annotate(read.volume, model, device, settings, progress, trust_geometry)
        made.save(out, overwrite)
    table = Table("Label", "Tooth", "Quality", "Doubts", box=None)
    for tooth, quality in made.teeth.items():
        row = (str(tooth.label), tooth.name, f"{quality.score:.2f}", " ".join(quality.doubts))
        table.add_row(*row, style="yellow" if quality.doubts else None)
    say(table)
    for notice in read.notices:
        say(notice, "yellow")
    say(f"Wrote {out}. {len(made.trusted)} of {len(made.teeth)} teeth may be trained on. Check them in sheet.png.")
