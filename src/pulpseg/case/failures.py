"""A fault in one tooth costs that tooth, not the mouth."""

from __future__ import annotations

import traceback
import warnings
from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from pulpseg.core.anatomy import Anatomy
from pulpseg.core.canal_graph import Course
from pulpseg.core.measures import Reason
from pulpseg.core.tooth import Tooth
from pulpseg.measure.interior import INTERIOR, measure_interior, named_courses
from pulpseg.measure.surroundings import with_surroundings

SURFACES = ("surface_mm2", "pulp_surface_mm2")


def warn_of(error: Exception) -> None:
    """The trace is for a bug report. It names this computer's folders, so it stays out of the result."""
    trace = "".join(traceback.format_exception(error))
    warnings.warn(f"pulpseg failed on one tooth, and goes on:\n{trace}", RuntimeWarning, stacklevel=2)


def with_interior(tooth: Tooth, centres: Mapping[int, np.ndarray], voxel_mm: float, bur_mm: float) -> Tooth:
    """With its canals traced and measured or, if that fails, with its outline and size alone."""
    try:
        return measure_interior(tooth, centres, voxel_mm, bur_mm)
    except Exception as error:
        warn_of(error)
        return replace(tooth, not_measured=tooth.not_measured | dict.fromkeys((*SURFACES, *INTERIOR), Reason.FAILED))


def courses_of(tooth: Tooth, centres: Mapping[int, np.ndarray]) -> list[tuple[str, Course]] | None:
    """Its canals by name or, if tracing fails, None."""
    try:
        return named_courses(tooth, centres)
    except Exception as error:
        warn_of(error)
        return None


def with_outside(tooth: Tooth, anatomy: Anatomy | None, voxel_mm: float) -> Tooth:
    """With what lies round its apices or, if that fails, without."""
    try:
        return with_surroundings(tooth, anatomy, voxel_mm)
    except Exception as error:
        warn_of(error)
        tooth = with_surroundings(tooth, None, voxel_mm)
        return replace(tooth, not_measured=tooth.not_measured | {"lesions": Reason.FAILED})
