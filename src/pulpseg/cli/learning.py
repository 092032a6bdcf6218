"""Commands that simulate and train."""

from importlib import util
from pathlib import Path
from typing import Literal

from pulpseg.cli.options import Device, Out, Overwrite, Shapes
from pulpseg.cli.terminal import progress_bars, say
from pulpseg.core.errors import InputError
from pulpseg.simulate.features import Feature


def simulate(
    *,
    out: Out,
    seed: int = 0,
    voxel: float = 0.3,
    feature: list[Feature] | None = None,
    healthy: bool = False,
    field: float | None = None,
    around: int | None = None,
    extracted: bool = False,
    shapes: Shapes = None,
    overwrite: Overwrite = False,
) -> None:
    """Simulate a scan, with its true labels and canals.

    Parameters
    ----------
    seed
        The same seed and options give the same scan.
    voxel
        The voxel size, from 0.08 to 0.5 mm.
    feature
        What the mouth has; repeat it for more. Without it, features are drawn by chance.
    healthy
        Draw no features by chance.
    field
        The width and height in mm of a cylindrical field of view. Without it, the field holds every tooth.
    around
        The FDI number of the tooth at the field's centre.
    extracted
        One extracted tooth, and no mouth.
    """
    from pulpseg.io.folder import check_free
    from pulpseg.simulate import scan

    check_free(out, scan.FILES, overwrite)
    with progress_bars() as progress:
        progress("Simulating", 0, 2)
        simulated = scan.simulate(seed, voxel, feature or (() if healthy else None), field, around, extracted, shapes)
        progress("Simulating", 1, 2)
        simulated.save(out, overwrite)
        progress("Simulating", 2, 2)
    features = ", ".join(simulated.record["features"]) or "none"
    say(f"Wrote {out}. Teeth: {len(simulated.record['teeth'])}. Features: {features}.")


def train(
    *,
    out: Out,
    network: Literal["both", "locator", "refiner"] = "both",
    steps: int = 4000,
    seed: int = 0,
    batch: int = 3,
    learning_rate: float = 5e-3,
    shapes: Shapes = None,
    start: Path | None = None,
    device: Device = "auto",
    workers: int = 0,
) -> None:
    """Train the networks on simulated scans, for `segment --model`. Repeat the command to resume a stopped run.

    Parameters
    ----------
    network
        Which to train.
    steps
        Steps for each network.
    seed
        Seeds the weights and every patch.
    batch
        Patches in a step.
    learning_rate
        At its highest.
    start
        A model folder to go on from, or `shipped`. Without it, training starts from random weights.
    workers
        Processes that draw patches while the network learns. Use them with CUDA.
    """
    from pulpseg.core.model import NETWORKS, SHIPPED
    from pulpseg.inference.runner import TORCH_HELP
    from pulpseg.training.recipe import Recipe

    start = SHIPPED if start == Path("shipped") else start
    recipes = [Recipe(n, steps, seed, batch, learning_rate, shapes, start) for n in NETWORKS if network in ("both", n)]
    if not (util.find_spec("torch") and util.find_spec("onnx")):
        raise InputError(f"Training {TORCH_HELP}")
    from pulpseg.training import loop

    with progress_bars() as progress:
        for recipe in recipes:
            loop.train(recipe, out, device, max(workers, 0), progress)
    say(f"Wrote {out}. Use it with: pulpseg segment SCAN -o OUT --model {out}")
