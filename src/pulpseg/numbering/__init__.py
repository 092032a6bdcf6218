"""FDI numbers for located teeth."""

from pulpseg.numbering.numbers import number_teeth

__all__ = ["number_teeth"]
