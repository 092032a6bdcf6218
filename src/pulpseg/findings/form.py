"""Forms of roots and canals that change a treatment."""

from __future__ import annotations

from collections.abc import Iterator

from pulpseg.core.measures import Canal, Hint
from pulpseg.core.notation import is_anterior, is_molar, is_upper, position_of
from pulpseg.core.tooth import Flag, Tooth
from pulpseg.findings.finding import Finding
from pulpseg.findings.phrases import canal_called, counted, listed, root_called
from pulpseg.findings.treatment import place_in

SEVERE_CURVE_DEG = 30.0  # as seen on a radiograph
EVIDENCE = {"faint_lumen": "a faint dark line runs there", "root_form": "the root's form leaves room for it"}


def findings(tooth: Tooth) -> Iterator[Finding]:
    treated = Flag.ROOT_FILLED in tooth.flags
    if tooth.c_shaped:
        yield Finding.of("c_shaped", "The canal system is C-shaped.")
    if extra := extra_root(tooth):
        yield Finding.of("extra_root", f"It has {extra}.")
    yield from _extra_canals(tooth)
    if winding := [canal.name for canal in tooth.canals if canal.s_curve]:
        yield Finding.of("curved", f"{canal_called(*winding)} {'are' if len(winding) > 1 else 'is'} S-shaped.")
    for canal in tooth.canals:
        yield from _of_canal(canal, treated)
    for possible in tooth.possible_canals:
        name, evidence = possible.name.removesuffix("?"), EVIDENCE[possible.evidence]
        text = f"Look for a possible canal {name}: {evidence}. It is not counted."
        points = possible.centreline.points_lps_mm
        kind = "possible_missed_canal" if treated and possible.evidence == "faint_lumen" else "possible_canal"
        yield Finding.of(kind, text, points[len(points) // 3])
    unseen = [root for root in tooth.roots if not root.canals_seen and Hint.UNFILLED_IN_TREATED_TOOTH not in root.flags]
    if unseen:
        where = root_called(*(root.name for root in unseen))
        yield Finding.of("canal_not_seen", f"No canal is seen in {where}. One may still be there.")


def extra_root(tooth: Tooth) -> str | None:
    """In words, if it has more roots than its kind of tooth usually has."""
    if radix := next((root.radix for root in tooth.roots if root.radix), None):
        return f"a third root (radix {radix})"
    if tooth.number is None or is_molar(tooth.number):
        return None
    usual = 2 if is_upper(tooth.number) and not is_anterior(tooth.number) else 1
    return counted(len(tooth.roots), "root") if len(tooth.roots) > usual else None


def projected_curve(canal: Canal) -> tuple[float, str] | None:
    """The greater of its two projected angles, which alone can be set beside a radiograph's, and that view."""
    if canal.schneider_buccal_deg is None or canal.schneider_proximal_deg is None:
        return None
    return max((canal.schneider_buccal_deg, "the cheek"), (canal.schneider_proximal_deg, "the next tooth"))


def _extra_canals(tooth: Tooth) -> Iterator[Finding]:
    """Those that a dentist does not take for granted."""
    number = tooth.number
    if number is None or tooth.c_shaped:
        return
    for root in tooth.roots:
        if is_molar(number):
            usual = {"single": 3, "M": 2}.get(root.name, 1)
        else:
            usual = 2 if root.name == "single" and is_upper(number) and position_of(number) == 4 else 1
        own = [canal for canal in tooth.canals if canal.root == root.name]
        if len(own) > usual:
            text = f"{root_called(root.name)} has {counted(len(own), 'canal')}, {listed(canal.name for canal in own)}."
            points = own[-1].centreline.points_lps_mm
            yield Finding.of("extra_canal", text, points[len(points) // 3])


def _of_canal(canal: Canal, treated: bool) -> Iterator[Finding]:
    name, curve = canal_called(canal.name), projected_curve(canal)
    bend = None if canal.bend_from_orifice_mm is None else place_in(canal, canal.bend_from_orifice_mm)
    if curve and not canal.s_curve and round(curve[0]) > SEVERE_CURVE_DEG:
        yield Finding.of("curved", f"{name} curves by {curve[0]:.0f}°, as seen from {curve[1]}.", bend)
    if canal.calcified and not treated:
        stretch = canal.calcified[0]
        text = f"{name} is not seen from {stretch.from_mm:.1f} to {stretch.to_mm:.1f} mm down, and may be calcified."
        yield Finding.of("calcified", text, place_in(canal, (stretch.from_mm + stretch.to_mm) / 2))
