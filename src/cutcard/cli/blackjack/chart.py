"""`cutcard blackjack chart`."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer
from rich.text import Text

from cutcard.blackjack.charts.chart import Chart, chart_csv
from cutcard.blackjack.charts.pages import (
    COLOURS,
    about_columns,
    chart_html,
    chart_svg,
    legend,
    sections,
)
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.solver import solve
from cutcard.cli.blackjack.seen import SeenOption, caption
from cutcard.cli.output import JsonFlag, console, print_json
from cutcard.cli.rule_flags import with_rules
from cutcard.core.errors import InvalidError
from cutcard.core.files import named, write_file
from cutcard.core.text import listed

_WRITERS: dict[str, Callable[[Chart, str], str]] = {
    ".csv": lambda chart, _: chart_csv(chart),
    ".html": chart_html,
    ".htm": chart_html,
    ".svg": chart_svg,
}


@with_rules
def chart(
    rules: Rules,
    seen: SeenOption = "",
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write it as .csv, .html or .svg.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Derive the basic strategy chart for a set of rules, or the best one for a used shoe."""
    if out is not None and out.suffix.lower() not in _WRITERS:
        raise InvalidError(f"{named(out)} must end in {listed(_WRITERS, 'or')}")
    solution = solve(rules, seen=seen)
    derived = solution.shoe_chart
    if out is not None:
        write_file(out, _WRITERS[out.suffix.lower()](derived, caption(solution)))
    if as_json:
        print_json(derived.as_dict())
    elif out is not None:
        print(f"Wrote the chart to {named(out)}.")
    else:
        _show(derived, caption(solution))


def _show(chart: Chart, heading: str) -> None:
    screen, titled = console(), sections(chart)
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


def _painted(cell: str, width: int) -> Text:
    return Text(f" {cell:<{width}}", f"#000000 on {COLOURS.get(cell[0], COLOURS['H'])}")
