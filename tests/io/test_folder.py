import subprocess
import sys
import threading
from pathlib import Path

import pytest

from pulpseg import InputError
from pulpseg.cli import main
from pulpseg.io.folder import check_free, publishing
from pulpseg.io.lock import locked


def publish(folder, files, overwrite=True, earlier=()):
    with publishing(folder, "index", overwrite, lambda: dict.fromkeys(earlier)) as scratch:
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


def start_amid_the_moves(monkeypatch, other, before):
    rename = Path.rename

    def interrupted(source, target):
        if target == before and other.ident is None:
            other.start()
            other.join(0.3)  # a chance to do harm, if nothing holds it back
        return rename(source, target)

    monkeypatch.setattr(Path, "rename", interrupted)


def test_two_runs_take_turns_and_the_second_clears_the_firsts_files(tmp_path, monkeypatch):
    publish(tmp_path, {"index": "0", "a": "0"})
    second = threading.Thread(target=publish, args=(tmp_path, {"index": "2", "a": "2"}, True, ["only-first"]))
    start_amid_the_moves(monkeypatch, second, tmp_path / "a")
    publish(tmp_path, {"index": "1", "a": "1", "only-first": "1"})
    second.join()
    assert contents(tmp_path) == {"index": "2", "a": "2"}


def test_the_moves_of_a_live_run_are_not_undone_by_another_that_starts(tmp_path, monkeypatch):
    publish(tmp_path, {"index": "0", "a": "0"})
    starting = threading.Thread(target=check_free, args=(tmp_path, ["index"], True))
    start_amid_the_moves(monkeypatch, starting, tmp_path / "index")
    publish(tmp_path, {"index": "1", "a": "1"})
    starting.join()
    assert contents(tmp_path) == {"index": "1", "a": "1"}


def test_a_folder_that_another_run_made_meanwhile_is_replaced_whole(tmp_path):
    out = tmp_path / "out"
    with publishing(out, "index", True, lambda: {"only-first": None}) as scratch:
        (scratch / "index").write_text("2")
        publish(out, {"index": "1", "only-first": "1"})
    assert contents(out) == {"index": "2"}
    assert [*tmp_path.iterdir()] == [out]


def test_the_lock_holds_against_another_process(tmp_path):
    script = "import sys, pathlib, pulpseg.io.lock as lock; lock.locked(pathlib.Path(sys.argv[1]), False).__enter__()"
    with locked(tmp_path):
        with locked(tmp_path):
            pass
        other = subprocess.run([sys.executable, "-c", script, tmp_path], capture_output=True, text=True, check=False)
    assert "Another pulpseg is at work" in other.stderr


@pytest.mark.parametrize(
    ("command", "denied"), [("segment", "."), ("measure", "out"), ("segment", "out/meshes"), ("batch", "out")]
)
def test_a_read_only_place_is_refused_before_anything_is_read(tmp_path, monkeypatch, capsys, command, denied):
    (tmp_path / denied).mkdir(parents=True, exist_ok=True)
    mkdir = Path.mkdir

    # File modes bind neither root nor Windows.
    def read_only(path, *arguments, **options):
        if path.parent == tmp_path / denied:
            raise PermissionError(13, "Permission denied")
        mkdir(path, *arguments, **options)

    monkeypatch.setattr(Path, "mkdir", read_only)
    assert main([command, str(tmp_path / "absent.nii"), "-o", str(tmp_path / "out")]) == 2
    assert "Nothing can be written" in capsys.readouterr().err
