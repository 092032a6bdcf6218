"""Score the whole pipeline on the frozen simulated sets, canal by canal against the simulator's own curves.

python benchmarks/accuracy.py CACHE fields|retreatment [--part test] [--voxel MM] [--count N] [--method M] [--model DIR]

CACHE keeps the simulated scans for the next run.
"""

import argparse
from collections import defaultdict
from pathlib import Path

import frozen
import numpy as np
from canal_truth import TrueCanal, finely
from scipy.spatial import KDTree

import pulpseg
from pulpseg.core.notation import PULP_OFFSET, whole_teeth
from pulpseg.io.scan import Scan
from pulpseg.learn.evaluate.canals import Traced, score_canals
from pulpseg.learn.evaluate.overlap import score

WIDE_MM, AT_MM, NEAR_MM = 0.3, 2.0, 1.0
WRONG_TOOTH, WRONG_PULP = 0.93, 0.75  # a Dice below either
CONFIDENCES = ((0.1, 0.5), (0.5, 0.7), (0.7, 0.9), (0.9, 1.01))
DOUBTS = {pulpseg.Flag.OUTLINE_DOUBTFUL, pulpseg.Flag.LENGTH_DOUBTFUL, pulpseg.Flag.NO_PULP_SEEN}


def true_canals(record):
    """Each with its short diameter 2 mm from the foramen."""
    canals = []
    for canal in record["canals"]:
        points, short = np.array(canal["centreline_lps_mm"]), 2 * np.min(canal["radii_mm"], axis=1)
        along = np.r_[0, np.linalg.norm(np.diff(points, axis=0), axis=1).cumsum()]
        canals.append((Traced(canal["name"], points, short > 0.05), np.interp(along[-1] - AT_MM, along, short)))
    return canals


def whole_in_field(simulated):
    """The records of the teeth that lie 1.5 mm inside the cylinder."""
    labels, teeth = simulated.labels, whole_teeth(simulated.labels.voxels[::2, ::2, ::2])
    half = (np.array(labels.grid.shape) - 1) / 2
    for record in simulated.record["teeth"]:
        places = (2 * np.argwhere(teeth == record["label"]) - half) * labels.grid.spacing_mm
        reach = np.maximum(np.abs(places[:, 0]), np.hypot(places[:, 1], places[:, 2])).max(initial=0)
        if 0 < reach < half[0] * labels.grid.spacing_mm[0] - 1.5:
            yield record


def score_field(simulated, result, scores) -> None:
    matches = {match.true_label: match for match in score(result.labels.voxels, simulated.labels.voxels).matches}
    sizes = [
        np.bincount(labels.voxels[labels.voxels > 0], minlength=400) for labels in (result.labels, simulated.labels)
    ]
    for record in whole_in_field(simulated):
        match, truth = matches.get(record["label"]), true_canals(record)
        tooth = next((tooth for tooth in result.teeth if match and tooth.label == match.label), None)
        ours = [*map(Traced.of, tooth.canals)] if tooth else []
        canals = score_canals(ours, [canal for canal, _ in truth])
        scores["Teeth found"].append(bool(match))
        scores["Canals invented"] += [True] * canals.invented + [False] * (len(ours) - canals.invented)
        for (canal, short), end in zip(truth, canals.to_foramen_mm, strict=True):
            scores["Canals found"].append(end is not None)
            scores["MB2 found"] += [end is not None] * (canal.name == "MB2")
            scores["Wide canals traced to the foramen"] += [end is not None and end <= NEAR_MM] * bool(short >= WIDE_MM)
            scores["Wide canals found"] += [end is not None] * bool(short >= WIDE_MM)
            scores["To the foramen, mm"] += [end] * (end is not None)
            # Not the ends of a shut stretch, where the chamber or the lumen may be a little out.
            shut = canal.points_mm[
                KDTree(np.vstack([canal.points_mm[:1], canal.lumen_mm])).query(canal.points_mm)[0] > 1
            ]
            if tooth and len(shut):
                scores["Shut canals drawn open"].append(bool((tooth.refined.pulp.at(shut) > 0.5).mean() > 0.5))
        if tooth:
            score_types(tooth, record, canals.matches, scores)
            score_confidences(tooth, [canal for canal, _ in truth], scores)
            score_measures(tooth, record, canals.matches, scores)
            kind = "multi" if len(record["roots"]) > 1 or "molar" in record["type"].split() else "single"
            scores["Numbered"].append(match.numbered)
            scores[f"Tooth Dice, {kind}-rooted"].append(match.tooth_dice)
            scores[f"Pulp Dice, {kind}-rooted"].append(match.pulp_dice)
            scores["Centreline Dice"] += [canals.centreline_dice] * (canals.centreline_dice is not None)
            if true_size := sizes[1][record["label"] + PULP_OFFSET] * simulated.labels.grid.voxel_mm3:
                scores["Pulp volume bias"].append((tooth.pulp_volume_mm3 or 0) / true_size - 1)
            wrong = match.tooth_dice < WRONG_TOOTH or match.pulp_dice < WRONG_PULP
            scores[f"Doubted, of the {'wrong' if wrong else 'right'} teeth"].append(bool(DOUBTS & {*tooth.flags}))


def score_types(tooth, record, matches, scores) -> None:
    for root in (root for root in record["roots"] if root["vertucci"]):
        own = {i for i, canal in enumerate(record["canals"]) if canal["root"] == root["name"]}
        names = [canal.root for canal, match in zip(tooth.canals, matches, strict=True) if match in own]
        given = next((ours.vertucci for ours in tooth.roots if ours.name in names), None)
        kind = "one canal" if len(own) == 1 else "several canals"
        scores[f"Roots with {kind} rightly typed"].append(given == root["vertucci"])
        scores[f"Roots with {kind} wrongly typed"].append(given not in (None, root["vertucci"]))
        if given != root["vertucci"]:
            reasons = [str(ours.not_measured.get("vertucci", "")) for ours in tooth.roots if ours.name in names]
            print(f"{tooth.label} {root['name']}: {root['vertucci']} read as {given}", *reasons, *tooth.flags)


def all_shown(tooth) -> list[Traced]:
    """A possible canal says where to look, so all of it counts."""
    lines = [(canal.name, canal.centreline.points_lps_mm) for canal in tooth.possible_canals]
    return [*map(Traced.of, tooth.canals), *(Traced(name, line, np.ones(len(line), bool)) for name, line in lines)]


def score_confidences(tooth, truth, scores) -> None:
    matches = score_canals(all_shown(tooth), truth).matches
    for canal, match in zip((*tooth.canals, *tooth.possible_canals), matches, strict=True):
        for low, high in CONFIDENCES:
            scores[f"Real, at a confidence of {low} to {high:.1f}"] += [match is not None] * (
                low <= canal.confidence < high
            )


def score_measures(tooth, record, matches, scores) -> None:
    cusps = np.array([*record["cusps_lps_mm"].values()])
    for canal, match in zip(tooth.canals, matches, strict=True):
        if match is None:
            continue
        true = TrueCanal(finely(np.array(record["canals"][match]["centreline_lps_mm"])))
        scores["Working lengths given"].append(canal.working_length_mm is not None)
        if canal.working_length_mm is not None and len(cusps):  # a remnant has none
            cusp = cusps[np.linalg.norm(cusps - canal.reference_lps_mm, axis=1).argmin()]
            scores["Error of working length, mm"].append(abs(canal.working_length_mm - true.working_length(cusp)))
        if canal.schneider_deg is not None:
            scores["Error of angle, degrees"].append(abs(canal.schneider_deg - true.schneider))


def score_retreatment(simulated, result, scores) -> None:
    record = next(record for record in simulated.record["teeth"] if record["number"] == 16)
    truth = [canal for canal, _ in true_canals(record)]
    tooth = min(result.teeth, key=lambda tooth: np.linalg.norm(tooth.centre_mm - truth[0].points_mm[0]))
    counted, shown = score_canals([*map(Traced.of, tooth.canals)], truth), score_canals(all_shown(tooth), truth)
    second = next((i for i, canal in enumerate(truth) if canal.name == "MB2"), None)
    if second is None:
        scores["With no MB2: a false canal counted"].append(counted.invented > 0)
        scores["With no MB2: a possible canal shown"].append(bool(tooth.possible_canals))
    else:
        scores["MB2 counted"].append(second in counted.matches)
        scores["MB2 counted or possible"].append(second in shown.matches)
    score_confidences(tooth, truth, scores)


def report(scores) -> None:
    for name, values in sorted(scores.items()):
        if values and isinstance(values[0], bool):
            print(f"| {name} | {np.mean(values):.1%} | {sum(values)} of {len(values)} |")
        elif values:
            median, highest = np.percentile(values, [50, 95])
            print(f"| {name} | mean {np.mean(values):.3f}, median {median:.3f}, p95 {highest:.2f} | {len(values)} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cache", type=Path)
    parser.add_argument("set", choices=["fields", "retreatment"])
    parser.add_argument("--part", default="test", choices=frozen.FIRST_SEEDS)
    parser.add_argument("--voxel", type=float, default=0.16)
    parser.add_argument("--count", type=int)
    parser.add_argument("--method", default="volume")
    parser.add_argument("--model")
    options = parser.parse_args()
    draw, judge, count = {
        "fields": (frozen.field, score_field, 10),
        "retreatment": (frozen.retreatment, score_retreatment, 100),
    }[options.set]
    scores = defaultdict(list)
    for index in range(options.count or count):
        simulated = frozen.cached(options.cache, draw, index, options.voxel, options.part)
        result = pulpseg.segment(Scan(simulated.scan, "simulated"), method=options.method, model=options.model)
        judge(simulated, result, scores)
    report(scores)
