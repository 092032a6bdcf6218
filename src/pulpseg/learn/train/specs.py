"""The shape of each of the default method's networks, when it is trained from random weights."""

from pulpseg.nn import channels
from pulpseg.nn.model import Spec

LOCATOR = Spec("locator", 0.4, 64, inputs=1, widths=(24, 48, 64, 96), masks=2, fields=channels.FIELDS)
IDENTIFIER = Spec("identifier", 0.7, 48, 2, (16, 32, 64, 96), 0, channels.IDENTITY, architecture="classifier3d")
REFINER = Spec("refiner", 0.2, 56, 2, (32, 48, 80), channels.REFINER_MASKS, channels.CANAL_FIELDS, finest_mm=0.125)
SPECS = {spec.name: spec for spec in (LOCATOR, IDENTIFIER, REFINER)}
