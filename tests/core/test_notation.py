import numpy as np
import pytest

from pulpseg import InputError
from pulpseg.core import notation


def test_names_give_the_patients_side():
    names = [notation.tooth_name(number) for number in (11, 23, 36, 48)]
    assert names == [
        "upper right central incisor",
        "upper left canine",
        "lower left first molar",
        "lower right third molar",
    ]


def test_the_tenth_tooth_with_no_number_needs_sixteen_bits():
    labels = notation.assign_labels([36, *[None] * 10])
    assert labels == [36, *range(91, 100), 201]
    assert notation.label_dtype(labels[:-1]) is np.uint8
    assert notation.label_dtype(labels) is np.uint16
    assert notation.whole_teeth(np.array([0, 36, 136, 199, 201, 301], np.uint16)).tolist() == [0, 36, 36, 99, 201, 201]


@pytest.mark.parametrize("numbers", [[19], ["x"], [], [55], [36.5]])
def test_only_permanent_numbers_can_be_asked_for(numbers):
    with pytest.raises(InputError, match="FDI"):
        notation.checked_numbers(numbers)


def test_universal_and_palmer_notation():
    corners = (18, 11, 21, 28, 38, 31, 41, 48, 91)
    assert [notation.displayed(n, "universal") for n in corners] == [
        "#1",
        "#8",
        "#9",
        "#16",
        "#17",
        "#24",
        "#25",
        "#32",
        "91",
    ]
    assert [notation.displayed(n, "palmer") for n in (16, 23, 37, 41)] == ["UR6", "UL3", "LL7", "LR1"]


def test_two_teeth_swap_numbers_with_their_pulps():
    assert notation.renumbered(np.uint8([0, 26, 126, 27, 127, 25]), {26: 27, 27: 26}).tolist() == [
        0,
        27,
        127,
        26,
        126,
        25,
    ]
