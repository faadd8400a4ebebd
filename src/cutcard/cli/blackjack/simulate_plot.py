"""A simulation or a plan as a picture."""

import io
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Any

import numpy as np
import typer

from cutcard.blackjack.planning import Plan
from cutcard.blackjack.planning.walk import Walk
from cutcard.blackjack.simulation import Result
from cutcard.core.errors import CutcardError, InvalidError
from cutcard.core.files import check_writable, named, write_file
from cutcard.core.text import listed

_FORMATS = (".png", ".svg", ".pdf")
_PATHS, _SHOWN_PATHS, _STEPS = 4000, 15, 400
_INK, _RED = "#1d6a4f", "#b3261e"


def _checked(path: str) -> str:
    """Find out before a long run, and not after it."""
    if find_spec("matplotlib") is None:
        raise CutcardError("--plot needs matplotlib: pip install 'cutcard[plot]'")
    if Path(path).suffix.lower() not in _FORMATS:
        raise InvalidError(f"the plot {named(path)} must end in {listed(_FORMATS, 'or')}")
    check_writable(path)
    return path


_MEANING = "Draw the edge by count and bankroll paths: PNG, SVG or PDF."
PlotOption = Annotated[str | None, typer.Option(metavar="FILE", help=_MEANING, parser=_checked)]


def write_plot(path: str, result: Result | Plan, walk: Walk) -> None:
    """A walk with no bankroll shows winnings, and never goes broke."""
    from matplotlib.figure import Figure

    many = 2 if result.by_count else 1
    figure = Figure(figsize=(6 * many, 4.5), layout="constrained")
    panels = [figure.add_subplot(1, many, place + 1) for place in range(many)]
    for axes in panels:
        axes.spines[["top", "right"]].set_visible(False)
    if result.by_count:
        _draw_edges(panels[0], result)
    _draw_bankrolls(panels[-1], result, walk)
    picture = io.BytesIO()
    figure.savefig(picture, format=Path(path).suffix.lower()[1:], dpi=150)
    write_file(path, picture.getvalue())


def _draw_edges(axes: Any, result: Result | Plan) -> None:
    bands = result.by_count
    counts = [band.high if band.low is None else band.low for band in bands]
    shares = axes.twinx()
    shares.bar(counts, [band.frequency for band in bands], color="0.88")
    shares.set(ylabel="Share of rounds (bars)", zorder=-1)
    shares.yaxis.set_major_formatter("{x:.1%}")
    shares.spines["top"].set_visible(False)
    errors = [2 * (band.edge_stderr or 0) for band in bands]
    axes.errorbar(counts, [band.edge for band in bands], errors, fmt="o", color=_INK, markersize=4)
    axes.axhline(0, color="0.3", linewidth=0.8)
    axes.patch.set_visible(False)
    axes.set(title="Edge by count", xlabel=result.count, ylabel="Edge, ± two standard errors")
    axes.xaxis.get_major_locator().set_params(integer=True)
    axes.yaxis.set_major_formatter("{x:+.1%}")


def _draw_bankrolls(axes: Any, result: Result | Plan, walk: Walk) -> None:
    """Each step is hundreds of rounds or more, so their sum is taken as normal."""
    step = int(np.clip(4 * (result.n0 or 0), 10**5, 10**6)) // _STEPS
    swing = (step * walk.variance) ** 0.5
    wins = np.random.default_rng(abs(result.seed)).normal(step * walk.ev, swing, (_STEPS, _PATHS))
    paths = np.vstack([np.zeros(_PATHS), wins]).cumsum(axis=0)
    if walk.bankroll:
        paths += walk.bankroll
        paths[np.logical_or.accumulate(paths <= 0)] = 0
    rounds = step * np.arange(_STEPS + 1)
    for share in (90, 50):
        low, high = np.percentile(paths, [50 - share / 2, 50 + share / 2], axis=1)
        shade = 0.15 if share > 50 else 0.3
        axes.fill_between(rounds, low, high, color=_INK, alpha=shade, label=f"{share}% of players")
    axes.plot(rounds, paths[:, :_SHOWN_PATHS], color="0.25", linewidth=0.4, alpha=0.6)
    axes.plot(rounds, np.median(paths, axis=1), color=_INK, linewidth=2, label="Median")
    axes.axhline(0, color=_RED, linewidth=0.8)
    what = "Bankroll" if walk.bankroll else "Winnings"
    axes.set(title=f"{what} paths", xlabel="Rounds", ylabel=what, xlim=(0, rounds[-1]))
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.xaxis.get_major_locator().set_params(nbins=5)
    axes.yaxis.set_major_formatter("{x:,.0f}")
    axes.legend(frameon=False, loc="best")
