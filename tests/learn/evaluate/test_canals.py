import numpy as np
import pytest

from pulpseg.learn.evaluate.canals import Traced, score_canals

DEPTHS = np.arange(0, 10.01, 0.25)


def canal(x, seen_to=10.0):
    return Traced("", np.column_stack([x + 0 * DEPTHS, 0 * DEPTHS, -DEPTHS]), seen_to >= DEPTHS)


def test_an_inferred_end_counts_as_not_traced():
    scores = score_canals([canal(0.1, seen_to=7)], [canal(0)])
    assert scores.to_foramen_mm == (pytest.approx(3, abs=0.01),)
    assert scores.centreline_dice == pytest.approx(2 * (30 / 41) / (1 + 30 / 41))


def test_one_canal_does_not_stand_for_two_that_join():
    second = canal(np.maximum(2 - DEPTHS / 2, 0))
    assert score_canals([canal(0)], [canal(0), second]).to_foramen_mm == (0, None)
    assert score_canals([second, canal(0)], [canal(0), second]).to_foramen_mm == (0, 0)
    assert score_canals([second, canal(0)], [canal(0)]).invented == 1


def test_a_stub_is_neither_found_nor_invented_and_a_canal_elsewhere_is_invented():
    scores = score_canals([canal(0, seen_to=2), canal(4)], [canal(0), canal(-4)])
    assert (scores.to_foramen_mm, scores.invented) == ((None, None), 1)
