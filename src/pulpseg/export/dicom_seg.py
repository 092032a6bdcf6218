"""A DICOM Segmentation of the source series. It is binary and uncropped, the form that most viewers open."""

from __future__ import annotations

import warnings
from importlib import metadata
from pathlib import Path

import highdicom
import numpy as np
from pydicom import DataElement, Dataset, config, uid
from pydicom.datadict import dictionary_VR
from pydicom.sr.codedict import codes
from pydicom.sr.coding import Code
from pydicom.valuerep import DSfloat

from pulpseg.core.grid import unit
from pulpseg.core.notation import POSITION_NAMES, PRIMARY_POSITION_NAMES, is_left, is_primary, is_upper, position_of
from pulpseg.core.sparse import SparseLabels
from pulpseg.core.structures import SNOMED_CT, Kind, Structure
from pulpseg.export.segments import segments_of
from pulpseg.export.tables import DISCLAIMER
from pulpseg.io.dicom_tags import text
from pulpseg.io.scan import Reference, Series

STRUCTURE = Code("91723000", "SCT", "Anatomical Structure")
CODES = {kind: Code(code, "SCT", meaning) for kind, (code, meaning) in SNOMED_CT.items()}
CODES[Kind.NERVE_CANAL] = Code("nerve-canal", "99PULPSEG", "Mandibular canal")  # DICOM's lists have none
CATEGORIES = {
    Kind.IMPLANT: Code("260787004", "SCT", "Physical object"),
    Kind.LESION: Code("49755003", "SCT", "Morphologically Abnormal Structure"),
}
PATIENT_AND_STUDY = (
    *("PatientName", "PatientID", "PatientBirthDate", "PatientSex"),
    *("StudyDate", "StudyTime", "StudyID", "AccessionNumber", "ReferringPhysicianName"),
)
UIDS = ("StudyInstanceUID", "SeriesInstanceUID", "FrameOfReferenceUID")
UTF_8 = "ISO_IR 192"
MOST_PLAIN_BYTES = 10_000_000  # of pixels. A larger file is deflated, which some older viewers cannot open.


def write_dicom_seg(path: Path, labels: SparseLabels, series: Series, corrected: bool) -> None:
    segments, drawn = [*segments_of(labels)], labels.drawn_box()[0]
    planes = range(drawn.start, drawn.stop)
    numbers = np.zeros(len(labels.runs.sizes), np.uint8)
    numbers[[segment.value for segment in segments]] = range(1, len(segments) + 1)
    version = metadata.version("pulpseg")
    with warnings.catch_warnings(action="ignore"):  # about the source's own tags
        # Each slice stands in as a plain CT image, whatever file it came from.
        shared = _shared_tags(series)
        sources = [_stand_in(shared, series, k) for k in planes]
        dataset = highdicom.seg.Segmentation(
            source_images=sources,
            pixel_array=labels.relabelled(numbers[labels.runs.values]).dense(np.s_[drawn, :, :]).voxels,
            segmentation_type="BINARY",
            segment_descriptions=[_described(n, s, version, corrected) for n, s in enumerate(segments, 1)],
            series_instance_uid=uid.generate_uid(None),
            series_number=300,
            sop_instance_uid=uid.generate_uid(None),
            instance_number=1,
            manufacturer="pulpseg",
            manufacturer_model_name="pulpseg",
            software_versions=version,
            device_serial_number="0",
            content_label="TEETH",
            content_description=DISCLAIMER.replace("Research software, not", "Not"),
            series_description="Teeth and pulps (research use)",
        )
        dataset.SpecificCharacterSet = UTF_8
        _refer_to(dataset, {s.SOPInstanceUID: series.slices[k] for s, k in zip(sources, planes, strict=True)})
        if len(dataset.PixelData) > MOST_PLAIN_BYTES:
            dataset.file_meta.TransferSyntaxUID = uid.DeflatedExplicitVRLittleEndian
        dataset.save_as(path)


def tooth_code(number: int) -> Code:
    """From DICOM's lists of permanent teeth, whose names are irregular, and of deciduous teeth."""
    side = "Left" if is_left(number) else "Right"
    if is_primary(number):
        group = codes.cid4019
        jaw = "DeciduousMaxillary" if is_upper(number) else "DeciduousMandibular"
        position = PRIMARY_POSITION_NAMES[position_of(number) - 1]
    else:
        group = codes.cid4018
        jaw = "PermanentMaxillary" if is_upper(number) else "Mandibular"
        position = "lateral" if number == 32 else POSITION_NAMES[position_of(number) - 1]
    code: Code = getattr(group, f"{jaw}{side}{position.title().replace(' ', '')}Tooth")
    return code


def _described(number: int, segment: Structure, version: str, corrected: bool) -> highdicom.seg.SegmentDescription:
    tooth = tooth_code(segment.number) if segment.number else CODES[Kind.TOOTH]
    return highdicom.seg.SegmentDescription(
        segment_number=number,
        segment_label=segment.name,
        segmented_property_category=CATEGORIES.get(segment.kind, STRUCTURE),
        segmented_property_type=tooth if segment.kind is Kind.TOOTH else CODES[segment.kind],
        algorithm_type="SEMIAUTOMATIC" if corrected else "AUTOMATIC",
        algorithm_identification=highdicom.AlgorithmIdentificationSequence(
            "pulpseg", codes.DCM.ArtificialIntelligence, version
        ),
        anatomic_regions=[tooth] if segment.kind is Kind.PULP else None,
        display_color=highdicom.color.CIELabColor.from_rgb(*(round(255 * part) for part in segment.colour)),
    )


def _shared_tags(series: Series) -> Dataset:
    tags = Dataset()
    tags.SpecificCharacterSet = UTF_8
    for keyword in (*PATIENT_AND_STUDY, *UIDS):
        value = text(series.header, keyword)
        if keyword in UIDS:
            setattr(tags, keyword, value or uid.generate_uid(None))
            continue
        # Anonymisers leave words such as "ANON" in dates.
        try:
            tags.add(DataElement(keyword, dictionary_VR(keyword), value, validation_mode=config.RAISE))
        except ValueError:
            setattr(tags, keyword, "")
    if tags.PatientSex not in ("M", "F", "O"):
        tags.PatientSex = ""
    steps, spacing = series.grid.affine[:3, :3].T, series.grid.spacing_mm
    tags.SOPClassUID, tags.Modality = uid.CTImageStorage, "CT"
    tags.Rows, tags.Columns = series.grid.shape[1:]
    tags.ImageOrientationPatient = _decimals(unit(steps[:0:-1]).ravel())
    tags.PixelSpacing = _decimals(spacing[1:])
    (tags.SliceThickness,) = _decimals(np.abs(steps[:1] @ unit(np.cross(*steps[1:]))))
    return tags


def _stand_in(shared: Dataset, series: Series, index: int) -> Dataset:
    source = Dataset()
    source.update(shared)
    source.SOPInstanceUID = uid.generate_uid(None)
    source.ImagePositionPatient = _decimals(series.grid.to_mm([index, 0, 0]))
    return source


def _decimals(values: np.ndarray) -> list[DSfloat]:
    return [DSfloat(round(value, 7) + 0.0, auto_format=True) for value in values.tolist()]


def _refer_to(dataset: Dataset, real: dict[str, Reference]) -> None:
    """Put the real files, and their frames, in place of the stand-ins."""

    def pointing(reference: Reference, item: Dataset) -> Dataset:
        item.ReferencedSOPClassUID, item.ReferencedSOPInstanceUID = reference.sop_class, reference.sop_instance
        return item

    for groups in dataset.PerFrameFunctionalGroupsSequence:
        (item,) = groups.DerivationImageSequence[0].SourceImageSequence
        if reference := real.get(item.ReferencedSOPInstanceUID):  # the frames of one slice share their item
            pointing(reference, item)
            if reference.frame:
                item.ReferencedFrameNumber = reference.frame
    files = {reference.sop_instance: reference for reference in real.values()}.values()
    dataset.SourceImageSequence = [pointing(reference, Dataset()) for reference in files]
    dataset.ReferencedSeriesSequence[0].ReferencedInstanceSequence = [pointing(each, Dataset()) for each in files]
