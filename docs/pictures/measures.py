"""Draw measures.png from a simulated lower molar.

python docs/pictures/measures.py
"""

from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

import pulpseg
from pulpseg.core.grid import Grid, frame_along, unit
from pulpseg.core.sizes import Kind
from pulpseg.core.volume import LabelMap
from pulpseg.learn.simulate.shape import draw_shape
from pulpseg.learn.simulate.tooth import draw_tooth

SEED = 7
IVORY, RED, BLUE, INK = "#efe6d2", "#e2867f", "#1f5fa8", "#20262e"


def molar():
    rng = np.random.default_rng(SEED)
    drawn = draw_tooth(rng, draw_shape(rng, Kind(False, 6)))
    grid = Grid.around(drawn.points, 0.12, 2.5)
    solid, pulp = (field.resample(grid, 9) < 0 for field in (drawn.shape.outer, drawn.pulp.cavity))
    return pulpseg.measure_labels(LabelMap(np.uint8(solid * (36 + 100 * pulp)), grid)).teeth[0]


def shadow(axes, tooth, grid, title):
    """Gives the function from the patient to the picture."""
    for field, colour in ((tooth.refined.tooth, IVORY), (tooth.refined.pulp, RED)):
        axes.contourf(field.resample(grid).max(axis=0), [0.5, 2], colors=[colour])
    axes.set(aspect="equal", title=title)
    axes.axis("off")
    return lambda points: grid.to_index(points)[..., :0:-1].T


def name(axes, text, place, offset):
    axes.annotate(text, place, offset, textcoords="offset points", ha="center", arrowprops={"arrowstyle": "-"})


def lengths(axes, tooth, canal, grid):
    flat = shadow(axes, tooth, grid, "Lengths and access")
    line, cusp = canal.centreline.points_lps_mm, next(c for c in tooth.cusps if c.name == canal.reference_cusp)
    axes.plot(*flat(np.vstack([cusp.tip_lps_mm, line[:-2]])), color=INK)
    axes.plot(*flat(np.array([tooth.access.entry_lps_mm, tooth.access.target_lps_mm])), color=BLUE, lw=3)
    side = np.sign(flat(line[0])[0] - flat(tooth.centre_mm)[0])
    name(axes, "Reference cusp", flat(cusp.tip_lps_mm), (50 * side, 14))
    name(axes, "Entry", flat(tooth.access.entry_lps_mm), (-40 * side, 30))
    name(axes, "Roof", flat(tooth.chamber.roof_lps_mm), (-110 * side, 10))
    name(axes, "Floor", flat(tooth.chamber.floor_lps_mm), (-110 * side, -10))
    name(axes, "Orifice", flat(line[0]), (60 * side, 0))
    name(axes, "Working\nlength", flat(line[len(line) // 2]), (60 * side, 0))
    name(axes, "Foramen", flat(line[-1]), (50 * side, -10))


def curve(axes, tooth, canal, grid):
    flat, line = shadow(axes, tooth, grid, "Curve"), canal.centreline.points_lps_mm
    axes.plot(*flat(line), color=INK)
    bend = line[len(line) // 4]
    axes.plot(*flat(np.array([line[0], bend + 6 * unit(bend - line[0])])), "--", color=BLUE)
    axes.plot(*flat(np.array([bend, line[-1]])), "--", color=BLUE)
    axes.plot(*flat(line[-26::10]), "o", color=INK, ms=5)
    side = np.sign(flat(line[0])[0] - flat(tooth.centre_mm)[0])
    name(axes, "Schneider\nangle", flat(bend), (70 * side, 10))
    name(axes, "Three points\nof the radius", flat(line[-6]), (70 * side, -20))


def section(axes, tooth, canal, across):
    wall = canal.middle_dentine
    grid = Grid.centred(wall.canal_lps_mm, (1, 240, 140), 0.04, frame_along(tooth.axis, across))
    flat = shadow(axes, tooth, grid, "A section of the middle third")
    axes.plot(*flat(np.array([wall.canal_lps_mm, wall.surface_lps_mm])), color=BLUE, lw=3)
    name(axes, "Thinnest dentine", flat(wall.surface_lps_mm), (-20, -70))


if __name__ == "__main__":
    tooth = molar()
    canal = max(tooth.canals, key=lambda canal: canal.schneider_deg or 0)
    apart = tooth.roots[0].apex_lps_mm - tooth.roots[-1].apex_lps_mm
    frame = frame_along(tooth.axis, apart)
    grid = Grid.around(tooth.refined.points_mm, 0.08, (4, 1.5, 0), frame[:, [1, 2, 0]])
    figure = Figure(figsize=(12, 5), layout="constrained")
    panels = figure.subplots(1, 3)
    lengths(panels[0], tooth, canal, grid)
    curve(panels[1], tooth, canal, grid)
    section(panels[2], tooth, canal, frame[:, 0])
    figure.supxlabel("A simulated lower first molar", fontsize=10)
    figure.savefig(Path(__file__).with_suffix(".png"), dpi=90)
