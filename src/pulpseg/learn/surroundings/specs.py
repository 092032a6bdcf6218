"""The shape of each network for what lies round the teeth, when it is trained from random weights."""

from pulpseg.nn import channels
from pulpseg.nn.model import Spec

JAWS = Spec("jaws", 0.5, 64, inputs=1, widths=(16, 48, 64, 96), masks=channels.JAW_MASKS, fields=0)
LESIONS = Spec("lesions", 0.3, 48, inputs=2, widths=(16, 32, 64), masks=1, fields=0)
SPECS = {spec.name: spec for spec in (JAWS, LESIONS)}
