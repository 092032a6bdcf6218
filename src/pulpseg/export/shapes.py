"""A tooth's meshes, and all of them as one GLB scene."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pulpseg.anatomy.meshing import kept_surface, surface
from pulpseg.core.mesh import Mesh
from pulpseg.core.structures import PULP
from pulpseg.core.tooth import Tooth

LIGHT_MM = 0.45  # the largest voxel of a mesh for display
IVORY = (0.94, 0.9, 0.82, 0.45)
# glTF counts in metres, with y up and z to the front.
LPS_TO_GLTF = np.array([[1e-3, 0, 0, 0], [0, 0, 1e-3, 0], [0, -1e-3, 0, 0], [0, 0, 0, 1]])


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


def glb_bytes(teeth: Sequence[Tooth], shapes: Sequence[Shape]) -> bytes:
    import trimesh  # it is slow to load

    scene = trimesh.Scene()
    material = trimesh.visual.material.PBRMaterial
    materials = {
        "tooth": material("tooth", baseColorFactor=IVORY, alphaMode="BLEND", metallicFactor=0, roughnessFactor=0.4),
        "pulp": material("pulp", baseColorFactor=(*PULP, 1.0), metallicFactor=0, roughnessFactor=0.6),
    }
    for tooth, shape in zip(teeth, shapes, strict=True):
        for part, mesh in (("tooth", shape.light), ("pulp", shape.pulp)):
            if mesh is not None:
                name, visual = f"{tooth.label}_{part}", trimesh.visual.TextureVisuals(material=materials[part])
                shown = trimesh.Trimesh(
                    mesh.vertices, mesh.faces, vertex_normals=mesh.vertex_normals, visual=visual, process=False
                )
                scene.add_geometry(shown, name, name, transform=LPS_TO_GLTF)
    return bytes(trimesh.exchange.gltf.export_glb(scene, include_normals=True))
