import subprocess
import sys
from pathlib import Path

import pytest

from pulpseg import InputError
from pulpseg.io.folder import check_free, publishing


def publish(folder, files, overwrite=True, earlier=()):
    with publishing(folder, "index", overwrite, earlier) as scratch:
        for name, text in files.items():
            (scratch / name).write_text(text)


def contents(folder):
    return {path.name: path.read_text() for path in folder.iterdir()}


def test_a_failure_while_writing_leaves_nothing(tmp_path):
    with pytest.raises(OSError, match="full"), publishing(tmp_path / "new" / "out", "index", False) as scratch:
        (scratch / "index").write_text("half")
        raise OSError("disk full")
    assert list(tmp_path.iterdir()) == []


def test_nothing_is_replaced_unasked(tmp_path):
    (tmp_path / "a").write_text("mine")
    with pytest.raises(InputError, match="--overwrite"):
        publish(tmp_path, {"index": "1", "a": "1"}, overwrite=False)
    assert contents(tmp_path) == {"a": "mine"}


def test_overwriting_drops_the_former_result_and_keeps_the_users_files(tmp_path):
    publish(tmp_path, {"index": "1", "old": "1", "notes": "mine"})
    publish(tmp_path, {"index": "2", "new": "2"}, earlier=["old"])
    assert contents(tmp_path) == {"index": "2", "new": "2", "notes": "mine"}


@pytest.mark.parametrize("failing", range(6))
def test_a_failure_at_any_move_brings_the_former_result_back(tmp_path, monkeypatch, failing):
    before = {"index": "1", "a": "1", "b": "1"}
    publish(tmp_path, before)
    rename, calls = Path.rename, iter(range(99))

    def locked(source, target):
        if next(calls) == failing:
            raise PermissionError("open in another program")
        return rename(source, target)

    monkeypatch.setattr(Path, "rename", locked)
    with pytest.raises(PermissionError):
        publish(tmp_path, dict.fromkeys(before, "2"))
    assert contents(tmp_path) == before


@pytest.mark.parametrize("moves", [1, 4, 5])
def test_after_a_kill_among_the_moves_nothing_looks_whole_and_the_former_result_comes_back(tmp_path, moves):
    before = {"index": "1", "a": "1", "b": "1"}
    publish(tmp_path, before)
    script = f"""
import os, sys
from pathlib import Path
from pulpseg.io.folder import publishing
rename, calls = Path.rename, iter(range(99))
Path.rename = lambda source, target: os._exit(9) if next(calls) == {moves} else rename(source, target)
with publishing(Path(sys.argv[1]), "index", True) as scratch:
    for name in {[*before]}:
        (scratch / name).write_text("2")
"""
    assert subprocess.run([sys.executable, "-c", script, tmp_path], check=False).returncode == 9
    assert not (tmp_path / "index").exists()
    check_free(tmp_path, ["index"], overwrite=True)
    assert contents(tmp_path) == before
