"""`cutcard blackjack edge`."""

from typing import Annotated

import typer

from cutcard.blackjack.answers import THIN_SHOE, CellAnswer, ChartEdgeAnswer, EdgeAnswer
from cutcard.blackjack.charts.chart import RANK_LABELS, Chart
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.solver import Solution, solve
from cutcard.blackjack.solver.basic import CostlyCell
from cutcard.blackjack.solver.distribution.whole import Distribution
from cutcard.blackjack.solver.named_charts import own_chart
from cutcard.cli.blackjack.seen import SeenOption, caption
from cutcard.cli.output import JsonFlag, print_json
from cutcard.cli.rule_flags import with_main_game_rules
from cutcard.core.answers import answer_from
from cutcard.core.columns import text_table

_CELLS_SHOWN = 15
_RAREST_SHOWN = 1e-4


@with_main_game_rules
def edge(
    rules: Rules,
    seen: SeenOption = "",
    chart: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Your own chart: what it costs, and its worst cells."),
    ] = None,
    removal: Annotated[
        bool, typer.Option("--removal", help="Also show what each card's removal does to the edge.")
    ] = False,
    dealer: Annotated[
        bool, typer.Option("--dealer", help="Also show how the dealer's hand ends, by upcard.")
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Show the exact edge of a set of rules, for the next round from a full or a used shoe."""
    own = None if chart is None else own_chart(chart, rules)
    solution = solve(rules, seen=seen)
    cells = [] if own is None else solution.costly_cells(own)
    if as_json:
        answer = answer_from(EdgeAnswer, solution)
        if own is not None:
            costly = [answer_from(CellAnswer, cell) for cell in cells]
            ev, results = solution.ev_chart(own), solution.distribution_chart(own)
            answer = ChartEdgeAnswer(
                **answer,
                ev_chart=ev,
                cells=costly,
                distribution_chart=results,
                odds_chart=results.odds,
            )
        print_json(answer)
        return
    print(caption(solution))
    _show_edge("Best play", solution.ev)
    _show_edge("The basic chart", solution.ev_basic)
    if own is not None:
        _show_edge("Your chart", solution.ev_chart(own))
        _show_cells(cells)
    if removal:
        _show_removal(solution)
    if dealer:
        _show_dealer(solution)
    _show_rounds(solution, own)
    if solution.approximate:
        print(f"These values are approximate: {solution.caveat}.")


def _show_edge(play: str, value: float) -> None:
    favoured = "player" if value > 0 else "house"
    print(f"  {play:<17}{value:+.4%} of each bet, an edge for the {favoured}")


def _show_rounds(solution: Solution, own: Chart | None) -> None:
    print("How a round ends, in first bets:", flush=True)  # The rest takes a moment.
    plays = {"Best play": solution.distribution, "Basic chart": solution.distribution_basic}
    if own is not None:
        plays["Your chart"] = solution.distribution_chart(own)
    each = plays.values()
    shown = sorted({net for one in each for net in one if one[net] >= _RAREST_SHOWN})
    rarer = {net for one in each for net in one} - {*shown}

    def figures(one: Distribution) -> list[str]:
        rest = [sum(one.get(net, 0) for net in rarer)] if rarer else []
        chances = (*(one.get(net, 0) for net in shown), *rest, one.win, one.push, one.lose)
        return [*(f"{chance:.3%}" for chance in chances), f"{one.sd:.4f}"]

    nets = (f"{net:+g}" if net else " 0" for net in shown)
    labels = [*nets, *(["Any other"] if rarer else []), "Win", "Push", "Lose", "Standard deviation"]
    columns = [("", "", labels), *((play, ">", figures(one)) for play, one in plays.items())]
    print(*(f"  {line}" for line in text_table(columns)), sep="\n")
    if estimated := max(one.estimated for one in each):
        rounds = "split" if solution.caveat == THIN_SHOE else "resplit"
        print(f"The results of the {estimated:.2%} of rounds that {rounds} are estimated.")


def _show_cells(cells: list[CostlyCell]) -> None:
    if not cells:
        print("No cell of your chart costs anything.")
        return
    across = max(8, *(len(cell.dealer) + 2 for cell in cells))
    print("What its cells cost, each alone, as a share of every bet:")
    print(f"  {'Hand':<14}{'Dealer':<{across}}{'Yours':<7}{'Best':<7}{'Cost':>9}")
    for cell in cells[:_CELLS_SHOWN]:
        cost = f"{cell.cost:.5%}" if cell.cost >= 1e-7 else "tiny"
        print(f"  {cell.hand:<14}{cell.dealer:<{across}}{cell.played:<7}{cell.best:<7}{cost:>9}")
    if cells[_CELLS_SHOWN:]:
        print(f"  and {len(cells) - _CELLS_SHOWN} more, which --json lists")


def _show_removal(solution: Solution) -> None:
    print("The change in best play's edge when one card leaves the shoe:")
    for label, effect in zip(RANK_LABELS, solution.removal, strict=True):
        print(f"  {label}  {'none is left' if effect is None else format(effect, '+.4%')}")


def _show_dealer(solution: Solution) -> None:
    print("How the dealer's hand ends, before any peek:")
    names = next(iter(solution.dealer.values()))
    widths = {name: max(8, len(name) + 2) for name in names}
    left = max(6, *map(len, solution.dealer))
    print(f"  {'Upcard':<{left}}" + "".join(f"{name:>{width}}" for name, width in widths.items()))
    for upcard, chances in solution.dealer.items():
        print(
            f"  {upcard:<{left}}"
            + "".join(f"{chances[n]:>{width}.2%}" for n, width in widths.items())
        )
