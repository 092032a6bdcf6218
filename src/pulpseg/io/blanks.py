"""Parts of a scan that show nothing: padding round the field, and slices that were lost."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from scipy import ndimage

from pulpseg.core.errors import InputError

FULL = 0.1  # the share of a slice that shows something, if its neighbour cannot well be blank


def at_border(mask: np.ndarray) -> np.ndarray:
    pieces, count = ndimage.label(mask)
    outer = np.zeros(count + 1, bool)
    outer[pieces[[0, -1]]] = outer[pieces[:, [0, -1]]] = True
    return np.asarray(outer[pieces] & mask)


def check_slices(voxels: np.ndarray, names: Sequence[str]) -> None:
    """Blank slices are usual at a scan's ends, but not between full ones."""
    shown = np.flatnonzero([(plane[::8] != plane.flat[0]).any() or np.ptp(plane) > 0 for plane in voxels])
    if not len(shown) and np.ptp(voxels[:, 0, 0]) == 0:
        raise InputError(f"{names[0]} and the other slices decode to one constant value. Export the scan again.")
    for gap in np.flatnonzero(np.diff(shown) > 1):
        before, after = shown[gap : gap + 2]
        if all((voxels[k] != voxels[k].flat[0]).mean() > FULL for k in (before, after)):
            raise InputError(
                f"{names[before + 1]} decodes to one constant value, though the slices round it do not. "
                "Copy or export the scan again."
            )


def darken_padding(voxels: np.ndarray, lowest: float, highest: float) -> bool:
    """Padding that no header declares, in place. It would pass for metal if it is the scan's brightest value."""
    if not (voxels[np.ix_(*[[0, -1]] * 3)] == highest).all():
        return False
    for plane in voxels:
        plane[at_border(plane == highest)] = lowest
    return True
