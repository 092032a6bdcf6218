"""Check a user's folder, learn from most of it beside simulated patients, and score the rest before and after."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import numpy as np

from pulpseg.annotate.annotation import annotate
from pulpseg.core.errors import InputError, NoTeethError
from pulpseg.core.model import METHODS, load_network
from pulpseg.core.progress import Progress, silent, track
from pulpseg.core.volume import Volume
from pulpseg.io.atomic import replacing
from pulpseg.io.folder import check_free
from pulpseg.training import loop
from pulpseg.training.own.cases import Case, Source, find_sources
from pulpseg.training.own.patches import Cutter
from pulpseg.training.own.verdict import Standing, simulated_case, standing
from pulpseg.training.patients import Sample
from pulpseg.training.recipe import Recipe

FORMAT_VERSION = 1
FILE = "fine-tuning.json"
MOST_HELD_OUT = 4
PATCHES = {"locator": 480, "refiner": 960}  # at most, in all: about 1 GB each
PATCHES_OF_A_TOOTH = {"locator": 3, "refiner": 6}
MOST_FAULTS = 10
OWN_SLACK, SIMULATED_SLACK = 0.002, 0.015  # of tooth Dice
Read = Callable[[Source], Case | Volume]


@dataclass(frozen=True)
class Report:
    training_scans: int
    held_out_scans: int
    held_out_labels: str  # "own" or "level set"
    before: Standing
    after: Standing
    simulated_before: Standing
    simulated_after: Standing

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
    if not set(networks) <= set(METHODS["volume"]):
        raise InputError("--data fine-tunes the default method: --network takes volume, locator or refiner.")
    check_free(out, [FILE], overwrite=True)
    if (out / FILE).exists() or out.resolve().is_relative_to(folder.resolve()):
        raise InputError(f"{out} already holds a fine-tuned model, or lies among the scans. Choose a new folder.")
    specs = [load_network(name, recipe.start).spec for name in networks]
    sources, labelled, notices = _checked(find_sources(folder), read, progress)
    rng = np.random.default_rng(recipe.seed)
    # A person's labels are the only ones that can show the level set's errors, so they are held out first.
    order = sorted((sources[i] for i in rng.permutation(len(sources))), key=lambda source: source not in labelled)
    wanted = min(max(round((len(labelled) or len(sources)) / 4), 1), MOST_HELD_OUT)
    held: list[Case] = []
    samples: dict[str, list[Sample]] = {name: [] for name in networks}
    learnt = 0
    for source in track(order, "Preparing the scans", progress):
        case = _labelled(read(source), recipe.start, device)
        if case is None or not (cutter := Cutter(case)).teeth:
            notices.append(f"{source.name} has no tooth that can be trusted, and was left out.")
        elif len(held) < wanted:
            held.append(case)
            notices.append(f"{source.name} was held out.")
        else:
            learnt += 1
            for spec in specs:
                most = -(-PATCHES[spec.name] // (len(order) - wanted))
                count = min(PATCHES_OF_A_TOOTH[spec.name] * len(cutter.teeth), most)
                samples[spec.name] += [cutter.patch(rng, spec) for _ in range(count)]
    if not learnt:
        raise InputError(f"Fine-tuning needs two scans with usable teeth, one to hold out. {folder} has {len(held)}.")

    digest = hashlib.sha256(b"".join(s["masks"][0].tobytes() for own in samples.values() for s in own)).hexdigest()
    loop.train(networks, replace(recipe, own_data=digest[:16]), out, device, workers, progress, samples)
    _keep_the_rest(recipe.start, networks, out)
    runs = [(cases, model) for cases in (held, [simulated_case()]) for model in (recipe.start, out)]
    scores = [standing(*run, device) for run in track(runs, "Scoring before and after", progress)]
    report = Report(learnt, len(held), "level set" if any(case.automatic for case in held) else "own", *scores)
    with replacing(out / FILE) as scratch:
        document = {"format_version": FORMAT_VERSION, **asdict(report), "worse": report.worse}
        scratch.write_text(json.dumps(document, indent=2) + "\n", encoding="utf-8")
    return report, notices


def _checked(sources: list[Source], read: Read, progress: Progress) -> tuple[list[Source], set[Source], list[str]]:
    """Read everything once, so that a bad file is named now. Gives too the sources that a person labelled."""
    faults, labelled = [], set()
    notices: list[str] = []
    for source in track(sources, "Checking the scans", progress):
        try:
            case = read(source)
        except InputError as error:
            faults.append(str(error))
            if len(faults) == MOST_FAULTS:
                break
            continue
        if isinstance(case, Case):
            notices += case.notices
            labelled |= {source} if case.trusted and not case.automatic else set()
    if faults:
        raise InputError("\n".join(faults))
    if len(sources) < 2:
        raise InputError(f"Fine-tuning needs at least two scans, one to hold out, but --data holds {len(sources)}.")
    return sources, labelled, [*dict.fromkeys(notices)]


def _labelled(read: Case | Volume, model: Path | None, device: str) -> Case | None:
    """None if there is no tooth to trust."""
    if isinstance(read, Volume):
        try:
            made = annotate(read, model, device)
        except NoTeethError:
            return None
        read = Case(read, made.labels, made.trusted, automatic=True)
    return read if read.trusted else None


def _keep_the_rest(start: Path | None, networks: Sequence[str], out: Path) -> None:
    """A network that is not trained now stays the start's, and does not fall back to the shipped one."""
    for name in set(METHODS["volume"]) - set(networks):
        stored = load_network(name, start)
        if stored != load_network(name) and not (out / f"{name}.json").exists():
            (out / f"{name}.onnx").write_bytes(stored.weights)
            (out / f"{name}.json").write_text(stored.spec.to_json(), encoding="utf-8")
