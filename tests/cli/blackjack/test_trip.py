import json

import pytest

from cutcard import blackjack

RULES = "1D SP2 $5"


def test_a_trip_is_the_librarys(cutcard):
    flags = "--bankroll $200 --bet 10 --rounds 30 --goal 80 --stop-loss 150 --progression paroli"
    night = {"bankroll": 200, "bet": 10, "rounds": 30, "goal": 80, "stop_loss": 150}
    found = blackjack.trip(RULES, **night, progression="paroli")
    answer = json.loads(cutcard(f"blackjack trip {flags} --json", "--rules", RULES).out)
    assert answer == json.loads(json.dumps(found.as_dict()))
    shown = " ".join(cutcard(f"blackjack trip {flags}", "--rules", RULES).out.split())
    assert f"Reach the goal {found.goal:.1%} {found.flat.goal:.1%}" in shown
    assert found.summary in shown and found.comparison in shown


def test_edge_shows_how_a_round_ends(cutcard):
    results = blackjack.solve(RULES).distribution
    answer = json.loads(cutcard("blackjack edge --json --chart mimic-dealer --rules", RULES).out)
    assert {float(net): chance for net, chance in answer["distribution"].items()} == results
    own = sum(float(net) * chance for net, chance in answer["distribution_chart"].items())
    assert (answer["odds"]["sd"], own) == pytest.approx((results.sd, answer["ev_chart"]))
    shown = " ".join(cutcard("blackjack edge --rules", RULES).out.split())
    assert f"Push {results.push:.3%}" in shown and "estimated" not in shown
    assert "rounds that resplit are estimated" in cutcard("blackjack edge --decks 1").out
