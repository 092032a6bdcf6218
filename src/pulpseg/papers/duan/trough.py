"""The focal trough: the sheet through the teeth that a panorama shows, and its exact mapping to the patient.

A place in a panorama is (along, up, out) in millimetres: along the arch towards the patient's left, up from the
bite, and out from the sheet towards the cheek. Each column is one vertical plane, so heights are true.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np
from scipy import ndimage

from pulpseg.anatomy.levels import Levels
from pulpseg.core.grid import transform, unit
from pulpseg.core.threads import each
from pulpseg.core.volume import Volume
from pulpseg.papers.duan.arch import ARCS_MM, Arch, find_arch

HEIGHTS_MM = np.arange(-50.0, 50.5, 1)
DEPTHS_MM = np.arange(-16.0, 24.5, 1)
INSET_MM = 2.5  # lengths along the arch are true about half way down the roots, which lie inside the crowns
FAN_MM = 12.0  # rays turn more slowly than the curve, or they would cross just behind the front teeth's apices
ROOTS_MM = 24.0


@dataclass(frozen=True, eq=False)
class Trough:
    bite: np.ndarray
    places: np.ndarray  # at each of ARCS_MM, a millimetre apart, in the plane of the bite
    rays: np.ndarray  # from each place towards the cheek
    depths_mm: np.ndarray  # (HEIGHTS_MM, ARCS_MM): how far out along the ray the sheet lies

    def to_mm(self, along: np.ndarray, up: np.ndarray, out: np.ndarray | float) -> np.ndarray:
        """Points in the patient. The arguments broadcast, and the last axis of the result is LPS."""
        place, ray = (np.interp(along, ARCS_MM, values) for values in (self.places, self.rays))
        flat = place + ray * (self._depth(along, up) + out)
        return transform(self.bite, np.stack(np.broadcast_arrays(flat.real, flat.imag, up), axis=-1))

    def from_mm(self, points_mm: np.ndarray) -> np.ndarray:
        """The inverse of `to_mm`, as rows of (along, up, out). Of two rays through a point, the shorter counts."""
        local = transform(np.linalg.inv(self.bite), points_mm)
        flat, up = local[:, :2] @ [1, 1j], local[:, 2]
        seen = (flat[:, None] - self.places[::3]) * self.rays[::3].conj()
        along = ARCS_MM[::3][(np.abs(seen.imag) + 0.2 * np.abs(seen.real)).argmin(axis=1)]

        def offset(at: np.ndarray) -> np.ndarray:
            return (flat - np.interp(at, ARCS_MM, self.places)) / np.interp(at, ARCS_MM, self.rays)

        for _ in range(6):  # Newton's method, until the point lies on the ray
            slope = np.minimum((offset(along + 0.05).imag - offset(along - 0.05).imag) / 0.1, -0.1)
            along = np.clip(along - offset(along).imag / slope, ARCS_MM[0], ARCS_MM[-1])
        return np.column_stack([along, up, offset(along).real - self._depth(along, up)])

    def sheets(
        self, volume: Volume, along: np.ndarray, up: np.ndarray, outs: np.ndarray, outside: float
    ) -> list[np.ndarray]:
        """A volume's values at each of `outs`, with a row for each of `up` and a column for each of `along`."""
        first, second = (np.moveaxis(self.to_mm(along, up[:, None], out), 2, 0) for out in (0, 1))
        step = second - first
        return each(lambda out: volume.at(np.moveaxis(first + out * step, 0, 2), outside), outs.tolist())

    def _depth(self, along: np.ndarray, up: np.ndarray) -> np.ndarray:
        rows, columns = np.broadcast_arrays(up - HEIGHTS_MM[0], along - ARCS_MM[0])
        depths = ndimage.map_coordinates(self.depths_mm, [rows.ravel(), columns.ravel()], order=1, mode="nearest")
        return depths.reshape(rows.shape)


def find_trough(scan: Volume, levels: Levels) -> Trough:
    """Raises `NoArchError` if the scan shows no row of teeth."""
    grey = survey(scan, levels)
    return focus(grey, find_arch(grey))


def survey(scan: Volume, levels: Levels) -> Volume:
    """A coarse copy, with dentine at 1."""
    coarse = scan.coarse
    return Volume(levels.scaled(coarse.voxels), coarse.grid)


def focus(grey: Volume, arch: Arch) -> Trough:
    """Lean the sheet with the teeth. An upright one through the crowns would miss the front roots by a centimetre."""
    upright = _upright(arch)
    layers = np.stack([*upright.sheets(grey, ARCS_MM, HEIGHTS_MM, DEPTHS_MM, 0.0)])
    hard = np.clip(layers - 0.35, 0, 0.9) ** 2 * (np.abs(HEIGHTS_MM) < ROOTS_MM + 8)[:, None]
    usual = _usual_depths()
    depths = usual
    for _ in range(8):  # mean shift, of the departure from the usual lean
        apart = DEPTHS_MM[:, None, None] - depths
        weights = hard * np.exp(-((apart / 4.5) ** 2) / 2)
        moment = (weights * (apart + depths - usual)).sum(axis=0)
        moment, mass = (ndimage.gaussian_filter(a, (3.5, 5)) for a in (moment, weights.sum(axis=0)))
        depths = usual + moment / (mass + 0.05)
    return replace(upright, depths_mm=ndimage.gaussian_filter(depths, 2, mode="nearest"))


def _upright(arch: Arch) -> Trough:
    heading = ndimage.gaussian_filter1d(np.unwrap(np.angle(np.gradient(arch.places))), FAN_MM, mode="nearest")
    rays = -1j * np.exp(1j * heading)
    inner = arch.places - INSET_MM * rays
    lengths = np.r_[0, np.abs(np.diff(inner)).cumsum()]
    lengths -= np.interp(0, ARCS_MM, lengths)
    # The inner curve is the shorter, so it goes straight on at each end.
    ends = unit(np.array([[step.real, step.imag] for step in (inner[0] - inner[1], inner[-1] - inner[-2])])) @ [1, 1j]
    inner = np.r_[inner[0] + 50 * ends[0], inner, inner[-1] + 50 * ends[1]]
    places = np.interp(ARCS_MM, np.r_[lengths[0] - 50, lengths, lengths[-1] + 50], inner)
    return Trough(arch.bite, places, np.interp(ARCS_MM, lengths, rays), np.zeros((len(HEIGHTS_MM), len(ARCS_MM))))


def _usual_depths() -> np.ndarray:
    """Front roots lean towards the tongue, the upper ones most. Lower molars' roots and the rami lean outwards."""
    upper = np.interp(np.abs(ARCS_MM), [8, 30, 50, 70], [-0.33, -0.1, -0.05, 0.05])
    lower = np.interp(np.abs(ARCS_MM), [8, 25, 50, 70], [-0.2, 0.0, 0.15, 0.1])
    heights = np.clip(HEIGHTS_MM, -ROOTS_MM, ROOTS_MM)[:, None]
    # Upper third molars stand further back than where the ramus starts.
    ramus = np.interp(np.abs(ARCS_MM) - np.clip(heights, -4, 10) * 0.6, [50, 68], [0, 11])
    return INSET_MM + ramus + np.where(heights > 0, upper, lower) * np.maximum(np.abs(heights) - 3, 0)
