"""Messages and progress bars. File names and header text are printed as they are, never as markup."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from rich import progress as bars
from rich.console import Console, RenderableType

from pulpseg.core.progress import Progress


def printable(text: str, stderr: bool = False) -> str:
    """A Windows pipe cannot take every letter of a path."""
    encoding = (sys.stderr if stderr else sys.stdout).encoding
    return text.encode(encoding, "backslashreplace").decode(encoding)


def say(message: RenderableType, style: str = "", stderr: bool = False) -> None:
    if isinstance(message, str):
        message = printable(message, stderr)
    console = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    console.print(message, style=style, soft_wrap=isinstance(message, str))


def complain(message: str) -> None:
    say(f"pulpseg: {message}", "red", stderr=True)


@contextmanager
def progress_bars() -> Iterator[Progress]:
    """One bar for each stage, on standard error."""
    columns = (
        bars.TextColumn("{task.description}"),
        bars.BarColumn(),
        bars.MofNCompleteColumn(),
        bars.TimeRemainingColumn(elapsed_when_finished=True),
    )
    with bars.Progress(*columns, console=Console(stderr=True), refresh_per_second=4) as display:
        tasks: dict[str, bars.TaskID] = {}

        def report(stage: str, done: int, total: int) -> None:
            if stage not in tasks:
                tasks[stage] = display.add_task(stage, total=total, completed=done)
            display.update(tasks[stage], completed=done, total=total)

        yield report
