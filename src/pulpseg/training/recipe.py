"""The settings of a training run."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from pulpseg.core import channels
from pulpseg.core.errors import InputError
from pulpseg.core.model import Spec

SPECS = {
    "locator": Spec("locator", 0.4, 64, inputs=1, widths=(24, 48, 64, 96), masks=2, fields=channels.FIELDS),
    "refiner": Spec("refiner", 0.2, 48, inputs=2, widths=(24, 40, 64), masks=3, fields=0),
}


@dataclass(frozen=True)
class Recipe:
    network: str
    steps: int
    seed: int = 0
    batch: int = 3
    learning_rate: float = 5e-3
    shapes: Path | None = None  # a folder of real tooth shapes
    start: Path | None = None  # a model folder to go on from

    def __post_init__(self) -> None:
        if self.network not in SPECS:
            raise InputError(f"Expected one of the networks {', '.join(SPECS)}, but got {self.network!r}.")
        if self.steps < 1 or self.batch < 1 or self.seed < 0 or not self.learning_rate > 0:
            raise InputError("--steps, --batch and --learning-rate must be above 0, and --seed at least 0.")

    def rate(self, step: int) -> float:
        """Up quickly, level, then down to nothing over the last 60%."""
        return self.learning_rate * min((step + 1) / 60, 1, (self.steps - step) / (0.6 * self.steps))

    def record(self) -> dict[str, object]:
        """What a model folder keeps of this run: no paths, as they may name people."""
        return {
            "steps": self.steps,
            "seed": self.seed,
            "batch": self.batch,
            "learning_rate": self.learning_rate,
            "real_shapes": self.shapes is not None,
        }
