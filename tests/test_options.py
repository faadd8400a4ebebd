"""An option is declared once, and reaches the flags, the keywords, the requests and the page."""

import inspect
import json
import pickle
import re
from dataclasses import dataclass
from typing import Annotated, Literal

import pytest
import typer
from pydantic import BaseModel, ValidationError

from cutcard import CutcardError, blackjack
from cutcard.blackjack.counting.fields import SystemOptions
from cutcard.blackjack.counting.named_plays import LIST_NAMES, are_list_names
from cutcard.blackjack.planning import Goal, make_system
from cutcard.blackjack.rules.reading import make_rules
from cutcard.blackjack.solver.named_charts import CHART_NAMES
from cutcard.cli.flags import with_options
from cutcard.cli.main import COMMANDS, main
from cutcard.reading.options import Option, Options, Whole, declared, takes
from cutcard.server.api.blackjack.planner import PlanAsked
from cutcard.server.api.options import controls, with_keys


@dataclass(frozen=True)
class Supper(Options):
    heading = "Supper"

    soup: Annotated[Literal["pea", "leek"], Option("What is hot.", menu={"pea": "Split"})] = "pea"
    guests: Annotated[int, Option("Who comes.", Whole("the guests", 1, 5000), common=True)] = 2
    has_pudding: Annotated[bool, Option("Something sweet.")] = False
    wines: Annotated[dict | None, Option("By course.", dict, json=dict[str, int])] = None


def test_a_new_option_is_a_keyword():
    @takes(Supper)
    def serve(place, **options):
        """Lay the table."""
        return Supper.among(options)

    assert serve("here", guests="1k", soup=" Leek", has_pudding=None) == Supper("leek", 1000)
    assert inspect.signature(serve).parameters["guests"].default == 2
    assert "guests: Who comes." in serve.__doc__
    with pytest.raises(TypeError, match="gusts"):
        serve("here", gusts=3)
    with pytest.raises(CutcardError, match="the guests must be a whole number from 1 to 5,000"):
        serve("here", guests=0)


def test_a_new_option_is_a_flag():
    app, served = typer.Typer(), []

    @app.command()
    @with_options("supper", Supper)
    def serve(supper):
        served.append(supper)

    app(["--guests", "1,000", "--soup", "LEEK", "--has-pudding"], standalone_mode=False)
    assert served == [{"guests": 1000, "soup": "leek", "has_pudding": True}]


def test_a_new_option_is_a_key():
    @with_keys(declared(Supper))
    class Asked(BaseModel):
        pass

    asked = Asked(guests="1k", wines={"fish": 1})
    assert Supper.among(vars(asked)) == Supper(guests=1000, wines={"fish": 1})
    with pytest.raises(ValidationError):
        Asked(wines=dict.fromkeys(map(str, range(1001)), 1))


def test_a_new_option_and_a_choice_without_a_label_reach_the_page():
    guests, soup, pudding, _ = controls(declared(Supper))
    assert soup["choices"] == [("pea", "Split"), ("leek", "Leek")]
    assert (guests["usual"], guests["is_amount"], guests["choices"]) == ("2", True, [])
    assert (pudding["label"], pudding["is_switch"]) == ("Has pudding", True)


def test_every_choice_in_a_menu_of_rules_is_a_rule():
    for control in controls(declared(blackjack.Rules)):
        for text, _ in control["choices"]:
            value = getattr(make_rules({control["name"]: text}), control["name"])
            assert str(value) == text or value == float(text)


def test_the_declared_names_of_charts_and_plays_are_the_real_ones():
    options = declared(SystemOptions)
    assert all(name in options["chart"].option.meaning for name in CHART_NAMES)
    assert all(name in options["indices"].option.meaning for name in LIST_NAMES)
    assert all(map(are_list_names, filter(None, options["indices"].option.menu)))


def test_the_same_text_gives_the_same_plan_on_every_front(capsys):
    rules = {"decks": "2", "penetration": "80%", "min_bet": "$10", "max_bet": "1k"}
    options = {"bankroll": "$20k", "risk": "1 in 10", "spread": "1-6", "chip": "$10", "hours": "8"}
    options |= {"others": "1", "leave_below": "−2", "rounding": "round"}
    flags = [f"--{name.replace('_', '-')}={text}" for name, text in (rules | options).items()]
    assert main(["blackjack", "plan", *flags, "--rounds=200k", "--seed=1", "--json"]) == 0
    in_python = blackjack.plan(rounds="200k", seed=1, **rules, **options)
    asked = PlanAsked(rules=rules, rounds=200_000, seed=1, **options)
    assert pickle.loads(pickle.dumps(asked)).plan() == in_python
    assert json.loads(capsys.readouterr().out) == json.loads(json.dumps(in_python.as_dict()))
    assert min(filter(None, in_python.ramp.values())) >= 10


def test_a_rule_as_a_keyword_changes_the_rules_that_are_given():
    changed = blackjack.simulate("2D", 1e5, penetration=0.5, seed=1)
    assert changed == blackjack.simulate("2D 50%", 1e5, seed=1)
    assert changed != blackjack.simulate("2D", 1e5, seed=1)
    assert make_system("2D H17", hit_soft_17=False).rules == blackjack.Rules(decks=2)


def test_an_unclear_number_is_refused_on_every_front():
    for read in (
        lambda: blackjack.Rules(max_bet="10.000"),
        lambda: make_rules({"max_bet": "10.000"}),
        lambda: Goal(1000, chip="10.000"),
    ):
        with pytest.raises(CutcardError, match="write 10 or 10000"):
            read()


@pytest.mark.parametrize("command", ["", "blackjack", *COMMANDS])
def test_help_fits_80_columns_and_shows_no_python(command, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    assert main([*command.split(), "--help"]) == 0
    shown = capsys.readouterr().out
    assert "--help" in shown and not re.search(r"<\w|\[default|None|[a-z]…|[a-z]-\n    ", shown)
    assert max(map(len, shown.splitlines())) <= 80
    common = shown.partition("\nOptions:")[2].partition("\n\n")[0]
    assert 0 < common.count("\n  --") <= 14


def test_a_flag_past_its_limit_is_named_in_plain_words(capsys):
    assert main(["cribbage", "peg", "4C", "--players", "5"]) == 2
    assert "'--players': the number of players must be" in capsys.readouterr().err


def test_the_common_options_lead_the_help(capsys):
    main(["blackjack", "plan", "--help"])
    shown = capsys.readouterr().out
    places = [shown.index(flag) for flag in ("--bankroll", "--json", "--chip", "--decks")]
    assert places == sorted(places)
    main(["blackjack", "play", "--help"])
    shown = capsys.readouterr().out
    assert shown.index("--bet ") < shown.index("Counting:") < shown.index("--count ")
