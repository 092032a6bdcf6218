"""The jaws, sinuses, spine and air round a set of teeth."""

from __future__ import annotations

import numpy as np
from scipy import ndimage

from pulpseg.core.grid import Grid, transform
from pulpseg.core.volume import Volume
from pulpseg.simulate.arch import Arch
from pulpseg.simulate.fields import add_ellipsoid, axes, empty, intersection, noise
from pulpseg.simulate.phantom import Placed, Surroundings

HEAD = Grid.around(np.array([[-64, -26, -54], [64, 112, 64]]), 1.0)
SIDES = (np.array([1, 1, 1]), np.array([-1, 1, 1]))


def draw_surroundings(
    rng: np.random.Generator, sockets: list[Placed], bodies: list[Placed], lower: Arch
) -> Surroundings:
    bone, sinus, hollow, air = (empty(HEAD) for _ in range(4))
    jaws = {upper: [s for s in sockets if s.tooth.shape.kind.upper == upper] for upper in (False, True)}
    for upper, jaw in jaws.items():
        np.minimum(bone.voxels, _ridge(rng, jaw, bodies, upper), out=bone.voxels)
    necks = np.array([socket.pose[:3, 3] for socket in jaws[True]])
    _add_ramus(rng, bone, hollow, lower, jaws[False])
    _add_midface(rng, bone, sinus, hollow, necks)
    _add_spine_and_strays(rng, bone, hollow)
    for body in bodies:
        size = body.tooth.shape.size
        if not body.erupted:
            add_ellipsoid(bone, body.centre, np.ptp(body.tooth.points, axis=0) * 0.55 + 1.5, body.frame)
        elif rng.random() < 0.04:  # a lesion at the apex
            add_ellipsoid(hollow, transform(body.pose, (0, 0, -size.root)), rng.uniform(1.2, 3.5, 3))
    islands = _add_islands(rng, bone, bodies) if rng.random() < 0.4 else None
    bone.voxels[...] = ndimage.gaussian_filter(bone.voxels, 0.8, truncate=2) + 0.25 * noise(rng, HEAD, 2.5)
    _add_air(rng, air, bone, sockets, necks)
    return Surroundings(bone, sinus, hollow, air, islands)


def _add_islands(rng: np.random.Generator, bone: Volume, bodies: list[Placed]) -> Volume:
    """Dense bone against some apices, where it looks like more root."""
    islands = empty(HEAD)
    for body in bodies:
        if body.erupted and rng.random() < 0.2:
            roots = list(body.tooth.shape.roots.values())
            half = rng.uniform([1.2, 1.2, 1.8], [3.5, 3.5, 4.5])
            offset = [*rng.normal(0, 0.9, 2), -half[2] * rng.uniform(0, 0.9)]
            centre = transform(body.pose, roots[rng.integers(len(roots))].path[-1] + offset)
            add_ellipsoid(islands, centre, half, body.frame)
    np.minimum(bone.voxels, islands.voxels + 0.3, out=bone.voxels)
    return islands


def _ridge(rng: np.random.Generator, sockets: list[Placed], bodies: list[Placed], upper: bool) -> np.ndarray:
    """The bone that holds the roots and, in the mandible, the body below them."""
    bone = empty(HEAD)
    plate, recession = rng.uniform(-0.5, 1.4), rng.uniform(0.8, 2.2) + rng.exponential(0.8)
    height, base = rng.uniform(24, 34), rng.uniform(4.5, 7.5)
    slender = rng.uniform(0, 1)  # how narrow the bone stays round the front teeth
    crests = []
    for socket in sockets:
        size, position = socket.tooth.shape.size, socket.tooth.shape.kind.position
        lost = all(np.linalg.norm(body.pose[:3, 3] - socket.pose[:3, 3]) > 2 for body in bodies)
        crests.append(transform(socket.pose, (0, 0, -recession - lost * rng.uniform(0, 3))))
        front = position < 4
        flare = (3.0 if upper else 1.5) * (1 - slender) if front else rng.uniform(1, 3)
        for t in np.linspace(0, 1.15, 7):
            half = size.bl_neck / 2 * (1 - 0.2 * t) + (plate * 0.7 if front else 0.4 + plate) + flare * t
            # Roots lie against the outer plate, except the lower molars', which lie against the inner.
            shift = flare * t * (0.6 if not upper and position > 6 else -0.7 if front or upper else 0)
            point = transform(socket.pose, (0, shift, -t * max(size.root, 12)))
            add_ellipsoid(bone, point, (size.md / 2 + 4, half, 5), socket.frame)
        if not upper:
            border = socket.pose[:3, 3] + socket.frame[:, 1] * (-1 if front else position - 5)
            border[2] -= height - base - (0 if front else 1.0 * (position - 3))
            for t in np.linspace(0.25, 1, 4):
                add_ellipsoid(bone, point + t * (border - point), (9, half + t * (base - half), base), socket.frame)
    x, y, z = axes(HEAD)
    weights = [1 / ((x - a) ** 2 + (y - b) ** 2 + 6) ** 2 for a, b, _ in crests]
    crest = np.average([np.full_like(w, c[2]) for w, c in zip(weights, crests, strict=True)], 0, weights)
    return intersection(bone.voxels, (crest - z if upper else z - crest).astype(np.float32), 1.5)


def _add_ramus(rng: np.random.Generator, bone: Volume, hollow: Volume, arch: Arch, sockets: list[Placed]) -> None:
    last = max(socket.pose[1, 3] for socket in sockets)
    arc_mm = float(np.argmax(arch.points[:, 1] > last)) / 2
    thickness, depth = rng.uniform(2.5, 4.5), rng.uniform(17, 23)
    for left in (True, False):
        point, frame = arch.place(arc_mm, left)
        for back, out, up, half in (
            (4, 5, -15, (12, 6.5, 11)),
            (8, 7, -5, (10, 5.5, 10)),
            (18, 7, -13, (14, thickness + 0.5, 12)),
            (19, 9, 2, (15, thickness, 18)),
            (9, 10, 19, (6, 2, 17)),
            (27, 9, 22, (6, 3, 16)),
            (29, 9, 38, (4.5, 9, 5)),
        ):
            add_ellipsoid(bone, point + frame @ [-back, out, up] + rng.normal(0, 0.6, 3), half, frame)
        for along in np.arange(22, arc_mm + 18, 1.5):  # the nerve's canal
            point, frame = arch.place(along, left)
            rise = max(along - arc_mm + 8, 0) ** 2 / 38
            add_ellipsoid(
                hollow, point + frame @ [0, 1.5 + 0.12 * (along - 22), rise - depth - 5], (2.5, 1.4, 1.5), frame
            )


def _add_midface(rng: np.random.Generator, bone: Volume, sinus: Volume, hollow: Volume, necks: np.ndarray) -> None:
    front, back, width, level = necks[:, 1].min(), necks[:, 1].max(), necks[:, 0].max(), necks[:, 2].mean()
    palate = level + rng.uniform(11, 17)
    add_ellipsoid(bone, (0, front + 30, palate), (width, 25, rng.uniform(1.5, 3.5)))
    add_ellipsoid(bone, (0, front + 12, palate - 3), (14, 8, 6))
    add_ellipsoid(bone, (0, front + 32, palate + 16), (0.9, 22, 18))  # the septum
    for t in np.linspace(0, 1, 8):  # the incisive canal
        add_ellipsoid(hollow, (0, front + 8 + 6 * t, level + 2 + t * (palate - level)), (rng.uniform(1.3, 2.2), 1.6, 3))
    for side in SIDES:
        centre = np.array([width + 1, back - 14, level + rng.uniform(22, 31)])
        half = rng.uniform([10, 15, 15], [14, 21, 18])
        add_ellipsoid(sinus, centre * side, half)
        add_ellipsoid(bone, centre * side, half + rng.uniform(0.8, 1.8))
        add_ellipsoid(bone, (centre * [1, 1, 0] + [-3, 0, level + 14]) * side, (10, 21, 9))
        add_ellipsoid(bone, np.array([width - 1, back + 6, level + 8]) * side, (6, 7, 9))  # the tuberosity
        add_ellipsoid(bone, np.array([width + 15, back - 18, level + 30]) * side, (9, 11, 11))  # the cheekbone
        add_ellipsoid(bone, np.array([15, front + 11, palate + 8]) * side, (5, 5, 18))
        add_ellipsoid(bone, np.array([width - 5, back + 16, level + 20]) * side, (1.3, 8, 16))  # a pterygoid plate
        nose = np.array([7, front + 28, palate + 17]) * side
        add_ellipsoid(sinus, nose, (6, 36, 15.5))
        add_ellipsoid(bone, nose, (7.2, 24, 16.7))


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
        if centre[1] > 80 or centre[2] > 42:
            add_ellipsoid(bone, centre, np.exp(rng.uniform(0.2, 2.6, 3)), np.linalg.qr(rng.normal(size=(3, 3)))[0])


def _add_air(rng: np.random.Generator, air: Volume, bone: Volume, sockets: list[Placed], necks: np.ndarray) -> None:
    add_ellipsoid(air, (0, rng.uniform(68, 76), -10), (rng.uniform(8, 15), rng.uniform(3, 7), 45))  # the pharynx
    if rng.random() < 0.7:  # above the tongue
        add_ellipsoid(air, (0, 28, necks[:, 2].mean()), rng.uniform([12, 15, 3], [26, 32, 12]))
    chance = rng.uniform(0, 0.9)
    for socket in sockets:
        if rng.random() < chance:
            point = transform(
                socket.pose, (0, rng.normal(0, 3.5), socket.tooth.shape.size.crown * rng.uniform(0.4, 1.2))
            )
            add_ellipsoid(air, point, rng.uniform(1.5, 6.5, 3))
    head = empty(HEAD)
    add_ellipsoid(head, (0, 58, 5), (rng.uniform(58, 75), 58 + rng.uniform(13, 24), 95))
    gum = rng.uniform(1, 3) - np.where(bone.voxels < 2.5, bone.voxels, 9)
    air.voxels[...] = np.maximum(np.minimum(air.voxels, -head.voxels) + 0.5 * noise(rng, HEAD, 3), gum)
