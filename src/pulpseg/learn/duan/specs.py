"""The shape of each network when it is trained from random weights, and the paper's own settings."""

from pulpseg.learn.train.recipe import Recipe
from pulpseg.nn.model import Spec
from pulpseg.papers.duan import channels
from pulpseg.papers.duan.boxes import PAPER_VOXEL_MM

SLICE_WIDTHS = (8, 16, 32, 64, 96)
DETECTOR = Spec("detector", 0.5, 0, 1 + len(channels.LAYERS_MM), (24, 48, 64, 80, 80), 0, channels.PROPOSAL, (), "rpn")
SLICE_NETWORKS = tuple(
    Spec(f"{kind}_{part}", PAPER_VOXEL_MM, 0, 3, SLICE_WIDTHS, masks, fields=0, architecture="unet2d")
    for kind in ("st", "mt")
    for part, masks in (("tooth", 1), ("pulp", 2))
)
SPECS = {spec.name: spec for spec in (DETECTOR, *SLICE_NETWORKS)}
GROUPS = {"panorama": tuple(SPECS), "st": ("st_tooth", "st_pulp"), "mt": ("mt_tooth", "mt_pulp")}
RECIPE = Recipe(epochs=10, batch=3, patients=20, optimiser="adam", learning_rate=1e-4, level_rate=True)
