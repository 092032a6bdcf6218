"""The jaws, nerve canals, spine and air round a set of teeth."""

from __future__ import annotations

import numpy as np

from pulpseg.core.grid import Grid, transform, unit
from pulpseg.core.polyline import lengths_along, points_at
from pulpseg.core.volume import Volume
from pulpseg.learn.simulate.apices import add_papillae, draw_islands, draw_lesions
from pulpseg.learn.simulate.fields import add_ellipsoid, blurred_within, empty, noise, union
from pulpseg.learn.simulate.midface import add_midface, draw_airways
from pulpseg.learn.simulate.phantom import Jaws, Placed, Surroundings
from pulpseg.learn.simulate.ridge import Ridge, draw_ridge, ridge_field

HEAD = Grid.around(np.array([[-60, -24, -52], [60, 106, 58]]), 1.0)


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
    paths = _add_rami(rng, mandible, nerves, hollow, lower)
    floor_mm = add_midface(rng, maxilla, hollow, upper)
    _add_spine_and_strays(rng, bone, hollow)
    add_papillae(rng, hollow, bodies)
    roughness = rng.uniform(0.05, 0.25) * noise(rng, HEAD, 2.5)
    for jaw in (mandible, maxilla):
        jaw.voxels[...] = blurred_within(np.minimum(jaw.voxels, 4), 0.7) + roughness
    airways = draw_airways(rng, maxilla, upper, floor_mm)
    np.minimum(bone.voxels, np.minimum(mandible.voxels, maxilla.voxels), out=bone.voxels)
    np.minimum(hollow.voxels, nerves.voxels, out=hollow.voxels)
    np.maximum(maxilla.voxels, -airways.nose.voxels, out=maxilla.voxels)  # the conchae are no part of it
    air = _draw_air(rng, bone, sockets, float(upper.circles[:, 0, 1].mean()))
    jaws = Jaws(mandible, maxilla, airways.sinuses, nerves, paths)
    islands, lesions = draw_islands(rng, bodies), draw_lesions(rng, bodies)
    return Surroundings(bone, airways.hollows, hollow, air, islands, lesions, jaws, airways.lining)


def _add_rami(
    rng: np.random.Generator, bone: Volume, nerves: Volume, hollow: Volume, ridge: Ridge
) -> tuple[np.ndarray, np.ndarray]:
    """With the nerve canals, whose paths it gives."""
    thickness, depth, radius = rng.uniform(2.5, 4.5), rng.uniform(0.6, 0.86), rng.uniform(1.0, 1.8)
    rami, paths = empty(HEAD), []
    for last, forwards in ((len(ridge.stations) - 1, -1), (0, 1)):
        crest = ridge.point(last + 12 * forwards, 0, ridge.circles[last, 0, 1])
        mesial = unit(np.array([*(ridge.stations[last + 12 * forwards] - ridge.stations[last]), 0]))
        frame = np.column_stack([mesial, [*ridge.outward[last], 0], [0, 0, 1]])
        for back, out, up, half in (
            (6, 6, -9, (13, 5.5, 10)),
            (9, 7, 1, (10, 5, 10)),
            (18, 7, -5, (14, thickness + 0.5, 12)),
            (17, 8, -13, (16, thickness, 11)),
            (19, 9, 10, (15, thickness, 18)),
            (9, 10, 26, (6, 2, 17)),
            (27, 9, 29, (6, 3, 16)),
            (29, 9, 44, (4.5, 9, 5)),
        ):
            add_ellipsoid(rami, crest + frame @ [-back, out, up] + rng.normal(0, 0.6, 3), half, frame)
        entrance = crest + frame @ rng.normal([-22, 6.5, 7], [2, 0.5, 3])
        path, onward = _nerve_path(rng, ridge, last, forwards, depth + rng.normal(0, 0.04), entrance)
        bore = radius * rng.uniform([0.85, 0.85, 1.0], [1.1, 1.1, 1.35])
        for point in path[::2]:
            add_ellipsoid(nerves, point, bore)
        for point in path[:-14:4]:
            add_ellipsoid(rami, point, bore + 0.9)
        add_ellipsoid(hollow, entrance + frame @ [-1.5, -2, 2.5], (3, 2.5, 4.5), frame)  # the mandibular foramen
        for point, narrowed in zip(onward, np.linspace(rng.uniform(0.6, 1.2), 0.4, len(onward)), strict=True):
            add_ellipsoid(hollow, point, narrowed)
        paths.append(path)
    bone.voxels[...] = union(bone.voxels, rami.voxels, 2.0)
    return paths[0], paths[1]


def _nerve_path(
    rng: np.random.Generator, ridge: Ridge, last: int, forwards: int, depth: float, entrance: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """From the ramus, under the molars, and out through the cheek's side of the bone by the premolars.

    Gives too the thin incisive canal, which runs on towards the chin.
    """
    stations = last + forwards * np.arange(6, len(ridge.stations) // 2)
    behind_foramen = int(np.logical_and.accumulate(ridge.positions[stations] > rng.uniform(4.2, 5)).sum())
    rows = (depth + np.linspace(rng.uniform(-0.12, 0.03), 0.03, len(stations))) * ridge.circles.shape[1]
    sections = ridge.circles[stations, np.minimum(rows.astype(int), ridge.circles.shape[1] - 1)]
    # It runs near the tongue's side at the back.
    sideways = np.interp(np.arange(len(stations)), [0, behind_foramen], rng.uniform([-0.7, -0.3], [0, 0.25]))
    points = np.array(
        [
            ridge.point(station, out + share * radius, height)
            for station, share, (out, height, radius) in zip(stations.tolist(), sideways, sections, strict=True)
        ]
    )
    out, height, radius = sections[behind_foramen - 1]
    turning = int(stations[behind_foramen - 1]) + forwards * int(rng.integers(-4, 4))
    foramen = ridge.point(turning, out + radius + 0.8, height + rng.uniform(1.5, 5))
    corners = np.array([entrance, *points[:behind_foramen], foramen])
    path = points_at(corners, np.arange(0, lengths_along(corners)[-1], 0.4))
    onward = points[behind_foramen : behind_foramen + int(rng.integers(30))]
    return blurred_within(path[..., None].astype(np.float32), [4, 0, 0])[..., 0], onward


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
