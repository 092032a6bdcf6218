"""Carve lumpy lesions into the real bone at healthy apices, and see how many are found. A check: none is learnt from.

    python benchmarks/carved_lesions.py SHARED/data/scans [--apices 60]

Each scan is segmented once. A round carves apices that lie well apart, and the teeth's outlines are kept, unless
--anew segments each carved scan from the start, which takes ten times as long.
"""

import argparse
import json
from dataclasses import replace
from pathlib import Path

import numpy as np
from scipy import ndimage
from scipy.spatial.distance import pdist

import pulpseg
from pulpseg.anatomy.surroundings.apices import tip_of, view_apices
from pulpseg.core.anatomy import JAWS
from pulpseg.core.pieces import largest_piece
from pulpseg.core.progress import silent
from pulpseg.core.volume import Volume
from pulpseg.io.read import read_scan
from pulpseg.measure.lesions import with_lesions
from pulpseg.nn.model import load_network
from pulpseg.nn.runner import open_network

SCANS = {"contact": (), "gaps": (0.2, "LPI")}
BLUR_MM = {"contact": 0.35, "gaps": 0.15}  # read from the edges of their teeth
APART_MM = 18.0


def soft_tissue(scan, points):
    """The level of the tongue or the floor of the mouth, and a block of its noise."""
    middle = np.rint(scan.grid.to_index(points)).astype(int)
    block = scan.voxels[tuple(slice(i - 20, i + 20) for i in middle)].astype(np.float32)
    return float(np.median(block)), block - ndimage.gaussian_filter(block, 4)


def carve(rng, voxels, result, tooth, apex, soft, blur_mm):
    """Gives the largest diameter of the bone that was taken away."""
    radius = rng.uniform(1, 4) / 1.15  # its lumps add the rest
    centre = apex - 0.4 * radius * tooth.axis
    box = result.grid.box_of([centre - 7, centre + 7])
    grid = result.grid.crop(box)
    offsets = grid.to_mm(np.moveaxis(np.indices(grid.shape), 0, -1)) - centre
    away = np.linalg.norm(offsets, axis=-1)
    lobes = sum(np.cos(offsets @ rng.normal(0, 2, 3) / (away + 1e-6) + rng.uniform(0, 7)) for _ in range(5))
    bone = sum(result.anatomy.shapes[jaw].resample(grid) for jaw in JAWS if jaw in result.anatomy.shapes) > 0.5
    teeth = np.max([other.refined.tooth.resample(grid) for other in result.teeth], axis=0) > 0.5
    lesion = largest_piece((away < radius * (1 + 0.08 * lobes)) & bone & ~teeth)
    if lesion.sum() < 4:
        return 0.0
    share = ndimage.gaussian_filter(lesion.astype(np.float32), blur_mm / grid.spacing_mm)
    level, grain = soft
    filling = level + np.pad(grain, [(0, n) for n in grid.shape], "symmetric")[tuple(map(slice, grid.shape))]
    voxels[box] = np.rint(voxels[box] + (filling - voxels[box]) * share)
    rim = grid.to_mm(np.argwhere(lesion & ~ndimage.binary_erosion(lesion)))
    return float(pdist(rim).max() + grid.spacing_mm[0] / 2)


def rounds(rng, result, healthy, count):
    """Lists of teeth with an apex each."""
    apices = [(t, tip_of(t, root)) for t in result.teeth if t.number in healthy for root in t.roots]
    left = [apices[i] for i in rng.permutation(len(apices)) if apices[i][1] is not None][:count]
    while left:
        chosen = []
        for tooth, apex in left:
            if all(np.linalg.norm(apex - other) > APART_MM for _, other in chosen):
                chosen.append((tooth, apex))
        left = [pair for pair in left if not any(pair[1] is apex for _, apex in chosen)]
        yield chosen


def trials(name, folder, result, network, count, seed=0, segment=None):
    """For each lesion: its tooth's number, its true diameter, and the tooth as it was then read."""
    rng, scan = np.random.default_rng(seed), result.scan
    healthy = [e["number"] for e in json.loads((folder / f"{name}.canals.json").read_text()) if e["apex"] == "healthy"]
    soft = soft_tissue(scan, json.loads((folder / f"{name}.jaws.json").read_text())["none"][4])
    for chosen in rounds(rng, result, healthy, count):
        carved = Volume(scan.voxels.copy(), scan.grid)
        sizes = [carve(rng, carved.voxels, result, tooth, apex, soft, BLUR_MM[name]) for tooth, apex in chosen]
        teeth = [tooth for tooth, _ in chosen]
        if segment:
            read = {tooth.number: tooth for tooth in segment(carved, [tooth.number for tooth in teeth]).teeth}
        else:
            anatomy = replace(result.anatomy, apices=view_apices(network, carved, result.levels, teeth, silent))
            read = {tooth.number: with_lesions(tooth, anatomy, result.mouth.voxel_mm) for tooth in teeth}
        yield from ((tooth.number, size, read.get(tooth.number)) for tooth, size in zip(teeth, sizes, strict=True))


def summary(rows):
    for low, high in ((2, 3), (3, 99)):
        own = [(size, tooth) for _, size, tooth in rows if low < size <= high]
        errors = [max(one.diameter_mm for one in t.lesions) - size for size, t in own if t and t.lesions]
        possible = sum(bool(t and not t.lesions and t.possible_lesions) for _, t in own)
        cleared = sum(bool(t and t.lesions == ()) for _, t in own)
        print(
            f"Over {low} mm{f' to {high}' * (high < 99)}: found {len(errors)} of {len(own)}, {possible} possible, "
            f"{cleared} wrongly cleared; diameters {np.median(np.abs(errors or [np.nan])):.2f} mm off in the median"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("scans", type=Path)
    parser.add_argument("--apices", type=int, default=60)
    parser.add_argument("--anew", action="store_true")
    options = parser.parse_args()
    network, rows = open_network(load_network("lesions"), "cpu"), []
    for name, geometry in SCANS.items():
        scan = read_scan(options.scans / name, *geometry)

        def anew(volume, numbers, scan=scan):
            return pulpseg.segment(replace(scan, volume=volume), teeth=numbers)

        count = options.apices // len(SCANS)
        rows += trials(name, options.scans, pulpseg.segment(scan), network, count, segment=options.anew and anew)
    summary(rows)
