"""What a simulated mouth may have."""

from __future__ import annotations

from enum import StrEnum
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # the command line lists the features, and starts faster without numpy
    import numpy as np


class Feature(StrEnum):
    OPEN_BITE = "open-bite"
    CROWDING = "crowding"
    GAPS = "gaps"
    UNERUPTED = "unerupted"
    SUPERNUMERARY = "supernumerary"
    FILLINGS = "fillings"
    CROWNS = "crowns"
    ROOT_FILLINGS = "root-fillings"
    IMPLANTS = "implants"
    BRACES = "braces"
    CHILD = "child"


CHANCES = dict(zip(Feature, (0.4, 0.3, 0.4, 0.6, 0.25, 0.5, 0.3, 0.4, 0.25, 0.25, 0.1), strict=True))


def draw_features(rng: np.random.Generator) -> frozenset[Feature]:
    features = frozenset(feature for feature, chance in CHANCES.items() if rng.random() < chance)
    return features & {Feature.CHILD, Feature.OPEN_BITE} if Feature.CHILD in features else features
