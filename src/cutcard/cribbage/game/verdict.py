"""How a game ended and how its series stands, in a player's words."""

from collections.abc import Sequence

from cutcard.core.text import counted, listed
from cutcard.core.voice import Voice
from cutcard.cribbage.game.view import View

SKUNKS = ("", "a skunk", "a double skunk")


def verdict(view: View, voice: Voice) -> str:
    """For a game that is over: `Ann wins with a skunk, 121 to 88.`, and then the series."""
    return " ".join(filter(None, (game_verdict(view, voice), series_standing(view, voice))))


def series_standing(view: View, voice: Voice) -> str:
    """`In the series to 7, Ann leads 3 to 2.` Empty after a single game."""
    rules, card = view.rules, view.scorecard
    if not card.games or not (rules.series or card.games[1:]):
        return ""
    leader = card.points.index(max(card.points)) if card.winner is None else card.winner
    points = _against(view, leader, card.points)
    if rules.series and _is_called_off(view):
        return f"So does the series, at {_against(view, view.seat, card.points)}."
    if card.winner is not None:
        if card.points[leader] < rules.series:
            return f"{_does(view, voice, leader, 'win')} the series by resignation."
        return f"{_does(view, voice, leader, 'win')} the series, {points}."
    played = counted(card.games[-1].number, "game")
    contest = f"In the series to {rules.series}" if rules.series else f"After {played}"
    if card.points.count(card.points[leader]) > len(rules.layout.partners[leader]):
        return f"{contest}, it stands at {points}."
    return f"{contest}, {_does(view, voice, leader, 'lead', opening=False)} {points}."


def standing(view: View) -> str:
    """`Won 121 to 88`, or `64 to 71, series 2 to 0`. The seat's own figure comes first."""
    told, rules, card = _against(view, view.seat, view.scores), view.rules, view.scorecard
    if _is_called_off(view):
        return "No result"
    if view.winner is not None:
        has_won = view.sides[view.winner] == view.sides[view.seat]
        if view.scores[view.winner] < rules.target:
            return "Won by resignation" if has_won else "Resigned"
        told = f"{'Won' if has_won else 'Lost'} {told}"
    if card.winner is not None and card.points[card.winner] < rules.series:
        return f"{told}, series {'won by resignation' if card.winner == view.seat else 'resigned'}"
    return f"{told}, series {_against(view, view.seat, card.points)}" if rules.series else told


def side_name(view: View, voice: Voice, seat: int) -> str:
    """`Ann`, or `You and Ann` for partners."""
    seats = sorted(view.rules.layout.partners[seat], key=lambda partner: partner != voice.you)
    return listed(map(voice.name, seats))


def game_verdict(view: View, voice: Voice) -> str:
    rules, winner = view.rules, view.winner
    if winner is None:
        return "The game ends with no result."
    wins = _does(view, voice, winner, "win")
    if view.scores[winner] < rules.target:
        return f"{voice.name(rules.layout.left_of(winner))} resigned. {wins}."
    skunks, scores = view.scorecard.games[-1].skunks, _against(view, winner, view.scores)
    if rules.layout.side_count == 2:
        return f"{wins}{f' with {SKUNKS[max(skunks)]}' if any(skunks) else ''}, {scores}."
    called = [
        f"{voice.name(seat)} {'are' if seat == voice.you else 'is'} "
        f"{'double-' if skunk == 2 else ''}skunked."
        for seat, skunk in enumerate(skunks)
        if skunk
    ]
    return " ".join([f"{wins}, {scores}.", *called])


def _is_called_off(view: View) -> bool:
    return view.phase == "over" and view.winner is None


def _does(view: View, voice: Voice, seat: int, verb: str, opening: bool = True) -> str:
    """`Ann wins`, `Ann and Bob win`. Unless it opens the sentence, `You` is in lower case."""
    side = view.rules.layout.partners[seat]
    told = f"{side_name(view, voice, seat)} {verb}" if side[1:] else voice.does(seat, verb)
    return told if opening or voice.you not in side else told[0].lower() + told[1:]


def _against(view: View, seat: int, by_seat: Sequence[int]) -> str:
    """`121 to 100`, or `121 to 100 and 88`."""
    others = {view.sides[other]: by_seat[other] for other in view.rules.layout.opponents(seat)}
    return f"{by_seat[seat]} to {listed(sorted(others.values(), reverse=True))}"
