"""The shape of each network, when it is trained from random weights."""

from pulpseg.nn import channels
from pulpseg.nn.model import METHODS, NETWORKS, Spec

SLICE_WIDTHS = (8, 16, 32, 64, 96)
SPECS = {
    spec.name: spec
    for spec in (
        Spec("locator", 0.4, 64, inputs=1, widths=(24, 48, 64, 96), masks=2, fields=channels.FIELDS),
        Spec("identifier", 0.7, 48, 2, (16, 32, 64, 96), 0, channels.IDENTITY, architecture="classifier3d"),
        Spec("refiner", 0.2, 56, 2, (32, 48, 80), channels.REFINER_MASKS, channels.CANAL_FIELDS, finest_mm=0.08),
        Spec("detector", 0.5, 0, 1 + len(channels.LAYERS_MM), (24, 48, 64, 80, 80), 0, channels.PROPOSAL, (), "rpn"),
        *(
            Spec(f"{kind}_{part}", 0.16, 0, 3, SLICE_WIDTHS, masks, fields=0, architecture="unet2d")
            for kind in ("st", "mt")
            for part, masks in (("tooth", 1), ("pulp", 2))
        ),
    )
}
GROUPS = {**METHODS, "st": ("st_tooth", "st_pulp"), "mt": ("mt_tooth", "mt_pulp"), **{n: (n,) for n in NETWORKS}}
