"""The sixteen types of permanent tooth, Wheeler's average sizes for them, and Vertucci's types of root."""

from typing import NamedTuple


class Kind(NamedTuple):
    upper: bool
    position: int  # 1 is the central incisor, 8 the third molar


class Size(NamedTuple):
    """In millimetres; md is mesiodistal and bl buccolingual."""

    crown: float
    root: float
    md: float
    md_neck: float
    bl: float
    bl_neck: float
    trunk: float  # from the neck to the furcation


KINDS = tuple(Kind(upper, position) for upper in (True, False) for position in range(1, 9))
_SIZES = (
    Size(10.5, 13, 8.5, 7, 7, 6, 7),
    Size(9, 13, 6.5, 5, 6, 5, 7),
    Size(10, 17, 7.5, 5.5, 8, 7, 9),
    Size(8.5, 14, 7, 5, 9, 8, 7),
    Size(8.5, 14, 6.8, 5, 9, 8, 8),
    Size(7.5, 12.5, 10, 8, 11, 10, 4),
    Size(7, 11.5, 9, 7, 11, 10, 4.5),
    Size(6.5, 11, 8.5, 6.5, 10, 9.5, 5),
    Size(9, 12.5, 5, 3.5, 6, 5.3, 7),
    Size(9.5, 14, 5.5, 4, 6.5, 5.8, 7),
    Size(11, 16, 7, 5.5, 7.5, 7, 9),
    Size(8.5, 14, 7, 5, 7.5, 6.5, 8),
    Size(8, 14.5, 7, 5, 8, 7, 8),
    Size(7.5, 14, 11, 9, 10.5, 9, 3),
    Size(7, 13, 10.5, 8, 10, 9, 3.5),
    Size(7, 11, 10, 7.5, 9.5, 9, 4),
)
SIZES = dict(zip(KINDS, _SIZES, strict=True))

# Canals in a root's cross-sections, from the chamber to the apex.
VERTUCCI = {
    "I": (1,),
    "II": (2, 1),
    "III": (1, 2, 1),
    "IV": (2,),
    "V": (1, 2),
    "VI": (2, 1, 2),
    "VII": (1, 2, 1, 2),
    "VIII": (3,),
}
