"""Pack the code, the weights to start from and the real shapes as one zip file that Python can run."""

from __future__ import annotations

import shutil
import tempfile
import zipapp
from collections.abc import Sequence
from pathlib import Path

import pulpseg
from pulpseg.io.atomic import replacing
from pulpseg.learn.simulate import shape_files
from pulpseg.learn.simulate.real_shapes import load_shapes
from pulpseg.learn.train.bundle import contents
from pulpseg.nn.model import load_network

PACKAGE = Path(pulpseg.__file__).parent
LEFT_OUT = ("__pycache__", "cli", "models", "page")  # folders that training has no use for


def pack(path: Path, networks: Sequence[str], start: Path | None, shapes: Path | None) -> None:
    with tempfile.TemporaryDirectory(prefix="pulpseg-") as temporary:
        folder = Path(temporary)
        shutil.copytree(
            PACKAGE, folder / "pulpseg", ignore=shutil.ignore_patterns(*LEFT_OUT), copy_function=shutil.copyfile
        )
        shutil.copyfile(PACKAGE / "cli" / "bundled.py", folder / "__main__.py")
        (folder / contents.NETWORKS).parent.mkdir()
        (folder / contents.NETWORKS).write_text("\n".join(networks), encoding="utf-8")
        if start:
            (folder / contents.START).mkdir()
            for name in networks:
                stored = load_network(name, start)
                (folder / contents.START / f"{name}.onnx").write_bytes(stored.weights)
                (folder / contents.START / f"{name}.json").write_text(stored.spec.to_json(), encoding="utf-8")
        if shapes:
            load_shapes(shapes)  # a folder that cannot be used is refused now, not on the rented machine
            shape_files.convert(shapes, folder / contents.SHAPES)
        with replacing(path) as scratch:
            zipapp.create_archive(folder, scratch, compressed=True)
