"""Rebuilds every table that Cribbage's evaluators have learned. Run it with `python -m`."""

import sys

from cutcard.cribbage.engine import tables
from cutcard.cribbage.engine.training import rounds
from cutcard.cribbage.evaluators.sampling import players, training

if __name__ == "__main__":
    rounds.train(report=lambda line: print(line, file=sys.stderr)).save(tables.FILE)
    print("Three, four and five-card", file=sys.stderr)
    players.save(map(training.train, training.FORMS))
