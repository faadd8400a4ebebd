"""Blackjack's rules as flags: `--rules`, and a flag for each field that changes it."""

from dataclasses import asdict, dataclass
from typing import Annotated, Any

from cutcard.blackjack.rules.house_rules import PRESETS, Rules
from cutcard.blackjack.rules.reading import load_rules, make_rules
from cutcard.cli.flags import with_flags
from cutcard.cli.output import complain
from cutcard.reading.options import Option, Options, declared

_FORMS = f"Shorthand like '6D H17 DAS LS', a TOML file, or a preset: {', '.join(PRESETS)}."


@dataclass(frozen=True)
class _Preset(Options):
    heading = Rules.heading

    rules: Annotated[str, Option(f"{_FORMS} Flags override it.", spelling="RULES", common=True)] = (
        "standard"
    )


def remark_on_side_bets(*games: Rules) -> None:
    if any(rules.side_bets for rules in games):
        complain("these figures leave the side bets out: `blackjack side-bet` prices them")


def _read(given: dict[str, Any]) -> Rules:
    return make_rules(Rules.given(given), load_rules(_Preset.among(given).rules))


def _read_main_game(given: dict[str, Any]) -> Rules:
    rules = _read(given)
    remark_on_side_bets(rules)
    return rules


_FLAGS = declared(_Preset, Rules)
# Each turns a command's parameter `rules` into the flags.
with_rules = with_flags("rules", _FLAGS, _read)
# For a command whose figures leave the side bets out.
with_main_game_rules = with_flags("rules", _FLAGS, _read_main_game)
# For a command that hosts or joins a table of either game.
with_table_rules = with_flags("rules", _FLAGS, _read, leads=False)
# For a command that serves any game. It gets the fields, or none at all.
with_given_rules = with_flags(
    "rules", _FLAGS, lambda given: asdict(_read(given)) if given else {}, leads=False
)
