"""The command of a bundle from `pulpseg pack`, whose `__main__.py` this becomes. It has neither cyclopts nor rich."""

import argparse
import os
import signal
import sys
import tempfile
from pathlib import Path

from pulpseg.core.errors import InputError, PulpsegError, exit_code
from pulpseg.core.threads import cores
from pulpseg.learn.train.bundle.contents import unpack
from pulpseg.learn.train.recipe import Recipe


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description="Train pulpseg's networks for a set time. Repeat it to resume.")
    add = parser.add_argument
    add("-o", "--out", type=Path, required=True, help="The model folder to write.")
    add(
        "--minutes", type=float, required=True, help="The time of the training, from when its first patients are drawn."
    )
    add("--batch-factor", type=int, default=8, help="Times each network's usual batch; 8 unless given.")
    add("--learning-rate", type=float, default=Recipe.learning_rate, help="At its highest; %(default)s unless given.")
    add("--seed", type=int, default=0, help="Seeds the weights and every patient.")
    add("--samples", type=Path, help="A folder to keep the drawn patients in, and to add to if it holds some.")
    add("--workers", type=int, help="Processes that draw patients; one for each free core unless given.")
    add("--device", choices=("auto", "cpu", "cuda"), default="auto", help="auto takes CUDA if PyTorch finds it.")
    return parser.parse_args()


def train(options: argparse.Namespace, scratch: Path) -> None:
    if options.batch_factor < 1:
        raise InputError(f"--batch-factor must be at least 1, but got {options.batch_factor}.")
    contents = unpack(Path(__file__).parent, scratch)
    workers = max(cores() - len(contents.networks), 1) if options.workers is None else max(options.workers, 0)
    # There is a process for each core. The libraries read these as they are imported.
    os.environ.update(OMP_NUM_THREADS="1", PULPSEG_THREADS="1")
    from pulpseg.learn.tasks import TASKS
    from pulpseg.learn.train.bundle.parallel import train_while_drawing

    recipes = {
        name: Recipe(
            minutes=options.minutes,
            seed=options.seed,
            batch=options.batch_factor * TASKS[name].batch_size,
            learning_rate=options.learning_rate,
            shapes=contents.shapes,
            start=contents.start,
        )
        for name in contents.networks
    }
    samples = options.samples or scratch / "samples"
    say(f"Drawing the first patients, then training {', '.join(recipes)} for {options.minutes:g} minutes.")
    drawn = train_while_drawing(recipes, samples, options.out, options.device, workers)
    say(f"Drew {drawn} patients. Wrote {options.out}")


def say(message: str) -> None:
    print(message, flush=True)  # noqa: T201


def main() -> int:
    """Its exit codes are those of `pulpseg`."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    options = parse()
    try:
        with tempfile.TemporaryDirectory(prefix="pulpseg-") as scratch:
            train(options, Path(scratch))
    except (PulpsegError, OSError) as error:
        sys.stderr.write(f"pulpseg: {error}\n")
        return exit_code(error)
    except KeyboardInterrupt:
        sys.stderr.write("pulpseg: Stopped.\n")
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
