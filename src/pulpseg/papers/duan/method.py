"""`--method panorama`. ST and MT are the paper's single-rooted and multi-rooted teeth."""

from pulpseg.anatomy.method import Method
from pulpseg.papers.duan.locator import PanoramaLocator
from pulpseg.papers.duan.refiner import SliceRefiner

PANORAMA = Method(PanoramaLocator, ("detector",), SliceRefiner, ("st_tooth", "st_pulp", "mt_tooth", "mt_pulp"))
