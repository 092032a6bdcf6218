"""The settings that `slices train --recipe` chooses among."""

from pulpseg.learn.train.recipe import Recipe
from pulpseg.nn.model import SHIPPED

RECIPES = {
    "pulpseg": Recipe(steps=1000, optimiser="adam", learning_rate=1e-3, start=SHIPPED),
    "scratch": Recipe(steps=1000),
    "gou": Recipe(epochs=1, batch=300, optimiser="adam", learning_rate=0.01, level_rate=True, frozen_from=1.0),
}
