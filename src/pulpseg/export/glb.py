"""All teeth and pulps as one binary glTF scene. Loading trimesh to write it would take ten times as long."""

from __future__ import annotations

import json
import struct
from collections.abc import Sequence
from typing import Any

import numpy as np

from pulpseg.core.structures import PULP
from pulpseg.core.tooth import Tooth
from pulpseg.export.shapes import Shape

IVORY = (0.94, 0.9, 0.82, 0.45)
MATERIALS: dict[str, dict[str, Any]] = {
    "tooth": {
        "pbrMetallicRoughness": {"baseColorFactor": IVORY, "metallicFactor": 0, "roughnessFactor": 0.4},
        "alphaMode": "BLEND",
    },
    "pulp": {"pbrMetallicRoughness": {"baseColorFactor": (*PULP, 1), "metallicFactor": 0, "roughnessFactor": 0.6}},
}
# glTF counts in metres, with y up and z to the front.
LPS_TO_GLTF = np.array([[1e-3, 0, 0, 0], [0, 0, 1e-3, 0], [0, -1e-3, 0, 0], [0, 0, 0, 1]])
VECTORS = {"componentType": 5126, "type": "VEC3"}  # of float32
INDICES = {"componentType": 5125, "type": "SCALAR"}  # of uint32
VERSION = 2


def glb_bytes(teeth: Sequence[Tooth], shapes: Sequence[Shape]) -> bytes:
    data = bytearray()
    parts: dict[str, list[Any]] = {"bufferViews": [], "accessors": [], "meshes": [], "nodes": []}

    def stored(values: np.ndarray, kind: dict[str, Any]) -> int:
        place = len(parts["accessors"])
        parts["bufferViews"].append({"buffer": 0, "byteOffset": len(data), "byteLength": values.nbytes})
        parts["accessors"].append({"bufferView": place, "count": len(values), **kind})
        data.extend(values.tobytes())
        return place

    for tooth, shape in zip(teeth, shapes, strict=True):
        for material, (part, mesh) in enumerate(zip(MATERIALS, (shape.light, shape.pulp), strict=True)):
            if mesh is not None:
                name, vertices = f"{tooth.label}_{part}", mesh.vertices.astype("<f4")
                bounds = {"min": vertices.min(axis=0).tolist(), "max": vertices.max(axis=0).tolist()}
                attributes = {
                    "POSITION": stored(vertices, VECTORS | bounds),
                    "NORMAL": stored(mesh.vertex_normals.astype("<f4"), VECTORS),
                }
                indices = stored(mesh.faces.astype("<u4").ravel(), INDICES)
                primitive = {"attributes": attributes, "indices": indices, "material": material}
                node = {"name": name, "mesh": len(parts["meshes"]), "matrix": LPS_TO_GLTF.T.ravel().tolist()}
                parts["meshes"].append({"name": name, "primitives": [primitive]})
                parts["nodes"].append(node)
    document = {
        "asset": {"version": f"{VERSION}.0", "generator": "pulpseg"},
        "scene": 0,
        "scenes": [{"nodes": [*range(len(parts["nodes"]))]}],
        "materials": [{"name": name, **material} for name, material in MATERIALS.items()],
        "buffers": [{"byteLength": len(data)}],
        **parts,
    }
    text = json.dumps(document).encode()
    text += b" " * (-len(text) % 4)
    chunks = [struct.pack("<I4s", len(text), b"JSON"), text, struct.pack("<I4s", len(data), b"BIN"), bytes(data)]
    return b"".join([struct.pack("<4sII", b"glTF", VERSION, 12 + sum(map(len, chunks))), *chunks])
