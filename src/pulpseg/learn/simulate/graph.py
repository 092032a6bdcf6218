"""A tooth's true canals as one graph, from the orifices on the chamber's floor to the foramina."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np
from scipy import ndimage
from scipy.sparse.csgraph import connected_components

from pulpseg.learn.simulate.pulp import Canal

SAME_LUMEN_MM = 0.3  # centrelines this near run in one lumen, however thin


@dataclass(frozen=True, eq=False)
class Node:
    kind: str  # "orifice", "junction" or "foramen"
    root: str
    point: np.ndarray


@dataclass(frozen=True, eq=False)
class Edge:
    """A stretch of lumen, which one canal has alone or several share."""

    canals: tuple[str, ...]
    start: int  # an index in the nodes
    end: int
    centreline: np.ndarray


def canal_graph(canals: Sequence[Canal]) -> tuple[list[Node], list[Edge]]:
    nodes: list[Node] = []
    edges: list[Edge] = []
    for root, own in groupby(canals, lambda canal: canal.root):
        _add_root(root, list(own), nodes, edges)
    return nodes, edges


def lumen_axes(canals: Sequence[Canal]) -> list[np.ndarray]:
    """Each canal's centreline, moved to the middle of the lumen where it shares one."""
    axes = []
    for _, group in groupby(canals, lambda canal: canal.root):
        own = list(group)
        steps = _lumens(own)
        for i, canal in enumerate(own):
            shared = [point for step in steps for lumen, point in step.items() if i in lumen]
            shift = np.array(shared[: len(canal.centreline)]) - canal.centreline
            axes.append(canal.centreline + ndimage.gaussian_filter1d(shift, 3, axis=0, mode="nearest"))
    return axes


def _add_root(root: str, canals: list[Canal], nodes: list[Node], edges: list[Edge]) -> None:
    """Walks down the canals together, a point at a time."""
    running: dict[frozenset[int], tuple[int, list[np.ndarray]]] = {}  # each lumen's first node and its points

    def close(lumen: frozenset[int], end: int) -> None:
        start, points = running.pop(lumen)
        edges.append(Edge(tuple(canals[i].name for i in sorted(lumen)), start, end, np.array(points)))

    def add_node(kind: str, points: list[np.ndarray]) -> int:
        nodes.append(Node(kind, root, np.mean(points, axis=0)))
        return len(nodes) - 1

    for step, lumens in enumerate(_lumens(canals)):
        ended, begun = set(running) - set(lumens), set(lumens) - set(running)
        for change in _overlapping([*ended, *begun]):
            before, after = ended & change, begun & change
            points = [lumens[lumen] for lumen in after] or [running[lumen][1][-1] for lumen in before]
            node = add_node("orifice" if step == 0 else "junction" if after else "foramen", points)
            for lumen in sorted(before, key=min):
                close(lumen, node)
            running |= {lumen: (node, []) for lumen in after}
        for lumen, point in lumens.items():
            running[lumen][1].append(point)


def _lumens(canals: list[Canal]) -> list[dict[frozenset[int], np.ndarray]]:
    """For each step, the groups of canals that share a lumen and its centre. The last step has none."""
    if len(canals) == 1:
        return [*({frozenset([0]): point} for point in canals[0].centreline), {}]
    steps: list[dict[frozenset[int], np.ndarray]] = []
    for step in range(max(len(canal.centreline) for canal in canals)):
        last = [min(step, len(canal.centreline) - 1) for canal in canals]
        points = np.array([canal.centreline[k] for canal, k in zip(canals, last, strict=True)])
        radii = np.array([canal.radii_mm[k].max() for canal, k in zip(canals, last, strict=True)])
        touching = np.linalg.norm(points[:, None] - points, axis=2) < np.maximum(radii[:, None] + radii, SAME_LUMEN_MM)
        count, groups = connected_components(touching)
        members = [np.flatnonzero(groups == group) for group in range(count)]
        steps.append({frozenset(m.tolist()): points[m].mean(axis=0) for m in members if step in np.take(last, m)})
    return [*steps, {}]


def _overlapping(lumens: list[frozenset[int]]) -> list[set[frozenset[int]]]:
    """The lumens in groups that have canals in common."""
    if not lumens:
        return []
    lumens = sorted(lumens, key=sorted)
    count, groups = connected_components(np.array([[bool(a & b) for b in lumens] for a in lumens]))
    return [{lumens[i] for i in np.flatnonzero(groups == group)} for group in range(count)]
