"""A paragraph that says how a study's figures were made."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from importlib import metadata

from pulpseg.measure.trust import FINE_MM
from pulpseg.study.answer.observations import Record, is_checked, is_in_doubt
from pulpseg.study.answer.tables import Patient

HASH_DIGITS = 12


def methods_text(scans: Sequence[Record], provenances: Sequence[Record], patients: Sequence[Patient]) -> str:
    """`scans` are all the rows of scans.csv. The provenances and patients are those of the scans that count."""
    done = [scan for scan in scans if scan["status"] == "done"]
    if not done:
        return "No scan could be analysed."
    teeth = [tooth for patient in patients for tooth in patient.teeth]
    finest, coarsest = min(scan["finest_voxel_mm"] for scan in done), max(scan["voxel_mm"] for scan in done)
    sizes = " to ".join(dict.fromkeys(f"{size:.3g}" for size in (finest, coarsest)))
    scanners = _listed(" ".join(filter(None, (scan["manufacturer"], scan["model"]))) for scan in done)
    networks = _listed(
        f"{name} {network['sha256'][:HASH_DIGITS]}"
        for provenance in provenances
        for name, network in (provenance.get("segmented_by", provenance).get("networks") or {}).items()
    )
    sentences = [
        f"Of {len(scans)} cone-beam CT scan(s), {len(scans) - len(done)} could not be analysed and "
        f"{len(done) - len(patients)} repeated another.",
        f"The other {len(patients)} gave {len(teeth)} teeth, at voxel sizes of {sizes} mm"
        + f" ({scanners})" * bool(scanners)
        + ". Each scan was taken for a different patient's.",
        f"Teeth, pulps and canals were segmented and measured with pulpseg {_listed(p['pulpseg'] for p in provenances)}"
        + f" (networks, by SHA-256: {networks})" * bool(networks)
        + ", which is research software and has not been clinically validated.",
        f"{sum(scan['corrected'] for scan in done)} scan(s) were corrected by hand, {sum(map(is_checked, teeth))} "
        f"teeth were marked as checked, and {sum(map(is_in_doubt, teeth))} remained in doubt.",
        "Only canals that the scan showed were counted, in root-filled teeth too, and each root was classified after "
        "Vertucci. MB2 was a second canal in an upper molar's mesiobuccal root.",
        "A tooth had a periapical lesion if one was found at any of its roots, and none if every apex was seen and "
        "clear.",
        "A feature was undetermined, and left out of its denominator, if the tooth's number was in doubt or the "
        "program withheld the value. Canals were undetermined in a root that showed none, was cut by the field's edge "
        f"or lay near metal, and at voxels above {FINE_MM} mm.",
        "Confidence intervals are 95% and allow for several teeth of one patient: Wilson's interval at the effective "
        "sample size for prevalences, cluster-robust t intervals for means, and Newcombe's paired method for "
        f"differences between sides (NumPy {metadata.version('numpy')}, SciPy {metadata.version('scipy')}).",
        "They cover sampling error alone, and are not adjusted for multiple comparisons.",
    ]
    return " ".join(sentences)


def _listed(names: Iterable[str]) -> str:
    return ", ".join(sorted(set(filter(None, names))))
