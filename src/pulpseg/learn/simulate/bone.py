"""The jaws, sinuses, spine and air round a set of teeth."""

from __future__ import annotations

import numpy as np

from pulpseg.core.grid import Grid, transform, unit
from pulpseg.core.volume import Volume
from pulpseg.learn.simulate.apices import draw_islands, draw_lesions
from pulpseg.learn.simulate.fields import add_ellipsoid, axes, blurred, empty, intersection, noise, union
from pulpseg.learn.simulate.phantom import Jaws, Placed, Surroundings
from pulpseg.learn.simulate.ridge import Ridge, draw_ridge, ridge_field

HEAD = Grid.around(np.array([[-60, -24, -52], [60, 106, 58]]), 1.0)
SIDES = (np.array([1, 1, 1]), np.array([-1, 1, 1]))


def draw_surroundings(rng: np.random.Generator, sockets: list[Placed], bodies: list[Placed]) -> Surroundings:
    bone, hollow, nerves = (empty(HEAD) for _ in range(3))
    lower, upper = (
        draw_ridge(rng, [socket for socket in sockets if socket.tooth.shape.kind.upper == jaw], bodies)
        for jaw in (False, True)
    )
    mandible, maxilla = (ridge_field(rng, ridge, bodies, HEAD) for ridge in (lower, upper))
    for body in bodies:
        if not body.erupted:
            jaw = maxilla if body.tooth.shape.kind.upper else mandible
            add_ellipsoid(jaw, body.centre, np.ptp(body.tooth.points, axis=0) * 0.55 + 1.5, body.frame)
    paths = _add_rami(rng, mandible, nerves, lower)
    sinuses, nose = _add_midface(rng, maxilla, hollow, upper)
    _add_spine_and_strays(rng, bone, hollow)
    roughness = rng.uniform(0.05, 0.25) * noise(rng, HEAD, 2.5)
    for jaw in (mandible, maxilla):
        jaw.voxels[...] = blurred(np.minimum(jaw.voxels, 4), 0.7) + roughness
    np.minimum(bone.voxels, np.minimum(mandible.voxels, maxilla.voxels), out=bone.voxels)
    np.minimum(hollow.voxels, nerves.voxels, out=hollow.voxels)
    airways = Volume(np.minimum(sinuses.voxels, nose.voxels), HEAD)
    air = _draw_air(rng, bone, sockets, float(upper.circles[:, 0, 1].mean()))
    jaws = Jaws(mandible, maxilla, sinuses, nerves, paths)
    return Surroundings(bone, airways, hollow, air, draw_islands(rng, bodies), draw_lesions(rng, bodies), jaws)


def _add_rami(rng: np.random.Generator, bone: Volume, nerves: Volume, ridge: Ridge) -> tuple[np.ndarray, np.ndarray]:
    """With the nerve canals, whose paths it gives."""
    thickness, depth, radius = rng.uniform(2.5, 4.5), rng.uniform(0.55, 0.8), rng.uniform(1.0, 1.9)
    rami, paths = empty(HEAD), []
    for last, forwards in ((len(ridge.stations) - 1, -1), (0, 1)):
        crest = ridge.point(last + 12 * forwards, 0, ridge.circles[last, 0, 1])
        mesial = unit(np.array([*(ridge.stations[last + 12 * forwards] - ridge.stations[last]), 0]))
        frame = np.column_stack([mesial, [*ridge.outward[last], 0], [0, 0, 1]])
        for back, out, up, half in (
            (6, 6, -9, (13, 5.5, 10)),
            (9, 7, 1, (10, 5, 10)),
            (18, 7, -5, (14, thickness + 0.5, 12)),
            (19, 9, 10, (15, thickness, 18)),
            (9, 10, 26, (6, 2, 17)),
            (27, 9, 29, (6, 3, 16)),
            (29, 9, 44, (4.5, 9, 5)),
        ):
            add_ellipsoid(rami, crest + frame @ [-back, out, up] + rng.normal(0, 0.6, 3), half, frame)
        path = _nerve_path(rng, ridge, last, forwards, depth, crest + frame @ [-21, 5, 9])
        for point in path[::2]:
            add_ellipsoid(nerves, point, radius)
        for point in path[:-14:4]:
            add_ellipsoid(rami, point, radius + 1.3)
        paths.append(path)
    bone.voxels[...] = union(bone.voxels, rami.voxels, 2.0)
    return paths[0], paths[1]


def _nerve_path(
    rng: np.random.Generator, ridge: Ridge, last: int, forwards: int, depth: float, entrance: np.ndarray
) -> np.ndarray:
    """From the ramus, under the molars, and out through the cheek's side of the bone by the premolars."""
    stations = last + forwards * np.arange(6, len(ridge.stations) // 2, 2)
    stations = stations[np.logical_and.accumulate(ridge.positions[stations] > rng.uniform(4.2, 5))]
    sections = ridge.circles[stations, int(depth * ridge.circles.shape[1])]
    # It runs near the tongue's side at the back.
    sideways = np.linspace(-0.35, 0.15, len(stations)) + rng.normal(0, 0.1)
    points = [
        ridge.point(station, out + share * radius, height)
        for station, share, (out, height, radius) in zip(stations.tolist(), sideways, sections, strict=True)
    ]
    out, height, radius = sections[-1]
    foramen = ridge.point(stations[-1] + 2 * forwards, out + radius + 0.8, height + rng.uniform(1.5, 4))
    corners = np.array([entrance, *points, foramen])
    arcs = np.r_[0, np.linalg.norm(np.diff(corners, axis=0), axis=1).cumsum()]
    along = np.arange(0, arcs[-1], 0.4)
    path = np.column_stack([np.interp(along, arcs, column) for column in corners.T])
    return blurred(path[..., None].astype(np.float32), [4, 0, 0])[..., 0]


def _add_midface(rng: np.random.Generator, bone: Volume, hollow: Volume, ridge: Ridge) -> tuple[Volume, Volume]:
    """The palate and what stands on it. Gives the sinuses and the nose, which are hollowed out of it."""
    front, back, width = ridge.stations[:, 1].min(), ridge.stations[:, 1].max(), ridge.stations[:, 0].max()
    level = float(ridge.circles[:, 0, 1].mean())
    x, y, z = axes(HEAD)
    _, out, _ = ridge.columns(HEAD)
    vault = level + rng.uniform(8, 15) - rng.uniform(0, 5) * np.exp(-np.maximum(y - float(front), 0) / 12)
    block = np.maximum(np.maximum(vault - z, out + 7), y - float(back - 4))
    bone.voxels[...] = union(bone.voxels, np.minimum(block, 9), rng.uniform(3, 7))
    floor = float(vault.max()) + rng.uniform(1.5, 6)
    for t in np.linspace(0, 1, 10):  # the incisive canal
        centre = np.array([0, front + 6 + 8 * t, level + t * (floor - level)])
        add_ellipsoid(hollow, centre, (rng.uniform(1.3, 2.2), 1.6, 3))
    sinuses, nose = empty(HEAD), empty(HEAD)
    nostril, low_mm = rng.uniform(9.5, 13), rng.uniform(4, 12)
    for side in SIDES:
        add_ellipsoid(bone, np.array([width + 13, back - 24, level + 29]) * side, (9, 11, 11))  # the cheekbone
        add_ellipsoid(bone, np.array([width - 5, back + 8, level + 20]) * side, (1.3, 8, 16))  # a pterygoid plate
        half = rng.uniform([14, 20, 15], [20, 28, 19])
        centre = np.array([width - 1, back - 23, level + low_mm + rng.normal(0, 1.2) + half[2]])
        add_ellipsoid(sinuses, centre * side, half)
        for _ in range(rng.integers(3)):  # a bay between the roots
            add_ellipsoid(sinuses, (centre + rng.normal(0, [1.5, 7, 1]) - [0, 0, half[2] - 4]) * side, (5, 5, 6))
        add_ellipsoid(nose, np.array([nostril / 2, front + 25, floor + 15]) * side, (nostril / 2 + 1.5, 70, 15))
    np.maximum(nose.voxels, 0.7 - np.abs(x), out=nose.voxels)  # the septum
    wall = np.maximum(bone.voxels, -nose.voxels) + rng.uniform(0.7, 1.8)
    sinuses.voxels[...] = intersection(sinuses.voxels, wall, 1.5)
    np.maximum(nose.voxels, front - 2 - y, out=nose.voxels)
    return sinuses, nose


def _add_spine_and_strays(rng: np.random.Generator, bone: Volume, hollow: Volume) -> None:
    """Bones that are no jaw, so that a network learns to pass them by."""
    y = rng.uniform(86, 96)
    for z in np.arange(rng.uniform(-52, -40), 20, 17):
        add_ellipsoid(bone, (0, y, z), (rng.uniform(6, 11), 7.5, 7.5))
        add_ellipsoid(bone, (0, y + 12, z), (rng.uniform(18, 30), 10, 4))
        add_ellipsoid(hollow, (0, y + 14, z), (10, 7, 12))
    for angle in np.linspace(-1.5, 1.5, 12):  # the hyoid
        add_ellipsoid(bone, (18 * np.sin(angle), 66 - 20 * np.cos(angle), -44), (4, 3, 3.5))
    for _ in range(36):
        centre = rng.uniform([-60, 30, -40], [60, 108, 60])
        if centre[1] > 80 or centre[2] > 48:
            add_ellipsoid(bone, centre, np.exp(rng.uniform(0.2, 2.6, 3)), np.linalg.qr(rng.normal(size=(3, 3)))[0])


def _draw_air(rng: np.random.Generator, bone: Volume, sockets: list[Placed], upper_crest_mm: float) -> Volume:
    air = empty(HEAD)
    add_ellipsoid(air, (0, rng.uniform(68, 76), -10), (rng.uniform(8, 15), rng.uniform(3, 7), 45))  # the pharynx
    if rng.random() < 0.6:  # above the tongue
        add_ellipsoid(air, (0, 28, upper_crest_mm), rng.uniform([12, 15, 3], [26, 32, 12]))
    if rng.random() < 0.3:  # under its tip
        add_ellipsoid(air, (0, 14, -rng.uniform(6, 16)), rng.uniform([6, 5, 3], [18, 12, 9]))
    if rng.random() < 0.4:  # between parted lips and jaws
        add_ellipsoid(air, (0, rng.uniform(-10, 20), 1), rng.uniform([18, 20, 2], [36, 45, 8]))
    chance = rng.uniform(0, 0.7)
    for socket in sockets:
        if rng.random() < chance:
            height = socket.tooth.shape.size.crown * rng.uniform(0.2, 1.2)
            point = transform(socket.pose, (0, rng.normal(1, 4), height))
            add_ellipsoid(air, point, rng.uniform([3, 0.8, 1.5], [9, 3.5, 6]), socket.frame)
    head = empty(HEAD)
    add_ellipsoid(head, (0, 58, 0), (rng.uniform(58, 75), 58 + rng.uniform(8, 20), 110))
    gum = rng.uniform(1, 3) - np.where(bone.voxels < 3.5, bone.voxels, 9)
    return Volume(np.maximum(np.minimum(air.voxels, -head.voxels) + 0.5 * noise(rng, HEAD, 3), gum), HEAD)
