"""A chart as a page to print: HTML or SVG. Neither needs any other file."""

import textwrap
from collections.abc import Iterator, Sequence
from html import escape
from typing import NamedTuple

from cutcard.blackjack.charts.cells import CELLS, MARKS, read_cell
from cutcard.blackjack.charts.chart import DEALER_TOTALS, FREE, UPCARDS, Chart, row_name

TITLE = "Blackjack basic strategy"
# By a cell's first letter. They are light, so that black letters read on them, in grey too.
COLOURS = {"H": "#ffffff", "S": "#ffe27a", "D": "#93dc9c", "P": "#94c5f7", "R": "#f5a3a3"}

HEADINGS = {"hard": "Hard", "soft": "Soft", "pair": "Pair", "rescue": "Rescue"}
_MARKED = dict(zip(MARKS, ("in any suits", "in one suit", "in spades"), strict=True))
_CELL_WIDTH, _LABEL_WIDTH, _ROW_HEIGHT, _MARGIN = 44, 64, 21, 20
_TABLE_WIDTH = _LABEL_WIDTH + len(UPCARDS) * _CELL_WIDTH
# Against an exposed hole card: the title of each section, and the heads of its columns.
_AGAINST = {
    "Against a hard total": {
        total: total.removeprefix("hard ") for total in DEALER_TOTALS if "hard" in total
    },
    "Against a soft total": {
        f"soft {11 + pips}": f"A{rank}" for pips, rank in enumerate("A23456789", 1)
    },
}
_LINE_LENGTH = 84
NOTED, NOTES_TITLE = "†", "† Index plays"
_NOTE_WIDTH, _NOTE_HEIGHT = _TABLE_WIDTH // 2, 14
_STYLE = """
body { font: 14px system-ui, sans-serif; color: #000; background: #fff; margin: 1em auto;
  max-width: 38em; padding: 0 1em; print-color-adjust: exact; -webkit-print-color-adjust: exact }
body:has(section + section) { max-width: 60em }
h1 { font-size: 1.4em; margin: 0 }
h2 { font-size: 1.1em; margin: .3em 0 0 }
p { margin: .4em 0 }
div { display: flex; flex-wrap: wrap; column-gap: 1.5em }
section { flex: 1 1 22em }
section.wide { flex: 2 1 34em }
section.wide + section { flex: 1 1 20em }
table { border-collapse: collapse; width: 100%; table-layout: fixed; margin: .5em 0 }
th, td { border: 1px solid #888; text-align: center; padding: 1px 0 }
th { background: #eee }
th:first-child { width: 4.4em }
span { display: inline-block; margin-right: .8em; line-height: 1.8 }
span b { border: 1px solid #888; padding: 0 .3em }
ul { columns: 20em; list-style: none; margin: .3em 0; padding: 0; font-size: .85em }
@media (max-width: 30em) { td { font-size: .8em } }
@media print {
  body { font-size: 9pt; margin: 0 auto }
  th, td { padding: 0 }
  /* Index plays stand beside a chart of one section, and under a chart of two. */
  body:has(aside) { max-width: none; font-size: 8pt; line-height: 1.15 }
  ul { columns: 1; font-size: clamp(5pt, 540pt / var(--plays), 7.5pt) }
  body:has(section + section) ul { columns: 3; font-size: clamp(5pt, 440pt / var(--plays), 6pt) }
  body:has(aside):not(:has(section + section)) { display: grid; grid-template-columns: 3fr 2fr;
    column-gap: 1.5em }
}
""" + "".join(f".{letter} {{ background: {colour} }}\n" for letter, colour in COLOURS.items())
_SVG_STYLE = "@media print { svg:root { width: 100vw; height: 100vh } }"


class Block(NamedTuple):
    """One table as it is printed: each row's label, and its cells under the `heads`."""

    heading: str
    rows: dict[str, list[str]]
    heads: list[str]


class Note(NamedTuple):
    """A line about one cell, which is marked."""

    row: str
    column: str
    text: str


def sections(chart: Chart, notes: Sequence[Note] = ()) -> dict[str, list[Block]]:
    """The tables under their titles. A chart of one section has no title."""
    found: dict[str, list[Block]] = {}
    marks = {(note.row, note.column): NOTED for note in notes}
    for name, table in chart.as_dict().items():
        kind = name.removeprefix(FREE)
        stake = "On a free stake" if kind != name else "On your own stake"
        upcards = {stake if chart.free_hard else "": dict(zip(UPCARDS, UPCARDS, strict=True))}
        for title, heads in (upcards if chart.columns == UPCARDS else _AGAINST).items():
            rows = {
                f"{hand} {hand}" if kind == "pair" else hand: [
                    row[column] + marks.get((row_name(name, hand), column), "") for column in heads
                ]
                for hand, row in table.items()
            }
            found.setdefault(title, []).append(Block(HEADINGS[kind], rows, [*heads.values()]))
    return found


def about_columns(chart: Chart) -> str:
    return f"Columns are the dealer’s {'upcard' if chart.columns == UPCARDS else 'two cards'}."


def legend(chart: Chart) -> dict[str, str]:
    """What each part of the chart's cells means."""
    tables = chart.as_dict().values()
    used = [read_cell(cell) for table in tables for row in table.values() for cell in row.values()]
    letters, marks = {cell.letters for cell in used}, {cell.mark for cell in used}
    meanings = {cell: ", else ".join(moves) for cell, moves in CELLS.items() if cell in letters}
    if "R" in letters:
        meanings["R"] = "rescue the double"
    if counts := [cell.hit_from for cell in used if cell.hit_from]:
        example = 4 if 4 in counts else min(counts)
        meanings[str(example)] = f"but hit with {example} cards or more, and so for other numbers"
    for mark in filter(marks.__contains__, MARKS):
        meanings[mark] = f"but hit if 6 7 8 or 7 7 7 can be made {_MARKED[mark]}"
    return meanings


def chart_html(chart: Chart, caption: str, notes: Sequence[Note] = ()) -> str:
    key = " ".join(
        f"<span><b{_html_class(cell)}>{escape(cell)}</b> {meaning}</span>"
        for cell, meaning in legend(chart).items()
    )
    lines = [
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{TITLE}</title>\n<style>{_STYLE}</style>",
        f"<main>\n<h1>{TITLE}</h1>\n<p>{escape(caption)}. {about_columns(chart)}</p>",
        "<div>",
    ]
    for title, blocks in sections(chart, notes).items():
        start = '<section class="wide">' if len(blocks[0].heads) > len(UPCARDS) else "<section>"
        lines.append(f"{start}\n<h2>{title}</h2>" if title else start)
        lines += [*(line for block in blocks for line in _html_table(block)), "</section>"]
    lines.append(f"</div>\n<p>{key}</p>\n</main>")
    if notes:
        items = (f"<li>{escape(note.text)}</li>" for note in notes)
        start = f'<aside>\n<h2>{NOTES_TITLE}</h2>\n<ul style="--plays: {len(notes)}">'
        lines += [start, *items, "</ul>\n</aside>"]
    return "\n".join([*lines, "</html>\n"])


def _html_table(block: Block) -> Iterator[str]:
    heads = "".join(f'<th scope="col">{head}</th>' for head in (block.heading, *block.heads))
    yield f"<table>\n<tr>{heads}</tr>"
    for label, row in block.rows.items():
        cells = "".join(f"<td{_html_class(cell)}>{escape(cell)}</td>" for cell in row)
        yield f'<tr><th scope="row">{label}</th>{cells}</tr>'
    yield "</table>"


def _html_class(cell: str) -> str:
    return f' class="{cell[0]}"' if cell[0] in COLOURS else ""


def chart_svg(chart: Chart, caption: str, notes: Sequence[Note] = ()) -> str:
    columns, top = sections(chart, notes), _MARGIN + 14
    shapes = [f'<text x="{_MARGIN}" y="{top}" font-size="18" font-weight="bold">{TITLE}</text>']
    caption = f"{caption}. {about_columns(chart)}"
    for line in textwrap.wrap(caption, _LINE_LENGTH * len(columns)):
        top += 17
        shapes.append(f'<text x="{_MARGIN}" y="{top}" font-size="11">{escape(line)}</text>')
    bottom, width = top, _MARGIN
    for title, blocks in columns.items():
        bottom = max(bottom, _svg_section(shapes, width, top, title, blocks))
        width += _LABEL_WIDTH + len(blocks[0].heads) * _CELL_WIDTH + _MARGIN
    bottom = _svg_legend(shapes, bottom + 10, legend(chart))
    height = (_svg_notes(shapes, bottom, width, notes) if notes else bottom) + _MARGIN
    head = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        f'height="{height}" font-family="sans-serif" font-size="13">\n<title>{TITLE}</title>\n'
        f'<style>{_SVG_STYLE}</style>\n<rect width="{width}" height="{height}" fill="#fff"/>'
    )
    return "\n".join([head, *shapes, "</svg>\n"])


def _svg_section(shapes: list[str], x: int, y: int, title: str, blocks: list[Block]) -> int:
    """Add its shapes, and return where it ends."""
    if title:
        y += _ROW_HEIGHT + 4
        shapes.append(f'<text x="{x}" y="{y}" font-size="15" font-weight="bold">{title}</text>')
    for block in blocks:
        y += _ROW_HEIGHT // 2
        for label, cells in [(block.heading, block.heads), *block.rows.items()]:
            shapes.append(_svg_box(x, y, _LABEL_WIDTH, label))
            for column, cell in enumerate(cells):
                left = x + _LABEL_WIDTH + column * _CELL_WIDTH
                shapes.append(_svg_box(left, y, _CELL_WIDTH, cell, COLOURS.get(cell[0])))
            y += _ROW_HEIGHT
    return y


def _svg_legend(shapes: list[str], y: int, meanings: dict[str, str]) -> int:
    """Moves go three to a line, and the longer notes each on its own. Returns where it ends."""
    across = 0
    for cell, meaning in meanings.items():
        is_move = cell[0] in COLOURS
        if across == 3 or (across and not is_move):
            y, across = y + _ROW_HEIGHT + 4, 0
        x = _MARGIN + across * _TABLE_WIDTH // 3
        shapes.append(_svg_box(x, y, 28, cell, COLOURS.get(cell[0], COLOURS["H"])))
        shapes.append(f'<text x="{x + 34}" y="{y + 15}" font-size="11">{meaning}</text>')
        across += 1
    return y + _ROW_HEIGHT


def _svg_notes(shapes: list[str], y: int, width: int, notes: Sequence[Note]) -> int:
    """In as many columns as fit. Returns where they end."""
    y += _ROW_HEIGHT
    shapes.append(f'<text x="{_MARGIN}" y="{y}" font-weight="bold">{NOTES_TITLE}</text>')
    down = -(-len(notes) // (width // _NOTE_WIDTH))
    for place, note in enumerate(notes):
        left, top = _MARGIN + place // down * _NOTE_WIDTH, y + (place % down + 1) * _NOTE_HEIGHT
        shapes.append(f'<text x="{left}" y="{top}" font-size="9">{escape(note.text)}</text>')
    return y + down * _NOTE_HEIGHT


def _svg_box(x: int, y: int, width: int, text: str, colour: str | None = None) -> str:
    """With no colour, it is a heading."""
    return (
        f'<rect x="{x}" y="{y}" width="{width}" height="{_ROW_HEIGHT}" '
        f'fill="{colour or "#eee"}" stroke="#888"/>'
        f'<text x="{x + width // 2}" y="{y + 15}" text-anchor="middle" '
        f'font-weight="{"normal" if colour else "bold"}">{escape(text)}</text>'
    )
