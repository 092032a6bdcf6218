"""Phase two: segment one tooth and its pulp in its own box."""

from collections.abc import Callable, Sequence

from pulpseg.core.tooth import Located, Refined
from pulpseg.core.volume import Volume
from pulpseg.normalise import Levels

# Takes the tooth and all the others. Gives None if a closer look shows no tooth.
Refiner = Callable[[Volume, Levels, Located, Sequence[Located]], Refined | None]
