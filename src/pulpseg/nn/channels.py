"""What the networks' channels mean, shared by training and inference."""

import numpy as np

# Grey values, with soft tissue at 0 and dentine at 1, are clipped to this range.
GREY_RANGE = (-1.0, 2.6)

# Masks. A core is a tooth less its rim; a canal is the pulp widened so that thin stretches count.
TOOTH = 0
CORE = 1  # of the locator
PULP, CANAL = 1, 2  # of the refiner
AXIS, FILLING = 3, 4  # of the refiner: a ridge along each canal's axis, and the root filling
REFINER_MASKS = 5  # one that was trained on from a refiner of three has no axis, filling or fields
UNKNOWN = -1.0  # in a target, where the labels say nothing

# The refiner's fields, at half resolution. A direction is in the axes of the array, and its sign means nothing.
DIRECTION = slice(0, 3)
ORIFICE, JUNCTION, FORAMEN = 3, 4, 5
LANDMARKS = slice(3, 6)
CANAL_FIELDS = 6
LANDMARK_MM = 0.6  # the standard deviation of the spot on a landmark


def axis_width_mm(voxel_mm: float) -> float:
    """The standard deviation of the ridge along a canal's axis."""
    return 0.25 * (voxel_mm / 0.2) ** 0.5


# The locator's fields, at half resolution. Vectors are in the patient's L, P and S.
OFFSET = slice(0, 3)  # to the tooth's centre, in units of OFFSET_MM
CROWNWARD = slice(3, 6)
UPPER = 6
POSITION = slice(7, 16)  # central incisor to third molar, then any primary tooth
FIELDS = 16
OFFSET_MM = 4.0

# The masks of the network for the jaws. A jaw includes its marrow, its canals and the roots in it.
MANDIBLE, MAXILLA, NERVE, SINUS, IMPLANT = range(5)
JAW_MASKS = 5

# The network for lesions sees a cube whose slices run towards the crown, and a spot on the apex that is meant.
BEYOND_APEX_MM = 1.5  # where the cube's centre lies
APEX_SPOT_MM = 1.2  # the spot's standard deviation


def apex_spot(away_mm: np.ndarray) -> np.ndarray:
    return np.exp(-0.5 * np.minimum((away_mm / APEX_SPOT_MM) ** 2, 60))


# What the identifier says of one tooth, as logits. Its crop's slices run to the crown, and its columns along the row.
LOOKS_UPPER = 0
LOOKS_PRIMARY = 1
MESIAL_AHEAD = 2  # whether the columns grow towards the midline
BUCCAL_AHEAD = 3  # whether the rows grow towards the cheek
PLACE = slice(4, 12)  # central incisor to third molar; a primary tooth has its successor's
IDENTITY = 12
BELOW_CENTRE_MM = 3.0  # the crop's centre lies this far towards the apex, where the jaws differ most


def probability(logits: np.ndarray, out: np.ndarray | None = None) -> np.ndarray:
    """The logistic function. NumPy's tanh is several times quicker than SciPy's expit."""
    values = np.multiply(logits, 0.5, out=out, order="C")
    np.tanh(values, out=values)
    values += 1
    values *= 0.5
    return values
