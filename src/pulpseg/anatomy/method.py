"""The interface of a method: a locator and a refiner, each made from its networks."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from pulpseg.anatomy.locate import Locator
from pulpseg.anatomy.refine import Refiner
from pulpseg.nn.runner import Network


@dataclass(frozen=True)
class Method:
    """Each phase is called with the networks that are named for it, in their order."""

    locator: Callable[..., Locator]
    locating: tuple[str, ...]
    refiner: Callable[..., Refiner]
    refining: tuple[str, ...]

    @property
    def networks(self) -> tuple[str, ...]:
        return (*self.locating, *self.refining)

    def phases(self, networks: Mapping[str, Network]) -> tuple[Locator, Refiner]:
        locator = self.locator(*(networks[name] for name in self.locating))
        refiner = self.refiner(*(networks[name] for name in self.refining))
        return locator, refiner
