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


@pytest.mark.parametrize("numbers", [[19], ["x"], [], [56], [91], [36.5]])
def test_only_tooth_numbers_can_be_asked_for(numbers):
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


def test_a_primary_tooth_has_its_successors_jaw_and_side():
    for number in notation.PRIMARY_NUMBERS:
        upper, left = notation.is_upper(number), notation.is_left(number)
        assert notation.fdi_number(upper, left, number % 10) == number - 40
        assert notation.fdi_number(upper, left, number % 10, primary=True) == number
        assert notation.twin_of(number) == notation.twin_of(number - 40) + 40
    assert notation.tooth_name(75) == "lower left primary second molar"
    assert [n for n in (53, 54, 85, 14, 45, 46) if notation.is_molar(n)] == [54, 85, 46]
    assert notation.parse_numbers("75,35") == {35, 75}
    assert notation.renumbered(np.uint8([91, 191, 35]), {91: 75}).tolist() == [75, 175, 35]


def test_primary_teeth_have_letters():
    corners = (55, 51, 61, 65, 75, 71, 81, 85)
    assert [notation.displayed(n, "universal") for n in corners] == ["#A", "#E", "#F", "#J", "#K", "#O", "#P", "#T"]
    assert [notation.displayed(n, "palmer") for n in (55, 61, 74, 83)] == ["URE", "ULA", "LLD", "LRC"]


def test_two_teeth_swap_numbers_with_their_pulps():
    assert notation.renumbered(np.uint8([0, 26, 126, 27, 127, 25]), {26: 27, 27: 26}).tolist() == [
        0,
        27,
        127,
        26,
        126,
        25,
    ]
