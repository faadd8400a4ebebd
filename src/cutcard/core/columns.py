"""Columns of figures under headings, for a terminal or a notebook."""

import textwrap
from collections.abc import Iterable, Sequence
from html import escape

# A heading, the format of its figures or "" for text, and the values. None means that they are
# not known, and the column is left out.
Column = tuple[str, str, Sequence[object]]

# Text is not folded into a narrower column than this.
_LEAST_ROOM = 30


def text_table(columns: Iterable[Column], width: int | None = None) -> list[str]:
    """Given a `width`, long text in the last column is folded so that it stays there."""
    padded = []
    for is_text, cells in _cells(columns):
        most = max(map(len, cells))
        padded.append([cell.ljust(most) if is_text else cell.rjust(most) for cell in cells])
    rows = zip(*padded, strict=True)
    return [line for *row, last in rows for line in folded("  ".join([*row, ""]), last, width)]


def folded(start: str, text: str, width: int | None) -> list[str]:
    """The text after `start`, and below that in line with it."""
    room, text = (width or 0) - len(start) - 1, text.rstrip()
    first, *rest = textwrap.wrap(text, room) if _LEAST_ROOM <= room < len(text) else [text]
    return [(start + first).rstrip(), *(" " * len(start) + line for line in rest)]


def html_table(columns: Iterable[Column], caption: str = "") -> str:
    """For `_repr_html_`. Whatever is given stays text."""
    tagged = []
    for is_text, (heading, *cells) in _cells(columns):
        style = f'style="text-align: {"left" if is_text else "right"}"'
        head = f"<th {style}>{escape(heading)}</th>"
        tagged.append([head, *(f"<td {style}>{escape(cell)}</td>" for cell in cells)])
    head, *rows = [f"<tr>{''.join(row)}</tr>" for row in zip(*tagged, strict=True)]
    title = f'<caption style="caption-side: top">{escape(caption)}</caption>' if caption else ""
    # Notebooks take what lies between two dollar signs for mathematics, except in these classes.
    table = '<table class="tex2jax_ignore mathjax_ignore">'
    return f"{table}{title}<thead>{head}</thead><tbody>{''.join(rows)}</tbody></table>"


def _cells(columns: Iterable[Column]) -> list[tuple[bool, list[str]]]:
    return [
        (not style, [heading, *(format(value, style) for value in values)])
        for heading, style, values in columns
        if not values or values[0] is not None
    ]


def share_column(shares: Sequence[float]) -> Column:
    """How often best play takes each option. It is empty unless that mixes them."""
    is_mixed = any(0 < share < 1 for share in shares)
    return "Share", ".0%", [share if is_mixed else None for share in shares]
