"""Write a set of files into a folder: all of them or none, and never over the user's own."""

from __future__ import annotations

import json
import shutil
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from pulpseg.core.errors import InputError

JOURNAL = "moves.json"


def check_free(folder: Path, names: Sequence[str], overwrite: bool) -> None:
    """Refuse, before any work, if these files could not be written."""
    recover(folder)
    for name in names:
        path = folder / name
        for parent in path.parents:
            if parent.exists() and not parent.is_dir():
                raise InputError(f"{parent} is a file, but a folder is needed there.")
        if path.is_dir():
            raise InputError(f"{path} is a folder, but a file is to be written there.")
        if path.exists() and not overwrite:
            raise InputError(f"{path} already exists. Choose another place, or pass --overwrite to replace it.")


@contextmanager
def publishing(
    folder: Path, index: str, overwrite: bool, earlier: Sequence[str] = (), keep_as: Mapping[str, str] | None = None
) -> Iterator[Path]:
    """Yield a scratch folder, whose files move into `folder` if the block ends well.

    `earlier` names the files of a former result, which go even if the new one has none of that name. Those in
    `keep_as` are renamed instead. The file `index` leaves first and arrives last, so a folder
    that holds it holds a whole result.
    """
    folder = folder.resolve()
    # Scratch space must share the folder's disk, for moves to be instant.
    beside = next(path for path in (folder, *folder.parents) if path.exists())
    with tempfile.TemporaryDirectory(prefix=".pulpseg-", dir=beside) as scratch:
        new, old = Path(scratch, "new"), Path(scratch, "old")
        new.mkdir()
        yield new
        if not folder.exists():
            folder.parent.mkdir(parents=True, exist_ok=True)
            new.rename(folder)
            return
        names = sorted(path.relative_to(new).as_posix() for path in new.rglob("*") if path.is_file())
        check_free(folder, names, overwrite)
        leaving = sorted({n for n in (*names, *earlier) if (folder / n).is_file()}, key=lambda n: n != index)
        arriving = sorted(names, key=lambda n: n == index)
        kept = {name: folder / new_name for name, new_name in (keep_as or {}).items()}
        moves = [(folder / n, kept.get(n, old / n)) for n in leaving] + [(new / n, folder / n) for n in arriving]
        journal = Path(scratch, JOURNAL)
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
    for journal in folder.glob(f".pulpseg-*/{JOURNAL}"):
        with suppress(ValueError):  # cut short, so nothing had moved
            moves = [(folder / source, folder / target) for source, target in json.loads(journal.read_bytes())]
            if all(path.resolve().is_relative_to(folder.resolve()) for move in moves for path in move):
                _undo(moves)
        shutil.rmtree(journal.parent)


def _undo(moves: list[tuple[Path, Path]]) -> None:
    for source, target in reversed(moves):
        if target.exists() and not source.exists():
            target.rename(source)
