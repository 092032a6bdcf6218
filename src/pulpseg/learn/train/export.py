"""Write a trained network and its losses to a model folder."""

from __future__ import annotations

import csv
import io
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from torch import nn

from pulpseg.io.atomic import replacing
from pulpseg.nn import storage
from pulpseg.nn.model import Spec


def export(network: nn.Module, spec: Spec, log: Sequence[dict[str, float]], folder: Path) -> None:
    spec = replace(spec, training=(*spec.training[:-1], {**spec.training[-1], "steps_done": log[-1]["step"]}))
    for suffix, content in (
        (".onnx", storage.export(network, spec).weights),
        (".json", spec.to_json().encode()),
        (".losses.csv", _table(log).encode()),
    ):
        with replacing(folder / f"{spec.name}{suffix}") as path:
            path.write_bytes(content)


def _table(log: Sequence[dict[str, float]]) -> str:
    columns = [*dict.fromkeys(name for row in log for name in row)]
    text = io.StringIO()
    writer = csv.DictWriter(text, columns, lineterminator="\n")
    writer.writeheader()
    writer.writerows(log)
    return text.getvalue()
