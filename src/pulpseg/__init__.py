"""Numbered teeth and pulps from a dental cone-beam CT. Research software, not a medical device."""

from importlib import import_module
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from pulpseg.core.errors import InputError, NoTeethError, PulpsegError

if TYPE_CHECKING:
    from pulpseg.case import edits
    from pulpseg.case.case import Case
    from pulpseg.case.labels.measuring import measure_labels
    from pulpseg.case.pipeline import segment
    from pulpseg.case.result import Result
    from pulpseg.core.tooth import Flag, Tooth

    open = Case.open

# `open` is left out, so that `import *` does not hide Python's own.
__all__ = [
    "Case",
    "Flag",
    "InputError",
    "NoTeethError",
    "PulpsegError",
    "Result",
    "Tooth",
    "edits",
    "measure_labels",
    "segment",
]
# Loaded on first use, so that `pulpseg --help` need not wait for them.
_HOMES = {
    "Case": "case.case:Case",
    "Flag": "core.tooth:Flag",
    "Result": "case.result:Result",
    "Tooth": "core.tooth:Tooth",
    "edits": "case.case:edits",
    "measure_labels": "case.labels.measuring:measure_labels",
    "open": "case.case:Case.open",
    "segment": "case.pipeline:segment",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'pulpseg' has no attribute {name!r}")
    module, attribute = _HOMES[name].split(":")
    return attrgetter(attribute)(import_module(f"pulpseg.{module}"))
