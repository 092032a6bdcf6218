"""Phase one: find each tooth."""

from collections.abc import Callable

from pulpseg.core.progress import Progress
from pulpseg.core.tooth import Located
from pulpseg.core.volume import Volume
from pulpseg.normalise import Levels

# Gives the teeth, and the grey levels as measured in them.
Locator = Callable[[Volume, Levels, Progress], tuple[list[Located], Levels]]
