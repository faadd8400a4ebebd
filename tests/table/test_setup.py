import json
from dataclasses import asdict

import pytest

from cutcard import CutcardError, cribbage
from cutcard.blackjack.spec import TableOptions
from cutcard.table.games import GAMES
from cutcard.table.records import VERSION, Record, parse_record
from cutcard.table.setup import Setup


def test_one_games_options_are_refused_at_the_other():
    with pytest.raises(CutcardError, match="the options of Cribbage"):
        Setup(cribbage.Rules(), 2, TableOptions(bankroll=-5))


@pytest.mark.parametrize("spec", GAMES.values(), ids=GAMES)
def test_a_record_names_every_rule_so_that_no_default_can_change_its_game(spec):
    rules = spec.rules_type()
    record = Record(Setup(rules, spec.seats(rules)[0]), ())
    written = json.loads(record.to_json())
    assert written["version"] == VERSION
    assert written["setup"]["rules"].keys() == asdict(rules).keys()
    assert parse_record(record.to_json()) == record
