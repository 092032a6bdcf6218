"""Check a user's folder, learn from most of it beside simulated patients, and score the rest before and after."""

from __future__ import annotations

import json
import tempfile
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from pulpseg.core.errors import InputError
from pulpseg.core.progress import Progress, silent, track
from pulpseg.io.atomic import replacing
from pulpseg.io.folder import check_free
from pulpseg.learn.train import drawing, loop
from pulpseg.learn.train.own.label_files import Author
from pulpseg.learn.train.own.preparing import PATCHES_OF_A_TOOTH, Read, prepare, read_again
from pulpseg.learn.train.own.sources import find_sources
from pulpseg.learn.train.own.verdict import Performance, performance_of, simulated_scan
from pulpseg.learn.train.recipe import Recipe
from pulpseg.learn.train.specs import SPECS
from pulpseg.nn.model import Spec, load_network

FORMAT_VERSION = 1
FILE = "fine-tuning.json"
OWN_SLACK = 0.002  # of tooth Dice, by which it may fall on the held-out scans
SIMULATED_SLACK = 0.015  # likewise, on the simulated one


@dataclass(frozen=True)
class Report:
    training_scans: int
    held_out_scans: int
    held_out_labels: Author
    before: Performance
    after: Performance
    simulated_before: Performance
    simulated_after: Performance

    @property
    def worse(self) -> list[str]:
        own = self.after.lost_since(self.before, OWN_SLACK)
        old = self.simulated_after.lost_since(self.simulated_before, SIMULATED_SLACK)
        return [*(f"{fall} on the held-out scans" for fall in own), *(f"{fall} on the simulated one" for fall in old)]


def fine_tune(
    folder: Path,
    read: Read,
    networks: Sequence[str],
    recipe: Recipe,
    out: Path,
    device: str = "auto",
    workers: int = 0,
    progress: Progress = silent,
) -> tuple[Report, list[str]]:
    """Gives the report, and notices. Those name scans, so they are not stored with the model."""
    networks = [name for name in networks if name in PATCHES_OF_A_TOOTH]
    if not networks:
        raise InputError("--data fine-tunes the default method: --network takes volume, locator or refiner.")
    check_free(out, [FILE], overwrite=True)
    if (out / FILE).exists() or out.resolve().is_relative_to(folder.resolve()):
        raise InputError(f"{out} already holds a fine-tuned model, or lies among the scans. Choose a new folder.")
    specs = [load_network(name, recipe.start).spec for name in networks]
    # The patches show patients, so they never lie in the model's folder, which may be passed on.
    with tempfile.TemporaryDirectory(prefix="pulpseg-") as temporary:
        own = Path(temporary, "own")
        prepared = prepare(find_sources(folder), read, specs, recipe, own, device, progress)
        held = prepared.held_out
        if not prepared.learnt:
            raise InputError(
                f"Fine-tuning needs two scans with usable teeth, one to hold out. {folder} has {len(held)}."
            )
        recipe = _with_simulated(recipe, specs, Path(temporary, "simulated"), workers, progress)
        half = sum(weight for _, weight in recipe.samples)
        recipe = replace(recipe, samples=((own, half), *recipe.samples), own_data=prepared.digest)
        loop.train(networks, recipe, out, device, workers, progress)
        _keep_the_rest(recipe.start, networks, out)
        models, simulated = (recipe.start, out), simulated_scan()
        runs = [
            *((read_again(held, read), model) for model in models),
            *((iter([simulated]), model) for model in models),
        ]
        scores = [performance_of(*run, device) for run in track(runs, "Scoring before and after", progress)]
    author = next((kept.author for kept in held if kept.author is not Author.PERSON), Author.PERSON)
    report = Report(prepared.learnt, len(held), author, *scores)
    with replacing(out / FILE) as scratch:
        document = {"format_version": FORMAT_VERSION, **asdict(report), "worse": report.worse}
        scratch.write_text(json.dumps(document, indent=2) + "\n", encoding="utf-8")
    return report, prepared.notices


def _with_simulated(recipe: Recipe, specs: Sequence[Spec], folder: Path, workers: int, progress: Progress) -> Recipe:
    """With samples that keep the old skill: the folders that were given, or else patients drawn into `folder`."""
    if recipe.samples:
        return replace(recipe, patients=None)
    drawer = drawing.Drawer(folder, specs, recipe.seed, recipe.shapes, hold_out=False)
    drawing.draw(drawer, recipe.patients, None, workers, progress)
    return replace(recipe, samples=((folder, 1.0),))


def _keep_the_rest(start: Path | None, networks: Sequence[str], out: Path) -> None:
    """A network that is not trained now stays the start's, and does not fall back to the shipped one."""
    for name in set(SPECS) - set(networks):
        stored = load_network(name, start)
        if stored != load_network(name) and not (out / f"{name}.json").exists():
            (out / f"{name}.onnx").write_bytes(stored.weights)
            (out / f"{name}.json").write_text(stored.spec.to_json(), encoding="utf-8")
