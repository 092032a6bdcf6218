"""How long a saved case takes to open, and each kind of edit to make and save.

python benchmarks/editing.py RESULT SCAN [FDI]
"""

import shutil
import sys
import tempfile
import time
from pathlib import Path

import pulpseg
from pulpseg import edits
from pulpseg.io.read import read_scan


def timed(name, work):
    began, used = time.perf_counter(), time.process_time()
    outcome = work()
    print(f"| {name} | {time.perf_counter() - began:.2f} s | {time.process_time() - used:.2f} s |", flush=True)
    return outcome


def edits_of(tooth):
    at, canal = edits.place(tooth), tooth.canals[0]
    on_canal, line = edits.place(tooth, canal), canal.centreline.points_lps_mm
    return [
        edits.Note(at, "A note"),
        edits.Renumber(at, tooth.number),
        edits.Brush(at, (tooth.cusps[0].tip_lps_mm,), 0.5, add=False),
        edits.MoveApex(at, line[-1] + 0.5 * tooth.axis),
        edits.MoveForamen(at, on_canal, line[-8]),
        edits.RejectCanal(at, on_canal),
        edits.AddCanal(at, line[0], line[-8]),
        edits.RemoveTooth(at),
        edits.AddTooth(at, tooth.number),
    ]


def main(result: str, scan: str, number: str = "36") -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder, open_case = shutil.copytree(result, Path(scratch, "case")), pulpseg.open
        print("| Step | Time | Of the processor |\n|---|---|---|")
        case = timed("Open", lambda: open_case(folder))
        case.attach(read_scan(Path(scan)))
        for edit in edits_of(case.tooth(int(number))):
            timed(type(edit).__name__, lambda edit=edit: (case.apply(edit), case.save_edits()))
        timed("Open, with those edits not exported", lambda: open_case(folder))
        timed("Export", case.save)
        timed("Open, with them exported", lambda: open_case(folder))


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4):
        raise SystemExit(__doc__)
    main(*sys.argv[1:])
