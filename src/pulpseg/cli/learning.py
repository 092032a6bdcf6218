"""Commands that simulate and train."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from cyclopts import Parameter
from rich.table import Table

from pulpseg.cli.options import AS_RECORDED, Device, Out, Overwrite, Reading, Shapes
from pulpseg.cli.terminal import progress_bars, say
from pulpseg.core.errors import InputError
from pulpseg.learn.simulate.features import Feature

if TYPE_CHECKING:
    from pulpseg.learn.train.recipe import Recipe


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
    from pulpseg.learn.simulate import scan

    check_free(out, scan.FILES, overwrite)
    with progress_bars() as progress:
        progress("Simulating", 0, 2)
        simulated = scan.simulate(seed, voxel, feature or (() if healthy else None), field, around, extracted, shapes)
        progress("Simulating", 1, 2)
        simulated.save(out, overwrite)
        progress("Simulating", 2, 2)
    features = ", ".join(simulated.record["features"]) or "none"
    say(f"Wrote {out}. Teeth: {len(simulated.record['teeth'])}. Features: {features}.")


def draw(
    *,
    out: Out,
    network: list[str] | None = None,
    patients: int | None = None,
    minutes: float | None = None,
    seed: int = 0,
    shapes: Shapes = None,
    start: Path | None = None,
    workers: int = 0,
) -> None:
    """Draw simulated patients into a folder of samples, for `train --samples`. Repeat it to go on.

    Parameters
    ----------
    network
        As for `train`; `volume` unless given. Repeat it for more, which then share the drawing of each mouth.
    patients
        Until the folder holds this many patients of this seed. One in twenty is held out.
    minutes
        For at most this long.
    seed
        Each patient depends only on the seed and their index.
    start
        Draw at the voxel and patch sizes of this model folder, or of `shipped`.
    workers
        Processes that draw.
    """
    from pulpseg.nn.runner import check_torch

    names = _all_networks(network)
    if patients is None and minutes is None:
        raise InputError("Give --patients or --minutes.")
    for option, value in (("patients", patients), ("minutes", minutes)):
        if value is not None and not 0 < value < float("inf"):
            raise InputError(f"--{option} must be above 0, but got {value}.")
    if seed < 0:
        raise InputError("--seed must be at least 0.")
    check_torch("Drawing samples")
    from pulpseg.learn.networks import SPECS
    from pulpseg.learn.train import drawing
    from pulpseg.nn.model import load_network

    specs = [load_network(name, _model(start)).spec if start else SPECS[name] for name in names]
    drawer = drawing.Drawer(out, specs, seed, shapes)
    with progress_bars() as progress:
        drawn = drawing.draw(drawer, patients, minutes, max(workers, 0), progress, drawer.disk_is_full)
    if drawer.disk_is_full():
        say("Drawing stopped, as the disk is nearly full.", "yellow")
    say(f"Drew {drawn} patients. Learn from them with: pulpseg train --samples {out} -o MODEL")


def pack(
    *,
    out: Annotated[Path, Parameter(name=["--out", "-o"])],
    network: list[str] | None = None,
    start: Path | None = None,
    shapes: Shapes = None,
    overwrite: Overwrite = False,
) -> None:
    """Pack what training needs as one file, for a machine with a graphics card and no network.

    Parameters
    ----------
    out
        The file to write, as in bundle.pyz.
    network
        As for `train`; `volume` unless given. Repeat it for more.
    start
        A model folder to go on from, or `shipped`. Without it, training starts from random weights.
    """
    from pulpseg.io.folder import check_free
    from pulpseg.learn.train.bundle import packing

    check_free(out.parent, [out.name], overwrite)
    packing.pack(out, _all_networks(network), _model(start), shapes)
    say(f"Wrote {out}, {out.stat().st_size / 1e6:.1f} MB. Train with: python {out.name} -o MODEL --minutes 10")


def _networks(group: str) -> Sequence[str]:
    from pulpseg.learn.networks import GROUPS

    if group not in GROUPS:
        raise InputError(f"--network takes one of {', '.join(GROUPS)}, but got {group!r}.")
    return GROUPS[group]


def _all_networks(groups: Sequence[str] | None) -> Sequence[str]:
    return [*dict.fromkeys(name for group in groups or ["volume"] for name in _networks(group))]


def _model(start: Path | None) -> Path | None:
    from pulpseg.nn.model import SHIPPED

    return SHIPPED if start == Path("shipped") else start


def _weighted(text: str) -> tuple[Path, float]:
    """From DIR or DIR=WEIGHT."""
    folder, equals, weight = text.rpartition("=")
    if not equals or Path(text).is_dir():
        return Path(text), 1.0
    try:
        return Path(folder), float(weight)
    except ValueError:
        raise InputError(f"--samples takes DIR or DIR=WEIGHT, but got {text!r}.") from None


def train(
    *,
    out: Out,
    data: Path | None = None,
    samples: list[str] | None = None,
    network: str = "volume",
    recipe: Literal["pulpseg", "duan"] = "pulpseg",
    steps: int | None = None,
    epochs: int | None = None,
    minutes: float | None = None,
    seed: int = 0,
    batch: int | None = None,
    learning_rate: float | None = None,
    patients: int | None = None,
    pool: int | None = None,
    shapes: Shapes = None,
    start: Path | None = None,
    cross_validate: bool = False,
    folds: int | None = None,
    device: Device = "auto",
    workers: int = 0,
    reading: Reading = AS_RECORDED,
) -> None:
    """Fine-tune on your own scans, or train on simulated ones, for `segment --model`. Repeat it to resume.

    Parameters
    ----------
    data
        A folder of your scans, with labels or without, or a data set in nnU-Net's layout. The shipped networks are
        then fine-tuned: 300 steps at 0.001 beside 6 simulated patients, unless given.
    samples
        A folder from `pulpseg draw`, as DIR or DIR=WEIGHT, to learn from in place of patients that are drawn as it
        goes. Repeat it to mix several, each in proportion to its weight, which is 1 unless given.
    network
        A method's networks: `volume` or `panorama`. Or `st` or `mt` for a tooth network with its pulp network. Or one
        of `locator`, `identifier`, `refiner`, `detector`, `st_tooth`, `st_pulp`, `mt_tooth` and `mt_pulp`.
    recipe
        `duan` has the paper's settings: Adam at 0.0001, 10 epochs, batches of 3, 20 patients.
    steps
        Steps for each network. 4000 unless a length is given in epochs or minutes.
    epochs
        Passes over the fixed patients, or over the folders of samples.
    minutes
        The time for each network, or for each pair that learns from the same boxes.
    seed
        Seeds the weights and every patient.
    batch
        Patches, panoramas or slices in a step: 3 or 4 of the first two, or 16 slices, unless given.
    learning_rate
        At its highest; 0.005 unless given.
    patients
        Learn from this many patients only. Without it, new ones keep coming.
    pool
        How many of the latest patients are learnt from at a time; 10 unless given.
    start
        A model folder to go on from, or `shipped`. Without it, training starts from random weights.
    cross_validate
        Score the settings on held-out patients (20 unless given), and write the scores in place of a model.
    folds
        For cross-validation, which it turns on; 10 unless given.
    workers
        Processes that draw patients while the network learns. Use them with CUDA.
    """
    from pulpseg.learn.networks import RECIPES
    from pulpseg.learn.train.recipe import FINE_TUNING, FOLD_PATIENTS, FOLDS
    from pulpseg.nn.runner import check_torch

    networks = _networks(network)
    if cross_validate and folds is None:
        folds = FOLDS
    if data and (folds is not None or recipe != "pulpseg"):
        raise InputError("--data scores itself on held-out scans, and takes no --cross-validate, --folds or --recipe.")
    if samples and any(option is not None for option in (patients, pool, shapes, folds)):
        raise InputError("--samples are drawn already, and take no --patients, --pool, --shapes or cross-validation.")
    if not data and reading != AS_RECORDED:
        raise InputError("--spacing, --orientation and --series describe the scans of --data.")
    plan = (FINE_TUNING if data else RECIPES[recipe]).changed(
        steps=steps,
        epochs=epochs,
        minutes=minutes,
        seed=seed,
        batch=batch,
        learning_rate=learning_rate,
        patients=FOLD_PATIENTS if patients is None and folds is not None else patients,
        pool=pool,
        shapes=shapes,
        start=_model(start),
        samples=tuple(map(_weighted, samples or ())),
    )
    if plan.epochs and not (plan.patients or plan.samples):
        raise InputError("--epochs needs --patients or --samples, as new ones would otherwise keep coming.")
    check_torch("Training")
    if data:
        _fine_tune(data, reading, networks, plan, out, device, max(workers, 0))
        return
    if folds is not None:
        _cross_validate(networks, plan, folds, out, device, max(workers, 0))
        return
    from pulpseg.learn.train import loop

    with progress_bars() as progress:
        loop.train(networks, plan, out, device, max(workers, 0), progress)
    method = " --method panorama" if networks[0] in _networks("panorama") else ""
    say(f"Wrote {out}. Use it with: pulpseg segment SCAN -o OUT --model {out}{method}")


def _fine_tune(
    data: Path, reading: Reading, networks: Sequence[str], plan: "Recipe", out: Path, device: str, workers: int
) -> None:
    from pulpseg.io.geometry import Overrides
    from pulpseg.learn.train.own.fine_tuning import fine_tune
    from pulpseg.learn.train.own.sources import read_source

    read = partial(read_source, overrides=Overrides(reading.spacing, reading.orientation), series=reading.series)
    with progress_bars() as progress:
        report, notices = fine_tune(data, read, networks, plan, out, device, workers, progress)
    for notice in notices:
        say(notice)
    table = Table("", "Found", "Extra", "Tooth Dice", "Pulp Dice", box=None)
    for name, row in (
        ("Held out, before", report.before),
        ("Held out, after", report.after),
        ("Simulated, before", report.simulated_before),
        ("Simulated, after", report.simulated_after),
    ):
        dice = ("-" if value is None else f"{value:.3f}" for value in (row.tooth_dice, row.pulp_dice))
        table.add_row(name, f"{row.found} of {row.teeth}", "-" if row.extra is None else str(row.extra), *dice)
    say(table)
    if report.held_out_labels != "own":
        say(
            f"The held-out labels are the {report.held_out_labels}'s, so these scores show agreement and not accuracy.",
            "yellow",
        )
    if report.worse:
        say(f"The new model is worse: {'; '.join(report.worse)}. Keep to the old one. Wrote {out}", "red")
    else:
        say(f"Wrote {out}. Use it with: pulpseg segment SCAN -o OUT --model {out}")


def _cross_validate(networks: Sequence[str], plan: "Recipe", folds: int, out: Path, device: str, workers: int) -> None:
    from pulpseg.io.folder import check_free
    from pulpseg.learn.train.folds import cross_validate, summarise, write_scores

    files = {network: f"{network}.folds.json" for network in networks}
    check_free(out, [*files.values()], overwrite=True)
    if taken := [name for name in files.values() if (out / name).exists()]:
        raise InputError(f"{out} already holds {taken[0]}. Choose a new folder.")
    for network, name in files.items():
        with progress_bars() as progress:
            rows = cross_validate(network, plan, folds, device, workers, progress)
        write_scores(out / name, plan, folds, rows)
        say(f"{network}: {folds} folds of {plan.patients} simulated patients, mean and standard deviation", "bold")
        for score, (mean, spread) in summarise(rows).items():
            say(f"{score:13}{mean:8.3f} {spread:8.3f}")
    say(f"Wrote {out}")
