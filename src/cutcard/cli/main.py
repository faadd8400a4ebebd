"""The entry point: finds the command, runs it, and turns errors into one line."""

import gc
import io
import logging
import os
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path

import typer

from cutcard.cli.help import Command, Group
from cutcard.cli.output import complain
from cutcard.core.errors import CutcardError
from cutcard.core.files import sparing_inputs

BAD_INPUT = 2
INTERRUPTED = 130

GROUPS = {
    "blackjack": "Score, solve, play and simulate Blackjack.",
    "cribbage": "Score, analyse and play Cribbage.",
    "player": "List your devices, or export or delete everything of yours.",
}
# Only the command that runs is imported, so that scoring a hand never waits for NumPy.
COMMANDS = {
    "learn": ("learn:learn", "Learn either game from the beginning, by playing."),
    "blackjack score": ("blackjack.score:score", "Score a hand, and show every total it can make."),
    "blackjack advise": ("blackjack.advise:advise", "The exact value of every option for a hand."),
    "blackjack edge": ("blackjack.edge:edge", "The exact edge of a set of rules."),
    "blackjack trip": ("blackjack.trip:trip", "What a night at the table is likely to cost."),
    "blackjack chart": ("blackjack.chart:chart", "Derive the basic strategy chart."),
    "blackjack side-bet": ("blackjack.side_bet:side_bet", "The exact value of a side bet."),
    "blackjack play": ("blackjack.play:play", "Play at the terminal, with a coach."),
    "blackjack simulate": ("blackjack.simulate:simulate", "Simulate a strategy, count and bets."),
    "blackjack indices": ("blackjack.indices:indices", "Derive the index plays for a count."),
    "blackjack count": ("blackjack.count:count", "Judge how a count bets, plays and insures."),
    "blackjack plan": ("blackjack.plan:plan", "Find the bets for your bankroll and risk."),
    "blackjack compare": ("blackjack.compare:compare", "Rank games and cut cards by SCORE."),
    "cribbage score": ("cribbage.score:score", "Count a hand, a crib or a card in the play."),
    "cribbage discard": ("cribbage.discard:discard", "Rank the 15 ways to keep four of six cards."),
    "cribbage peg": ("cribbage.peg:peg", "Rank the cards you could lay next."),
    "cribbage play": ("cribbage.play:play", "Play at the terminal against a bot."),
    "cribbage match": ("cribbage.match:match", "Play two bots against each other on paired deals."),
    "review": ("review:review", "Show what each mistake in a game cost."),
    "stats": ("stats:stats", "Show your progress, and your costliest habits."),
    "drill": ("drill:drill", "Practise your own mistakes, or one skill."),
    "history": ("history:history", "List past games, or export one."),
    "player export": ("player:export", "Save everything of yours in one zip file."),
    "player delete": ("player:delete", "Delete everything of yours."),
    "player devices": ("player:devices", "List the browsers that play as you, or remove one."),
    "backup": ("backup:backup", "Copy the whole store to one file."),
    "restore": ("backup:restore", "Put a backup in the store's place."),
    "verify": ("verify:verify", "Check that a record's shuffles were fair."),
    "serve": ("serve:serve", "Host tables for browsers, terminals and programs."),
    "join": ("join:join", "Play at a hosted table."),
}
# In the help, these stand under a heading of their own.
HEADINGS = {
    "Your play": ("review", "stats", "drill", "history"),
    "Your data": ("player", "backup", "restore"),
    "With friends": ("serve", "join", "verify"),
    "For counters": tuple(
        f"blackjack {name}" for name in ("simulate", "indices", "count", "plan", "compare")
    ),
}
# Their arguments may begin with a minus sign, as a count's tags do.
SIGNED_ARGUMENTS = {"blackjack count"}
BARE_COMMAND = "launch:launch"
# Starting up makes nearly this many objects and almost no garbage, so it is not worth collecting.
OBJECTS_PER_COLLECTION = 200_000


def run() -> None:
    gc.set_threshold(OBJECTS_PER_COLLECTION)
    # A closed stream is None, and `print` would then send errors to standard output.
    sys.stdout = sys.stdout or Path(os.devnull).open("w")  # noqa: SIM115
    sys.stderr = sys.stderr or Path(os.devnull).open("w")  # noqa: SIM115
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    notices = logging.getLogger("cutcard.compile")
    notices.setLevel(logging.INFO)
    notices.addHandler(logging.StreamHandler())
    notices.propagate = False
    status = main(sys.argv[1:])
    gc.freeze()  # Or Python would search all that was loaded for garbage, several times, at exit.
    sys.exit(status)


def main(words: Sequence[str]) -> int:
    """Run one command line and return its exit status."""
    if len(words) == 1 and words[0] in GROUPS:
        words = [*words, "--help"]
    try:
        with sparing_inputs():
            status = _app(words)(list(words), prog_name="cutcard", standalone_mode=False)
        sys.stdout.flush()
    except CutcardError as error:
        complain(str(error))
        return BAD_INPUT
    except typer.TyperException as error:
        complain(error.format_message())
        return BAD_INPUT
    except (KeyboardInterrupt, typer.Abort):
        return INTERRUPTED
    except OSError as error:
        # Python would meet a failure of standard output again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            complain(str(error))
        return BAD_INPUT
    return status if isinstance(status, int) else 0


def _app(words: Sequence[str]) -> typer.Typer:
    app = typer.Typer(cls=Group, add_completion=False, pretty_exceptions_enable=False)
    app.callback(invoke_without_command=True)(_cutcard)
    groups = {"": app}
    heading = {path: title for title, paths in HEADINGS.items() for path in paths}.get
    for name, summary in GROUPS.items():
        groups[name] = typer.Typer(cls=Group, help=summary)
        app.add_typer(groups[name], name=name, rich_help_panel=heading(name))
    for path, (target, summary) in COMMANDS.items():
        group, _, name = path.rpartition(" ")
        chosen = path.split() == list(words[: len(path.split())])
        settings = {"ignore_unknown_options": path in SIGNED_ARGUMENTS}
        add = groups[group].command(
            name,
            cls=Command,
            short_help=summary,
            rich_help_panel=heading(path),
            context_settings=settings,
        )
        add(_load(target) if chosen else _not_chosen)
    return app


def _cutcard(
    context: typer.Context,
    version: bool = typer.Option(False, "--version", help="Print the version."),
) -> None:
    """Blackjack and Cribbage: scored, solved, played and hosted.

    With no command, opens the game in your browser.
    """
    if version:
        print("cutcard", import_module("importlib.metadata").version("cutcard"))
        raise typer.Exit
    if context.invoked_subcommand is None:
        _load(BARE_COMMAND)()


def _load(target: str) -> Callable[..., None]:
    module, function = target.split(":")
    command: Callable[..., None] = getattr(import_module(f"cutcard.cli.{module}"), function)
    return command


def _not_chosen() -> None:
    """Holds a command's place in the help."""
