"""What the board calls for: playing on or off, and how far the player is from par."""

from cutcard.core.text import counted
from cutcard.cribbage.answers import BoardAdvice, Stance
from cutcard.cribbage.evaluators.values import Par

# One side's points must outweigh the other's by this much to call for playing on or off.
_CLEAR_LEAN = 1.15
# Past this, only one side's points matter.
_ONE_SIDED = 6
# A point that is worth less merit than this no longer bears on the game.
_DECIDED = 0.0001


def read_board(par: Par, own: float, theirs: float) -> BoardAdvice:
    """A point of one's `own` is worth that merit, and one of `theirs` costs that."""
    holes, (stance, advice) = par.holes, _stance(own, theirs)
    if holes is None:
        return BoardAdvice(stance, holes, advice)
    side = "ahead of" if holes > 0 else "behind"
    where = f"{counted(abs(holes), 'hole')} {side}" if holes else "at"
    you_are = "You are" if par.is_current else "You began this deal"
    return BoardAdvice(stance, holes, f"{you_are} {where} par. {advice}")


def _stance(own: float, theirs: float) -> tuple[Stance, str]:
    if max(own, theirs) < _DECIDED:
        return "neither", "A point either way hardly bears on the result now, so play for points."
    if own > _ONE_SIDED * theirs:
        return "on", "Play on: it is your own pegging that matters now."
    if theirs > _ONE_SIDED * own:
        return "off", "Play off: it is their pegging that matters now."
    if own > _CLEAR_LEAN * theirs:
        return "on", f"Play on: a point of yours is worth {own / theirs:.1f} of theirs."
    if theirs > _CLEAR_LEAN * own:
        return "off", f"Play off: a point of theirs costs you {theirs / own:.1f} of your own."
    return "neither", "Play neither on nor off: your points and theirs are worth about the same."
