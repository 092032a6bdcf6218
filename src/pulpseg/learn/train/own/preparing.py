"""Turn a user's scans into a folder of samples, one scan at a time, so that memory sets no limit."""

from __future__ import annotations

import hashlib
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from pulpseg.core.errors import InputError, NoTeethError
from pulpseg.core.progress import Progress, track
from pulpseg.core.volume import LabelMap, Volume
from pulpseg.learn.gou.annotation import annotate
from pulpseg.learn.tasks import TASKS
from pulpseg.learn.train.own.label_files import Author
from pulpseg.learn.train.own.patches import PatchSampler
from pulpseg.learn.train.own.sources import LabelledScan, Source
from pulpseg.learn.train.recipe import Recipe
from pulpseg.learn.train.samples import path_of, write_samples
from pulpseg.nn.model import Spec

PATCHES_OF_A_TOOTH = {"locator": 3, "refiner": 6}  # for each network that can be fine-tuned
HELD_OUT_SHARE = 0.25  # of the scans
VALIDATION_PATCHES = 16  # of a held-out scan
MOST_FAULTS = 10  # that are listed
Read = Callable[[Source], LabelledScan | Volume]


@dataclass(frozen=True)
class HeldOut:
    source: Source
    trusted: frozenset[int]
    author: Author
    annotation: Path  # of its labels, if the scan came with none


@dataclass
class Prepared:
    learnt: int = 0  # scans
    held_out: list[HeldOut] = field(default_factory=list)
    digest: str = ""  # of the patches to learn from
    notices: list[str] = field(default_factory=list)


def check(sources: Sequence[Source], read: Read, progress: Progress) -> tuple[set[Source], list[str]]:
    """Read everything once, so that a bad file is named now. Gives the sources that a person labelled, and notices."""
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
        if isinstance(case, LabelledScan):
            notices += case.notices
            labelled |= {source} if case.trusted and not case.automatic else set()
    if faults:
        raise InputError("\n".join(faults))
    if len(sources) < 2:
        raise InputError(f"Fine-tuning needs at least two scans, one to hold out, but --data holds {len(sources)}.")
    return labelled, [*dict.fromkeys(notices)]


def prepare(
    sources: Sequence[Source],
    read: Read,
    specs: Sequence[Spec],
    recipe: Recipe,
    folder: Path,
    device: str,
    progress: Progress,
) -> Prepared:
    """Check the scans, hold some out, and write patches of all into `folder`."""
    labelled, notices = check(sources, read, progress)
    prepared, digest = Prepared(notices=notices), hashlib.sha256()
    rng = np.random.default_rng(recipe.seed)
    # A person's labels are the only ones that can show the others' errors, so they are held out first.
    order = sorted((sources[i] for i in rng.permutation(len(sources))), key=lambda source: source not in labelled)
    wanted = max(round(HELD_OUT_SHARE * (len(labelled) or len(sources))), 1)
    for number, source in enumerate(track(order, "Preparing the scans", progress)):
        case = _labelled(read(source), recipe.start, device)
        if case is None or not (sampler := PatchSampler(case)).teeth:
            notices.append(f"{source.name} has no tooth that can be trusted, and was left out.")
            continue
        name = f"{number:06}"  # a scan's own name may be a person's
        held_out = len(prepared.held_out) < wanted
        for spec in specs:
            useful = VALIDATION_PATCHES if held_out else _patches_seen(spec, recipe) / (len(order) - wanted)
            count = math.ceil(min(PATCHES_OF_A_TOOTH[spec.name] * len(sampler.teeth), useful))
            patches = [sampler.patch(rng, spec) for _ in range(count)]
            write_samples(path_of(folder, spec.name, name, held_out), patches, spec)
            for patch in patches:
                digest.update(patch["masks"][0].tobytes())
        if held_out:
            kept = HeldOut(source, case.trusted, case.author, folder / f"{name}.npz")
            if source.labels is None:
                np.savez_compressed(kept.annotation, labels=case.labels.voxels)
            prepared.held_out.append(kept)
            notices.append(f"{source.name} was held out.")
        else:
            prepared.learnt += 1
    prepared.digest = digest.hexdigest()[:16]
    return prepared


def read_again(held_out: Sequence[HeldOut], read: Read) -> Iterator[LabelledScan]:
    for kept in held_out:
        case = read(kept.source)
        if isinstance(case, Volume):
            with np.load(kept.annotation) as arrays:
                case = LabelledScan(case, LabelMap(arrays["labels"], case.grid), kept.trusted, kept.author)
        yield case


def _patches_seen(spec: Spec, recipe: Recipe) -> float:
    """By the whole run. More than these would be cut for nothing."""
    return recipe.steps * (recipe.batch or TASKS[spec.name].batch_size) if recipe.steps else math.inf


def _labelled(read: LabelledScan | Volume, model: Path | None, device: str) -> LabelledScan | None:
    """None if there is no tooth to trust."""
    if isinstance(read, Volume):
        try:
            made = annotate(read, model, device)
        except NoTeethError:
            return None
        read = LabelledScan(read, made.labels, made.trusted, Author.LEVEL_SET)
    return read if read.trusted else None
