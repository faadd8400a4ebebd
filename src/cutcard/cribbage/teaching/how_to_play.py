"""How to play at one table. Each figure is what the rules give for an example."""

from cutcard.core.text import counted, listed
from cutcard.cribbage.rules.combinations import in_words
from cutcard.cribbage.rules.house_rules import Rules
from cutcard.cribbage.rules.pegging import MAX_COUNT, score_play
from cutcard.cribbage.rules.show import score
from cutcard.cribbage.teaching.positions import in_play
from cutcard.spec.how_to_play import HowToPlay


def how_to_play(rules: Rules) -> HowToPlay:
    paragraphs = (_aim(rules), _deal(rules), _play(rules), _show(rules))
    title = f"{rules.layout.name} Cribbage"
    return HowToPlay(title, paragraphs, ("Points", "For"), _scoring(rules))


def _aim(rules: Rules) -> str:
    layout, (line, *lower) = rules.layout, rules.skunk_lines
    who = (
        "The first"
        if layout.side_count == rules.players
        else "Partners sit opposite. The first side"
    )
    told = f"{who} to {rules.target} wins. A loser on {line} or less is skunked"
    told += f", and on {lower[0]} or less double-skunked." if lower else "."
    if layout.head_start:
        told += f" Whoever does not deal first starts with {layout.head_start}."
    if rules.series and max(rules.game_points) == 1:
        told += f" The series is to {counted(rules.series, 'win')}."
    elif rules.series:
        wins = zip(
            rules.game_points, ("win", "skunk", "double skunk")[: len(lower) + 2], strict=False
        )
        worth = listed(f"{points} for a {name}" for points, name in wins)
        told += f" The series is to {counted(rules.series, 'game point')}: {worth}."
    return told


def _deal(rules: Rules) -> str:
    layout = rules.layout
    deck = f" The deck adds {in_words(layout.from_deck)}." if layout.from_deck else ""
    return (
        f"Take turns to deal. Each player gets {in_words(layout.dealt)} cards and throws "
        f"{in_words(layout.thrown)} to the crib, an extra hand for the dealer.{deck} "
        "Then a card is turned up: the starter."
    )


def _play(rules: Rules) -> str:
    then = "the play ends" if rules.layout.one_count else "the count starts again"
    return (
        "The play: from the dealer's left, take turns to add a card to the count. An ace is 1, and "
        f"J, Q and K are 10. If no card of yours fits within {MAX_COUNT}, you say go. When "
        f"nobody's does, {then}."
    )


def _show(rules: Rules) -> str:
    told = "The show: each hand scores with the starter, the dealer's last, and then the crib."
    if rules.muggins:
        return f"{told} Claim your own points: any that you miss go to the player on your left."
    return f"{told} Claim your own points." if rules.count_yourself else told


def _scoring(rules: Rules) -> tuple[tuple[str, str], ...]:
    alike = [score_play(" ".join(["2"] * cards)).total for cards in (2, 3, 4)]
    hearts = ["2H", "4H", "8H", "QH"][: rules.layout.kept]
    flushes = [score(hearts, starter).flush for starter in ("KS", "KH")]
    crib_flush = score("2H 4H 8H QH", "KH", crib=True).flush
    go = in_play("KH QH 10H 9H", "KS QS 10S 9S", "KH QS").apply("play 10H").events[-1]
    heels = in_play("", starter="JS").events[-1]
    rows = {
        "Fifteen: cards that add up to 15": score_play("7 8").total,
        "A pair, three of a kind, four of a kind": ", ".join(map(str, alike)),
        "A run: three or more ranks in a row": f"{score_play('2 3 4').total // 3} a card",
        f"In the play: making the count {MAX_COUNT}": score_play("K Q 9 2").total,
        f"In the play: the last card of a count under {MAX_COUNT}": go.points,
        "Flush: a hand of one suit, or hand and starter": "{} or {}".format(*flushes),
        "Flush in the crib: it needs the starter too": crib_flush,
        "His nobs: holding the jack of the starter's suit": score("JS 2H 4H 8D", "KS").nobs,
        "His heels: a jack as starter, for the dealer": heels.points,
    }
    return tuple((str(points), what) for what, points in rows.items())
