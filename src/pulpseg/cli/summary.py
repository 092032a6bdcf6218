"""A result as tables in the terminal."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from rich.table import Table

from pulpseg.cli.terminal import say

if TYPE_CHECKING:
    from pulpseg.case.result import Result
    from pulpseg.core.measures import Canal, Root

KEY = (
    "Working: the length from the named cusp, of which Inferred is not seen in the scan. Confirm it with an apex "
    "locator.\nA dash is a value that cannot be trusted. A canal that is not seen may still be there."
)


def summarise(result: "Result", out: Path, moved: Sequence[Path] = ()) -> None:
    from pulpseg.core.notation import displayed
    from pulpseg.export.tables import DISCLAIMER

    teeth = _table(("Tooth", "Name"), ("Length\nmm", "Volume\nmm3", "Pulp\nmm3"), "Flags")
    numbers = ("Working\nmm", "Cusp", "Inferred\nmm", "Angle\ndeg", "Wall\nmm")
    canals = _table(("Tooth", "Canal", "Type"), numbers, "Notes")
    for tooth in result.teeth:
        shown = displayed(tooth.label, result.notation)
        sizes = map(_cell, (tooth.length_mm, tooth.volume_mm3, tooth.pulp_volume_mm3))
        teeth.add_row(shown, tooth.name, *sizes, " ".join((*tooth.flags, *["c_shaped"] * bool(tooth.c_shaped))))
        for root in tooth.roots:
            kind = root.vertucci or root.sequence or "-"
            if not root.canals_seen:
                canals.add_row(shown, root.name, kind, *"-" * len(numbers), " ".join(("not seen", *root.flags)))
            for canal in (canal for canal in tooth.canals if canal.root == root.name):
                values = (canal.working_length_mm, canal.reference_cusp, canal.inferred_length_mm)
                cells = map(_cell, (*values, canal.schneider_deg, canal.min_dentine_mm))
                canals.add_row(shown, canal.name, kind, *cells, _notes(root, canal))
    say(teeth)
    if canals.rows:
        say(canals)
        say(KEY)
    for notice in result.notices:
        say(notice, "yellow")
    say(f"Teeth are in {result.notation.title().replace('Fdi', 'FDI')} notation.")
    for path in moved:
        say(f"A file in {out} had been edited. It is kept as {path.name}.", "yellow")
    say(f"Wrote {out}. Open report.html there, and check the result against the scan.\n{DISCLAIMER}")


def _table(names: tuple[str, ...], numbers: tuple[str, ...], notes: str) -> Table:
    table = Table(box=None, padding=(0, 1, 0, 0))
    for heading in names:
        table.add_column(heading, no_wrap=heading != "Name")
    for heading in numbers:
        table.add_column(heading, justify="right", no_wrap=True)
    table.add_column(notes, style="yellow", overflow="fold")
    return table


def _cell(value: float | str | None) -> str:
    return "-" if value is None else value if isinstance(value, str) else f"{value:.1f}"


def _notes(root: "Root", canal: "Canal") -> str:
    reasons = [canal.not_measured.get(name) for name in ("working_length_mm", "schneider_deg", "min_dentine_mm")]
    filling = None if canal.filling == "unfilled" else canal.filling
    notes = (filling, "s_curve" if canal.s_curve else None, *root.flags, *canal.flags, *reasons)
    return " ".join(dict.fromkeys(note for note in notes if note))
