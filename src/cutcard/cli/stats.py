"""`cutcard stats`."""

from collections.abc import Iterable, Sequence
from datetime import datetime

from cutcard.cli.grading_bar import fail_if_damaged, grading_bar
from cutcard.cli.output import JsonFlag, print_json
from cutcard.core.text import counted, printable
from cutcard.store.store import LOCAL_OWNER, Store
from cutcard.study.grading.stored import catch_up
from cutcard.study.progress import Progress, progress
from cutcard.study.trend import FEWEST_DECISIONS

LISTED = 8


def stats(as_json: JsonFlag = False) -> None:
    """Show your results, your level of play, and the leaks that cost you most."""
    with Store() as store:
        with grading_bar() as tell:
            faults = catch_up(store, LOCAL_OWNER, tell)
        games = progress(store, LOCAL_OWNER)
    if as_json:
        print_json({one.game: one for one in games})
    else:
        shown = ["\n\n".join(filter(None, _sections(one))) for one in games if one.games]
        print("\n\n\n".join(shown) or "No games yet: try cutcard blackjack play.")
    fail_if_damaged(faults)


def _sections(game: Progress) -> list[str]:
    rounds, unit = f"{game.round_name.capitalize()}s", game.cost_unit
    leaks = [(k.name, f"{k.cost:,.2f}", f"{k.errors:,} of {k.decisions:,}") for k in game.leaks]
    opponents = [(o.name, o.games, o.wins, o.skunks, o.skunked) for o in game.opponents]
    averages = [(a.name, a.rounds, f"{a.yours:.2f}", f"{a.engine:.2f}") for a in game.averages]
    return [
        "\n".join(_headlines(game)),
        _table(("Leak", f"Cost in {unit}", "Errors"), leaks[:LISTED]),
        f"To practise these: cutcard drill {game.game}" if leaks else "",
        _table(("Opponent", "Games", "Won", "Skunks", "Skunked"), opponents[:LISTED]),
        _table(("Average points", rounds, "You", "Engine, same cards"), averages),
        _table(("Up to", rounds, "Result", "Luck", "Mistakes", "Per decision"), _lately(game)),
    ]


def _headlines(game: Progress) -> Iterable[str]:
    yield (
        f"{game.title}: {counted(game.games, 'game')}, {counted(game.decisions, 'decision')}"
        + ("" if game.error_rate is None else f", {game.error_rate:.1%} of them errors")
    )
    if game.rounds:
        yield f"Result of {counted(game.rounds, game.round_name)}, in {game.result_unit}:"
        yield (
            f"  {game.result:+z,.1f} = {game.expected:+z,.1f} expected, "
            f"{-game.mistakes:+z,.1f} by mistakes, {game.luck:+z,.1f} by luck"
        )
    if game.cost_per_decision is None:
        return
    yield f"You give up {game.cost_per_decision:.3f} {game.cost_unit} per decision."
    if game.levels:
        yield f"Level: {game.level or f'named after {FEWEST_DECISIONS} decisions'}"
        yield "  " + ", ".join(f"{level.name} {level.cost:g}" for level in game.levels)
    trend = game.trend
    halves = (
        "" if trend.later is None else f" ({trend.earlier:.3f} earlier, {trend.later:.3f} since)"
    )
    yield f"Trend: {trend.direction}{halves}"


def _lately(game: Progress) -> list[Sequence[object]]:
    """One period would only repeat the totals."""
    return [
        (
            f"{datetime.fromtimestamp(one.until).astimezone():%Y-%m-%d %H:%M}",
            one.rounds,
            *(f"{figure:+z,.1f}" for figure in (one.result, one.luck, -one.mistakes)),
            "" if one.cost_per_decision is None else f"{one.cost_per_decision:.3f}",
        )
        for one in (game.periods[-LISTED:] if game.periods[1:] else [])
    ]


def _table(headings: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    """Without Rich, which would take longer to load than the figures do."""
    cells = [[printable(str(cell)) for cell in row] for row in (headings, *rows)]
    first, *widths = (max(map(len, column)) for column in zip(*cells, strict=True))
    lines = ["  ".join([name.ljust(first), *map(str.rjust, rest, widths)]) for name, *rest in cells]
    return "\n".join(lines) if rows else ""
