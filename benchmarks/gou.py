"""Test the claims of Gou et al. (2019), on simulated jaws and on the real extracted teeth.

python benchmarks/gou.py SHARED
"""

import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
from skimage.segmentation import chan_vese

from pulpseg.core.volume import LabelMap
from pulpseg.io.images import read_image
from pulpseg.learn.gou.recipes import RECIPES
from pulpseg.learn.gou.training import train_unet
from pulpseg.learn.simulate.scan import simulate
from pulpseg.learn.train.recipe import Recipe
from pulpseg.papers.gou import automatic, rivals, unet
from pulpseg.papers.gou.folder import Folder, Slice
from pulpseg.papers.gou.levelset import Settings, evolve
from pulpseg.papers.gou.pictures import Stack

RECIPE = RECIPES["pulpseg"].changed(steps=500)
DRAWN = 12  # slices in all, spread over the scans that are not tested on
UNLABELLED = 255


def folder_of(name: str, scan, labels: LabelMap, count: int) -> Folder:
    """Evenly spaced slices that show teeth, each with its reference as the drawn mask."""
    stack = Stack.of(scan)
    masks = labels.resample(stack.grid)
    usable = np.flatnonzero((masks > 0).any(axis=(1, 2)) & (masks != UNLABELLED).all(axis=(1, 2)))
    chosen = usable[((np.arange(count) + 0.5) * len(usable) / count).astype(int)]
    return Folder(Path(name), stack.pixel_mm, tuple(Slice(str(k), stack.picture(k), masks[k] > 0) for k in chosen))


def jaws() -> list[Folder]:
    drawn = (simulate(seed, 0.3) for seed in range(9200, 9212))
    return [folder_of("jaw", one.scan, one.labels, 20) for one in drawn]


def extracted(shared: Path) -> list[Folder]:
    folders = []
    for path in sorted((shared / "data" / "extracted-teeth").glob("tooth??.nii.gz")):
        masks = read_image(path.with_name(path.name.replace(".nii", "_roots.nii")))
        folders.append(folder_of("tooth", read_image(path), LabelMap(masks.voxels.astype(np.uint8), masks.grid), 10))
    return folders


def report(name: str, method: rivals.Method, slices: list[Slice], drawn: int = 0) -> None:
    row = rivals.compare(method, slices)
    manual = f"{row.strokes:.1f} strokes a slice" if row.strokes else f"{drawn} masks" if drawn else "None"
    print(f"| {name} | {row.overlap:.3f} | {row.above_90:.0%} | {manual} | {row.seconds:.2f} |", flush=True)


def trained(folders: list[Folder], recipe: Recipe):
    with tempfile.TemporaryDirectory() as out:
        train_unet([folder for folder in folders if folder.slices], recipe, Path(out), "cpu")
        return unet.open_model(Path(out), "cpu")


def study(title: str, folders: list[Folder]) -> None:
    tested = [one for folder in folders[::4] for one in folder.slices]
    rest = [folder for i, folder in enumerate(folders) if i % 4]
    pool = [one for folder in rest for one in folder.slices]
    drawn = [pool[i] for i in ((np.arange(DRAWN) + 0.3) * len(pool) / DRAWN + np.arange(DRAWN) % 3).astype(int)]
    tuned = automatic.tune(drawn, Settings())[0]
    print(f"\n{title}: {len(tested)} slices of {len(folders[::4])} scans tested; {len(pool)} of {len(rest)} to learn")
    print(f"Tuned: {tuned}\n| Method | Overlap | Above 90% | Manual input | Seconds |")
    for name, method in rivals.RIVALS.items():
        report(name, method, tested)
    variants = {
        "Level set": Settings(),
        "  lambda1 = 2": Settings(lambda1=2),
        "  lambda2 = 2": Settings(lambda2=2),
        "  tuned": tuned,
    }
    for name, settings in variants.items():
        report(
            name, lambda one, s=settings: automatic.level_set_mask(one.picture, s), tested, DRAWN * (settings is tuned)
        )
    for count in (500, 800):
        full = Settings(iterations=count)
        report(f"  all {count} iterations", lambda one, s=full: automatic.level_set_mask(one.picture, s, False), tested)

    auto = {one: automatic.level_set_mask(one.picture, tuned) for one in pool}
    mixed = {one: replace(one, drawn=one.drawn if one in drawn else None, auto=auto[one]) for one in pool}
    arms = {
        "U-Net on the drawn masks": ({one: one for one in drawn}, RECIPE),
        "U-Net on the tuned level set's": ({one: replace(one, drawn=None) for one in mixed.values()}, RECIPE),
        "U-Net on both": (mixed, RECIPE),
        "  with the paper's recipe": (mixed, RECIPES["gou"]),
    }
    for name, (taught, recipe) in arms.items():
        own = dict(zip(pool, taught.values(), strict=True)) if len(taught) == len(pool) else taught
        network = trained([replace(f, slices=tuple(own[s] for s in f.slices if s in own)) for f in rest], recipe)
        report(name, lambda one, n=network: unet.predict(n, one.picture), tested, DRAWN)


def speed() -> None:
    drawn = simulate(9300, 0.2, (), field_mm=80)
    folder = folder_of("jaw", drawn.scan, drawn.labels, 8)
    picture, network = folder.slices[2].picture, trained([folder], RECIPES["pulpseg"].changed(steps=2))
    start = automatic.start_of(picture)
    runs = {
        "Level set, all 500 iterations": lambda: evolve(picture, start, Settings(), stop_early=False),
        "Level set, stopping once settled": lambda: evolve(picture, start, Settings()),
        "chan_vese, all 500 iterations": lambda: chan_vese(picture, max_num_iter=500, tol=0),
        "chan_vese, its defaults": lambda: chan_vese(picture),
        "U-Net": lambda: unet.predict(network, picture),
    }
    print(f"\nSeconds for one slice of {picture.shape}, the median of three")
    for name, run in runs.items():
        times = []
        for _ in range(3):
            began = time.perf_counter()
            run()
            times.append(time.perf_counter() - began)
        print(f"| {name} | {np.median(times):.3f} |", flush=True)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    study("Extracted teeth", extracted(Path(sys.argv[1])))
    study("Simulated jaws", jaws())
    speed()
