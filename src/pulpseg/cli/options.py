"""Options that several commands share."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from cyclopts import Parameter

Out = Annotated[Path, Parameter(name=["--out", "-o"], help="The folder to write.")]
Overwrite = Annotated[bool, Parameter(help="Replace the files that this command writes. Other files are kept.")]
Device = Annotated[Literal["auto", "cpu", "cuda"], Parameter(help="auto takes CUDA if PyTorch finds it.")]
Shapes = Annotated[Path | None, Parameter(help="A folder of real tooth shapes to mix in.")]
ScanPath = Annotated[Path, Parameter(help="A folder of DICOM files or pictures, or a NIfTI, NRRD or MHA file.")]


@Parameter(name="*", group="Reading the scan")
@dataclass(frozen=True)
class Reading:
    spacing: Annotated[float | None, Parameter(help="The voxel size in mm. Overrides the header.")] = None
    orientation: Annotated[
        str | None,
        Parameter(
            help="The patient directions in which columns, rows and slices grow: LPS is an axial series from the "
            "feet up. Overrides the header."
        ),
    ] = None
    series: Annotated[int | None, Parameter(help="Which volume to read, if the folder holds several.")] = None


AS_RECORDED = Reading()
