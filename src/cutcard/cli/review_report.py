"""A review as the terminal prints it."""

import shutil
import textwrap
from collections import Counter

from rich import box
from rich.table import Table
from rich.text import Text

from cutcard.cli.output import console
from cutcard.core.text import counted, listed
from cutcard.core.voice import chips
from cutcard.protocol.addresses import WEB_PORT
from cutcard.spec.grading import GRADES
from cutcard.spec.study import move_name
from cutcard.study.costs import Costs
from cutcard.study.grading.decisions import Decision
from cutcard.study.grading.rounds import Review

# Unless every decision is asked for, so many more errors are listed after the costliest.
FURTHER_ERRORS = 10

_PLURALS = {"inaccuracy": "inaccuracies", "mistake": "mistakes", "blunder": "blunders"}
_STYLES = {"inaccuracy": "yellow", "mistake": "red", "blunder": "bold red"}


def show_decisions(review: Review, round_name: str, everything: bool) -> None:
    out, costs = console(), Costs(review)
    costliest = costs.costliest
    if costliest:
        out.print(f"\nWhat cost you most, in {costs.unit}", style="bold")
    for rank, at in enumerate(costliest, 1):
        _explain(costs, review.decisions[at], f"{rank}. {round_name.capitalize()}")
    others = [at for at in costs.order if review.decisions[at].is_error and at not in costliest]
    if shown := costs.order if everything else others[:FURTHER_ERRORS]:
        out.print(f"\n{'Every decision' if everything else 'The next costliest'}", style="bold")
        rows = [review.decisions[at] for at in shown]
        out.print(_decisions(costs, rows, round_name), soft_wrap=False)
    if review.decisions:
        out.print(_parts(costs), soft_wrap=False)
    grades = Counter(one.grade for one in review.decisions)
    tally = [_tally(grade, grades[grade]) for grade in GRADES if grade in grades]
    out.print(f"{counted(grades.total(), 'decision')}{': ' if tally else ''}{listed(tally)}.")
    if tally and not everything:
        out.print("--all lists them. The links open while cutcard is running.", style="dim")
    if not review.spec.study.scale.exact:
        out.print(f"{review.spec.title} costs and winning chances are the engine's estimates.")


def show_result(review: Review) -> None:
    out, spec = console(), review.spec
    out.print(f"\nIn {spec.study.result_unit}:")
    parts = {"Expected": review.expected, "Mistakes": -review.mistakes, "Luck": review.luck}
    for name, amount in parts.items():
        out.print(f"  {name:<10}{amount + 0.0:>+12,.2f}")
    out.print(f"  {'Result':<10}{chips(review.result, signed=True):>12}", style="bold")
    if (side_bets := review.side_bets)["made"]:
        out.print(
            f"That includes {counted(int(side_bets['made']), 'side bet')}: "
            f"expected {side_bets['expected']:+,.2f}, result {chips(side_bets['result'], True)}."
        )
    if review.pending:
        out.print(f"A {spec.round_name} is still in play, and is not counted until it is settled.")


def _explain(costs: Costs, one: Decision, label: str) -> None:
    out, told = console(), costs.explain(one)
    played, best = move_name(one.played), move_name(one.best)
    heading = f"\n{label} {one.round}, {told.part}: {told.price} ({one.grade})"
    out.print(heading, style=_STYLES.get(one.grade))
    position = f"{told.situation[0].upper()}{told.situation[1:]}. {told.setting}"
    width = min(100, shutil.get_terminal_size().columns)
    for line in (position, f"You chose {played}. Best was {best}.", *told.reasons):
        print(textwrap.fill(line, width, initial_indent="   ", subsequent_indent="   "))
    if told.analysis:
        print(f"   http://localhost:{WEB_PORT}{told.analysis}")


def _tally(grade: str, times: int) -> str:
    return f"{times:,} {grade if times == 1 else _PLURALS.get(grade, grade)}"


def _decisions(costs: Costs, decisions: list[Decision], round_name: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    table.add_column(round_name.capitalize(), justify="right")
    for name in ("Cards", "Played", "Best"):
        table.add_column(name)
    table.add_column("Cost", justify="right")
    table.add_column("Grade", no_wrap=True)
    for one in decisions:
        moves, cost = map(move_name, (one.played, one.best)), _figure(costs, costs.price(one))
        grade = Text(one.grade, _STYLES.get(one.grade, "dim"))
        table.add_row(str(one.round), one.situation, *moves, cost, grade)
    return table


def _figure(costs: Costs, price: str) -> str:
    """A cost in a table names its unit only if that is not the review's own."""
    return price.removesuffix(f" {costs.unit}").removesuffix(" in")


def _parts(costs: Costs) -> Table:
    table = Table("Part of play", box=box.SIMPLE_HEAD, pad_edge=False)
    for name in ("Decisions", "Errors", f"Cost in {costs.unit}"):
        table.add_column(name, justify="right")
    for part in costs.parts:
        cost = _figure(costs, part.price)
        table.add_row(part.name.capitalize(), f"{part.decisions:,}", f"{part.errors:,}", cost)
    return table
