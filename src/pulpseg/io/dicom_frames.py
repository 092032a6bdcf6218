"""The headers of the slices in DICOM files."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np
import pydicom
from pydicom import Dataset, uid

from pulpseg.core.errors import InputError
from pulpseg.io.dicom_pixels import Head
from pulpseg.io.dicom_tags import items, numbers, text, whole
from pulpseg.io.files import File
from pulpseg.io.geometry import check_count
from pulpseg.io.scan import Reference

RADIOGRAPHS = ("CR", "DX", "IO", "PX", "MG", "RF")
MOST_FRAMES = 20_000
GROUPS = (
    "PlanePositionSequence",
    "PlaneOrientationSequence",
    "PixelMeasuresSequence",
    "PixelValueTransformationSequence",
)
# How many numbers each tag holds.
TAGS = {"ImagePositionPatient": 3, "ImageOrientationPatient": 6, "PixelSpacing": 2}
TAGS |= dict.fromkeys(
    ("SpacingBetweenSlices", "SliceThickness", "SliceLocation", "RescaleSlope", "RescaleIntercept"), 1
)
Values = dict[str, list[np.ndarray]]  # of each tag, wherever it stands: the most particular first


@dataclass(frozen=True, eq=False)
class Frame:
    """One slice. Geometry that the header lacks is None."""

    path: File
    head: Head
    index: int  # within its file
    reference: Reference
    series: tuple[int, str]  # its number and its UID
    description: str
    flat: bool  # a scout or a radiograph
    instance: int | None
    position_mm: np.ndarray | None
    first_mm: np.ndarray | None  # the one position of a file of many frames
    location_mm: float | None  # along the normal, in a direction that DICOM leaves open
    cosines: list[np.ndarray]  # each (2, 3): where columns grow, then rows. A header may give several.
    pixels_mm: list[np.ndarray]  # each between columns, then rows. Likewise.
    between_mm: float | None  # below 0 if the frames run against their normal
    thickness_mm: float | None
    slope: float
    intercept: float

    @property
    def shape(self) -> tuple[int, int]:
        return self.head.shape

    @property
    def directions(self) -> np.ndarray | None:
        return self.cosines[0] if self.cosines else None


@dataclass(frozen=True, eq=False)
class Unreadable:
    """It matters only if it is part of the scan. What its header does not give is empty."""

    path: File
    refusal: InputError
    sop_class: str = ""
    series_uid: str = ""


@dataclass(frozen=True, eq=False)
class Contents:
    frames: list[Frame] = field(default_factory=list)
    unreadable: list[Unreadable] = field(default_factory=list)


def read_header(path: File) -> tuple[Dataset, int]:
    """With the place where it ends."""
    with path.open("rb") as file:
        return pydicom.dcmread(file, stop_before_pixels=True, force=True), file.tell()


def scan_files(files: Iterable[File]) -> Contents:
    """The grey slices among the files. Anything that is not a DICOM picture is passed over."""
    contents = Contents()
    for path in files:
        start, header = b"", None
        try:
            with path.open("rb") as file:
                start = file.read(132)
            # Without a preamble, a file opens with a tag of group 2 or 8.
            if start[128:] == b"DICM" or start[:2] in (b"\x02\x00", b"\x08\x00", b"\x00\x08"):
                header, end = read_header(path)
                contents.frames.extend(_frames(path, header, end))
        except PermissionError:
            contents.unreadable.append(Unreadable(path, InputError(f"No permission to read {path}.")))
        except Exception as error:  # pydicom raises many kinds on a damaged header
            known = () if header is None else (_named(header, "SOPClassUID"), text(header, "SeriesInstanceUID"))
            damaged = InputError(f"{path} has a damaged DICOM header: {error}. Copy or export it again.")
            if isinstance(error, InputError) or start[128:] == b"DICM":
                contents.unreadable.append(
                    Unreadable(path, error if isinstance(error, InputError) else damaged, *known)
                )
    return contents


def _named(header: Dataset, keyword: str) -> str:
    return text(header, keyword) or text(header.file_meta, f"MediaStorage{keyword}")


def _frames(path: File, header: Dataset, end: int) -> list[Frame]:
    sop_class, modality = _named(header, "SOPClassUID"), text(header, "Modality")
    if "Rows" not in header:
        if "Image Storage" in uid.UID(sop_class).name:
            raise ValueError("it ends before the picture")
        return []
    if (whole(header, "SamplesPerPixel") or 1) != 1 or modality in ("SEG", "RTDOSE"):
        return []
    per_frame = items(header, "PerFrameFunctionalGroupsSequence")
    head = Head.of(header, end, max(whole(header, "NumberOfFrames") or len(per_frame), 1))
    check_count((head.count, *head.shape))
    if head.count > MOST_FRAMES:
        raise InputError(f"{path} has {head.count:,} frames; the limit is {MOST_FRAMES:,}.")
    if len(per_frame) > head.count:
        raise ValueError(f"it counts {head.count} frames, but describes {len(per_frame)}")
    common = _values_in([*items(header, "SharedFunctionalGroupsSequence"), header])
    locations = numbers(header, "SliceLocationVector")
    sop_instance, instance = _named(header, "SOPInstanceUID"), whole(header, "InstanceNumber")
    series = (whole(header, "SeriesNumber") or 0, text(header, "SeriesInstanceUID"))
    description, scout = text(header, "SeriesDescription"), "LOCALIZER" in text(header, "ImageType")

    def frame(index: int) -> Frame:
        own = _values_in(per_frame[index : index + 1])
        values = {tag: own[tag] + common[tag] for tag in TAGS}
        single = {tag: float(found[0][0]) for tag, found in values.items() if found}
        position = next(iter(values["ImagePositionPatient"]), None)
        placed = head.count == 1 or bool(own["ImagePositionPatient"])
        location = single.get("SliceLocation") if head.count == 1 or own["SliceLocation"] else None
        return Frame(
            path=path,
            head=head,
            index=index,
            reference=Reference(sop_class, sop_instance, index + 1 if head.count > 1 or per_frame else None),
            series=series,
            description=description,
            # Some scanners call their slices DX too, but give each a place.
            flat=scout or (head.count == 1 and position is None and modality in RADIOGRAPHS),
            instance=instance,
            position_mm=position if placed else None,
            first_mm=None if placed else position,
            location_mm=float(locations[index]) if locations is not None and len(locations) == head.count else location,
            cosines=[cosines.reshape(2, 3) for cosines in values["ImageOrientationPatient"] if cosines.any()],
            pixels_mm=[sizes[::-1] for sizes in values["PixelSpacing"] if (sizes > 0).all()],
            between_mm=single.get("SpacingBetweenSlices") or None,
            thickness_mm=single.get("SliceThickness") or None,
            slope=single.get("RescaleSlope") or 1.0,
            intercept=single.get("RescaleIntercept", 0.0),
        )

    return [frame(index) for index in range(head.count)]


def _values_in(holders: list[Dataset]) -> Values:
    """Some scanners leave out a functional group's own sequence, or put a tag in another group's."""
    found: Values = defaultdict(list)
    for holder in holders:
        for source in (*(item for group in GROUPS for item in items(holder, group)), holder):
            for tag, size in TAGS.items():
                values = numbers(source, tag) if tag in source else None
                if values is not None and (len(values) == size or (tag, len(values)) == ("PixelSpacing", 1)):
                    found[tag].append(np.resize(values, size))
                elif tag.startswith("Rescale") and text(source, tag):
                    raise ValueError(f"its {tag} is no number")
    return found
