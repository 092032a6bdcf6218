"""Refuse a scan whose anatomy contradicts its spacing or orientation, and name what would fit."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pulpseg.anatomy.flags import are_extracted
from pulpseg.anatomy.levels import Levels, estimate_levels
from pulpseg.anatomy.locate import Locator
from pulpseg.anatomy.locate.posture import SAME, UPRIGHT, UPSIDE_DOWN, fit, moved, upright_score, usual_length_mm
from pulpseg.anatomy.locate.survey import dense_points
from pulpseg.anatomy.locate.volume import VolumeLocator
from pulpseg.core.errors import InputError, NoArchError, NoTeethError, PulpsegError
from pulpseg.core.grid import Grid, affine_from
from pulpseg.core.progress import Progress, silent
from pulpseg.core.tooth import WHOLE_TOOTH_MM3, Located
from pulpseg.core.volume import Volume
from pulpseg.io.geometry import COARSEST_VOXEL_MM, WIDEST_FIELD_MM, check_size, orientation_of, same_sizes, sizes_text

LEAST_TEETH = 4
# Log-likelihoods.
CLEAR = 5.0  # by which another posture must win for the scan to be refused
SUSPECT = 1.0  # by which the header's posture must win for the numbers to be sure
SENSIBLE = 5.8  # what each tooth scores in a row that makes sense
SENSELESS = 1.5  # and the most that it scores among lumps that lie by chance
CONVINCING = 2.8  # by which a whole row must beat a sensible one, to overrule the header
USUAL_MM, POSSIBLE_MM, EXTRACTED_MM = 21.0, (16.5, 26.5), (9.5, 33.0)
LARGEST_EXTRACTED_MM3 = 2600.0
SCALES = (0.6, 0.67, 0.75, 1.33, 1.5, 1.7)
VOXELS_MM = (0.08, 0.11, 0.15, 0.2, 0.28, 0.4, 0.55)
ON_ITS_SIDE = (np.array([[0.0, 0, 1], [0, 1, 0], [-1, 0, 0]]), np.array([[1.0, 0, 0], [0, 0, 1], [0, -1, 0]]))
FIELD_MM = (15.0, 300.0)
LYING = 0.5  # the cosine of a tooth with the vertical
THICK = 1.2  # times a pixel's size, from which slices count as thick
SAMPLE_MM = 26.0  # to each side of the brightest place
MAYBE_UPSIDE_DOWN = "The scan may be upside down, but shows too few teeth to be sure. Check which jaw is which."
OVERRULE = "If you are sure that the geometry is right, pass --trust-geometry."


class Finds(NamedTuple):
    located: list[Located]
    levels: Levels
    extracted: bool
    maybe_upside_down: bool
    judged: list[Located]  # the judge's teeth, if another locator found these


def locate_checked(
    scan: Volume, locator: Locator, judge: VolumeLocator, progress: Progress, trust_geometry: bool = False
) -> Finds:
    try:
        check_size(scan.grid)
        first = estimate_levels(scan)
    except PulpsegError:
        if not trust_geometry and not _is_merely_coarse(scan, judge):
            check_other_geometries(scan, judge)
        raise
    located, levels = judge(scan, first, progress)
    extracted = bool(located) and are_extracted(scan, levels, located)
    unsure = not trust_geometry and check_anatomy(scan, located, extracted, judge)
    judged = []
    if judge is not locator:
        if extracted:  # teeth that are set in a row are no arch, and must not be numbered as one
            raise NoArchError
        judged = located
        located, levels = locator(scan, first, progress)
    if not located:
        raise NoTeethError("No tooth was found in the scan. If it shows teeth, check its geometry with `pulpseg info`.")
    return Finds(located, levels, extracted, unsure, judged)


def _is_merely_coarse(scan: Volume, locator: VolumeLocator) -> bool:
    """Whether a scan of large voxels shows teeth of a possible size as it is, so that its header is right."""
    if scan.grid.spacing_mm.max() <= COARSEST_VOXEL_MM or _field_mm(scan.grid) > WIDEST_FIELD_MM:
        return False
    if _has_thick_slices(scan.grid):
        return True
    teeth, extracted = _sample(scan, SAME, locator)
    if not extracted and len(teeth) < LEAST_TEETH:  # they may be pieces of one that is far too large
        return False
    return POSSIBLE_MM[0] <= usual_length_mm(teeth) <= POSSIBLE_MM[1] and _is_possible_alone(teeth)


def _has_thick_slices(grid: Grid) -> bool:
    """Such a header was filled in with care, and its teeth look odd because they are blurred."""
    finest, coarsest = grid.spacing_mm.min(), grid.spacing_mm.max()
    return bool(coarsest > max(VOXELS_MM[-1], THICK * finest) and finest <= COARSEST_VOXEL_MM)


def _field_mm(grid: Grid) -> float:
    return float((grid.spacing_mm * grid.shape).max())


def check_anatomy(scan: Volume, located: Sequence[Located], extracted: bool, locator: VolumeLocator) -> bool:
    """Raises `InputError`. Gives whether the scan may be upside down, with too few teeth to be sure."""
    teeth = [tooth for tooth in located if tooth.volume_mm3 >= WHOLE_TOOTH_MM3]
    if extracted or len(teeth) < LEAST_TEETH:
        # An extracted tooth may be broken, but a few short ones in bone may be all that shows of a shrunken jaw.
        if not teeth or not _is_possible_alone(teeth) or (not extracted and usual_length_mm(teeth) < POSSIBLE_MM[0]):
            check_other_geometries(scan, locator)
        return not extracted and upright_score(moved(teeth, UPSIDE_DOWN)) > upright_score(teeth) - SUSPECT
    own, yaw = fit(teeth)
    scores = [own, fit(moved(teeth, UPSIDE_DOWN), [-yaw])[0]]
    if max(scores) < SENSIBLE * len(teeth):
        scores += [fit(moved(teeth, matrix))[0] for matrix in UPRIGHT[2:]]
    best, turn = max(scores), UPRIGHT[int(np.argmax(scores))]
    length = usual_length_mm(teeth)
    if not POSSIBLE_MM[0] <= length <= POSSIBLE_MM[1]:
        nearer = [scale for scale in SCALES if (scale > 1) == (length < USUAL_MM)]
        score, scale = max((fit(moved(teeth, scale * turn))[0], scale) for scale in nearer)
        if score > max(best + CLEAR, SENSIBLE * len(teeth)):
            raise _wrong_spacing(scan.grid, scale)
    if best < SENSIBLE * len(teeth) or length < EXTRACTED_MM[0]:
        check_other_geometries(scan, locator, best / len(teeth))
    lying = np.median([abs(tooth.crownward[2]) for tooth in teeth]) < LYING
    if not lying and own + CLEAR < best < SENSELESS * len(teeth):
        raise NoTeethError(
            "No tooth was found: what is dense in the scan forms no row of teeth, however it is turned. "
            f"If it shows teeth, check its geometry with `pulpseg info`. {OVERRULE}"
        )
    if lying or own + CLEAR < best < (SENSIBLE - 1) * len(teeth):
        raise InputError(
            f"Read as {orientation_of(scan.grid)}, the teeth do not stand as a patient's do, and no other orientation "
            f"was found to fit. Check `pulpseg info` against the scanner, and give --orientation. {OVERRULE}"
        )
    if best > own + CLEAR:
        raise _wrong_orientation(scan.grid, turn)
    return max(scores[1:]) > own - SUSPECT


def check_other_geometries(scan: Volume, locator: VolumeLocator, own: float = 0.0) -> None:
    """Look for teeth again at other voxel sizes, and with the scan on its side. This takes some seconds.

    `own` is what each tooth scores as the scan stands.
    """
    voxel_mm = scan.grid.voxel_mm3 ** (1 / 3)
    sizes = () if _has_thick_slices(scan.grid) else VOXELS_MM
    trials = [*(mm / voxel_mm * SAME for mm in sizes if not 0.8 < mm / voxel_mm < 1.25), *ON_ITS_SIDE]
    found = []
    for trial in trials:
        if not FIELD_MM[0] < np.abs(trial).max() * _field_mm(scan.grid) < FIELD_MM[1]:
            continue
        teeth, extracted = _sample(scan, trial, locator)
        if not extracted and len(teeth) >= LEAST_TEETH and not trial[2, 2]:
            # The locator sees best when the patient faces the front.
            trial = max(UPRIGHT, key=lambda turn: fit(moved(teeth, turn))[0]) @ trial
            teeth, extracted = _sample(scan, trial, locator)
        if not teeth or not POSSIBLE_MM[0] <= (length := usual_length_mm(teeth)) <= POSSIBLE_MM[1]:
            continue
        if extracted and len(teeth) == 1 and trial[2, 2]:
            found.append((-abs(length - USUAL_MM), trial, length))
        elif not extracted and len(teeth) >= LEAST_TEETH:
            score = max(fit(moved(teeth, turn))[0] for turn in UPRIGHT[:2])
            # Each tooth counts by how far it beats a senseless row, so that pieces of teeth do not add up.
            surplus = score - SENSIBLE * len(teeth)
            if surplus > CONVINCING and score / len(teeth) > own + 1.5:
                found.append((surplus, trial, length))
    if found:
        _, matrix, length = max(found, key=lambda trial: trial[0])
        scale = float(np.cbrt(np.linalg.det(matrix)))
        raise (
            _wrong_orientation(scan.grid, matrix)
            if np.isclose(scale, 1)
            else _wrong_spacing(scan.grid, scale * USUAL_MM / length)
        )


def _is_possible_alone(teeth: Sequence[Located]) -> bool:
    largest = max(teeth, key=lambda tooth: tooth.volume_mm3)
    return largest.volume_mm3 < LARGEST_EXTRACTED_MM3 and EXTRACTED_MM[0] < usual_length_mm([largest]) < EXTRACTED_MM[1]


def _sample(scan: Volume, matrix: np.ndarray, locator: VolumeLocator) -> tuple[list[Located], bool]:
    """The teeth round the scan's brightest place, and whether they stand in no bone."""
    scan = Volume(scan.voxels, scan.grid.moved(affine_from(matrix, 0)))
    try:
        levels = estimate_levels(scan)
    except NoTeethError:
        return [], False
    for centre in dense_points(scan, levels)[0][:1]:
        part = scan.crop(scan.grid.box_of([centre - SAMPLE_MM, centre + SAMPLE_MM]) or ())
        located, levels = locator(part, levels, silent)
        if teeth := [tooth for tooth in located if tooth.volume_mm3 >= WHOLE_TOOTH_MM3]:
            return teeth, are_extracted(part, levels, teeth)
    return [], False


def _wrong_spacing(grid: Grid, scale: float) -> InputError:
    sizes = grid.spacing_mm[::-1]
    sizes = sizes[:1] if same_sizes(sizes, sizes[0]) else sizes
    fitting = ",".join(f"{size:.2g}" for size in sizes * scale)
    return InputError(
        f"With voxels of {sizes_text(sizes)} the teeth would be impossibly {'small' if scale > 1 else 'large'}. About "
        f"--spacing {fitting} would fit. Take the exact value from the scanner, as every length depends "
        f"on it. {OVERRULE}"
    )


def _wrong_orientation(grid: Grid, turn: np.ndarray) -> InputError:
    faults = {"upside down": turn[2, 2] < 0, "back to front": turn[1, 1] < 0}
    fault = " and ".join(name for name, true in faults.items() if true) if turn.diagonal().all() else "turned sideways"
    turned, mirrored = (orientation_of(grid.moved(affine_from(m, 0))) for m in (turn, np.diag([-1, 1, 1]) @ turn))
    return InputError(
        f"Read as {orientation_of(grid)}, the teeth lie {fault}. --orientation {turned} fits if the volume was turned "
        f"round (as in the ToothFairy sets), and --orientation {mirrored} if it was mirrored (as by reversing its "
        f"slices). The two differ in left and right, which no program can tell apart. Run one, and find a filling or "
        f"a missing tooth whose side you know: if the report has it on the other side, use the other. {OVERRULE}"
    )
