"""Numbered teeth and pulps from a dental cone-beam CT. Research software, not a medical device."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from pulpseg.core.errors import InputError, NoTeethError, PulpsegError

if TYPE_CHECKING:
    from pulpseg.core.tooth import Flag, Tooth
    from pulpseg.measuring.labels import measure_labels
    from pulpseg.pipeline import segment
    from pulpseg.report.result import Result

__all__ = ["Flag", "InputError", "NoTeethError", "PulpsegError", "Result", "Tooth", "measure_labels", "segment"]
# Loaded on first use, so that `pulpseg --help` need not wait for them.
_HOMES = {
    "Flag": "core.tooth",
    "Tooth": "core.tooth",
    "segment": "pipeline",
    "measure_labels": "measuring.labels",
    "Result": "report.result",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'pulpseg' has no attribute {name!r}")
    return getattr(import_module(f"pulpseg.{_HOMES[name]}"), name)
