"""`cutcard blackjack chart`."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.text import Text

from cutcard.blackjack.charts.chart import Chart, chart_csv
from cutcard.blackjack.charts.pages import (
    COLOURS,
    NOTES_TITLE,
    Note,
    about_columns,
    chart_html,
    chart_svg,
    legend,
    sections,
)
from cutcard.blackjack.counting.card import charted_system, counters_chart, index_notes
from cutcard.blackjack.counting.fields import PlayOptions
from cutcard.blackjack.counting.index_plays import index_plays_csv
from cutcard.blackjack.counting.options import with_files
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.rules.reading import describe
from cutcard.blackjack.solver import solve
from cutcard.cli.blackjack.seen import SeenOption, caption
from cutcard.cli.flags import with_options
from cutcard.cli.output import JsonFlag, console, print_json
from cutcard.cli.rule_flags import with_rules
from cutcard.core.errors import InvalidError
from cutcard.core.files import named, write_file
from cutcard.core.text import listed

_PAGES: dict[str, Callable[[Chart, str, Sequence[Note]], str]] = {
    ".html": chart_html,
    ".htm": chart_html,
    ".svg": chart_svg,
}
_SUFFIXES = (".csv", *_PAGES)


@with_rules
@with_options("play", PlayOptions, leads=False)
def chart(
    rules: Rules,
    play: dict[str, Any],
    seen: SeenOption = "",
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write it as .csv, .html or .svg.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Derive the basic strategy chart for a set of rules, or the best one for a used shoe.

    Give --indices or --count to add a counter's index plays.
    """
    if out is not None and out.suffix.lower() not in _SUFFIXES:
        raise InvalidError(f"{named(out)} must end in {listed(_SUFFIXES, 'or')}")
    notes: Sequence[Note] = ()
    if play:
        system = charted_system(rules, with_files(play), seen)
        derived, answer, notes = system.chart, counters_chart(system), index_notes(system)
        heading = f"{describe(rules)}. Counted by {system.counter.describe()}"
        table = f"{chart_csv(derived)}\n{index_plays_csv(system.plays)}"
    else:
        solution = solve(rules, seen=seen)
        derived, heading = solution.shoe_chart, caption(solution)
        answer, table = derived.as_dict(), chart_csv(derived)
    if out is not None:
        page = _PAGES.get(out.suffix.lower())
        write_file(out, page(derived, heading, notes) if page else table)
    if as_json:
        print_json(answer)
    elif out is not None:
        print(f"Wrote the chart to {named(out)}.")
    else:
        _show(derived, heading, notes)


def _show(chart: Chart, heading: str, notes: Sequence[Note]) -> None:
    screen, titled = console(), sections(chart, notes)
    blocks = [block for section in titled.values() for block in section]
    label = max(len(block.heading) for block in blocks)
    width = 1 + max(2, *(len(cell) for b in blocks for row in b.rows.values() for cell in row))
    screen.print(heading)
    for title, section in titled.items():
        if title:
            screen.print(f"\n{title}", style="bold underline")
        for block in section:
            heads = "".join(f" {upcard:<{width}}" for upcard in block.heads)
            screen.print(
                f"\n{block.heading:<{label}} {heads}".rstrip(), style="bold", soft_wrap=True
            )
            for hand, row in block.rows.items():
                cells = (_painted(cell, width) for cell in row)
                screen.print(Text.assemble(f"{hand:>{label}} ", *cells), soft_wrap=True)
    screen.print(f"\n{about_columns(chart)}".replace("’", "'"))
    for cell, meaning in legend(chart).items():
        screen.print(Text.assemble(_painted(cell, width), f" {meaning}"))
    if notes:
        screen.print(f"\n{NOTES_TITLE}", style="bold")
        screen.print("\n".join(note.text for note in notes))


def _painted(cell: str, width: int) -> Text:
    return Text(f" {cell:<{width}}", f"#000000 on {COLOURS.get(cell[0], COLOURS['H'])}")
