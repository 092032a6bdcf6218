"""The types of tooth, Wheeler's average sizes for them, and Vertucci's types of root."""

from typing import NamedTuple

from pulpseg.core.notation import is_primary, is_upper, position_of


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

    @property
    def length(self) -> float:
        return self.crown + self.root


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
# Before any resorption. Positions 4 and 5 are molars, whose roots part just below the neck.
PRIMARY_SIZES = {
    Kind(True, 1): Size(6, 10, 6.5, 4.5, 5, 4, 5),
    Kind(True, 2): Size(5.6, 11.4, 5.1, 3.7, 4, 3.7, 6),
    Kind(True, 3): Size(6.5, 13.5, 7, 5.1, 7, 5.5, 7),
    Kind(True, 4): Size(5.1, 10, 7.3, 5.2, 8.5, 6.9, 1.5),
    Kind(True, 5): Size(5.7, 11.7, 8.2, 6.4, 10, 8.3, 2),
    Kind(False, 1): Size(5, 9, 4.2, 3, 4, 3.5, 5),
    Kind(False, 2): Size(5.2, 10, 4.1, 3, 4, 3.5, 5),
    Kind(False, 3): Size(6, 11.5, 5, 3.7, 4.8, 4, 6),
    Kind(False, 4): Size(6, 9.8, 7.7, 6.5, 7, 5.3, 1.5),
    Kind(False, 5): Size(5.5, 11.3, 9.9, 7.2, 8.7, 6.4, 2),
}


def usual_size(number: int) -> Size:
    """Of the tooth with this FDI number, permanent or primary."""
    sizes = PRIMARY_SIZES if is_primary(number) else SIZES
    return sizes[Kind(is_upper(number), position_of(number))]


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
