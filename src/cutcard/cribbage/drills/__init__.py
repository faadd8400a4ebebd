"""Cribbage's practice questions."""

from collections.abc import Mapping

from cutcard.cribbage.drills import dealt
from cutcard.spec.drills import Drill

DRILLS: Mapping[str, Drill] = {
    "hands": dealt.hand_count,
    "discard": dealt.discarding,
    "pegging": dealt.pegging,
}
