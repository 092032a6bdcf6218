"""FDI numbers for located teeth."""

from pulpseg.anatomy.numbering.numbers import number_teeth

__all__ = ["number_teeth"]
