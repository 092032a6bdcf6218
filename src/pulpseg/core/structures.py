"""The colours of what a result shows."""

import colorsys

PULP = (1.0, 0.2, 0.22)


def colour_of(label: int, saturation: float = 0.42) -> tuple[float, float, float]:
    # Neighbours get hues far apart, and none gets the pulp's red.
    return colorsys.hsv_to_rgb(0.12 + 0.55 * (label * 0.382 % 1), saturation, 1)
