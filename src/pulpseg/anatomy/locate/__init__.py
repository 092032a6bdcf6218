"""Phase one: find each tooth."""

from collections.abc import Callable

from pulpseg.anatomy.levels import Levels
from pulpseg.core.progress import Progress
from pulpseg.core.tooth import Located
from pulpseg.core.volume import Volume

# Gives the teeth, and the grey levels as measured in them.
Locator = Callable[[Volume, Levels, Progress], tuple[list[Located], Levels]]
