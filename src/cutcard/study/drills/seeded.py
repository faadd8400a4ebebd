"""Drills of made-up questions. A seed always gives the same one, so it can be asked again."""

import secrets
from collections.abc import Mapping
from dataclasses import replace
from random import Random

from cutcard.core.checks import check_choice
from cutcard.core.shuffle import seed_key
from cutcard.spec.drills import Exercise
from cutcard.spec.game import AnySpec
from cutcard.store.drills import DrillTally, Missed
from cutcard.table.games import GAMES

# A missed question returns after this many others, and later each time that it is got right.
GAPS = (2, 6, 15)


def games_by_drill() -> dict[str, AnySpec]:
    return {name: spec for spec in GAMES.values() for name in spec.study.drills}


def exercise(drill: str, seed: int, house_rules: Mapping[str, object]) -> Exercise:
    check_choice("the drill", drill, games := games_by_drill())
    return games[drill].study.drills[drill](Random(seed_key(seed)), house_rules)


def next_seed(tally: DrillTally) -> tuple[int, bool]:
    """Also whether its question was missed before."""
    due = [one for one in tally.missed if one.due <= tally.asked]
    # JavaScript can hold a number of this size exactly.
    return (min(due, key=lambda one: one.due).seed, True) if due else (secrets.randbits(48), False)


def counted_in(tally: DrillTally, is_right: bool) -> DrillTally:
    streak = tally.streak + 1 if is_right else 0
    return replace(tally, asked=tally.asked + 1, right=tally.right + is_right, streak=streak)


def after_answer(tally: DrillTally, seed: int, is_right: bool) -> DrillTally:
    earlier = next((one.rights for one in tally.missed if one.seed == seed), len(GAPS))
    missed = [one for one in tally.missed if one.seed != seed]
    if (rights := earlier + 1 if is_right else 0) < len(GAPS):
        missed.append(Missed(seed, tally.asked + 1 + GAPS[rights], rights))
    return replace(counted_in(tally, is_right), missed=tuple(missed))
