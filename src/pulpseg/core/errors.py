"""Failures that the user can act on. The command line turns each into an exit code."""


class PulpsegError(Exception):
    """A failure whose message is written for the user."""


class InputError(PulpsegError):
    """A file or an option cannot be used as given."""


class NoTeethError(PulpsegError):
    """The scan was read, but holds no tooth (or none of those asked for)."""


def exit_code(error: BaseException) -> int:
    return 2 if isinstance(error, InputError) else 3 if isinstance(error, NoTeethError) else 1


class NoArchError(InputError):
    """The panorama needs a row of teeth."""

    def __init__(self) -> None:
        super().__init__(
            "No dental arch was found, and a panorama needs one: a row of at least three teeth in a jaw. "
            "For an extracted tooth or a very small field, use `pulpseg segment --method volume`."
        )
