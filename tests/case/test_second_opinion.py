import numpy as np
import pytest

from pulpseg.case.second_opinion import CheckedRefiner, checked, missed_notices
from pulpseg.core.grid import Grid
from pulpseg.core.tooth import Findings, Flag, Located, Numbered, Refined
from pulpseg.core.volume import Volume
from pulpseg.measure.interior import measure_interior
from pulpseg.measure.size import measure_tooth

GRID = Grid.centred((0, 0, 10), (70, 24, 50), 0.4)
X, Y, Z = (GRID.coordinate(axis) for axis in np.eye(3))


def peg(x, apex=0):
    return (np.hypot(X - x, Y) < 3) & (apex < Z) & (Z < 21)


def outline(mask):
    return Refined(Volume(np.float32(mask), GRID), Volume(np.float32(mask & (np.abs(Y) < 0.4)), GRID), (), None)


SEEN = {Located.of(Volume(peg(x), GRID), np.eye(3)[2]): Numbered(number) for x, number in ((-4, 34), (4, 35))}


@pytest.mark.parametrize(
    ("mask", "number", "flags"),
    [
        (peg(-4), 34, set()),
        (peg(-4), 35, {Flag.NUMBER_DOUBTFUL}),
        (peg(-4, apex=3), 34, {Flag.LENGTH_DOUBTFUL}),
        (peg(-4) | peg(4, apex=9), 34, {Flag.MAY_BE_TWO, Flag.OUTLINE_DOUBTFUL, Flag.LENGTH_DOUBTFUL}),
        (peg(0), 34, {Flag.NUMBER_DOUBTFUL, Flag.OUTLINE_DOUBTFUL, Flag.LENGTH_DOUBTFUL}),
    ],
    ids=["agreed", "misnumbered", "cut short", "merged", "no tooth"],
)
def test_what_the_locator_sees_otherwise_is_doubted_and_withheld(mask, number, flags):
    numbered, found = checked(Numbered(number), Findings(), outline(mask), SEEN)
    tooth = measure_tooth(number, numbered, outline(mask), found)
    assert set(tooth.flags) == flags
    assert (tooth.length_mm is None) == bool(flags & {Flag.LENGTH_DOUBTFUL, Flag.MAY_BE_TWO})


def test_a_doubted_number_stands_if_the_locator_is_sure_of_the_same():
    doubted = Numbered(34, 0.6, (Flag.NUMBER_DOUBTFUL,))
    assert not checked(doubted, Findings(), outline(peg(-4)), SEEN)[0].flags
    assert checked(Numbered(34), Findings(), outline(peg(-4)), dict.fromkeys(SEEN, doubted))[0].flags == doubted.flags


def test_a_root_that_the_default_method_ends_elsewhere_has_no_apex():
    def forked(apex):
        return peg(-4) | peg(4, apex) | ((np.abs(X) < 4) & (np.abs(Y) < 3) & (Z > 11) & (Z < 21))

    rough = Located.of(Volume(forked(0), GRID), np.eye(3)[2])
    for own_apex, withheld in ((0.8, 0), (4, 1)):
        refiner = CheckedRefiner(lambda *_, z=own_apex: outline(forked(z)), lambda *_: outline(forked(0)), [rough])
        tooth = measure_tooth(34, Numbered(34), refiner(None, None, rough, []), Findings())
        roots = measure_interior(tooth, {}, 0.2).roots
        assert (len(roots), sum(root.apex_lps_mm is None for root in roots)) == (2, withheld)


def test_a_missed_tooth_is_named_if_it_was_wanted():
    teeth = [measure_tooth(34, Numbered(34), outline(peg(-4)), Findings())]
    (notice,) = missed_notices(teeth, SEEN, None)
    assert notice.startswith("FDI 35 ")
    assert not missed_notices(teeth, SEEN, frozenset([34]))
