"""What `pulpseg train` can be asked for, from every method: networks, groups of them, and recipes."""

from pulpseg.learn.duan import specs as duan
from pulpseg.learn.surroundings import specs as surroundings
from pulpseg.learn.train import specs as volume
from pulpseg.learn.train.recipe import DEFAULT

SPECS = volume.SPECS | surroundings.SPECS | duan.SPECS
GROUPS = {
    "volume": tuple(volume.SPECS),
    "surroundings": tuple(surroundings.SPECS),
    **duan.GROUPS,
    **{name: (name,) for name in SPECS},
}
RECIPES = {"pulpseg": DEFAULT, "duan": duan.RECIPE}
