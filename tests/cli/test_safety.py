"""What a run must never do: reach a network, or leave a result that is not whole."""

import os
import shutil
import signal
import subprocess
import sys
import time

import pytest

from pulpseg.io.images import write_image
from pulpseg.learn.simulate.scan import simulate

GUARDED = """
import sys
def guard(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.sendto"):
        print("NETWORK")
        raise OSError("no network")
sys.addaudithook(guard)
from pulpseg.cli import main
code = main(sys.argv[1:])
assert "openvino" in sys.modules and not any(name.startswith("openvino_telemetry.") for name in sys.modules)
assert "torch" not in sys.modules
sys.exit(code)
"""


@pytest.fixture(scope="module")
def earlier(tmp_path_factory):
    """A tooth's scan, and a result of it."""
    folder = tmp_path_factory.mktemp("earlier")
    write_image(simulate(3, 0.25, extracted=True).scan, folder / "scan.nii")
    subprocess.run([sys.executable, "-m", "pulpseg", "segment", folder / "scan.nii", "-o", folder / "out"], check=True)
    return folder


def shown(folder):
    return {f: f.read_bytes() for f in folder.rglob("*") if f.is_file() and ".pulpseg-" not in str(f)}


def test_a_run_opens_no_connection_and_needs_no_torch(small_field, tmp_path):
    command = [sys.executable, "-c", GUARDED, "segment", small_field[1], "-o", tmp_path / "out", "--teeth", "35"]
    # strace sees what compiled libraries and child processes do too.
    tracer = ["strace", "-f", "-qq", "-e", "trace=socket,connect,sendto,execve", "-o", tmp_path / "calls"]
    traced = shutil.which("strace") and subprocess.run([*tracer, "true"], check=False).returncode == 0
    # Telemetry keeps quiet under CI, and where an earlier answer is stored.
    fresh = {k: v for k, v in os.environ.items() if k not in ("CI", "TF_BUILD", "JENKINS_URL")} | {
        "HOME": str(tmp_path)
    }
    done = subprocess.run([*tracer * bool(traced), *command], capture_output=True, text=True, env=fresh, check=False)
    assert done.returncode == 0, done.stderr
    assert "second premolar" in done.stdout
    assert "NETWORK" not in done.stdout
    if not traced:
        pytest.skip("without strace, only Python's own sockets were watched")
    assert "execve" in (calls := (tmp_path / "calls").read_text())
    assert "AF_INET" not in calls


@pytest.mark.skipif(os.name != "posix", reason="it needs signals and limits on files")
@pytest.mark.parametrize("fault", ["SIGINT", "SIGTERM", "SIGKILL", "full disk"])
def test_a_run_that_is_stopped_while_writing_harms_no_earlier_result(earlier, tmp_path, fault):
    import resource

    def prepare():
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        if fault == "full disk":
            resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

    out = shutil.copytree(earlier / "out", tmp_path / "out")
    before = shown(out)
    command = [sys.executable, "-m", "pulpseg", "segment", earlier / "scan.nii", "-o", out, "--overwrite", "--bur", "2"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, preexec_fn=prepare) as process:
        while fault != "full disk" and process.poll() is None and not any(out.glob(".pulpseg-*/new/meshes")):
            time.sleep(0.002)
        if fault != "full disk":
            process.send_signal(getattr(signal, fault))
        said = process.stderr.read()
    assert process.returncode == (-signal.SIGKILL if fault == "SIGKILL" else 1)
    assert "Traceback" not in said
    assert shown(out) == before
    assert not any(out.glob(".pulpseg-*/**/teeth.json" if fault == "SIGKILL" else ".pulpseg-*"))
