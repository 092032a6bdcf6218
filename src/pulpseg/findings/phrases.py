"""Small parts of sentences."""

from __future__ import annotations

from collections.abc import Iterable

COUNTS = ("no", "one", "two", "three", "four", "five", "six")
BLOOM_STEP_MM = 0.5  # a filling's glow hides anything finer


def listed(names: Iterable[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last


def counted(count: int, noun: str) -> str:
    return f"{COUNTS[count] if count < len(COUNTS) else count} {noun}{'s' * (count > 1)}"


def root_called(*names: str) -> str:
    if not names or names == ("single",):
        return "the root"
    return f"root{'s' * (len(names) > 1)} {listed(names)}"


def canal_called(*names: str) -> str:
    return "the canal" if names == ("main",) else f"canal{'s' * (len(names) > 1)} {listed(names)}"


def roughly(mm: float) -> str:
    """A length of a filling, no finer than its bloom allows."""
    return f"{BLOOM_STEP_MM * round(mm / BLOOM_STEP_MM):g}"
