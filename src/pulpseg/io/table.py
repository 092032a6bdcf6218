"""CSV files that a spreadsheet opens as they are meant."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")


def write_csv(path: Path, headings: Sequence[str], rows: Iterable[Mapping[str, Any]]) -> None:
    table = io.StringIO()
    writer = csv.DictWriter(table, headings)
    writer.writeheader()
    writer.writerows({name: _as_text(value) for name, value in row.items()} for row in rows)
    text = table.getvalue()
    # Excel needs the mark to know UTF-8. Plain readers would take it into the first heading, so ASCII goes without.
    path.write_bytes(text.encode("ascii" if text.isascii() else "utf-8-sig", "backslashreplace"))


def _as_text(value: Any) -> Any:
    """A spreadsheet would run a text that starts like a formula."""
    return f"'{value}" if isinstance(value, str) and FORMULA.match(value) else value
