import json

import pytest

from cutcard import blackjack
from cutcard.blackjack.counting.index_plays import COLUMNS

RULES = "2D 80%"
RUN = {"rules": RULES, "count": "zen", "hands": "4:2", "rounds": 10**6, "seed": 1}
GOAL = {"bankroll": "$20,000", "risk": "2%", "spread": "1-12"}


def post(http, route, **body):
    return http.post(f"/api/blackjack/{route}", json=body)


def test_a_plan_is_the_librarys_whether_made_whole_or_from_a_summary(http):
    expected = json.loads(json.dumps(blackjack.plan(**RUN, **GOAL).as_dict()))
    assert post(http, "plan", **RUN, **GOAL).json() == expected
    summary = post(http, "summarize", **RUN).json()["summary"]
    assert post(http, "reprice", rules=RULES, summary=summary, **GOAL).json() == expected


def test_a_run_is_carried_on_with_the_system_that_was_derived(http):
    first = post(http, "summarize", **RUN, indices="illustrious-18").json()
    more = RUN | first["system"] | {"seed": 2, "summary": first["summary"]}
    second = post(http, "summarize", **more).json()
    assert (second["rounds"], second["system"]) == (2 * 10**6, first["system"])
    assert len(first["system"]["indices"]) == 18
    assert "same game and count" in post(http, "summarize", **more | {"count": "ko"}).text


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"rounds": 10**9}, "rounds"),
        ({"risk": 0}, "no bankroll makes the risk of ruin 0"),
        ({"spread": 10**6}, "the table forbids"),
        ({"indices": "README.md"}, "unknown index plays"),
        ({"indices": [{"hand": "hard 16"}]}, "an index play needs"),
        ({"indices": [{column: [] for column in COLUMNS}]}, "upcard"),
        ({"others": 6}, "too few"),
    ],
)
def test_refusals(http, change, cause):
    refused = post(http, "plan", **RUN | GOAL | change)
    assert refused.status_code == 422 and cause in refused.json()["message"]


def test_an_altered_summary_is_refused(http):
    summary = post(http, "summarize", **RUN | {"rounds": 10**5}).json()["summary"]
    sample = summary["judging"]
    for change in (
        {"rounds": 0},
        {"won": sample["won"][1:]},
        {"won": [1e300] * len(sample["won"])},
    ):
        refused = post(http, "reprice", summary=summary | {"judging": sample | change}, **GOAL)
        assert refused.status_code == 422 and "unchanged" in refused.json()["message"]


def test_a_trip_is_the_librarys(http):
    night = {"rules": "1D SP2 $5", "bankroll": "$200", "rounds": 30, "progression": [1, 2, 3]}
    expected = json.loads(json.dumps(blackjack.trip(**night).as_dict()))
    assert post(http, "trip", **night).json() == expected
    refused = post(http, "trip", **night | {"bankroll": 4})
    assert refused.status_code == 422 and "under this table's minimum" in refused.text


def test_a_summary_with_another_system_is_refused(http):
    summary = post(http, "summarize", **RUN | {"rounds": 10**5}).json()["summary"]
    for system in ({"count": "ko"}, {"count": {"a": 1}}, {"indices": 5}, {"hands": [[]]}):
        asked = {"rules": RULES, "summary": summary | {"system": system}, **GOAL}
        assert post(http, "reprice", **asked).status_code == 422
