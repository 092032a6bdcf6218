"""A study's tables as SVG pictures."""

from __future__ import annotations

import io
from collections.abc import Sequence
from typing import Any

import matplotlib
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from pulpseg.study.answer.observations import C_SHAPED, CANALS, LENGTH, LESION, MB2, ROOTS
from pulpseg.study.answer.tables import Row

STYLE: Any = {"font.size": 9, "svg.hashsalt": "pulpseg", "axes.spines.top": False, "axes.spines.right": False}
WIDTH_INCHES = 9.0
ROW_INCHES = 0.3
MARGIN_INCHES = 1.3
COUNT_COLOURS = ("#c7e9e4", "#6cc0b4", "#1b8a7f", "#0b4f4a", "#e0a030")  # for 1, 2, 3, 4, and more
UNDETERMINED_COLOUR = "#d9dde1"
# The prefix of its columns, its colour and marker, and how far it stands from its row's middle.
SERIES = {
    "both sides": ("", "#1d2630", "o", -0.25),
    "left": ("left_", "#0f766e", "<", 0.0),
    "right": ("right_", "#c2710c", ">", 0.25),
}


@matplotlib.rc_context(STYLE)
def counts_plot(prevalences: Sequence[Row]) -> str:
    """The numbers of roots and of canals, as shares of all the teeth of each kind."""
    kinds = [*dict.fromkeys(row["tooth"] for row in prevalences)]
    figure, panels = _figure(kinds, 2)
    for axes, feature in zip(panels, (ROOTS, CANALS), strict=True):
        axes.barh(range(len(kinds)), 100, color=UNDETERMINED_COLOUR, label="undetermined")
        filled = dict.fromkeys(kinds, 0.0)
        for row in (row for row in prevalences if row["feature"] == feature and row["count"]):
            width = 100 * row["count"] / (row["determined"] + row["undetermined"])
            shade = min(row["value"], len(COUNT_COLOURS))
            label = f"{shade} or more" if shade == len(COUNT_COLOURS) else str(shade)
            place = kinds.index(row["tooth"])
            axes.barh(place, width, left=filled[row["tooth"]], color=COUNT_COLOURS[shade - 1], label=label)
            filled[row["tooth"]] += width
        axes.set(title=f"Number of {feature}", xlabel="% of teeth", xlim=(0, 100))
    return _svg(figure)


@matplotlib.rc_context(STYLE)
def variants_plot(prevalences: Sequence[Row]) -> str:
    """MB2 wherever it can occur, and C-shapes and lesions wherever one was seen."""
    rows = [row for row in prevalences if row["feature"] == MB2]
    for feature in (C_SHAPED, LESION):
        rows += [row for row in prevalences if row["feature"] == feature and row["count"]]
    figure, (axes,) = _figure([f"{row['feature']}, {_labelled(row)}" for row in rows], 1)
    _draw_intervals(axes, rows, "share", 100)
    axes.set(title="MB2, C-shapes and lesions", xlabel="% of determined teeth, with 95% intervals", xlim=(-2, 102))
    return _svg(figure)


@matplotlib.rc_context(STYLE)
def lengths_plot(lengths: Sequence[Row]) -> str:
    rows = [row for row in lengths if row["feature"] == LENGTH]
    figure, (axes,) = _figure([*map(_labelled, rows)], 1)
    _draw_intervals(axes, rows, "mean_mm", 1)
    axes.set(title="Tooth length", xlabel="Mean in mm, with 95% intervals")
    return _svg(figure)


def _labelled(row: Row) -> str:
    return f"{row['tooth']} ({row['determined']} of {row['determined'] + row['undetermined']} determined)"


def _figure(labels: Sequence[str], panels: int) -> tuple[Figure, list[Axes]]:
    figure = Figure((WIDTH_INCHES, MARGIN_INCHES + ROW_INCHES * len(labels)), layout="constrained")
    axes = [*figure.subplots(1, panels, sharey=True, squeeze=False)[0]]
    axes[0].set_yticks(range(len(labels)), labels)
    axes[0].set_ylim(max(len(labels), 1) - 0.5, -0.5)
    return figure, axes


def _draw_intervals(axes: Axes, rows: Sequence[Row], name: str, scale: float) -> None:
    for label, (prefix, colour, marker, offset) in SERIES.items():
        for place, row in enumerate(rows):
            value, low, high = (row[prefix + column] for column in (name, "low", "high"))
            if value is not None:
                axes.plot(scale * value, place + offset, marker, color=colour, markersize=4, label=label)
            if low is not None:
                axes.plot([scale * low, scale * high], [place + offset] * 2, color=colour, linewidth=1)
    axes.grid(axis="x", color=UNDETERMINED_COLOUR)


def _svg(figure: Figure) -> str:
    keys: dict[str, Artist] = {}
    for axes in figure.axes:
        handles, labels = axes.get_legend_handles_labels()
        keys |= dict(zip(labels, handles, strict=True))
    if names := sorted(keys):
        handles = [keys[name] for name in names]
        figure.legend(handles, names, loc="outside lower center", ncols=len(names), frameon=False)
    text = io.StringIO()
    figure.savefig(text, format="svg", metadata={"Date": None, "Creator": None})
    return text.getvalue()
