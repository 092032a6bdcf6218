"""How often a study's intervals hold the truth: python benchmarks/intervals.py [STUDIES]

Each study is 60 patients' records, drawn from the simulator's frequencies of roots and canals. Nothing is scanned or
segmented, so this tests the statistics alone.
"""

import sys
from collections import Counter, defaultdict
from itertools import product

import numpy as np

from pulpseg.core.notation import fdi_number, type_name
from pulpseg.learn.simulate.norms import root_plans, vertucci_weights
from pulpseg.study.answer.tables import Patient, tables_of

PATIENTS = 60
KINDS = [*product((True, False), range(1, 8))]
SAME_ON_BOTH_SIDES = 0.8  # the chance that the right tooth copies the left
MISSING = 0.15
HIDDEN = 0.15  # by metal
LENGTH_MM = 21.0
PATIENT_SD_MM = 1.5
TOOTH_SD_MM = 0.5
LESION_SHARE = 0.1
LESION_EVENNESS = 4  # of the beta distribution of each patient's own share: a few patients have most lesions
CANALS = {"I": 1, "VIII": 3}  # the other types have two


def forms_of(kind):
    """Every set of roots and types that this kind of tooth may have, and the chance of each."""
    forms, chances, plans = [], [], root_plans(kind)
    for roots, weight in plans:
        choices = [vertucci_weights(kind, root.name) for root in roots]
        for types in product(*choices):
            forms.append(dict(zip((root.name for root in roots), types, strict=True)))
            chances.append(
                weight * np.prod([own[t] / sum(own.values()) for own, t in zip(choices, types, strict=True)])
            )
    return forms, np.array(chances) / sum(chances)


def true_shares(kind):
    shares, having = Counter(), Counter()
    for form, chance in zip(*FORMS[kind], strict=True):
        facts = [("roots", "", len(form)), ("canals", "", sum(CANALS.get(t, 2) for t in form.values()))]
        facts += [("C-shaped", "", "yes" if "C" in form else "no")]
        facts += [("MB2", "", "no" if form["MB"] == "I" else "yes")] if "MB" in form else []
        facts += [("Vertucci type", root, vertucci) for root, vertucci in form.items()]
        for feature, part, value in facts:
            shares[feature, part, value] += chance
            having[feature, part] += chance
    shares = {key: share / having[key[:2]] for key, share in shares.items()}
    shares["periapical lesion", "", "yes"] = LESION_SHARE
    return {(type_name(*kind), *key): share for key, share in shares.items()}


def record(number, form, length_mm, hidden, has_lesion):
    withheld = {"vertucci": "metal"} if hidden else {}
    roots = [
        {"name": name, "fused": False, "canals_seen": CANALS.get(t, 2), "vertucci": t, "not_measured": withheld}
        for name, t in form.items()
    ]
    canals = [{"name": "any", "working_length_mm": None}] * sum(root["canals_seen"] for root in roots)
    usual = {"flags": [], "possible_canals": [], "possible_lesions": [], "review": {"checked_by": None}}
    return {
        "number": number,
        "roots": roots,
        "canals": canals,
        "c_shaped": "C" in form,
        "length_mm": length_mm,
        "lesions": None if hidden else [{}] * has_lesion,
        **usual,
    }


def patient(rng):
    teeth, length_mm = [], rng.normal(LENGTH_MM, PATIENT_SD_MM)
    lesion_share = rng.beta(LESION_EVENNESS * LESION_SHARE, LESION_EVENNESS * (1 - LESION_SHARE))
    for kind, (forms, chances) in FORMS.items():
        left, right = np.searchsorted(chances.cumsum(), rng.random(2))
        for is_left, drawn in ((True, left), (False, left if rng.random() < SAME_ON_BOTH_SIDES else right)):
            if rng.random() > MISSING:
                number = fdi_number(kind[0], is_left, kind[1])
                hidden, has_lesion = rng.random() < HIDDEN, rng.random() < lesion_share
                teeth.append(record(number, forms[drawn], rng.normal(length_mm, TOOTH_SD_MM), hidden, has_lesion))
    return Patient(teeth, 0.2)


def plain_wilson_holds(row, truth):
    """As if every tooth were another patient's."""
    return abs(row["share"] - truth) <= 1.96 * np.sqrt(truth * (1 - truth) / row["determined"])


FORMS = {kind: forms_of(kind) for kind in KINDS}
TRUTH = {key: share for kind in KINDS for key, share in true_shares(kind).items() if 1e-9 < share < 1 - 1e-9}


def main(studies):
    rng, held = np.random.default_rng(0), defaultdict(lambda: defaultdict(list))
    for _ in range(studies):
        tables = tables_of([patient(rng) for _ in range(PATIENTS)])
        for row in tables.prevalences:
            key = (row["tooth"], row["feature"], row["part"], row["value"])
            if key in TRUTH and row["low"] is not None:
                group = "from 10% to 90%" if 0.1 <= TRUTH[key] <= 0.9 else "rarer or commoner"
                held[f"prevalences {group}"][key].append(row["low"] <= TRUTH[key] <= row["high"])
                held[f"the same, ignoring patients, {group}"][key].append(plain_wilson_holds(row, TRUTH[key]))
                if row["difference_low"] is not None:
                    held["left less right"][key].append(row["difference_low"] <= 0 <= row["difference_high"])
        for row in tables.lengths:
            if row["feature"] == "length":
                held["mean lengths"][row["tooth"]].append(row["low"] <= LENGTH_MM <= row["high"])
                held["left less right, lengths"][row["tooth"]].append(
                    row["difference_low"] <= 0 <= row["difference_high"]
                )
    for name, figures in sorted(held.items()):
        each = [np.mean(hits) for hits in figures.values() if len(hits) >= studies / 2]
        overall = np.mean([hit for hits in figures.values() for hit in hits])
        print(f"{name}: {overall:.1%} of intervals; {len(each)} usual figures, from {min(each):.1%} to {max(each):.1%}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
