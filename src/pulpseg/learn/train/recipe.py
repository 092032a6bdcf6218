"""The settings of a training run."""

from __future__ import annotations

from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from pulpseg.core.errors import InputError
from pulpseg.nn.model import SHIPPED

FOLDS = 10  # of a cross-validation
FOLD_PATIENTS = 20  # that are dealt into them
LENGTHS = ("steps", "epochs", "minutes")


@dataclass(frozen=True)
class Recipe:
    """A run's length is one of `steps`, `epochs` and `minutes`."""

    steps: int | None = None
    epochs: int | None = None
    minutes: float | None = None
    seed: int = 0
    batch: int | None = None  # patches, slices or panoramas; without it, each network has its own
    learning_rate: float = 5e-3
    optimiser: str = "muon"  # or "adam"
    level_rate: bool = False  # or one that rises and falls
    # Batches are too small for steady statistics, so from this share of the run batch norm uses those of inference.
    frozen_from: float = 0.8
    patients: int | None = None  # a fixed number; without it, new ones keep coming
    pool: int = 10  # of those that keep coming, how many are learnt from at a time
    shapes: Path | None = None  # a folder of real tooth shapes
    start: Path | None = None  # a model folder to go on from
    samples: tuple[tuple[Path, float], ...] = ()  # folders of samples with their weights, in place of patients
    own_data: str | None = None  # a digest of the user's own samples, so that a run resumes only on the same

    def __post_init__(self) -> None:
        if [self.steps, self.epochs, self.minutes].count(None) != 2:
            raise InputError("Give only one of --steps, --epochs and --minutes.")
        for name in ("steps", "epochs", "minutes", "batch", "learning_rate", "patients", "pool"):
            if (value := getattr(self, name)) is not None and not 0 < value < float("inf"):
                raise InputError(f"--{name.replace('_', '-')} must be above 0, but got {value}.")
        for folder, weight in self.samples:
            if not 0 < weight < float("inf"):
                raise InputError(f"--samples takes weights above 0, but got {weight} for {folder}.")
        if self.seed < 0:
            raise InputError("--seed must be at least 0.")

    def changed(self, **given: Any) -> Recipe:
        """With whatever is given, and is not None, in place of its own settings. Any length replaces its own."""
        given = {key: value for key, value in given.items() if value is not None}
        if given.keys() & LENGTHS:
            given = dict.fromkeys(LENGTHS) | given
        return replace(self, **given)

    def rate(self, step: int, done: float) -> float:
        """`done` is the share of the run behind. The rate holds, then falls to nothing over the last 60%."""
        return self.learning_rate * (1 if self.level_rate else min((step + 1) / 60, 1, (1 - done) / 0.6))

    def is_frozen(self, done: float) -> bool:
        return done >= self.frozen_from

    def record(self) -> dict[str, object]:
        """What a model folder keeps of this run: no paths, as they may name people."""
        kept = {key: value for key, value in asdict(self).items() if value is not None and not isinstance(value, Path)}
        del kept["samples"]
        if self.samples:
            del kept["pool"]
            kept["sample_weights"] = [weight for _, weight in self.samples]
        return {**kept, "real_shapes": self.shapes is not None}


DEFAULT = Recipe(steps=4000)
FINE_TUNING = Recipe(steps=300, learning_rate=1e-3, patients=6, frozen_from=0.0, start=SHIPPED)
