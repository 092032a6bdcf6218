"""The cases that are open. Each holds a whole scan, so one that no page shows is put away."""

from __future__ import annotations

import time
from dataclasses import replace
from threading import RLock

from pulpseg.app.library import Library, Link
from pulpseg.app.open_case import OpenCase, in_words

EXPORT_AFTER_S = 15.0  # of no edit. Writing every file takes seconds, in which edits would be slow
UNSEEN_S = 600.0  # after which a case is put away
UNSEEN_BESIDE_S = 20.0  # the same, while another is shown


class Desk:
    def __init__(self, library: Library) -> None:
        self.library = library
        self.heard_at = time.monotonic()  # from any page
        self._open: dict[str, OpenCase] = {}
        self._lock = RLock()

    def get(self, case_id: str) -> OpenCase:
        with self._lock:
            if case_id not in self._open:
                self._open[case_id] = OpenCase(self.library, self.library.link(case_id))
            opened = self._open[case_id]
        opened.seen_at = time.monotonic()
        return opened

    def merge(self, new: OpenCase, earlier: Link) -> None:
        """The same scan was opened again. Its earlier case, with its corrections, takes the scan's new place."""
        with self._lock:
            if new.has_lasting_source:
                self._put_away(earlier.id)
                self.library.store(replace(self.library.link(earlier.id), source=new.link.source, title=new.link.title))
            self.delete(new.link.id)

    def delete(self, case_id: str) -> None:
        with self._lock:
            self._put_away(case_id)
            self.library.delete(case_id)

    def tidy(self) -> None:
        """Called every few seconds."""
        for case_id, opened in [*self._open.items()]:
            if opened.busy:
                continue
            if time.monotonic() - opened.edited_at > EXPORT_AFTER_S:
                _export(opened)
            patience_s = UNSEEN_BESIDE_S if len(self._open) > 1 else UNSEEN_S
            with self._lock:
                if time.monotonic() - opened.seen_at > patience_s:
                    self._put_away(case_id)

    def close(self) -> None:
        with self._lock:
            for case_id in [*self._open]:
                self._put_away(case_id)

    def _put_away(self, case_id: str) -> None:
        if opened := self._open.pop(case_id, None):
            opened.stop()
            _export(opened)


def _export(opened: OpenCase) -> None:
    """Not without the scan, as the report would lose its slices. The edits themselves are saved already."""
    if opened.scan is not None and opened.failure is None:
        try:
            opened.export()
            opened.renew_study()
        except Exception as error:  # whatever it is, the page must hear of it
            opened.failure = (
                f"Your corrections are kept, but the files that show them could not be written: {in_words(error)}"
            )
