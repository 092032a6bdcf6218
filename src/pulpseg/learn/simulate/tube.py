"""The one solid from which crowns, roots, chambers and canals are built."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from pulpseg.core.grid import Grid
from pulpseg.core.volume import Volume
from pulpseg.learn.simulate.fields import FAR_MM, axes, intersection, union


@dataclass(frozen=True, eq=False)
class Hook:
    """A sharp bend of space, which a root shares with its canals. A path that runs down z cannot turn so far."""

    pivot: np.ndarray  # where the bend starts
    towards: np.ndarray  # a level unit vector
    radius_mm: float
    angle: float  # radians, up to about a right angle

    def bent(self, points: np.ndarray) -> np.ndarray:
        lever, depth = self._in_plane(points)
        turn = np.clip(depth / self.radius_mm, 0, self.angle)
        beyond = depth - self.radius_mm * turn
        new_lever = lever * np.cos(turn) - beyond * np.sin(turn)
        new_depth = lever * np.sin(turn) + beyond * np.cos(turn)
        return self._moved(points, new_lever - lever, new_depth - depth)

    def straightened(self, points: np.ndarray) -> np.ndarray:
        lever, depth = self._in_plane(points)
        turn = np.clip(np.arctan2(depth, lever), 0, self.angle)
        new_lever = lever * np.cos(turn) + depth * np.sin(turn)
        new_depth = self.radius_mm * turn + depth * np.cos(turn) - lever * np.sin(turn)
        return self._moved(points, new_lever - lever, new_depth - depth)

    def _in_plane(self, points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """How far back from the bend's centre the points lie, and how far below it."""
        offsets = points - self.pivot
        return self.radius_mm - offsets @ self.towards, -offsets[:, 2]

    def _moved(self, points: np.ndarray, back: np.ndarray, down: np.ndarray) -> np.ndarray:
        return points - np.outer(back, self.towards) - np.outer(down, [0, 0, 1])


@dataclass(frozen=True, eq=False)
class Tube:
    """A stack of oval sections along a path that runs down z."""

    path: np.ndarray  # (n, 3), from the crown's end to the apex's
    half_mm: np.ndarray  # (n, 2): the oval's half-widths; along x and y when not turned
    turn: float | np.ndarray = 0.0  # radians about z
    squareness: float = 0.0  # 0 is an ellipse, 1 a rounded rectangle
    groove_mm: float = 0.0  # depth of a furrow down each broad side
    cap_mm: float = 0.3  # rounding of the ends
    hook: Hook | None = None  # bends what lies below its pivot

    @property
    def course(self) -> np.ndarray:
        """The path as it runs once hooked."""
        return self.hook.bent(self.path) if self.hook else self.path

    def at(self, z: np.ndarray, values: ArrayLike) -> np.ndarray:
        """A value given for each point of the path, at other heights."""
        heights = self.path[::-1, 2]
        return np.interp(z, heights, np.broadcast_to(values, len(heights))[::-1]).astype(np.float32)

    def distance(self, grid: Grid) -> np.ndarray:
        distance = self._unbent_distance(grid)
        heights = axes(grid)[2].ravel()
        if self.hook is None or not (count := int(np.searchsorted(heights, self.hook.pivot[2]))):
            return distance
        tip = self.path[:, 2] < self.hook.pivot[2] + 0.5
        if tip.any():
            margin_mm = self.half_mm[tip].max() + 8 * grid.spacing_mm[0]
            around = Grid.around(self.path[tip], float(grid.spacing_mm[0]), margin_mm)
            below = grid.crop((slice(count), slice(None), slice(None)))
            points = self.hook.straightened(np.stack(np.broadcast_arrays(*axes(below)), axis=-1).reshape(-1, 3))
            distance[:count] = Volume(self._unbent_distance(around), around).at(points, FAR_MM).reshape(below.shape)
        return distance

    def _unbent_distance(self, grid: Grid) -> np.ndarray:
        x, y, z = axes(grid)
        heights = self.path[:, 2]
        dx, dy = x - self.at(z, self.path[:, 0]), y - self.at(z, self.path[:, 1])
        sx, sy = (self.at(z, np.gradient(self.path[:, a], heights)) for a in (0, 1))
        a, b = (np.maximum(self.at(z, self.half_mm[:, i]), 0.02) for i in (0, 1))
        turn = self.at(z, self.turn)
        # A level cut through a leaning tube is stretched along the lean; undo that.
        lean = np.sqrt(1 + sx * sx + sy * sy)
        terms = []
        for ux, uy, half in ((np.cos(turn), np.sin(turn), a), (-np.sin(turn), np.cos(turn), b)):
            along = (ux * sx + uy * sy) / (lean * (lean + 1))
            terms.append((dx * ((ux - along * sx) / half) + dy * ((uy - along * sy) / half)) ** 2 + 1e-6)
        u, v = terms
        total = u + v
        share = u / total
        k = np.sqrt(np.sqrt(total * total - 2 * self.squareness * u * v)) if self.squareness else np.sqrt(total)
        da, db = (self.at(z, np.gradient(self.half_mm[:, i], heights)) for i in (0, 1))
        distance = (k - 1) / np.sqrt(share * ((1 + da * da) / a**2) + (1 - share) * ((1 + db * db) / b**2))
        if self.groove_mm:
            distance += self.groove_mm * (a / a.max()) * np.exp(-5 * v)
        # Where the width falls to nothing the tube is shut.
        distance += np.where(self.at(z, self.half_mm.min(axis=1)) <= 0, np.float32(0.3), np.float32(0))
        ends = np.maximum(z - float(heights[0]), float(heights[-1]) - z)
        return intersection(distance, ends, self.cap_mm)

    def bounds(self, margin_mm: float) -> np.ndarray:
        course = self.course
        reach = self.half_mm.max(axis=1, keepdims=True) * [1, 1, 0] + margin_mm
        if self.hook:
            reach[:, 2] = np.where(self.path[:, 2] < self.hook.pivot[2], reach[:, 0], margin_mm)
        return np.array([(course - reach).min(axis=0), (course + reach).max(axis=0)])

    def add_to(self, field: Volume, margin_mm: float, blend_mm: float = 0.0) -> None:
        """Join this tube to a field, which is then right up to `margin_mm` outside it."""
        box = field.grid.box_of(self.bounds(margin_mm), 0)
        if box is not None:
            field.voxels[box] = union(field.voxels[box], self.distance(field.grid.crop(box)), blend_mm)
