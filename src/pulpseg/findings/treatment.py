"""What an earlier treatment has left."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from pulpseg.core.measures import Canal, Filling, Hint
from pulpseg.core.polyline import lengths_along, points_at
from pulpseg.core.tooth import Flag, Tooth
from pulpseg.findings.finding import Finding
from pulpseg.findings.phrases import canal_called, listed, root_called, roughly
from pulpseg.measure.filling import FILLED_WITHIN_MM


def findings(tooth: Tooth) -> Iterator[Finding]:
    if tooth.crowned:
        yield Finding.of("crown", "It has a crown.")
    if Flag.ROOT_FILLED not in tooth.flags:
        return
    yield Finding.of(Flag.ROOT_FILLED, _root_filled(tooth))
    for canal in tooth.canals:
        yield from _of_canal(canal)
    for root in tooth.roots:
        if Hint.UNFILLED_IN_TREATED_TOOTH in root.flags:
            text = f"No canal or filling is seen in {root_called(root.name)}, so its canal may have been missed."
            yield Finding.of("possible_missed_canal", text, root.apex_lps_mm)


def place_in(canal: Canal, from_orifice_mm: float) -> np.ndarray:
    return points_at(canal.centreline.points_lps_mm, np.array([from_orifice_mm]))[0]


def _root_filled(tooth: Tooth) -> str:
    whole = [canal.name for canal in tooth.canals if canal.filling is Filling.FILLED and not canal.extruded_mm]
    unjudged = [canal.name for canal in tooth.canals if canal.filling is None]
    sentences = ["It has a root filling."]
    if whole:
        sentences.append(f"In {canal_called(*whole)} it ends within {FILLED_WITHIN_MM:g} mm of the foramen.")
    if unjudged:
        sentences.append(f"In {canal_called(*unjudged)} its end cannot be judged.")
    return " ".join(sentences)


def _of_canal(canal: Canal) -> Iterator[Finding]:
    name, points = canal_called(canal.name), canal.centreline.points_lps_mm
    length_mm = float(lengths_along(points)[-1])
    if Hint.UNFILLED_IN_TREATED_TOOTH in canal.flags and canal.filling is Filling.UNFILLED:
        text = f"No filling is seen in {name}, so it may have been missed."
        yield Finding.of("missed_canal", text, place_in(canal, length_mm / 3))
    if canal.extruded_mm:
        text = f"Filling material lies up to {roughly(canal.extruded_mm)} mm beyond the foramen of {name}."
        yield Finding.of("extruded", text, points[-1])
    if (short_mm := canal.filling_to_foramen_mm or 0) > FILLED_WITHIN_MM:
        text = f"The filling of {name} ends about {roughly(short_mm)} mm short of the foramen."
        yield Finding.of("short_filling", text, place_in(canal, length_mm - short_mm))
    if gaps := canal.filling_gaps:
        where = listed(f"from {roughly(gap.from_mm)} to {roughly(gap.to_mm)} mm" for gap in gaps)
        text = f"The filling of {name} has a gap {where} below the orifice."
        yield Finding.of("filling_gap", text, place_in(canal, (gaps[0].from_mm + gaps[0].to_mm) / 2))
    if canal.post_mm:
        text = f"A post or a metal core seems to reach {roughly(canal.post_mm)} mm down {name}."
        yield Finding.of("post", text, place_in(canal, canal.post_mm))
