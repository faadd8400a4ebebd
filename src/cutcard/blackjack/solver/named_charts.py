"""The chart that is played: the derived one, a naive one, or the user's own."""

from collections.abc import Callable
from pathlib import Path

from cutcard.blackjack.charts.chart import RANK_LABELS, ROWS, Chart, chart_columns
from cutcard.blackjack.rules.hand import table_total
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.solver.basic import basic_chart
from cutcard.core.cards import Card
from cutcard.core.errors import InvalidError
from cutcard.core.text import listed, quoted
from cutcard.reading.files import looks_like_a_file
from cutcard.reading.sheets import column_name

ChartLike = Chart | str | Path

_CHARTS: dict[str, Callable[[Rules], Chart]] = {
    "basic": basic_chart,
    "hit-below-16": lambda rules: _hit_or_stand(rules, lambda total, soft: total < 16),
    "mimic-dealer": lambda rules: _hit_or_stand(rules, rules.dealer_hits),
}
CHART_NAMES = tuple(_CHARTS)


def choose_chart(chart: ChartLike, rules: Rules) -> Chart:
    """A chart as it is, from its file, or by its name."""
    if isinstance(chart, Chart):
        return chart
    if isinstance(chart, Path):
        from cutcard.blackjack.charts.reading import read_chart  # Slow to import.

        return read_chart(chart, rules)
    if not _is_name(str(chart)):
        choices = listed(CHART_NAMES, "or")
        raise InvalidError(f"unknown chart {quoted(chart)}: give a file, {choices}")
    return _CHARTS[_spelling(chart)](rules)


def own_chart(chart: ChartLike, rules: Rules) -> Chart:
    """As `choose_chart`, for the user's own text, which may name a file."""
    return choose_chart(as_file_or_name(chart), rules)


def as_file_or_name(chart: ChartLike) -> ChartLike:
    is_file = isinstance(chart, str) and not _is_name(chart) and looks_like_a_file(chart)
    return Path(str(chart)) if is_file else chart


def _is_name(text: str) -> bool:
    return _spelling(text) in _CHARTS


def _spelling(name: str) -> str:
    return column_name(name).replace("_the_", "_").replace("_", "-")


def _hit_or_stand(rules: Rules, hits: Callable[[int, bool], bool]) -> Chart:
    def row(total: int, soft: bool) -> dict[str, str]:
        return dict.fromkeys(chart_columns(rules), "H" if hits(total, soft) else "S")

    pairs = [(label, Card(pips)) for pips, label in enumerate(RANK_LABELS, 1)]
    return Chart(
        hard={total: row(int(total), False) for total in ROWS["hard"]},
        soft={total: row(int(total), True) for total in ROWS["soft"]},
        pair={label: row(*table_total((card, card))) for label, card in pairs},
    )
