"""What a tooth's measures mean to a dentist: its findings in plain words, and how hard it is to treat."""

from __future__ import annotations

from pulpseg.core.tooth import Tooth
from pulpseg.findings import apices, flags, form, treatment
from pulpseg.findings.finding import Finding, rank_of


def findings_of(tooth: Tooth) -> tuple[Finding, ...]:
    """The most important first."""
    found = [finding for part in (apices, treatment, form, flags) for finding in part.findings(tooth)]
    return tuple(sorted(found, key=lambda finding: rank_of(finding.kind)))
