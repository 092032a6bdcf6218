"""The command line: the only code that prints or exits. Commands import heavy modules when they run."""

from __future__ import annotations

import gc
import os
import signal
import sys
from collections.abc import Callable, Sequence

from cyclopts import App, CycloptsError, Parameter

from pulpseg.cli import annotating, learning, scans, scoring, segmenting, serving, slicing, studying
from pulpseg.cli.terminal import complain
from pulpseg.core.allocator import reuse_freed_memory
from pulpseg.core.errors import PulpsegError, exit_code, naming_lack_of_memory

app = App(
    name="pulpseg",
    help="Numbered teeth and pulps from a dental cone-beam CT. Research software, not a medical device.",
    default_parameter=Parameter(negative=()),
    result_action="return_value",
    suppress_keyboard_interrupt=False,
)
COMMANDS: tuple[Callable[..., None], ...] = (
    serving.app,
    segmenting.segment,
    segmenting.measure,
    studying.batch,
    segmenting.demo,
    scans.info,
    scans.panorama,
    scans.convert,
    scoring.evaluate,
    learning.simulate,
    annotating.annotate,
    learning.draw,
    learning.train,
    learning.pack,
)
for order, command in enumerate(COMMANDS):
    app.command(command, sort_key=order)
slicing.app.sort_key = len(COMMANDS)
app.command(slicing.app)


def run() -> None:
    """The program itself. Being told to end is like Ctrl-C, so that scratch files go too."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # Our own threads fill the cores, and those of NumPy's matrix products would spin beside them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(10_000)  # at the usual 700, collecting takes a fifth of the time of the imports
    reuse_freed_memory()
    code = main()
    gc.freeze()  # else Python would search every object once more as it ends
    sys.exit(code)


def main(arguments: Sequence[str] | None = None) -> int:
    """Exit codes: 0 done, 2 bad input or usage, 3 no tooth found, 1 anything else."""
    try:
        with naming_lack_of_memory():
            app(arguments, exit_on_error=False)
    except CycloptsError:  # it has printed its own message
        return 2
    except (PulpsegError, OSError) as error:
        complain(str(error))
        return exit_code(error)
    except KeyboardInterrupt:
        complain("Stopped.")
        return 1
    return 0
