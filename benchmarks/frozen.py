"""The simulated test and validation sets. Training never draws these seeds, and `gaps` is the mildest scanner."""

import pickle
from dataclasses import replace
from pathlib import Path

import numpy as np

from pulpseg import InputError
from pulpseg.core.notation import PERMANENT_NUMBERS
from pulpseg.core.sizes import Kind
from pulpseg.learn.simulate.features import Feature, draw_features
from pulpseg.learn.simulate.scan import simulate
from pulpseg.learn.simulate.scanner import draw_scanner
from pulpseg.learn.simulate.shape import draw_shape
from pulpseg.learn.simulate.tooth import Stage, ToothBank, draw_tooth

FIRST_SEEDS = {"test": 50_000, "validation": 40_000}
AROUND = ((16, 46), (25, 35), (13, 43), (26, 36), (15, 45), (23, 33), (16, 45), (26, 35), (14, 44), (24, 34))
# From sharpness.py: a scanner with this blur and noise reads as `gaps` does.
BLUR_MM, NOISE = 0.2, 0.036
LEAST_MB2_MM = 0.3
MOST_TURN_DEG = (20, 15, 40)  # nod, lean and turn
FINGERPRINTS = Path(__file__).with_name("frozen.csv")
ROUNDING = 3e-4


def scanner_for(seed: int, voxel_mm: float):
    rng = np.random.default_rng([seed, 1])
    blur, noise = max(BLUR_MM, 0.8 * voxel_mm) * rng.uniform(1, 1.2), NOISE * rng.uniform(1, 1.2)
    return replace(draw_scanner(rng, 0.16), blur_mm=blur, noise=noise, grain_mm=0.2, sharpening=0.0)


def field(index: int, voxel_mm: float, part: str):
    """An adult's small field, with whatever treatment chance gives. The mouth is the same at every voxel size."""
    seed = FIRST_SEEDS[part] + index
    features = draw_features(np.random.default_rng(seed)) - {Feature.CHILD}
    for pair in (*AROUND[index % 10 :], *AROUND):
        # The simulator's limit leaves the finest scan room for one jaw alone.
        side, around = (56, pair) if voxel_mm >= 0.15 else (36, pair[index % 2])
        try:
            return simulate(seed, voxel_mm, features, side, around, scanner=scanner_for(seed, voxel_mm))
        except InputError:  # this mouth lacks that tooth
            continue


class _Retreatment(ToothBank):
    """Every upper first molar has a filled MB1, and an unfilled MB2 or none."""

    def __init__(self, seed: int, has_second: bool) -> None:
        super().__init__(seed)
        rng = np.random.default_rng([seed, 2])
        while True:
            self.molar = draw_tooth(rng, draw_shape(rng, Kind(True, 6)), Stage.ROOT_FILLED)
            own = [canal for canal in self.molar.pulp.canals if canal.root == "MB"]
            wide = len(own) == 2 and 2 * np.median(own[1].radii_mm.min(axis=1)) >= LEAST_MB2_MM
            if (wide and not own[1].filled.any()) if has_second else len(own) == 1:
                return

    def take(self, rng, kind, stage):
        return self.molar if kind == Kind(True, 6) else super().take(rng, kind, stage)


def retreatment(index: int, voxel_mm: float, part: str):
    seed = FIRST_SEEDS[part] + 1000 + index
    scanner = scanner_for(seed, voxel_mm)
    scanner = replace(scanner, streaks=max(scanner.streaks, 0.7))
    return simulate(seed, voxel_mm, (), 28, 16, scanner=scanner, bank=_Retreatment(seed, index % 2 == 0))


def is_upside_down(index: int) -> bool:
    return index % 4 == 3


def posed(index: int, voxel_mm: float, part: str):
    """A 40 mm field round any tooth, with the head nodding, leaning and turned."""
    seed = FIRST_SEEDS[part] + 2000 + index
    rng = np.random.default_rng([seed, 3])
    nod, lean, turn = rng.uniform(-1, 1, 3) * MOST_TURN_DEG
    pose, bank = (nod, lean + 180 * is_upside_down(index), turn), ToothBank(seed)
    for number in rng.permutation([number for number in PERMANENT_NUMBERS if number % 10 < 8]).tolist():
        try:
            return simulate(seed, voxel_mm, None, 40, number, bank=bank, turn_deg=pose)
        except InputError:  # this mouth lacks that tooth
            continue


def fingerprint(simulated) -> list[float]:
    """Weighted means of the grey values and the labels. A digest would differ between processors, by rounding."""
    grey, labels = simulated.scan.voxels[::3, ::3, ::3], simulated.labels.voxels[::3, ::3, ::3]
    weights = np.random.default_rng(0).random(grey.shape) ** 8
    return [round(float(np.average(values, weights=weights)), 4) for values in (grey - grey.min(), labels)]


def cached(folder: Path, draw, index: int, voxel_mm: float, part: str):
    """A test scan must be the one on record. One that is not on record yet is entered."""
    name = f"{draw.__name__}-{part}-{voxel_mm}-{index}"
    path = folder / f"{name}.pickle"
    if not path.exists():
        folder.mkdir(parents=True, exist_ok=True)
        path.write_bytes(pickle.dumps(draw(index, voxel_mm, part)))
    simulated = pickle.loads(path.read_bytes())
    if part == "test":
        _check(name, fingerprint(simulated))
    return simulated


def _check(name: str, found: list[float]) -> None:
    rows = (line.split(",") for line in FINGERPRINTS.read_text().splitlines()[1:])
    recorded = {row[0]: [float(value) for value in row[1:]] for row in rows}
    if name not in recorded:
        with FINGERPRINTS.open("a") as file:
            file.write(",".join(map(str, [name, *found])) + "\n")
    elif not np.allclose(found, recorded[name], rtol=ROUNDING):
        raise SystemExit(
            f"{name} is not the scan on record: the simulator has changed. Use a cache from before the change, or "
            f"empty {FINGERPRINTS.name} and measure every figure again."
        )
