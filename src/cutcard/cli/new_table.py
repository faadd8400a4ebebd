"""The flags with which `cutcard join` opens a table, and the `create` message that they make."""

from dataclasses import asdict
from typing import Annotated, Any, Literal

import typer

from cutcard.blackjack.rules.house_rules import PRESETS, Rules
from cutcard.cli.number_flags import whole_option
from cutcard.core.errors import InvalidError
from cutcard.cribbage.rules.standings import read_scores
from cutcard.table.games import GAMES

# So that one absent player does not stop a shared table of Blackjack.
USUAL_CLOCK = 60.0


def _flag(meaning: str, *names: str, **details: Any) -> Any:
    return typer.Option(*names, help=meaning, rich_help_panel="A new table", **details)


def _cribbage(meaning: str, *names: str, **details: Any) -> Any:
    return typer.Option(*names, help=meaning, rich_help_panel="A new Cribbage table", **details)


Game = Annotated[Literal["blackjack", "cribbage"] | None, _flag("Its game.", case_sensitive=False)]
Seats = Annotated[int | None, _flag("Its seats, for people and bots.")]
Bots = Annotated[list[str] | None, _flag("Seat a bot. May be repeated.", metavar="LEVEL")]
NoHints = Annotated[bool, _flag("Allow nobody a hint.", "--no-hints")]
Clock = Annotated[
    float | None,
    _flag("Time for a turn. 0 is none.", metavar="SECONDS", show_default="60 at shared Blackjack"),
]
Bankroll = Annotated[
    int | None, whole_option("Chips for each Blackjack seat.", rich_help_panel="A new table")
]
Players = Annotated[int | None, _cribbage("Four play as partners.", metavar="2|3|4")]
Form = Annotated[str | None, _cribbage("Five-card is for two.", metavar="standard|five-card")]
Target = Annotated[int | None, _cribbage("The score that wins.", metavar="121|61")]
Series = Annotated[int | None, _cribbage("Play a series, to so many game points.", metavar="N")]
Scoring = Annotated[str | None, _cribbage("How a series is scored.", metavar="games|acc|home")]
Scores = Annotated[
    str | None, _cribbage("Start from these scores. A star marks the dealer.", metavar="115*-117")
]
CountYourself = Annotated[bool, _cribbage("Count your own hands.", "--count-yourself")]
Muggins = Annotated[bool, _cribbage("Lose the points that you miss.", "--muggins")]


def given(**flags: object) -> dict[str, Any]:
    return {key: value for key, value in flags.items() if value is not None and value is not False}


def table_wanted(terms: dict[str, Any], rules: Rules, cribbage: dict[str, Any]) -> dict[str, Any]:
    """The keys of `create`, or none if nothing asks for a new table."""
    has_house_rules = rules != PRESETS["standard"]
    if not (terms or has_house_rules or cribbage):
        return {}
    game = terms.get("game", "cribbage" if cribbage else "blackjack")
    if cribbage if game == "blackjack" else has_house_rules:
        raise InvalidError(f"those rules are not {GAMES[game].title}'s")
    own = _blackjack_keys(terms, rules) if game == "blackjack" else _cribbage_keys(terms, cribbage)
    keys = {"game": game} | own | terms
    return keys | {"clock": keys.get("clock") or None}


def _blackjack_keys(terms: dict[str, Any], rules: Rules) -> dict[str, Any]:
    is_shared = terms.get("seats", 1) > 1 + len(terms.get("bots", ()))
    return {"rules": asdict(rules), "clock": USUAL_CLOCK if is_shared else None}


def _cribbage_keys(terms: dict[str, Any], flags: dict[str, Any]) -> dict[str, Any]:
    rules = {key: _word(value) for key, value in flags.items() if key != "scores"}
    if terms.get("seats", 2) != 2:
        rules.setdefault("players", terms["seats"])
    start = read_scores(flags.get("scores"))
    options = given(scores=start.points, dealer=start.dealer)
    return {"rules": rules} | ({"options": options} if options else {})


def _word(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value
