"""`cutcard blackjack compare`."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Annotated, Any

import typer

from cutcard.blackjack import planning
from cutcard.blackjack.counting.fields import SystemOptions
from cutcard.blackjack.planning import Compared
from cutcard.blackjack.planning.comparing import Comparison, Ranking
from cutcard.blackjack.planning.plans import CAUTION
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.rules.reading import describe, load_rules, make_rules
from cutcard.cli.blackjack.progress import run_with_progress
from cutcard.cli.blackjack.simulate_report import game_text, play_lines
from cutcard.cli.flags import with_options
from cutcard.cli.output import JsonFlag, print_json
from cutcard.cli.rule_flags import remark_on_side_bets
from cutcard.core.text import counted, estimate, printable
from cutcard.reading.numbers import read_share

_GAMES = typer.Argument(
    metavar="RULES…", help="Presets, TOML files or shorthand like '6D H17 DAS 75% $10'."
)
_CUT_CARDS = typer.Option(
    metavar="SHARE,…", help="Try each game at each of these penetrations, like 65%,75%,85%."
)


@with_options("changes", Rules)
@with_options("options", Comparison, SystemOptions)
def compare(
    changes: dict[str, Any],
    options: dict[str, Any],
    games: Annotated[list[str], _GAMES],
    cut_cards: Annotated[str | None, _CUT_CARDS] = None,
    as_json: JsonFlag = False,
) -> None:
    """Rank games and cut cards by SCORE: what 100 rounds win with 10,000 bet at its best.

    If you do not count, give --spread 1 to rank tables by what an hour at the minimum costs.
    A flag for a house rule changes every game. Ctrl-C prints the games that are done.
    """
    named = {game: make_rules(changes, load_rules(game)) for game in games}
    remark_on_side_bets(*named.values())
    if cut_cards is not None:
        named = _at_each_cut_card(named, cut_cards)
    spread = options.get("spread", Comparison.spread)
    speed = options.get("rounds_per_hour", Comparison.rounds_per_hour)

    def report(ranking: Ranking) -> None:
        if as_json:
            print_json({"games": ranking, "spread": spread, "rounds_per_hour": speed})
        elif simulated := [game for game in ranking if isinstance(game, Compared)]:
            _show_scores(simulated, spread, options)
        else:
            _show_costs(ranking, speed)

    work = partial(planning.compare, named, **options)
    run_with_progress(work, lambda done: f"{len(done)} of {counted(len(named), 'game')}", report)


def _at_each_cut_card(games: Mapping[str, Rules], text: str) -> dict[str, Rules]:
    shares = [read_share(each, "a cut card") for each in re.split(r"[\s,;]+", text.strip(" ,;"))]
    return {
        f"{name} at {100 * share:.3g}%": replace(rules, penetration=share)
        for name, rules in games.items()
        for share in shares
    }


def _show_scores(ranking: Sequence[Compared], spread: float, play: Mapping[str, Any]) -> None:
    best = ranking[0]
    print(
        f"{counted(best.rounds, 'round')} of each game, seed {best.seed}. ± is one standard error."
    )
    print(*play_lines(best.count, play), f"The spread is {spread:g}.", sep="\n")
    rows = []
    for game in ranking:
        score = (
            "not beaten" if game.score is None else estimate(game.score, game.score_stderr, ".2f")
        )
        n0 = "" if game.n0 is None else f"{game.n0:,.0f}"
        rows.append(f"{score:>17}{n0:>12}{game.flat_ev:>+12.2%}")
    _show_table(ranking, f"{'SCORE':>17}{'N0':>12}{'Flat edge':>12}", rows)
    for place, game in enumerate(ranking, 1):
        print(f"{place:>2}  {game_text(game.rules)}")
    if ranking[-1].score is None:
        print("\nIf you play a game that is not beaten, bet the minimum. The cheapest is first.")
    print(f"\n{CAUTION}")


def _show_costs(ranking: Ranking, speed: float) -> None:
    print(f"Betting the table minimum, at {speed:,g} rounds an hour from a full shoe.")
    rows = [f"{-game.flat_ev:>13.3%}{game.loss_per_hour:>16,.2f}" for game in ranking]
    _show_table(ranking, f"{'House edge':>13}{'Loss per hour':>16}", rows)
    for place, game in enumerate(ranking, 1):
        print(f"{place:>2}  {describe(game.rules)}")
    print("\nThese are exact averages for faultless play. Any one hour can go far better or worse.")


def _show_table(ranking: Ranking, heading: str, rows: Sequence[str]) -> None:
    names = [printable(game.name) for game in ranking]
    width = max(map(len, ["Game", *names]))
    print(f"\n{'':4}{'Game':<{width}}{'Minimum':>10}{heading}")
    for place, (game, name, row) in enumerate(zip(ranking, names, rows, strict=True), 1):
        print(f"{place:>2}  {name:<{width}}{game.rules.min_bet:>10,}{row}")
    print()
