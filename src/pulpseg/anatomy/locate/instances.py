"""Turn the locator's outputs into separate teeth.

Each voxel votes for its tooth's centre. The votes part teeth that touch, where a watershed alone would not; the
watershed then draws the borders, where votes alone would be ragged.
"""

from __future__ import annotations

from dataclasses import replace

import numpy as np
from scipy.special import expit, softmax
from skimage.feature import peak_local_max
from skimage.segmentation import watershed

from pulpseg.core.blur import blurred
from pulpseg.core.grid import Grid, unit
from pulpseg.core.masks import box_round, dilated, indices_of
from pulpseg.core.runs import Runs
from pulpseg.core.tooth import WHOLE_TOOTH_MM3, Located, tooth_pieces
from pulpseg.core.volume import Volume
from pulpseg.nn import channels

VOTE_BLUR_MM = 0.9
LEAST_VOTES_MM3 = 8.0
NEAREST_CENTRES_MM = 3.2  # lower incisors stand about 4.7 mm apart
SURE_VOTE_MM = 2.0
ALONG = 0.45  # how much a vote's miss along the tooth counts, against one across it
STACKED_MM = 4.5
JOINT_MM2 = 0.6
SMALLEST_TOOTH_MM3 = 40.0
CLEAR_CORE = 0.8


def separate(masks: np.ndarray, fields: np.ndarray, grid: Grid) -> list[Located]:
    half = grid.binned(2)
    tooth, core = masks[channels.TOOTH], masks[channels.CORE]
    cores = Volume(core, grid)
    voters = cores.binned(2 * float(grid.spacing_mm[0])).voxels > 0.5
    predicted = np.ascontiguousarray(fields[:, voters]).T
    votes = half.to_mm(indices_of(voters)) + predicted[:, channels.OFFSET] * channels.OFFSET_MM
    axes = unit(predicted[:, channels.CROWNWARD])
    centres = _centres(votes, axes, half)
    if not len(centres):
        return []
    misses = np.stack([_miss(votes - centre, axes) for centre in centres])
    owners = misses.argmin(axis=0) + 1
    markers = np.zeros(half.shape, np.int16)
    markers[voters] = owners * (misses.min(axis=0) < SURE_VOTE_MM)
    labels = _flooded(markers.repeat(2, axis=0).repeat(2, axis=1).repeat(2, axis=2), tooth, core)

    pieces = []
    for label, box in labels.boxes().items():
        own = predicted[owners == label]
        positions = softmax(own[:, channels.POSITION], axis=1).mean(axis=0)
        pieces.append(
            Located(
                Volume(tooth_pieces(labels.painted(box) == label, grid.voxel_mm3), grid.crop(box)),
                crownward=unit(own[:, channels.CROWNWARD].mean(axis=0)),
                upper=float(expit(own[:, channels.UPPER]).mean()),
                positions=positions,
                multi_rooted=bool(positions[5:].sum() > 0.5),
            )
        )
    return [found for found in _join_roots(pieces, cores) if _is_convincing(found, cores)]


def _flooded(markers: np.ndarray, tooth: np.ndarray, core: np.ndarray) -> Runs:
    """The markers within the cores, spread through the rest of the teeth."""
    solid = tooth > 0.5
    markers *= solid & (core > 0.5)
    # A marker with no free voxel beside it would only slow the search.
    contested = dilated(solid & (markers == 0)) & solid
    if box := box_round(contested):
        flooded = watershed(-(core[box] + tooth[box]), markers[box], mask=contested[box])
        np.maximum(markers[box], flooded, out=markers[box])
    return Runs.of(markers)


def _is_convincing(found: Located, core: Volume) -> bool:
    """Something too small for a whole tooth, such as a root left behind, must have a clear core."""
    if found.volume_mm3 >= WHOLE_TOOTH_MM3:
        return True
    return found.volume_mm3 >= SMALLEST_TOOTH_MM3 and bool(np.percentile(core.at(found.points_mm), 80) > CLEAR_CORE)


def _join_roots(pieces: list[Located], core: Volume) -> list[Located]:
    """The end of a long root is too far from its crown to vote well, and may gather a centre of its own."""
    teeth: list[Located] = []
    for piece in sorted(pieces, key=lambda piece: -len(piece.points_mm)):
        for i, tooth in enumerate(teeth):
            offset = piece.centre_mm - tooth.centre_mm
            along = abs(offset @ tooth.crownward)
            share = len(piece.points_mm) / len(tooth.points_mm)
            in_line = STACKED_MM < along < 4 * STACKED_MM and offset @ offset < 1.6 * along**2
            # Two teeth that bite together face each other, and a buried tooth is no small part of its neighbour.
            if in_line and share < (0.4 if piece.crownward @ tooth.crownward > 0 else 0.15):
                box = core.grid.box_of(np.concatenate([piece.points_mm, tooth.points_mm]), 0)
                assert box is not None
                part = core.crop(box)
                a, b = (found.mask.resample(part.grid, nearest=True) > 0 for found in (piece, tooth))
                solid = part.voxels > 0.5
                if (dilated(a & solid) & b & solid).sum() * part.grid.spacing_mm[0] ** 2 >= JOINT_MM2:
                    teeth[i] = replace(tooth, mask=Volume(a | b, part.grid))
                    break
        else:
            teeth.append(piece)
    return teeth


def _miss(offsets: np.ndarray, axes: np.ndarray) -> np.ndarray:
    along = (offsets * axes).sum(axis=-1)
    return np.sqrt(np.maximum((offsets**2).sum(axis=-1) - (1 - ALONG**2) * along**2, 0))


def _centres(votes: np.ndarray, axes: np.ndarray, grid: Grid) -> np.ndarray:
    """The places where votes gather, strongest first."""
    tally = np.zeros(grid.shape, np.float32)
    np.add.at(tally, tuple(np.clip(np.rint(grid.to_index(votes)).astype(int), 0, np.array(grid.shape) - 1).T), 1)
    tally = blurred(tally, VOTE_BLUR_MM / grid.spacing_mm)
    centres: list[np.ndarray] = []
    for peak in grid.to_mm(peak_local_max(tally, threshold_abs=0.3, exclude_border=False)):
        near = np.linalg.norm(votes - peak, axis=1) < SURE_VOTE_MM
        if near.sum() * grid.voxel_mm3 >= LEAST_VOTES_MM3:
            centre, axis = votes[near].mean(axis=0), unit(axes[near].mean(axis=0))
            if all(_miss(other - centre, axis) > NEAREST_CENTRES_MM for other in centres):
                centres.append(centre)
    return np.array(centres)
