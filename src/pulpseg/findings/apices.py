"""What lies round the apices. We say what the scan shows, and make no diagnosis."""

from __future__ import annotations

from collections.abc import Iterator

from pulpseg.core.measures import Breach, Lesion
from pulpseg.core.tooth import Tooth
from pulpseg.findings.finding import Finding
from pulpseg.findings.phrases import listed, root_called

NEAR_NERVE_MM = 2.0  # the margin that implant surgery keeps
NEAR_SINUS_MM = 1.0
TOUCHING_MM = 0.5  # nearer than this, a scan shows no bone between the two
BREACHES = {
    Breach.BUCCAL_CORTEX: "the buccal cortex",
    Breach.LINGUAL_CORTEX: "the inner cortex",
    Breach.SINUS_FLOOR: "the sinus floor",
}


def findings(tooth: Tooth) -> Iterator[Finding]:
    for lesion in sorted(tooth.lesions or (), key=lambda lesion: -lesion.diameter_mm):
        yield Finding.of("radiolucency", _radiolucency(lesion), lesion.centre_lps_mm)
    for lesion in tooth.possible_lesions:
        text = f"Look at the apex of {root_called(*lesion.roots)}: a faint radiolucency may lie there."
        yield Finding.of("possible_radiolucency", text, lesion.centre_lps_mm)
    for root in tooth.roots:
        apex = f"The apex of {root_called(root.name)}"
        if root.to_nerve_mm is not None and root.to_nerve_mm < NEAR_NERVE_MM:
            yield Finding.of("near_nerve", f"{apex} {lies(root.to_nerve_mm, 'the nerve canal')}.", root.apex_lps_mm)
        if root.to_sinus_mm is not None and root.to_sinus_mm < NEAR_SINUS_MM:
            yield Finding.of("near_sinus", f"{apex} {lies(root.to_sinus_mm, 'the sinus')}.", root.apex_lps_mm)


def lies(distance_mm: float, structure: str) -> str:
    if abs(distance_mm) < TOUCHING_MM:
        return f"touches {structure}"
    return f"lies {abs(distance_mm):.1f} mm {'inside' if distance_mm < 0 else 'from'} {structure}"


def _radiolucency(lesion: Lesion) -> str:
    size = f"{lesion.diameter_mm:.1f} mm across (periapical index {lesion.pai})"
    breach = f" It breaks through {listed(BREACHES[wall] for wall in lesion.breach)}." if lesion.breach else ""
    return f"A radiolucency {size} lies at {root_called(*lesion.roots)}.{breach}"
