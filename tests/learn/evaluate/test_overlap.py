import numpy as np
import pytest

from pulpseg.learn.evaluate.overlap import score


def test_scores_match_a_count_by_hand():
    truth = np.array([[[11, 11, 111, 111, 0, 12, 12, 0, 13, 13, 0, 0]]], np.uint8)
    found = np.array([[[0, 11, 11, 111, 0, 14, 14, 0, 0, 0, 91, 191]]], np.uint8)
    scores = score(found, truth)
    first, second = scores.matches
    assert (first.tooth_dice, first.pulp_dice) == pytest.approx((6 / 7, 2 / 3))
    assert (first.numbered, second.numbered) == (True, False)
    assert (scores.missed, scores.extra) == ((13,), (91,))
