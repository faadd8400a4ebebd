"""Blackjack's decisions, sorted into the kinds that a player gets wrong by habit."""

from cutcard.blackjack.advice.bots import basic_move
from cutcard.blackjack.game.view import View
from cutcard.core.actions import Action
from cutcard.spec.progress import Level

# In bets per decision, as `benchmarks/levels.py` measures them for the bot of each name.
LEVELS = (
    Level("perfect", 0.0),
    Level("basic strategy", 0.0014),
    Level("casual", 0.014),
    Level("copying the dealer", 0.033),
    Level("random", 0.33),
)

ONLY_THE_COUNT = "plays that only the count changes"


def leak(view: View, played: Action, best: Action) -> str:
    """A cell of the chart, such as `soft 18 against a 9`, unless the chart was followed."""
    if view.phase == "bet":
        return f"the side bet {played.name}"
    if played != best and played == basic_move(view):
        return ONLY_THE_COUNT
    if view.hand is None or view.phase == "insurance":
        return "insurance"
    hand, upcard = view.hand, view.dealer[0].pips
    if "split" in view.legal:
        pips = hand.cards[0].pips
        held = f"a pair of {'ace' if pips == 1 else pips}s"
    else:
        held = f"{'soft' if hand.soft else 'hard'} {hand.total}"
    against = {1: "an ace", 8: "an 8"}.get(upcard, f"a {upcard}")
    return f"{'doubled ' if hand.doubled else ''}{held} against {against}"
