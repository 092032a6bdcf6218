"""Failures that the user can act on. The command line turns each into an exit code."""


class PulpsegError(Exception):
    """A failure whose message is written for the user."""


class InputError(PulpsegError):
    """A file or an option cannot be used as given."""


class NoTeethError(PulpsegError):
    """The scan was read, but holds no tooth (or none of those asked for)."""
