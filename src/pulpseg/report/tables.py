"""teeth.json and teeth.csv."""

from __future__ import annotations

import csv
import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from pulpseg.core.tooth import Tooth

FORMAT_VERSION = 1
DISCLAIMER = "Research software, not a medical device. Not clinically validated."
COLUMNS = ("label", "number", "name", "volume_mm3", "pulp_volume_mm3", "length_mm", "number_confidence")


def write_json(path: Path, teeth: Sequence[Tooth], provenance: Mapping[str, Any], notices: Sequence[str]) -> None:
    document = {
        "format_version": FORMAT_VERSION,
        "disclaimer": DISCLAIMER,
        "provenance": provenance,
        "notices": notices,
        "teeth": [
            {
                **{column: getattr(tooth, column) for column in COLUMNS},
                "flags": tooth.flags,
                "not_measured": tooth.not_measured,
                "centre_lps_mm": tooth.centre_mm.round(2).tolist(),
                "axis_lps": tooth.axis.round(4).tolist(),
            }
            for tooth in teeth
        ],
    }
    path.write_text(json.dumps(document, indent=2, allow_nan=False) + "\n", encoding="utf-8")


def write_csv(path: Path, teeth: Sequence[Tooth]) -> None:
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow([*COLUMNS, "flags", "not_measured"])
        for tooth in teeth:
            reasons = " ".join(f"{measure}:{reason}" for measure, reason in tooth.not_measured.items())
            writer.writerow([*(getattr(tooth, column) for column in COLUMNS), " ".join(tooth.flags), reasons])
