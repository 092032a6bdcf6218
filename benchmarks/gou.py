"""Score the 2D system of Gou et al. (2019), and test the paper's claim.

python benchmarks/gou.py SHARED CACHE [jaws] [real] [extracted] [drawn] [taught] [speed]

CACHE keeps slices of real scans, so keep it out of the repository.
"""

import argparse
import pickle
import tempfile
import time
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

import numpy as np
from frozen import AROUND, FIRST_SEEDS, cached
from scipy import ndimage

import pulpseg
from pulpseg.core.volume import LabelMap
from pulpseg.io.images import read_image
from pulpseg.io.read import read_scan
from pulpseg.learn.gou.recipes import RECIPES
from pulpseg.learn.gou.training import train_unet
from pulpseg.learn.simulate.scan import simulate
from pulpseg.methods import METHODS, load_method
from pulpseg.nn.runner import open_network
from pulpseg.papers.gou import automatic, band, rivals, starts, unet
from pulpseg.papers.gou.drawn import Drawing
from pulpseg.papers.gou.folder import Folder, Slice
from pulpseg.papers.gou.levelset import Settings
from pulpseg.papers.gou.pictures import Stack

SCANS = {"test": 4, "validation": 6}
SLICES = 20  # of each scan
DRAWN = (12, 48, 120)  # slices in all, spread over the scans that are learnt from
STEPS = 400  # of each U-Net
UNLABELLED = 255
REAL = {"contact": (), "gaps": (0.2, "LPI")}
FINE_MM = 0.15  # at which a slice of `gaps` is 800 pixels across
BOX_MARGIN_MM = (0.3, 1.5)
STORED = load_method("volume")
shipped = cache(partial(unet.open_model, None, "cpu"))


def jaws(index: int, voxel_mm: float, part: str):
    """Whole mouths to test on, and 50 mm fields to learn from, each with whatever scanner chance gives."""
    seed = FIRST_SEEDS[part] + 3000 + index
    if part == "test":
        return simulate(seed, voxel_mm)
    for pair in (*AROUND[index:], *AROUND):
        try:
            return simulate(seed, voxel_mm, field_mm=50, around=pair)
        except pulpseg.InputError:  # this mouth lacks that tooth
            continue


def sliced(scan, labels: LabelMap, count: int = SLICES) -> Folder:
    """Evenly spaced slices that show teeth, each with its reference as the drawn mask."""
    stack = Stack.of(scan)
    masks = labels.on(stack.grid).voxels
    usable = np.flatnonzero(masks.any(axis=(1, 2)) & (masks.max(axis=(1, 2)) != UNLABELLED))
    chosen = usable[((np.arange(count) + 0.5) * len(usable) / count).astype(int)]
    return Folder(Path(), tuple(Slice(str(k), stack.picture(k), masks[k] > 0, None, stack.pixel_mm) for k in chosen))


def exported(scan, labels: LabelMap, count: int = SLICES) -> Folder:
    """The same with their starts."""
    stack, folder = Stack.of(scan), sliced(scan, labels, count)
    phases = METHODS["volume"].phases({name: open_network(stored, "cpu") for name, stored in STORED.items()})
    outlines = starts.find_outlines(scan, stack.levels, *phases)
    return replace(folder, slices=tuple(replace(s, start=stack.mask(int(s.name), outlines)) for s in folder.slices))


def kept(name: str, make) -> Folder:
    """Starts depend on the weights, so those name the file."""
    path = options.cache / f"{name}-{'-'.join(stored.sha256[:6] for stored in STORED.values())}.pickle"
    if not path.exists():
        path.write_bytes(pickle.dumps(make()))
    return pickle.loads(path.read_bytes())


def simulated(part: str, cut=exported) -> list[Folder]:
    def make(index: int) -> Folder:
        drawn = cached(options.cache, jaws, index, 0.3, part)
        return cut(drawn.scan, drawn.labels)

    return [kept(f"{cut.__name__}-{part}-{index}", partial(make, index)) for index in range(SCANS[part])]


def patient(name: str) -> Folder:
    def make() -> Folder:
        scan = read_scan(options.shared / "data" / "scans" / name, *REAL[name])
        return exported(scan.volume, pulpseg.segment(scan).labels)

    return kept(name, make)


def report(name: str, method: rivals.Method, slices: list[Slice]) -> None:
    row = rivals.compare(method, slices)
    strokes = f" with {row.strokes:.1f} strokes a slice" if row.strokes else ""
    print(f"| {name}{strokes} | {row.overlap:.3f} | {row.median:.3f} | {row.above_90:.0%} |", flush=True)


def labelled(one: Slice) -> np.ndarray:
    """What `slices label` gives by default."""
    return automatic.level_set_mask(starts.with_start(one, shipped()), band.SETTINGS)


def marked(one: Slice, kind: str) -> np.ndarray:
    """With no kept start, but a loose box round each piece of the reference, or a stroke across it."""
    rng, marks = np.random.default_rng(0), []
    pieces, _ = ndimage.label(one.drawn)
    for label, box in enumerate(ndimage.find_objects(pieces), 1):
        mark = np.zeros(pieces.shape, bool)
        if kind == "boxes":
            margins = np.rint(rng.uniform(*BOX_MARGIN_MM, (2, 2)) / one.pixel_mm).astype(int)
            mark[*(slice(max(s.start - a, 0), s.stop + b) for s, (a, b) in zip(box, margins, strict=True))] = True
        else:
            mark = rivals.strokes_for(pieces == label)[0]
        marks += [mark] if mark.any() else []
    nothing = np.zeros(pieces.shape, bool)
    return labelled(replace(one, start=None, marks=Drawing(nothing, nothing, **{kind: tuple(marks)})))


def score(title: str, slices: list[Slice], others: dict[str, rivals.Method]) -> None:
    print(f"\n{title}, {len(slices)} slices\n| Method | Mean | Median | Above 90% |")
    methods = {
        "slices label": labelled,
        "  its starts alone": lambda one: one.start,
        "  with no starts": lambda one: labelled(replace(one, start=None)),
        "  with boxes": partial(marked, kind="boxes"),
        "  with strokes": partial(marked, kind="strokes"),
        "  --recipe gou": lambda one: automatic.bare_mask(one.picture, Settings()),
        "slices segment": lambda one: unet.predict(shipped(), one.picture, one.pixel_mm),
    }
    for name, method in (methods | others).items():
        report(name, method, slices[::8] if name == "Chan-Vese" else slices)  # it takes seconds a slice


def score_jaws() -> None:
    score("Simulated jaws", [one for folder in simulated("test") for one in folder.slices], rivals.RIVALS)


def score_real() -> None:
    for name in REAL:
        score(f"{name}, against segment", list(patient(name).slices), {})


def score_extracted() -> None:
    def make(path: Path) -> Folder:
        masks = read_image(path.with_name(path.name.replace(".nii", "_roots.nii")))
        return exported(read_image(path), LabelMap(masks.voxels.astype(np.uint8), masks.grid), 10)

    paths = sorted((options.shared / "data" / "extracted-teeth").glob("tooth??.nii.gz"))[::4]
    slices = [one for path in paths for one in kept(path.name, partial(make, path)).slices]
    variants = {}
    for name in ("lambda1", "lambda2"):
        variants[f"  bare, {name} = 2"] = lambda one, n=name: automatic.bare_mask(one.picture, Settings(**{n: 2}))
    for count in (500, 800):
        variants[f"  bare, all {count} iterations"] = lambda one, n=count: automatic.bare_mask(
            one.picture, Settings(iterations=n), stop_early=False
        )
    score("Extracted teeth", slices, variants | rivals.RIVALS)


def score_unet(name: str, folders: list[Folder], count: int) -> None:
    """It learns from so many drawn masks, and any of the level set's. It starts from random weights."""
    pool = [one for folder in folders for one in folder.slices]
    drawn = {pool[i] for i in ((np.arange(count) + 0.5) * len(pool) / max(count, 1)).astype(int)}
    taught = [replace(f, slices=tuple(s if s in drawn else replace(s, drawn=None) for s in f.slices)) for f in folders]
    with tempfile.TemporaryDirectory() as out:
        train_unet(taught, RECIPES["scratch"].changed(steps=STEPS), Path(out), "cpu")
        network = unet.open_model(Path(out), "cpu")
    tested = [one for folder in simulated("test", sliced) for one in folder.slices]
    report(name, lambda one: unet.predict(network, one.picture), tested)


def score_drawn() -> None:
    print("\nU-Nets on drawn masks alone\n| Masks | Mean | Median | Above 90% |")
    for count in DRAWN:
        score_unet(f"{count} drawn", simulated("validation", sliced), count)


def score_taught() -> None:
    print("\nU-Nets on the level set's masks\n| Masks | Mean | Median | Above 90% |")
    folders = [
        replace(folder, slices=tuple(replace(one, auto=labelled(one)) for one in folder.slices))
        for folder in simulated("validation")
    ]
    score_unet("The level set's", folders, 0)
    score_unet(f"The level set's and {DRAWN[0]} drawn", folders, DRAWN[0])


def speed() -> None:
    def finer(one: Slice) -> Slice:
        picture, start = (unet.resized(values, one.pixel_mm, FINE_MM) for values in (one.picture, one.start))
        return Slice(one.name, np.uint8(np.rint(picture)), pixel_mm=FINE_MM, start=start > 0.5)

    slices = [finer(one) for one in patient("gaps").slices[2::5]]
    runs = {
        "slices label": labelled,
        "  with no starts": lambda one: labelled(replace(one, start=None)),
        "  --recipe gou": lambda one: automatic.bare_mask(one.picture, Settings()),
        "slices segment": lambda one: unet.predict(shipped(), one.picture, one.pixel_mm),
    }
    print(f"\nProcessor seconds a slice of {slices[0].picture.shape}, the mean of {len(slices)}")
    shipped()
    for name, run in runs.items():
        began = time.process_time()
        for one in slices:
            run(one)
        print(f"| {name} | {(time.process_time() - began) / len(slices):.3f} |", flush=True)


PARTS = {
    "jaws": score_jaws,
    "real": score_real,
    "extracted": score_extracted,
    "drawn": score_drawn,
    "taught": score_taught,
    "speed": speed,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    parser.add_argument("cache", type=Path)
    parser.add_argument("parts", nargs="*")
    options = parser.parse_args()
    options.cache.mkdir(parents=True, exist_ok=True)
    for part in options.parts or PARTS:
        PARTS[part]()
