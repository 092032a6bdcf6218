"""Write a set of files into a folder: all of them or none, and never over the user's own."""

from __future__ import annotations

import json
import shutil
import uuid
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from pulpseg.core.errors import InputError
from pulpseg.io.atomic import SCRATCH, scratch_folder
from pulpseg.io.lock import locked

JOURNAL = "moves.json"
Former = Callable[[], Mapping[str, str | None]]


def check_free(folder: Path, names: Sequence[str], overwrite: bool) -> None:
    """Refuse, before any work, if these files could not be written."""
    for name in names:
        for parent in (folder / name).parents:
            if parent.exists() and not parent.is_dir():
                raise InputError(f"{parent} is a file, but a folder is needed there.")
    for parent in {(folder / name).parent for name in names}:
        check_permitted(parent)
    recover(folder)
    for path in (folder / name for name in names):
        if path.is_dir():
            raise InputError(f"{path} is a folder, but a file is to be written there.")
        if path.exists() and not overwrite:
            raise InputError(f"{path} already exists. Choose another place, or pass --overwrite to replace it.")


def check_permitted(folder: Path) -> None:
    """By trying: `os.access` ignores Windows' permissions."""
    existing = _nearest_existing(folder.resolve())
    trial = existing / f".pulpseg.{uuid.uuid4().hex}"
    try:
        trial.mkdir()
    except OSError as error:
        raise InputError(f"Nothing can be written in {existing}: {error.strerror}. Choose another place.") from error
    trial.rmdir()


def _nearest_existing(folder: Path) -> Path:
    # A drive that is not there has no such folder, and the trial in it says so.
    return next((path for path in (folder, *folder.parents) if path.exists()), folder)


@contextmanager
def publishing(folder: Path, index: str, overwrite: bool, former: Former = dict) -> Iterator[Path]:
    """Yield a scratch folder, whose files move into `folder` if the block ends well. Two runs take turns.

    `former` gives the files of a former result, which go even if the new one has none of that name: each with a
    name to keep it under, or None. It is called at the last moment, when no other run can change them.
    The file `index` leaves first and arrives last, so a folder that holds it holds a whole result.
    """
    folder = folder.resolve()
    if folder.exists():
        with _scratch_in(folder) as new:
            yield new
            with locked(folder):
                _move_in(new, folder, index, overwrite, former)
        return
    with _scratch_in(_nearest_existing(folder)) as new:
        yield new
        folder.parent.mkdir(parents=True, exist_ok=True)
        try:
            new.rename(folder)
        except OSError:
            if not folder.is_dir():
                raise
            # Another run has made the folder meanwhile.
            with publishing(folder, index, overwrite, former) as inside:
                inside.rmdir()
                new.rename(inside)


@contextmanager
def _scratch_in(folder: Path) -> Iterator[Path]:
    """Scratch space must share the result's disk, for moves to be instant."""
    with scratch_folder(folder) as scratch:
        new = scratch / "new"
        new.mkdir()
        yield new


def _move_in(new: Path, folder: Path, index: str, overwrite: bool, former: Former) -> None:
    names = sorted(path.relative_to(new).as_posix() for path in new.rglob("*") if path.is_file())
    check_free(folder, names, overwrite)
    earlier, old, journal = former(), new.with_name("old"), new.with_name(JOURNAL)
    leaving = sorted({n for n in (*names, *earlier) if (folder / n).is_file()}, key=lambda n: n != index)
    arriving = sorted(names, key=lambda n: n == index)
    kept = {name: folder / new_name for name, new_name in earlier.items() if new_name}
    moves = [(folder / n, kept.get(n, old / n)) for n in leaving] + [(new / n, folder / n) for n in arriving]
    journal.write_text(json.dumps([[path.relative_to(folder).as_posix() for path in move] for move in moves]))
    try:
        for source, target in moves:
            target.parent.mkdir(parents=True, exist_ok=True)
            source.rename(target)
    except BaseException:  # Ctrl-C too, or on Windows a file open in a spreadsheet
        _undo(moves)
        raise
    journal.unlink()


def recover(folder: Path) -> None:
    """Put back the earlier files, if a process was killed in the instant of moving new ones in."""
    journals = f"{SCRATCH}*/{JOURNAL}"
    if not any(folder.glob(journals)):
        return
    with locked(folder):  # a run that is still alive removes its own journal first
        for journal in folder.glob(journals):
            with suppress(ValueError):  # cut short, so nothing had moved
                moves = [(folder / source, folder / target) for source, target in json.loads(journal.read_bytes())]
                if all(path.resolve().is_relative_to(folder.resolve()) for move in moves for path in move):
                    _undo(moves)
            shutil.rmtree(journal.parent)


def _undo(moves: list[tuple[Path, Path]]) -> None:
    for source, target in reversed(moves):
        if target.exists() and not source.exists():
            target.rename(source)
