"""The command that scores a result."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import Annotated, Any

from cyclopts import Parameter
from rich.table import Table

from pulpseg.cli.options import Overwrite
from pulpseg.cli.terminal import printable, progress_bars, say

HEADINGS = {
    "dice": "Dice",
    "asd_mm": "ASD, mm",
    "hd95_mm": "HD95, mm",
    "rvd": "RVD",
    "abs_rvd": "RVD, unsigned",
    "sa_mm2": "SA, mm2",
    "reference_sa_mm2": "  of the reference",
    "area_mm2": "Mesh area, mm2",
    "reference_area_mm2": "  of the reference",
}


def evaluate(
    prediction: Path,
    reference: Path,
    /,
    *,
    out: Annotated[Path | None, Parameter(name=["--out", "-o"])] = None,
    overwrite: Overwrite = False,
) -> None:
    """Score label maps against references: Dice, surface distances, volume, area, canals, detection and numbering.

    Parameters
    ----------
    prediction
        A label map, a folder from `segment`, or a folder with one of those for each case.
    reference
        The same, or a folder from `simulate`. Cases are paired by name.
    out
        A folder for scores.json and scores.csv, which hold every score of every tooth.
    """
    from pulpseg.io.folder import check_free
    from pulpseg.learn.evaluate import files, study

    if out:
        check_free(out, files.FILES, overwrite)
    with progress_bars() as progress:
        evaluation = study.evaluate(prediction, reference, progress)
    rows = evaluation.rows
    if out:
        files.save(evaluation, out, overwrite)
    say(_by_case(rows) if len({row["case"] for row in rows}) > 1 else _by_tooth(rows))
    table = _table("\nMean and SD of those found", "\nTooth", "\nPulp")
    summaries = [study.means(rows, part) for part in study.PARTS]
    for name, heading in HEADINGS.items():
        pattern = "{mean:.1f} ({sd:.1f})" if name.endswith("mm2") else "{mean:.3f} ({sd:.3f})"
        table.add_row(heading, *(pattern.format(**part[name]) if name in part else "-" for part in summaries))
    say(table)
    found = {name: _cell(value) for name, value in study.detection(rows).items()}
    say(
        "\nFound {found} of {teeth} teeth, and {extra} extra: recall {recall}, precision {precision}, F1 {f1}".format(
            **found
        )
    )
    say("Numbered {numbered} of those rightly: {numbering_accuracy}".format(**found))
    if (canals := study.canal_summary(rows))["canals"]:
        say(
            "Found {canals_found} of {canals} canals and {second_canals_found} of {second_canals} MB2, and invented "
            "{canals_invented}: centreline Dice {centreline_dice}, {to_foramen_mm} mm from the traced end to the "
            "foramen".format(**{name: _cell(value) for name, value in canals.items()})
        )
    if evaluation.anatomy:
        say(_by_structure(evaluation.anatomy))
    for notice in evaluation.notices:
        say(notice, "yellow")
    if out:
        say(f"Wrote {out}")


def _by_tooth(rows: Sequence[dict[str, Any]]) -> Table:
    columns = [(part, name) for part in ("tooth", "pulp") for name in ("dice", "asd_mm", "hd95_mm", "rvd")]
    table = _table("\nTrue", "\nGiven", *(f"{part.title()}\n{HEADINGS[name].split(',')[0]}" for part, name in columns))
    for row in rows:
        labels = (str(row["reference_label"] or "extra"), str(row["label"] or "missed"))
        cells = (_cell(row[f"{part}_{name}"]) for part, name in columns)
        table.add_row(*labels, *cells, style=None if row["numbered"] else "yellow")
    return table


def _by_case(rows: Sequence[dict[str, Any]]) -> Table:
    from pulpseg.learn.evaluate.study import PARTS, detection, means

    counts = ("teeth", "found", "numbered", "extra")
    table = _table("Case", *map(str.title, counts), "Tooth Dice", "Pulp Dice")
    for case, group in groupby(rows, lambda row: row["case"]):
        own = list(group)
        dice = (means(own, part).get("dice", {}).get("mean") for part in PARTS)
        table.add_row(printable(case), *map(_cell, [*map(detection(own).get, counts), *dice]))
    return table


def _by_structure(rows: Sequence[dict[str, Any]]) -> Table:
    from pulpseg.learn.evaluate.anatomy import anatomy_summary

    table = _table(
        "\nStructure", "\nFound", "\nMissed", "\nExtra", "\nDice", "ASD,\nmm", "HD95,\nmm", "Diameter\noff, mm"
    )
    for name, scores in anatomy_summary(rows).items():
        table.add_row(name, *map(_cell, scores.values()))
    return table


def _table(first: str, *others: str) -> Table:
    table = Table(box=None, pad_edge=False)
    table.add_column(first, overflow="fold")
    for heading in others:
        table.add_column(heading, justify="right")
    return table


def _cell(value: float | None) -> str:
    return "-" if value is None else str(value) if isinstance(value, int) else f"{value:.3f}"
