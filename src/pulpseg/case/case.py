"""A case that is being corrected: apply, undo, redo and save."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from itertools import takewhile
from os import PathLike
from pathlib import Path
from threading import RLock

from pulpseg.case import edit_list, edits, store
from pulpseg.case.edit_list import EditList
from pulpseg.case.edits import Edit
from pulpseg.case.exporting import export
from pulpseg.case.folder import DICOM_SEG, EDITS, INDEX, check_out, edited_in_place, free_name, optional_files
from pulpseg.case.history import History, Step, step_of
from pulpseg.case.mouth import outline_of
from pulpseg.case.own_scan import check_digest, check_outlines, check_place, levels_round
from pulpseg.case.result import FROM_LABELS, Result
from pulpseg.case.settings import series_for_seg
from pulpseg.core.errors import InputError
from pulpseg.core.progress import Progress, silent
from pulpseg.core.tooth import Tooth
from pulpseg.export.labels import cut_out
from pulpseg.io.atomic import replacing
from pulpseg.io.folder import publishing, recover
from pulpseg.io.geometry import Spacing
from pulpseg.io.identity import scan_digest
from pulpseg.io.lock import locked
from pulpseg.io.read import read_scan
from pulpseg.io.scan import Scan


class Conflict(InputError):
    """Another program has changed the folder's edits."""


class Case:
    """Several threads may use one at once."""

    def __init__(self, result: Result) -> None:
        self.result = result if result.history.steps else _unedited(result)
        self.folder: Path | None = None  # where it was opened from, or last saved
        self._exported: tuple[Step, ...] | None = None
        self._known: set[int] = set()  # the hashes of each edits.json that this case has read or written
        self._changing = RLock()

    @property
    def teeth(self) -> tuple[Tooth, ...]:
        return self.result.teeth

    @property
    def steps(self) -> tuple[Step, ...]:
        return self.result.history.steps

    @property
    def undone(self) -> tuple[Edit, ...]:
        """The next to redo comes last."""
        return tuple(step.edit for step in reversed(self.result.history.undone))

    @property
    def exported(self) -> bool:
        """Whether the files in its folder show every edit."""
        return self._exported == self.steps

    def tooth(self, label: int) -> Tooth:
        for tooth in self.teeth:
            if tooth.label == label:
                return tooth
        raise InputError(f"There is no tooth {label}. The case has {', '.join(str(t.label) for t in self.teeth)}.")

    def apply(self, edit: Edit) -> None:
        """Raises `InputError`, and changes nothing, if the edit does not fit."""
        with self._changing:
            mouth = self.result.mouth
            self._go_to(self.result.history.then(step_of(edits.checked(edit).prepared(mouth), mouth)))

    def undo(self) -> bool:
        return self._move(-1)

    def redo(self) -> bool:
        return self._move(1)

    def _move(self, steps: int) -> bool:
        with self._changing:
            history = self.result.history
            done = len(history.steps) + steps
            possible = 0 <= done <= len(history.all_steps)
            if possible:
                self._go_to(history.cut_at(done))
            return possible

    def _go_to(self, history: History) -> None:
        self.result = self.result.after(history)

    def attach(
        self,
        scan: str | PathLike[str] | Scan,
        *,
        spacing: Spacing | None = None,
        orientation: str | None = None,
        series: int | None = None,
    ) -> None:
        """Give the case its scan, which it does not store. Raises `InputError` if it is another."""
        if not isinstance(scan, Scan):
            scan = read_scan(Path(scan), spacing, orientation, series)
        volume, digest = scan.volume, scan_digest(scan.volume)
        with self._changing:
            result = self.result
            recorded = result.provenance.get("scan_sha256")
            check_digest(digest, recorded)
            check_place(result.grid, volume.grid)
            if recorded is None:
                check_outlines(volume, [*map(outline_of, result.teeth)])
            levels = result.levels or levels_round(volume, [*map(outline_of, result.teeth)])
            had_seg = self.folder is not None and (self.folder / DICOM_SEG).is_file() and scan.series
            dicom = series_for_seg(scan) if had_seg else result.series
            self.result = replace(result, grid=volume.grid, scan=volume, levels=levels, series=dicom, given_labels=None)

    def save_edits(self) -> None:
        """Write the list of edits alone, which is quick. The folder's other files stay as they were last exported."""
        if self.folder is None:
            raise InputError("This case has no folder yet. Save it whole first.")
        with locked(self.folder):
            self._check_unchanged(self.folder)
            with replacing(self.folder / EDITS) as scratch:
                self._write_edits(scratch)

    def save(
        self, folder: str | PathLike[str] | None = None, overwrite: bool = False, progress: Progress = silent
    ) -> list[Path]:
        """Write every file, or none. Gives the new names of the files there whose corrections it does not hold.

        A fresh segmentation first takes over the edits that the folder holds for the same scan.
        """
        if folder is None and self.folder is None:
            raise InputError("This case has no folder yet. Give one.")
        target = Path(folder or self.folder or "")
        own = target.resolve() == self.folder
        check_out(target, bool(self.result.series), overwrite or own)
        stranded = [] if own or self.take_over(target) else [EDITS]
        result, aside = self.result, dict[str, str]()

        def at_the_last_moment() -> dict[str, str | None]:
            if own or (not stranded and edit_list.edits_in(target)):
                self._check_unchanged(target)
            self._write_edits(scratch / EDITS)  # with those made meanwhile
            aside.update({name: free_name(target, name) for name in (*edited_in_place(target), *stranded)})
            return {**dict.fromkeys(optional_files(target)), **aside}

        with publishing(target, INDEX, overwrite or own, at_the_last_moment) as scratch:
            export(result, scratch, progress)
            self._write_edits(scratch / EDITS)
        self.folder, self._exported = target.resolve(), result.history.steps
        return [target / name for name in aside.values()]

    def take_over(self, folder: Path, wanted: Callable[[Edit], bool] = lambda edit: True) -> bool:
        """Make the folder's edits again on this case's teeth. False if they are not for them."""
        content = edit_list.bytes_in(folder)
        if hash(content) in self._known:
            return True
        try:
            theirs = edit_list.parse(content, folder)
        except InputError:
            return False
        with self._changing:
            mine = EditList.of(self.result)
            if theirs.edits != mine.edits[: len(theirs.edits)]:
                if mine.done or theirs.scan != mine.scan or self.result.provenance["method"] == FROM_LABELS:
                    return False
                entries = [(edit, text) for edit, text in theirs.done if wanted(edit)]
                self._go_to(self.result.history.replayed(entries, self.result.mouth))
            self._known.add(hash(content))
        return True

    def _write_edits(self, path: Path) -> None:
        content = EditList.of(self.result).to_bytes()
        self._known.add(hash(content))
        path.write_bytes(content)

    def _check_unchanged(self, folder: Path) -> None:
        if hash(edit_list.bytes_in(folder)) not in self._known:
            raise Conflict(f"Another pulpseg has changed the case in {folder} meanwhile. Open it again.")

    @classmethod
    def open(cls, folder: str | PathLike[str], scan: str | PathLike[str] | Scan | None = None) -> Case:
        """The case in a result's folder, with all its edits. With its scan, it can add teeth and export slices."""
        folder = Path(folder)
        recover(folder)
        return cls.opened(store.read(folder), folder, scan)

    @classmethod
    def opened(cls, exported: Result, folder: Path, scan: str | PathLike[str] | Scan | None = None) -> Case:
        """From the folder's store, with the edits that were made since that was written."""
        case, content = cls(exported), edit_list.bytes_in(folder)
        case.folder, case._exported, case._known = folder.resolve(), case.steps, {hash(content)}
        if scan is not None:
            case.attach(scan)
        if content is not None:
            case._go_to(_caught_up(case.result, edit_list.parse(content, folder)))
        return case


def _unedited(result: Result) -> Result:
    """Each tooth keeps the voxels that it has now, whatever becomes of its neighbours."""
    if result.history.first == result.teeth:
        return result
    voxels = cut_out(result.sparse_labels)
    teeth = tuple(replace(tooth, drawn=voxels.get(tooth.label)) for tooth in result.teeth)
    return replace(result, teeth=teeth, history=History(teeth), given_labels=result.sparse_labels)


def _caught_up(result: Result, listed: EditList) -> History:
    entries = (*listed.done, *listed.undone)
    pairs = zip(result.history.all_steps, entries, strict=False)
    stored = tuple(step for step, _ in takewhile(lambda pair: pair[0].edit == pair[1][0], pairs))
    return History(result.history.first, stored).replayed(entries[len(stored) :], result.mouth).cut_at(len(listed.done))
