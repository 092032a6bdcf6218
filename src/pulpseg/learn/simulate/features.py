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
    REMNANTS = "remnants"
    RETAINED = "retained"


CHANCES = {
    Feature.OPEN_BITE: 0.4,
    Feature.CROWDING: 0.3,
    Feature.GAPS: 0.4,
    Feature.UNERUPTED: 0.6,
    Feature.SUPERNUMERARY: 0.25,
    Feature.FILLINGS: 0.5,
    Feature.CROWNS: 0.45,
    Feature.ROOT_FILLINGS: 0.45,
    Feature.IMPLANTS: 0.25,
    Feature.BRACES: 0.15,
    Feature.CHILD: 0.1,
    Feature.REMNANTS: 0.25,
    Feature.RETAINED: 0.2,
}


def draw_features(rng: np.random.Generator) -> frozenset[Feature]:
    features = frozenset(feature for feature, chance in CHANCES.items() if rng.random() < chance)
    return features & {Feature.CHILD, Feature.OPEN_BITE} if Feature.CHILD in features else features
