"""`pulpseg slices`: the 2D system of Gou et al."""

from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from cyclopts import App, Parameter
from rich.table import Table

from pulpseg.cli.options import AS_RECORDED, AS_TUNED, Device, LevelSet, Out, Overwrite, Reading, ScanPath
from pulpseg.cli.patterns import expanded
from pulpseg.cli.terminal import progress_bars, say
from pulpseg.core.errors import InputError
from pulpseg.core.progress import Progress, track

if TYPE_CHECKING:
    from pulpseg.anatomy.levels import Levels
    from pulpseg.core.volume import Volume
    from pulpseg.papers.gou.folder import Folder, Slice
    from pulpseg.papers.gou.levelset import Settings

    Starter = Callable[[Slice], Slice]

app = App(name="slices", help="Label 2D slices by level set, and train and run a U-Net on them.")
Folders = Annotated[list[Path], Parameter(help="Folders from `slices export`, or a folder of those.")]
ModelFolder = Annotated[Path | None, Parameter(help="A folder from `slices train`, in place of the shipped U-Net.")]
LevelSetRecipe = Annotated[
    Literal["pulpseg", "gou"], Parameter(help="`gou` is the paper's bare level set, which takes dense bone for tooth.")
]


@app.command(sort_key=0)
def export(
    scan: ScanPath,
    /,
    *,
    out: Out,
    every: int = 1,
    pixel: float | None = None,
    labels: Path | None = None,
    starts: bool = True,
    device: Device = "auto",
    reading: Reading = AS_RECORDED,
) -> None:
    """Write a scan's axial slices as 8-bit PNG files with no header data.

    Parameters
    ----------
    every
        Write only every Nth slice.
    pixel
        The size of a pixel and the step between slices, in mm. The scan's own unless given.
    labels
        A label map of this scan, whose teeth become the slices' drawn masks.
    starts
        Outline the teeth in 3D, as `segment` does, and keep that as each slice's start for `slices label`.
    """
    from pulpseg.io.labels import check_fits, read_labels
    from pulpseg.io.read import read_scan
    from pulpseg.papers.gou import folder
    from pulpseg.papers.gou.pictures import Stack

    folder.check_export(out, every)
    with progress_bars() as progress:
        read = read_scan(scan, reading.spacing, reading.orientation, reading.series, progress)
        teeth = read_labels(labels)[0] if labels else None
        if labels and teeth:
            check_fits(teeth, labels, read.volume.grid, scan)
        stack = Stack.of(read.volume, pixel)
        outlines = _outlines(read.volume, stack.levels, device, progress) if starts else []
        count = folder.export(stack, out, every, teeth, outlines, progress)
    if starts and not outlines:
        say("No tooth was found, so the slices have no starts. Check the geometry with `pulpseg info`.", "yellow")
    for notice in read.notices:
        say(notice, "yellow")
    say(f"Wrote {count} slices to {out / folder.IMAGES}")


def _outlines(scan: "Volume", levels: "Levels", device: str, progress: Progress) -> list["Volume"]:
    from pulpseg.methods import METHODS
    from pulpseg.nn.model import load_network
    from pulpseg.nn.runner import open_network, resolve_device
    from pulpseg.papers.gou.starts import find_outlines

    networks = {name: open_network(load_network(name), resolve_device(device)) for name in METHODS["volume"].networks}
    return find_outlines(scan, levels, *METHODS["volume"].phases(networks), progress)


def _for_level_set(paths: list[Path], recipe: str, level_set: LevelSet) -> tuple[list["Folder"], "Settings", "Starter"]:
    """The folders, the settings, and what gives a slice the start that the recipe wants."""
    from pulpseg.papers.gou import band, folder, starts, unet
    from pulpseg.papers.gou.levelset import Settings

    if recipe == "gou":
        return folder.read_folders(paths, [folder.DRAWN]), level_set.over(Settings()), lambda one: one
    settings = level_set.over(band.SETTINGS)
    read = folder.read_folders(paths, [folder.DRAWN, folder.STARTS])
    for one in read:
        one.check_exported("pass --recipe gou")
    return read, settings, partial(starts.with_start, network=unet.open_model(device="cpu"))


@app.command(sort_key=1)
def label(
    folders: Folders,
    /,
    *,
    recipe: LevelSetRecipe = "pulpseg",
    tune: bool = False,
    level_set: LevelSet = AS_TUNED,
    overwrite: Overwrite = False,
) -> None:
    """Give every slice a mask by level set, in each folder's auto/.

    It starts from what `slices export` kept and from your boxes and strokes, or else from the U-Net's mask.

    Parameters
    ----------
    tune
        First search for the settings that best match the drawn masks.
    """
    from pulpseg.io.folder import check_free
    from pulpseg.papers.gou import automatic, folder

    read, settings, started = _for_level_set(expanded(folders), recipe, level_set)
    for one in read:
        check_free(one.path / folder.AUTO, [f"{s.name}.png" for s in one.slices], overwrite)
    with progress_bars() as progress:
        if tune:
            drawn = [started(s) for one in read for s in one.slices if s.drawn is not None]
            settings, before, after = automatic.tune(drawn, settings, progress)
        for number, one in enumerate(read, 1):
            slices = track(one.slices, f"Labelling scan {number} of {len(read)}", progress)
            masks = ((s.name, automatic.level_set_mask(started(s), settings)) for s in slices)
            folder.write_masks(one.path / folder.AUTO, masks, overwrite)
    if tune:
        say(f"Overlap with the drawn masks that it was tuned on: {before:.3f} before, {after:.3f} with")
        say(" ".join(f"--{name} {value:g}" for name, value in asdict(settings).items()))
    every = [s for one in read for s in one.slices]
    if recipe == "pulpseg" and (marked := sum(s.marks is not None for s in every)):
        say(f"Slices with your boxes or strokes: {marked}.")
    if recipe == "pulpseg" and (guessed := sum(s.start is None and s.marks is None for s in every)):
        say(f"Slices with no start, which began from the U-Net's mask: {guessed}. Export them again for better ones.")
    fault = "the bare level set takes dense bone for tooth" if recipe == "gou" else "root tips are the least sure"
    say(f"Wrote {len(every)} masks. Look at them: {fault}.")


@app.command(sort_key=2)
def train(
    folders: Folders,
    /,
    *,
    out: Out,
    recipe: Literal["pulpseg", "scratch", "gou"] = "pulpseg",
    steps: int | None = None,
    epochs: int | None = None,
    minutes: float | None = None,
    batch: int | None = None,
    learning_rate: float | None = None,
    seed: int = 0,
    device: Device = "auto",
) -> None:
    """Train a U-Net on the drawn masks and, where there are none, the automatic ones.

    Parameters
    ----------
    recipe
        `pulpseg` goes on from the shipped U-Net, and `scratch` from random weights. So does `gou`, with the paper's
        settings: 0.01, batches of 300, one epoch.
    steps
        1000 unless a length is given in epochs or minutes.
    epochs
        Passes over the training slices.
    minutes
        The time to train for.
    batch
        Windows of 96 pixels in a step; 8 unless given.
    learning_rate
        0.001 unless given, or 0.005 from scratch.
    seed
        Seeds the weights, the split and the windows.
    """
    from pulpseg.learn.gou.recipes import RECIPES
    from pulpseg.nn.runner import check_torch
    from pulpseg.papers.gou.folder import read_folders

    given = {"steps": steps, "epochs": epochs, "minutes": minutes, "batch": batch, "learning_rate": learning_rate}
    plan = RECIPES[recipe].changed(seed=seed, **given)
    if any(out.glob("slices.*")) or out.is_file():
        raise InputError(f"{out} already holds a model or slices. Choose a new folder.")
    check_torch("Training")
    from pulpseg.learn.gou.training import train_unet
    from pulpseg.papers.gou.rivals import SUCCESS

    with progress_bars() as progress:
        outcome = train_unet(read_folders(expanded(folders)), plan, out, device, progress)
    masks = "drawn masks" if outcome.against_drawn else "level-set masks, which says nothing of their errors"
    say(f"Trained on {outcome.training} slices, and held out {outcome.validation}.")
    say(f"Kept step {outcome.step}, with an overlap of {outcome.overlap:.3f} on the held-out {masks}.")
    if outcome.overlap < SUCCESS:
        say(f"That is below {SUCCESS}. Train for longer, or draw more masks.", "yellow")
    say(f"Wrote {out}. Use it with: pulpseg slices segment SCAN -o OUT --model {out}")


@app.command(sort_key=3)
def segment(
    source: Path,
    /,
    *,
    out: Out,
    model: ModelFolder = None,
    device: Device = "auto",
    reading: Reading = AS_RECORDED,
    overwrite: Overwrite = False,
) -> None:
    """Segment slices or a whole scan with the shipped U-Net, or one that you trained.

    Parameters
    ----------
    source
        A PNG slice or a folder from `slices export`, which give PNG masks; or a scan, which gives mask.nii.gz.
    """
    from pulpseg.io.atomic import replacing
    from pulpseg.io.folder import check_free
    from pulpseg.io.images import write_image
    from pulpseg.io.read import read_scan
    from pulpseg.papers.gou import folder, unet

    network = unet.open_model(model, device)
    with progress_bars() as progress:
        if source.suffix.lower() == ".png" or (source / folder.IMAGES).is_dir():
            read = folder.read_one(source)
            if model is None:
                read.check_exported("give a --model that learnt from such pictures")
            if out.resolve() in (read.path.resolve() / name for name in (folder.IMAGES, folder.DRAWN)) or (
                source.is_file() and out.resolve() == source.resolve().parent
            ):
                raise InputError(f"Masks are named as their slices are, so they cannot be written to {out}.")
            check_free(out, [f"{s.name}.png" for s in read.slices], overwrite)
            slices = track(read.slices, "Segmenting", progress)
            folder.write_masks(out, ((s.name, unet.predict(network, s.picture, s.pixel_mm)) for s in slices), overwrite)
        else:
            check_free(out, ["mask.nii.gz"], overwrite)
            scan = read_scan(source, reading.spacing, reading.orientation, reading.series, progress).volume
            mask = unet.segment_scan(network, scan, progress)
            with replacing(out / "mask.nii.gz") as scratch:
                write_image(mask, scratch, "pulpseg slices mask, format 1")
    say(f"Wrote {out}")


@app.command(sort_key=4)
def compare(
    folders: Folders,
    /,
    *,
    model: Path | None = None,
    recipe: LevelSetRecipe = "pulpseg",
    level_set: LevelSet = AS_TUNED,
) -> None:
    """Score the level set, watershed, Chan-Vese, graph cut and a U-Net against the drawn masks.

    Parameters
    ----------
    model
        A folder from `slices train`, in place of the shipped U-Net. Compare on scans that it did not learn from.
    """
    from pulpseg.papers.gou import automatic, rivals, unet

    read, settings, started = _for_level_set(expanded(folders), recipe, level_set)
    drawn = [s for one in read for s in one.slices if s.drawn is not None and s.drawn.any()]
    if not drawn:
        raise InputError("There is no drawn mask to compare with: LabelMe files in images/, or PNG files in drawn/.")
    network = unet.open_model(model, "cpu")
    methods: dict[str, rivals.Method] = {
        "Level set": lambda s: automatic.level_set_mask(started(s), settings),
        "U-Net": lambda s: unet.predict(network, s.picture, s.pixel_mm),
    }
    table = Table("Method", "Overlap", "Above 90%", "Strokes a slice", "Seconds a slice", box=None)
    with progress_bars() as progress:
        for name, method in track([*(methods | rivals.RIVALS).items()], "Comparing", progress):
            row = rivals.compare(method, drawn)
            table.add_row(name, f"{row.overlap:.3f}", f"{row.above_90:.0%}", f"{row.strokes:.1f}", f"{row.seconds:.2f}")
    say(table)
    say(f"Slices: {len(drawn)}. The graph cut's strokes are derived from the drawn masks, which flatters it.")
