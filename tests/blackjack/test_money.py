"""A ramp means one thing everywhere, and a game that is not beaten gets the least bet."""

import io
import json
import pickle
import random
import re
import shlex
import sys

import pytest

from cutcard import CutcardError, blackjack
from cutcard.blackjack import Rules
from cutcard.blackjack.counting.counts import COUNTS, read_count
from cutcard.blackjack.planning import Goal, make_system, reprice, summarize
from cutcard.study.practice import practice_at
from cutcard.table.records import read_record

DEEP = Rules(decks=2, penetration=0.8, min_bet=10, max_bet=2000)
TABLE = "--decks 2 --penetration 0.8 --min-bet 10 --max-bet 2000"
RUN = {"rounds": 1e5, "seed": 1}
COUNTS_SEEN = range(-3, 7)


@pytest.fixture
def practised(cutcard, monkeypatch, tmp_path):
    """The setup of the table that `play` opens with these flags."""

    def run(*flags):
        monkeypatch.setattr(sys, "stdin", io.StringIO())
        record = tmp_path / f"{len(list(tmp_path.iterdir()))}.json"
        played = cutcard("blackjack play", *flags, "--record", str(record))
        assert played.status == 0, played.err
        return read_record(record).setup

    return run


def bets_in(rows, unit=1):
    return [unit * row["bet"] for row in rows if row["low"] in COUNTS_SEEN]


@pytest.mark.parametrize(
    ("bets", "expected"),
    [
        ("--ramp 1:$25,3:$150", [25] * 6 + [150] * 4),
        ("--ramp 1:€25,3:1,500€ --unit 50", [25] * 6 + [1500] * 4),
        ("--ramp 2:2,3:4 --unit 25", [25] * 5 + [50] + [100] * 4),
        ("--ramp 2:2,3:40", [10] * 5 + [20] + [400] * 4),
        ("--ramp 2:20,3:40 --unit 10", [10] * 5 + [200] + [400] * 4),
        ("--ramp 2:20,3:40 --unit 1", [10] * 5 + [20] + [40] * 4),
        ("--ramp=-1:0.5,0:0,1:1,4:500", [10] * 3 + [0] + [10] * 3 + [2000] * 3),
    ],
)
def test_a_ramp_is_the_same_bets_in_every_command(cutcard, practised, bets, expected):
    flags = f"{TABLE} {bets} --bankroll 9000"
    simulated, planned = (
        cutcard(f"blackjack {command} {flags} --rounds 100k --json").json
        for command in ("simulate", "plan")
    )
    assert bets_in(simulated["by_count"], simulated["unit"]) == pytest.approx(expected)
    assert bets_in(planned["by_count"]) == expected
    system = practice_at(practised(*flags.split())).system
    assert [system.bet_at(count) for count in COUNTS_SEEN] == expected


@pytest.mark.parametrize("command", ["simulate", "plan --bankroll 9000", "play"])
def test_bets_that_could_be_money_or_units_are_refused_with_both_spellings(cutcard, command):
    refused = cutcard(f"blackjack {command} {TABLE} --ramp 0:0,1:10,3:40")
    assert refused.is_refusal("--ramp '0:$0,1:$10,3:$40' for money")
    assert refused.is_refusal("--ramp 0:0,1:10,3:40 --unit 10 for units")
    assert cutcard(f"blackjack {command} {TABLE} --ramp 1:$5").is_refusal("a bet at this table")


def random_question(rng):
    """The flags of a game with its system, and those of a goal."""
    system = [
        f"--rules={rng.choice(['1D 75%', '2D 85% $10-$500', '1D H17 LS 5/6 $25'])}",
        *rng.choice([[], ["--count=ko"], ["--count=hi-opt-2", "--ace-side-count"]]),
        *rng.choice([[], ["--rounding=round"], ["--others=1"], ["--hands=3:2"], ["--seats=2"]]),
        *rng.choice([[], [], ["--leave-below=-4"], ["--sit-out-below=-1"]]),
    ]
    goal = [
        f"--bankroll={rng.choice([30_000, 10**5, 10**7])}",
        *rng.choice([[], ["--sit-out"], ["--unit=50"], ["--spread=12", "--chip=25"]]),
    ]
    return system, goal


@pytest.mark.parametrize("seed", range(8))
def test_the_command_that_a_plan_prints_is_that_plan(cutcard, practised, seed):
    system, goal = random_question(random.Random(seed))
    run = "--rounds 400k --seed 1"
    plan = cutcard(f"blackjack plan {run} --json", *system, *goal).json
    printed = cutcard(f"blackjack plan {run}", *system, *goal).out
    flags = shlex.split(re.search("cutcard blackjack play (.*)", printed)[1])
    assert cutcard(f"blackjack plan {run} --json", *flags).json == plan

    simulated = cutcard(f"blackjack simulate {run} --json", *flags).json
    won = sum(
        row["frequency"] * row["edge"] * row["hands"] * row["bet"] for row in plan["by_count"]
    )
    assert simulated["ev"] * simulated["unit"] == pytest.approx(won)

    setup = practised(*flags)
    assert setup.options.bankroll == plan["bankroll"]
    coached = practice_at(setup).system
    assert all(coached.bet_at(row["low"]) == row["bet"] for row in plan["by_count"][1:])


@pytest.mark.parametrize("sit_out", [False, True])
def test_a_plans_ramp_is_the_same_bets_in_python(sit_out):
    asked = {"rules": DEEP, "rounds": 5e5, "seed": 1, "bankroll": 50_000}
    plan = blackjack.plan(**asked, sit_out=sit_out)
    assert plan.feasible and (plan.sit_out_below is not None) == sit_out
    for ramp in (plan.ramp, plan.as_dict()["ramp"], pickle.loads(pickle.dumps(plan)).ramp):
        assert blackjack.plan(**asked, ramp=ramp) == plan
    result = blackjack.simulate(**asked, ramp=plan.ramp)
    bets = [row.bet for row in plan.by_count]
    assert [band.bet * result.unit for band in result.by_count] == pytest.approx(bets)
    assert make_system(DEEP, ramp=plan.ramp) == plan.applied_to(make_system(DEEP))
    with pytest.raises(CutcardError, match="could be money or units"):
        blackjack.plan(**asked, ramp=json.loads(json.dumps(plan.ramp)))


@pytest.mark.parametrize("table", ["--min-bet 2", "--min-bet 5 --unit 25", "--max-bet 6"])
def test_a_proposed_ramp_is_bet_as_it_was_proposed(cutcard, table):
    asked = f"blackjack simulate --decks 1 {table} --rounds 300k --seed 1"
    proposed = cutcard(f"{asked} --spread 8 --json").json["proposed"]
    flags = re.search("Proposed.*: (--ramp .*)", cutcard(f"{asked} --spread 8").out)[1]
    assert proposed.items() <= cutcard(f"{asked} {flags} --json").json.items()


def test_a_proposed_ramp_keeps_its_unit_in_python():
    result = blackjack.simulate("1D $2", 3e5, seed=1, spread=8, unit=25)
    assert blackjack.simulate("1D $2", 3e5, seed=1, ramp=result.ramp).ev == result.ev
    plan = blackjack.plan("1D $2", **RUN, bankroll=9000, ramp=result.ramp)
    assert plan.ramp == make_system("1D $2", ramp=result.ramp).ramp
    assert (min(plan.ramp.values()), max(plan.ramp.values())) == (25, 200)


def test_a_given_ramp_has_its_own_score_and_spread():
    plan = blackjack.plan(DEEP, 1e6, seed=1, bankroll=9000, ramp="1:2,2:4,3:8,4:12")
    assert plan.spread == 12
    assert plan.score == pytest.approx(1e6 * plan.ev**2 / plan.variance)


@pytest.mark.parametrize(
    ("rules", "spread"), [("6D H17 6:5 $15", 1), ("8D H17 6:5 $15", 4), ("6D LS 0% $15", 8)]
)
def test_a_game_that_cannot_be_beaten_gets_the_least_bet(rules, spread):
    """In runs this short, some of these games are ahead by luck."""
    system = make_system(rules)
    for seed in range(12):
        summary = summarize(system, 1e5, seed=seed)
        for bankroll in (500, 10**7):
            plan = reprice(summary, Goal(bankroll, spread=spread))
            assert list(plan.ramp.values()) == [15] and not plan.feasible
            assert "bet the least that you can, which is 15" in plan.message
            assert (plan.risk_of_ruin, plan.bankroll_needed, plan.score) == (1, None, None)
        result = blackjack.simulate(rules, 1e5, seed=seed, spread=spread, bankroll=500)
        assert result.ramp == {} and result.average_bet == 1 and "No ramp" in result.warning


def test_no_command_advises_playing_a_game_that_is_not_beaten(cutcard):
    run, game = "--spread 2 --rounds 200k --seed 1", "6D H17 6:5 $15"
    planned = cutcard(f"blackjack plan {run} --bankroll 500 --rules", game).out
    assert re.search(r"any +15 ", planned) and "practise" not in planned
    compared = cutcard(f"blackjack compare {run}", "6D H17 6:5 $50", "8D H17 1:1 $5").out
    assert compared.count("not beaten") == 3 and re.search(r"1 +8D H17 1:1 \$5", compared)


def test_a_flat_bettors_tables_are_ranked_by_the_exact_loss_in_an_hour(cutcard):
    tables = ["6D H17 6:5 $10", "6D S17 $25", "6D S17 LS $100-$500"]
    ranking = blackjack.compare(tables, spread=1, rounds_per_hour=60)
    assert [game.name for game in ranking] == [tables[1], tables[0], tables[2]]
    for game in ranking:
        exact = -60 * game.rules.min_bet * blackjack.solve(game.name).ev_basic
        assert game.loss_per_hour == pytest.approx(exact)
    for flag in ("", "--json"):
        printed = cutcard(f"blackjack compare --spread 1 {flag}", *tables).out
        assert not re.search("count|score|hi-lo|seed|n0", printed, re.I)
    assert json.loads(printed)["games"][0]["loss_per_hour"] == pytest.approx(10.15, abs=0.01)
    assert blackjack.compare(["1D"], 3e5, spread=1, sit_out=True, seed=1)[0].score > 0
    assert cutcard("blackjack compare", "6D $10-$50").is_refusal("'6D $10-$50': the table forbids")


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("wong-halves", "halves"),
        ("Wong's Halves", "halves"),
        ("High-Low", "hi-lo"),
        ("the Hi/Lo count", "hi-lo"),
        ("Knock-Out", "ko"),
        ("K-O", "ko"),
        ("Zen Count", "zen"),
        ("Omega 2", "omega-ii"),
        ("Hi-Opt II system", "hi-opt-ii"),
    ],
)
def test_the_usual_names_of_counts(text, name):
    assert read_count(text) == COUNTS[name]


def test_red_seven_is_refused_by_name_with_tags_that_are_read():
    with pytest.raises(CutcardError, match="Red 7 counts only the red sevens") as refusal:
        read_count("Red 7")
    assert read_count(str(refusal.value).split()[-1]).tags[6] == 0.5


@pytest.mark.parametrize("seed", range(3))
def test_a_counts_tags_and_its_written_indices_are_read_back(cutcard, tmp_path, seed):
    name, file = random.Random(seed).choice(list(COUNTS)), str(tmp_path / "plays.csv")
    judged = cutcard(f"blackjack count {name} --decks 1 --json").json
    tags = re.search("Tag (.*)", cutcard(f"blackjack count {name} --decks 1").out)[1]
    assert cutcard(f"blackjack count {tags} --decks 1 --json").json == judged | {
        "count": "own tags"
    }
    plays = cutcard(f"blackjack indices --count {name} --decks 1 --json --out", file).json["plays"]
    by_name, by_file, by_json = (
        blackjack.simulate("1D", **RUN, count=count, indices=indices).ev
        for count, indices in ((name, "derived"), (tags, file), (judged["tags"], plays))
    )
    assert by_name == by_file == by_json
