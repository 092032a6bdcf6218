"""Options that several commands share."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from cyclopts import Parameter, Token

if TYPE_CHECKING:
    from pulpseg.papers.gou.levelset import Settings

Out = Annotated[Path, Parameter(name=["--out", "-o"], help="The folder to write.")]
Overwrite = Annotated[bool, Parameter(help="Replace the files that this command writes. Other files are kept.")]
Device = Annotated[Literal["auto", "cpu", "cuda"], Parameter(help="auto takes CUDA if PyTorch finds it.")]
Model = Annotated[Path | None, Parameter(help="A folder from `pulpseg train`, in place of the shipped weights.")]
Trust = Annotated[bool, Parameter(help="Go on even if the teeth seem to contradict the spacing or orientation.")]
Shapes = Annotated[Path | None, Parameter(help="A folder of real tooth shapes to mix in.")]
ScanPath = Annotated[Path, Parameter(help="A folder or zip of DICOM files or pictures, or a NIfTI, NRRD or MHA file.")]


def _millimetres(_: type, tokens: Sequence[Token]) -> float | tuple[float, ...]:
    try:
        sizes = tuple(float(size) for size in tokens[0].value.split(","))
    except ValueError as error:
        raise ValueError("Expected millimetres, as in 0.2 or 0.2,0.2,0.4.") from error
    return sizes[0] if len(sizes) == 1 else sizes


@Parameter(name="*", group="Reading the scan")
@dataclass(frozen=True)
class Reading:
    spacing: Annotated[
        float | tuple[float, ...] | None,
        Parameter(
            help="The voxel size in mm, or X,Y,Z between columns, rows and slices. Overrides the header.",
            converter=_millimetres,
            n_tokens=1,
        ),
    ] = None
    orientation: Annotated[
        str | None,
        Parameter(
            help="The patient directions in which columns, rows and slices grow: LPS is an axial series from the "
            "feet up. Overrides the header."
        ),
    ] = None
    series: Annotated[int | None, Parameter(help="Which volume to read, if the folder holds several.")] = None


@Parameter(name="*", group="Finding the teeth")
@dataclass(frozen=True)
class Finding:
    teeth: Annotated[str | None, Parameter(help="Only these FDI numbers, as in 16,36.")] = None
    method: Annotated[
        Literal["volume", "panorama"], Parameter(help="In 3D, or on a panorama and slices as by Duan et al.")
    ] = "volume"
    model: Model = None
    device: Device = "auto"
    trust_geometry: Trust = False

    def keywords(self) -> dict[str, Any]:
        """For `pulpseg.segment`."""
        from pulpseg.core.notation import parse_numbers

        return vars(self) | {"teeth": None if self.teeth is None else sorted(parse_numbers(self.teeth))}


@Parameter(name="*", group="The result")
@dataclass(frozen=True)
class Reporting:
    bur: Annotated[float, Parameter(help="The diameter in mm of the bur that access paths are planned for.")] = 1.0
    notation: Annotated[
        Literal["fdi", "universal", "palmer"], Parameter(help="For display. Labels and options stay FDI.")
    ] = "fdi"
    case: Annotated[
        str | None, Parameter(help="Your own label, for the report's pages and the tables.", allow_leading_hyphen=True)
    ] = None
    dicom_seg: Annotated[bool, Parameter(help="Write a DICOM Segmentation too. The scan must be DICOM.")] = False


@Parameter(name="*", group="The level set")
@dataclass(frozen=True)
class LevelSet:
    mu: Annotated[float | None, Parameter(help="The weight that keeps it a signed distance; 0.4.")] = None
    lambda1: Annotated[float | None, Parameter(help="The inside's weight; 0.002, or 1 with `--recipe gou`.")] = None
    lambda2: Annotated[float | None, Parameter(help="The outside's weight; likewise.")] = None
    epsilon: Annotated[float | None, Parameter(help="The width of the Heaviside step, in pixels; 1.")] = None
    step: Annotated[float | None, Parameter(help="The time step; 0.1.")] = None
    iterations: Annotated[int | None, Parameter(help="The most iterations; 500. It stops once settled.")] = None

    def over(self, defaults: "Settings") -> "Settings":
        return replace(defaults, **{name: value for name, value in vars(self).items() if value is not None})


AS_RECORDED = Reading()
AS_TUNED = LevelSet()
AS_SHIPPED = Finding()
AS_USUAL = Reporting()
