"""A tooth's meshes."""

from __future__ import annotations

from dataclasses import dataclass

from pulpseg.anatomy.meshing import kept_surface, surface
from pulpseg.core.mesh import Mesh
from pulpseg.core.tooth import Tooth

LIGHT_MM = 0.45  # the largest voxel of a mesh for display


@dataclass(frozen=True, eq=False)
class Shape:
    tooth: Mesh
    pulp: Mesh | None  # never simplified, which would break thin canals
    light: Mesh  # the tooth, for display


def shape_of(tooth: Tooth) -> Shape:
    outer = kept_surface(tooth.refined.tooth)
    assert outer is not None
    light = surface(tooth.refined.tooth.binned(LIGHT_MM))
    return Shape(outer, kept_surface(tooth.refined.pulp), light or outer)
