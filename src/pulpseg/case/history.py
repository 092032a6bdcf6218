"""A case's edits in order, each with the teeth as it left them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace

from pulpseg.case.edits import Edit
from pulpseg.case.failures import warn_of
from pulpseg.case.mouth import Mouth
from pulpseg.core.errors import InputError
from pulpseg.core.tooth import Tooth

Entry = tuple[Edit, str]  # with its text


@dataclass(frozen=True, eq=False)
class Step:
    edit: Edit
    text: str  # what it did when it last fitted
    teeth: tuple[Tooth, ...]
    problem: str | None = None  # why it no longer fits, and changes nothing


@dataclass(frozen=True, eq=False)
class History:
    first: tuple[Tooth, ...] = ()  # before any edit; empty until a `Case` takes the result up
    steps: tuple[Step, ...] = ()
    undone: tuple[Step, ...] = ()  # the next to redo comes first

    @property
    def teeth(self) -> tuple[Tooth, ...]:
        return self.steps[-1].teeth if self.steps else self.first

    @property
    def all_steps(self) -> tuple[Step, ...]:
        return (*self.steps, *self.undone)

    def cut_at(self, done: int) -> History:
        """With so many steps done, and the rest undone."""
        return History(self.first, self.all_steps[:done], self.all_steps[done:])

    def then(self, step: Step) -> History:
        return History(self.first, (*self.steps, step))

    def replayed(self, edits: Iterable[Entry], mouth: Mouth) -> History:
        """With edits that were made before, each with its text. One that does not fit now stays, and says why."""
        history = self
        for edit, text in edits:
            try:
                step = step_of(edit, replace(mouth, teeth=history.teeth))
            except InputError as error:
                step = Step(edit, text, history.teeth, str(error))
            except Exception as error:  # the case must open, whatever it was
                warn_of(error)
                step = Step(edit, text, history.teeth, "pulpseg failed to make it again.")
            history = history.then(step)
        return history


def step_of(edit: Edit, mouth: Mouth) -> Step:
    teeth, text = edit.apply(mouth)
    return Step(edit, text, teeth)
