"""Phase two: segment one tooth and its pulp in its own box."""

from collections.abc import Callable, Sequence

from pulpseg.anatomy.levels import Levels
from pulpseg.core.tooth import Located, Refined
from pulpseg.core.volume import Volume

# Takes the tooth and all the others. Gives None if a closer look shows no tooth.
Refiner = Callable[[Volume, Levels, Located, Sequence[Located]], Refined | None]
