"""A case while a page shows it: read its scan, find its teeth, and keep each edit. The slow work has its own thread."""

from __future__ import annotations

import logging
import shutil
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from threading import Lock, Thread

from pulpseg.anatomy.levels import Levels, estimate_levels
from pulpseg.app import questions, studies
from pulpseg.app.library import Library, Link, Source, new_id, now
from pulpseg.app.patient import patient_of
from pulpseg.app.questions import Question
from pulpseg.app.slices import windows_of
from pulpseg.app.teeth import ToothViews
from pulpseg.case.case import Case, Conflict
from pulpseg.case.pipeline import segment
from pulpseg.case.watch import Cancelled, Rough, Watch
from pulpseg.core.errors import InputError, NoTeethError, PulpsegError
from pulpseg.core.tooth import Tooth
from pulpseg.demo import simulated_jaw
from pulpseg.io.atomic import replacing
from pulpseg.io.folder import recover
from pulpseg.io.identity import scan_digest
from pulpseg.io.images import write_image
from pulpseg.io.scan import Scan
from pulpseg.report.page.document import is_in_patient
from pulpseg.report.page.mouth import PanoramaPicture, panorama_of

LOG = logging.getLogger(__name__)
NO_LINK = "A result does not say where its scan is."


def in_words(error: Exception) -> str:
    if isinstance(error, PulpsegError | OSError | MemoryError):
        return str(error) or "The computer is out of memory. Close other programs, and try again."
    LOG.error("An unexpected fault", exc_info=error)
    return f"pulpseg met a fault of its own: {type(error).__name__}: {error}"


class OpenCase:
    def __init__(self, library: Library, link: Link) -> None:
        self.library = library
        self.link = library.store(replace(link, opened=now()))
        self.views = ToothViews()
        self.seen_at = self.edited_at = time.monotonic()
        self.progress: tuple[str, int, int] | None = None
        self.question: Question | None = None
        self.failure: str | None = None
        self.same_as: Link | None = None  # an earlier case, of the scan that this one proved to be
        self.study = studies.study_of(link.result)
        self.tables_behind = False  # its study's tables lack some of its edits
        self._editing = Lock()
        self._watch = Watch()
        self._workers: list[Thread] = []
        self._forget()
        self.start()

    def _forget(self) -> None:
        self.scan: Scan | None = None
        self.scan_id: str | None = None  # tells a page that the pictures it holds are of another reading
        self.patient: dict[str, str] = {}
        self.windows: dict[str, list[float]] = {}
        self.panorama: PanoramaPicture | None = None
        self.surveyed = False
        self.case: Case | None = None
        self.found: list[Rough] = []
        self._early: dict[int, Tooth] = {}
        self.revision = new_id()

    @property
    def teeth(self) -> tuple[Tooth, ...]:
        return self.case.teeth if self.case else tuple(self._early.values())

    @property
    def waiting(self) -> list[Rough]:
        return [] if self.case else [rough for rough in self.found if rough.id not in self._early]

    @property
    def in_patient(self) -> bool:
        return is_in_patient(self.teeth, self.scan is not None)

    @property
    def busy(self) -> bool:
        return any(worker.is_alive() for worker in self._workers)

    def start(self) -> None:
        """Go on from wherever it stopped."""
        if self.progress is None:
            self.question = self.failure = None
            self.progress = ("Opening", 0, 0)
            self._watch = Watch(on_located=self._take_found, on_tooth=self._take_tooth)
            self._beside(self._work)

    def cancel(self) -> None:
        self._watch.cancel()

    def prefer(self, point_mm: tuple[float, float, float]) -> None:
        self._watch.prefer(point_mm)

    def read_anew(self, source: Source) -> None:
        """As the user has answered. The work must have stopped."""
        self.link = self.library.store(replace(self.link, source=source, sides_checked=False))
        self._forget()
        self.start()

    def stop(self) -> None:
        self.cancel()
        while self.busy:
            for worker in self._workers:
                worker.join()

    def change(self, action: Callable[[Case], object]) -> None:
        """Edit, undo or redo. What the page is then shown is on the disk."""
        with self._editing:
            case = self.finished_case()
            action(case)
            try:
                case.save_edits()
            except (Conflict, OSError):
                self.case = self._reopened()
                raise
            finally:
                self.revision, self.edited_at = new_id(), time.monotonic()
                self.tables_behind = self.study is not None

    def finished_case(self) -> Case:
        if self.case is None:
            raise InputError("This can be done once all the teeth are found and saved.")
        return self.case

    def export(self) -> None:
        """Bring the result's files up to its edits."""
        if self.case and not self.case.exported:
            self.case.save()

    def renew_study(self) -> None:
        """Bring its study's tables up to the result's files."""
        if self.study and self.tables_behind:
            studies.renew_tables(self.study)
            self.tables_behind = not self.finished_case().exported  # it may have been edited meanwhile

    def _beside(self, work: Callable[[], None]) -> None:
        worker = Thread(target=work, daemon=True)
        worker.start()
        self._workers = [*self._workers, worker]

    def _work(self) -> None:
        try:
            recover(self.library.result_of(self.link))  # if the app was killed while it saved
            if self.library.has_result(self.link):
                self._open_result()
            else:
                self._find_teeth()
        except Cancelled:
            self.failure = "It was stopped before all the teeth were found."
        except Exception as error:  # whatever it is, the page must hear of it
            self.failure = in_words(error)
        finally:
            self.progress = None

    def _tell(self, stage: str, done: int = 0, total: int = 0) -> None:
        self._watch.check()
        self.progress = (stage, done, total)

    def _open_result(self) -> None:
        self.case = case = self._reopened()
        self.views.notation = case.result.notation
        self.revision = new_id()
        if self.study:
            result = self.library.result_of(self.link)
            self.tables_behind = not case.exported or studies.are_tables_behind(result)
            source = self.link.source or self._source_in(self.study, case)
            self.link = self.library.store(replace(self.link, source=source))
        if self.link.source is None:
            self.question = Question("scan", NO_LINK)
            return
        try:
            if scan := self._read():
                case.attach(scan)  # before a slice is shown, as another patient's disc may be in the drive
                self._show(scan, case.result.levels)
        except (InputError, OSError) as error:
            self.question = Question("scan", str(error))

    def _source_in(self, study: Path, case: Case) -> Source | None:
        """To be read as the study read it."""
        others = [link.source.path for link in self.library.in_study(study) if link.source]
        path = studies.find_scan(self.library.result_of(self.link), others)
        if path is None:
            return None
        record = case.result.provenance["scan"] or {}
        spacing = tuple(record["spacing_mm"]) if record.get("spacing_given") else None
        return Source(path, None, spacing, record["orientation"] if record.get("orientation_given") else None)

    def _reopened(self) -> Case:
        return Case.open(self.library.result_of(self.link), self.scan)

    def _find_teeth(self) -> None:
        scan = self.scan or self._read()
        if scan is None:
            return
        if self.scan is None:
            self._show(scan, None)
        self._tell("Finding the teeth")
        digest = scan_digest(scan.volume)
        earlier = (
            link for link in self.library.links() if link.scan_sha256 == digest and self.library.has_result(link)
        )
        if same := next(earlier, None):
            self.same_as = same
            return
        self.link = self.library.store(replace(self.link, scan_sha256=digest))
        source = self.link.source
        if not self.has_lasting_source:
            self._beside(lambda: self._keep_copy(scan))
        self.found, self._early = [], {}
        try:
            result = segment(
                scan,
                case="Simulated scan" if self.link.simulated else None,
                trust_geometry=bool(source and source.trusted),
                spacing=source.spacing_mm if source else None,
                orientation=source.orientation if source else None,
                watch=self._watch,
                progress=self._tell,
            )
        except InputError as error:
            self.question = questions.contradiction(error, scan)
            return
        self.found, self._early = [], {tooth.id: tooth for tooth in result.teeth}
        self.revision = new_id()
        self.progress = ("Saving", 0, 0)  # too late to cancel
        case = Case(result)
        case.save(self.library.result_of(self.link), overwrite=True)
        self.case, self.revision = case, new_id()

    @property
    def has_lasting_source(self) -> bool:
        return self.link.source is not None and not self.link.source.path.is_relative_to(self.library.incoming)

    def _keep_copy(self, scan: Scan) -> None:
        """Dropped files name the patient, so only their voxels are kept."""
        copy, trusted = self.library.copy_of(self.link), bool(self.link.source and self.link.source.trusted)
        try:
            with replacing(copy) as scratch:
                write_image(scan.volume, scratch)
            self.link = self.library.store(replace(self.link, source=Source(copy, trusted=trusted)))
        except OSError as error:
            self.failure = f"The scan could not be kept for next time: {error}"
        shutil.rmtree(self.library.incoming / self.link.id, ignore_errors=True)

    def _read(self) -> Scan | None:
        """None if the user must be asked first."""
        source = self.link.source
        if source is None:
            self._tell("Simulating a jaw")
            return Scan(simulated_jaw().scan, "simulated")
        try:
            return source.read(self._tell)
        except InputError as error:
            self.question = questions.question_for(error, source)
            if self.question is None:
                raise
            return None

    def _show(self, scan: Scan, levels: Levels | None) -> None:
        self.patient, self.windows = patient_of(scan), windows_of(scan.volume, levels)
        self.scan, self.scan_id = scan, new_id()
        self._beside(lambda: self._survey(scan, levels))

    def _survey(self, scan: Scan, levels: Levels | None) -> None:
        try:
            levels = levels or estimate_levels(scan.volume)
            self.windows = windows_of(scan.volume, levels)
            self.panorama = panorama_of(scan.volume, levels)
        except NoTeethError:
            pass  # the search for teeth says so
        finally:
            self.surveyed, self.revision = True, new_id()

    def _take_found(self, found: list[Rough]) -> None:
        self.found, self.revision = found, new_id()

    def _take_tooth(self, tooth: Tooth) -> None:
        with self._editing:  # several threads finish teeth, and the page reads them meanwhile
            self._early = self._early | {tooth.id: tooth}
        self.revision = new_id()
