"""The findings of a whole mouth, by tooth and the most important first."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from pulpseg.findings.finding import Weight, rank_of

LISTED = (Weight.ATTENTION, Weight.NOTE)
UNFOLDED = 5  # teeth, unless more need attention


def summary_of(pages: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    listed = sorted((page for page in pages if page["weight"] in LISTED), key=_importance)
    shown = max(UNFOLDED, sum(page["weight"] == Weight.ATTENTION for page in listed))
    unjudged = [page for page in pages if page["lesions"] is None and not page["possible_lesions"]]
    return {
        "first": listed[:shown],
        "folded": listed[shown:],
        "doubted": [page for page in pages if page["flagged"]],
        "cleared": [page for page in pages if page["lesions"] == [] and not page["possible_lesions"]],
        "unjudged": unjudged,
        "none_judged": len(unjudged) == len(pages),
    }


def _importance(page: Mapping[str, Any]) -> tuple[int, int]:
    return rank_of(page["findings"][0]["kind"]), -len(page["findings"])
