"""The command that opens the app."""

import os
import sys
import webbrowser
from pathlib import Path
from threading import Thread

from pulpseg.cli.terminal import say

PATIENCE_S = 3600.0  # with no page open, after which an app that opened its own browser ends


def app(path: Path | None = None, /, *, port: int = 0, no_browser: bool = False, shortcut: bool = False) -> None:
    """Open a scan in your browser: read it, correct the result, and print a letter.

    Parameters
    ----------
    path
        A scan, a result or a study to open at once.
    port
        The port on 127.0.0.1. By default, any that is free.
    no_browser
        Only print the address.
    shortcut
        Put a shortcut to the app on the desktop, and do nothing else.
    """
    if sys.stdout is None:  # as from a shortcut on Windows
        sys.stdout = sys.stderr = Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
    if shortcut:
        from pulpseg.app.shortcut import make_shortcut

        say(f"Made {make_shortcut()}")
        return
    from pulpseg.app.launch import launch

    def announce(address: str) -> None:
        say(address)
        say("Research software, not a medical device. To end the app, use its Quit button or Ctrl-C.", stderr=True)
        if not no_browser:
            Thread(target=webbrowser.open, args=(address,)).start()  # some browsers return only when they close

    launch(path, port, float("inf") if no_browser else PATIENCE_S, announce)
