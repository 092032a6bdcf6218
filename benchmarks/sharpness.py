"""Measure blur and noise in the real scans, and in simulated scanners by the same means.

python benchmarks/sharpness.py SHARED
"""

import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
from real_scans import GEOMETRIES
from scipy import ndimage

import pulpseg
from pulpseg.anatomy.meshing import surface
from pulpseg.io.read import read_scan
from pulpseg.io.scan import Scan
from pulpseg.learn.simulate.features import Feature
from pulpseg.learn.simulate.scan import simulate
from pulpseg.learn.simulate.scanner import Scanner

FRONT = (13, 12, 11, 21, 22, 23, 33, 43)
ALONG_MM = np.arange(-1.0, 1.5, 0.05)
PLAIN = Scanner(blur_mm=0, noise=0, grain_mm=0.2, sharpening=0, glare=0, shading=0, streaks=0, ceiling=7)


def sharpness(result) -> tuple[float, float]:
    """The Gaussian that is as steep as the free edges of crowns, in mm; and the grain in dentine, of its level."""
    blurs, grains = [], []
    for tooth in result.teeth:
        mesh, grey = surface(tooth.refined.tooth), tooth.refined.grey
        crown = mesh.vertices @ tooth.axis > (mesh.vertices @ tooth.axis).max() - 7
        rays = mesh.vertices[crown, None][::9] + ALONG_MM[:, None] * mesh.vertex_normals[crown, None][::9]
        profiles = result.levels.scaled(result.scan.at(rays.reshape(-1, 3))).reshape(len(rays), -1)
        profiles = profiles[profiles[:, -6:].max(axis=1) < 0.25]
        steepest = (profiles[:, :-4] - profiles[:, 4:]).max(axis=1) / 0.2
        blurs += [*(np.ptp(profiles, axis=1) / steepest / np.sqrt(2 * np.pi))]
        step = grey.grid.spacing_mm[0]
        hard = (tooth.refined.tooth.voxels > 0.5) & (tooth.refined.pulp.voxels < 0.2)
        deep = ndimage.distance_transform_edt(hard, step) > 0.9
        deep[len(deep) // 2 + round(2 / step) :] = False  # enamel
        # Along the root, its own grey changes slowly.
        grains += [*(grey.voxels - ndimage.gaussian_filter1d(grey.voxels, 1 / step, axis=0))[deep]]
    return float(np.median(blurs)), float(1.4826 * np.median(np.abs(grains)))


def main(shared: Path) -> None:
    for name, geometry in GEOMETRIES.items():
        result = pulpseg.segment(read_scan(shared / "data" / "scans" / name, *geometry), teeth=FRONT)
        print("| {} | {:.2f} mm | {:.3f} |".format(name, *sharpness(result)), flush=True)
    for blur, noise in ((0.2, 0.02), (0.25, 0.03), (0.3, 0.04)):
        simulated = simulate(1, 0.16, {Feature.OPEN_BITE}, 36, 12, scanner=replace(PLAIN, blur_mm=blur, noise=noise))
        result = pulpseg.segment(Scan(simulated.scan, "simulated"), teeth=FRONT[:4])
        print("| Simulated, {} mm and {} | {:.2f} mm | {:.3f} |".format(blur, noise, *sharpness(result)), flush=True)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    main(Path(sys.argv[1]))
