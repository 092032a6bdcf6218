import csv
import json
import os
import shutil
import subprocess
import sys
import threading
import time

import psutil
import pytest

from pulpseg.cli import main
from pulpseg.io.images import write_image
from pulpseg.learn.simulate.scan import simulate
from pulpseg.study.cases import claim

NAME = "=a&b #1"


def run(*arguments):
    return main([str(argument) for argument in arguments])


def rows(path):
    return list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()))


def times(out):
    return {path.parent.name: path.stat().st_mtime_ns for path in out.glob("*/teeth.json")}


def workers_of(pid):
    for child in psutil.Process(pid).children(recursive=True):
        try:
            if "worker.serve()" in " ".join(child.cmdline()):
                yield child
        except psutil.Error:
            continue


def wait_for(found):
    for _ in range(2400):
        if value := found():
            return value
        time.sleep(0.05)
    raise TimeoutError


@pytest.fixture(scope="module")
def tooth():
    return simulate(3, 0.25, extracted=True).scan


@pytest.fixture
def scans(tooth, tmp_path):
    paths = [tmp_path / "north" / "scan.nii", tmp_path / "south" / "scan.nii"]
    for path in paths:
        path.parent.mkdir()
        write_image(tooth, path)
    return paths


def test_a_bad_scan_costs_only_itself_and_a_rerun_does_what_changed(scans, tooth, tmp_path):
    out, bad = tmp_path / "study", tmp_path / f"{NAME}.nii"
    bad.write_text("no scan")
    assert run("batch", scans[0], bad, "-o", out) == 1
    assert [(row["scan"], row["status"]) for row in rows(out / "scans.csv")] == [
        ("scan", "done"),
        (f"'{NAME}", "refused"),
    ]
    page = (out / "index.html").read_text()
    assert page.index("=a&amp;b #1") < page.index("./scan/report.html")
    (canal, *_) = rows(out / "canals.csv")
    assert (canal["scan"], canal["voxel_mm"], canal["corrected"]) == ("scan", "0.25", "False")

    first = times(out)
    shutil.copy(out / "scan" / "segmentation.seg.nrrd", tmp_path / "kept")
    assert run("batch", *scans[::-1], "-o", out) == 0
    second = times(out)
    assert (len(second), second["scan"]) == (2, first["scan"])

    corrected = out / "scan" / "corrected.seg.nrrd"
    corrected.write_bytes(content := (tmp_path / "kept").read_bytes().replace(b"Name:=91", b"Name:=95"))
    assert run("batch", *scans, "-o", out) == 0
    assert [name for name, when in times(out).items() if when != second[name]] == ["scan"]
    assert [(row["label"], row["corrected"]) for row in rows(out / "teeth.csv")] == [("95", "True"), ("91", "False")]

    # Another patient under the old name must not get this correction.
    write_image(type(tooth)(tooth.voxels[::-1], tooth.grid), scans[0])
    assert run("batch", *scans, "-o", out) == 1
    assert "has changed" in rows(out / "scans.csv")[0]["reason"]
    assert corrected.read_bytes() == content


def test_folders_stay_with_their_scans_when_these_move(scans, tmp_path):
    before = [case.folder for case in claim(scans, tmp_path / "study")]
    os.utime(scans[1], (1, 1))
    claim(scans, tmp_path / "study")
    moved = scans[1].parent.rename(tmp_path / "west") / "scan.nii"
    assert [case.folder for case in claim([moved, scans[0], moved], tmp_path / "study")] == before[::-1]
    assert len(set(before)) == 2


def test_a_folder_with_another_result_becomes_the_studys_only_on_request(scans, tmp_path):
    (tmp_path / "study" / "scan").mkdir(parents=True)
    (tmp_path / "study" / "scan" / "teeth.json").write_text("{}")
    runs = [claim(scans[:1], tmp_path / "study", overwrite)[0].foreign for overwrite in (False, True, False)]
    assert runs == [True, False, False]


def test_a_killed_process_costs_only_its_scan(scans, tmp_path):
    killer = threading.Thread(target=lambda: wait_for(lambda: next(workers_of(os.getpid()), None)).kill())
    killer.start()
    assert run("batch", *scans, "-o", tmp_path / "study", "--workers", 1) == 1
    killer.join()
    assert [row["status"] for row in rows(tmp_path / "study" / "scans.csv")] == ["failed", "done"]
    assert len(times(tmp_path / "study")) == 1


def test_ending_the_command_ends_its_workers(scans, tmp_path):
    with subprocess.Popen([sys.executable, "-m", "pulpseg", "batch", *scans, "-o", tmp_path / "study"]) as command:
        worker = wait_for(lambda: next(workers_of(command.pid), None))
        command.terminate()
    assert command.returncode != 0
    assert not psutil.wait_procs([worker], timeout=30)[1]
    assert not times(tmp_path / "study")


def test_a_cluster_finishes_though_a_worker_is_killed(scans, tmp_path):
    from distributed import LocalCluster

    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "worker_dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=2, threads_per_worker=1, local_directory=str(tmp_path), **local) as cluster:
        killed = []

        def kill():
            killed.append(wait_for(lambda: next(workers_of(os.getpid()), None)).parent())
            killed[0].kill()

        killer = threading.Thread(target=kill)
        killer.start()
        assert run("batch", *scans, "-o", tmp_path / "study", "--scheduler", cluster.scheduler_address) == 0
        killer.join()
    assert killed[0].pid != os.getpid()
    assert [scan["teeth"] for scan in json.loads((tmp_path / "study" / "study.json").read_text())["scans"]] == [1, 1]
