"""Locate teeth as Duan et al. do: propose a rectangle for each on the panorama, and carry it back to 3D."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from pulpseg.anatomy.levels import Levels
from pulpseg.core.grid import Grid, frame_along
from pulpseg.core.progress import Progress
from pulpseg.core.sizes import SIZES, Kind
from pulpseg.core.tooth import Located
from pulpseg.core.volume import Volume
from pulpseg.nn.runner import Network
from pulpseg.papers.duan.anchors import Proposal, propose
from pulpseg.papers.duan.projection import Panorama, project
from pulpseg.papers.duan.trough import Trough, find_trough

REACH_MM = (74.0, 38.0)
MASK_MM = 0.4
SHORTEST_MM = 4.0


@dataclass(frozen=True)
class PanoramaLocator:
    network: Network

    def __call__(self, scan: Volume, levels: Levels, progress: Progress) -> tuple[list[Located], Levels]:
        progress("Drawing the panorama", 0, 1)
        panorama, image = detector_view(scan, levels, find_trough(scan, levels), self.network.spec.voxel_mm)
        progress("Drawing the panorama", 1, 1)
        found = (_located(proposal, panorama, scan.grid) for proposal in propose(self.network, image))
        teeth = [tooth for tooth in found if tooth]
        if not teeth:
            return [], levels
        # A rough shape takes in some bone and pulp, which are darker than dentine.
        dentine = float(np.percentile(scan.at(np.concatenate([tooth.points_mm for tooth in teeth])), 60))
        if dentine <= levels.soft:
            return [], levels
        return teeth, Levels(levels.soft, dentine)


def detector_view(scan: Volume, levels: Levels, trough: Trough, pixel_mm: float) -> tuple[Panorama, np.ndarray]:
    """The panorama, and the detector's input."""
    panorama = project(scan, levels, trough, pixel_mm, REACH_MM)
    return panorama, np.concatenate([panorama.pixels[None], panorama.layers])


def _located(proposal: Proposal, panorama: Panorama, field: Grid) -> Located | None:
    """A peg of the tooth's usual width between its two ends, or None if too little of it lies in the scan."""
    rows, columns, outs = proposal.ends.T
    along, up = panorama.place(rows, columns)
    apex, tip = panorama.trough.to_mm(along, up, outs)
    length = float(np.linalg.norm(tip - apex))
    if length < SHORTEST_MM:
        return None
    inner, outer = panorama.trough.to_mm(along.mean(), up.mean(), np.array([0, 1]))
    frame = frame_along(tip - apex, outer - inner)
    size = SIZES[Kind(proposal.upper > 0.5, 1 + int(proposal.positions[:8].argmax()))]
    multi_rooted = proposal.multi_rooted > 0.5

    grid = Grid.around(np.array([apex, tip]), MASK_MM, (7, 7, 0), frame)
    x, y, z = (grid.coordinate(axis, tip) for axis in frame.T)
    neck = min(size.crown, 0.8 * length)
    heights = [-length, -(length + neck) / 2, -neck, -neck / 2, 0]
    root = [0.6, 0.9] if multi_rooted else [0.25, 0.75]
    wide = np.interp(z, heights, [*np.multiply(root, size.md_neck), size.md_neck, size.md, 0.8 * size.md])
    deep = np.interp(z, heights, [*np.multiply(root, size.bl_neck), size.bl_neck, size.bl, 0.6 * size.bl])
    # Always deeper than wide, which is how a refiner knows which way its box should face.
    mask = (x / np.minimum(wide, 0.9 * deep)) ** 2 + (y / deep) ** 2 < 0.25
    mask[mask] = field.contains(grid.to_mm(np.argwhere(mask)))
    if mask.any(axis=(1, 2)).sum() * MASK_MM < SHORTEST_MM:
        return None
    return Located(Volume(mask, grid), frame[:, 2], proposal.upper, proposal.positions, multi_rooted)
