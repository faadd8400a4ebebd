"""Scripted players. Those in `LEVELS` are the bots whose figures name the levels of play."""

from dataclasses import replace
from random import Random

from cutcard.blackjack.advice.bots import basic_move
from cutcard.cribbage.bots import bot as cribbage_bot
from cutcard.study.grading.decisions import options


def perfect(view):
    return options(view)[0].action if view.phase != "bet" else view.legal[0]


def casual(view):
    """Hits and stands by the chart, but never doubles, splits or surrenders."""
    if view.phase != "play":
        return basic_move(view)
    return basic_move(replace(view, legal=tuple(m for m in view.legal if m in ("hit", "stand"))))


def copying_the_dealer(view):
    if view.phase != "play":
        return basic_move(view)
    return "hit" if view.hand.total < 17 and "hit" in view.legal else "stand"


def at_random(view):
    return Random(repr(view)).choice(view.legal)


def with_blackjack_habits(view):
    if view.phase == "insurance":
        return "insure"
    if view.phase == "play" and view.dealer[0].pips == 10 and not view.hand.soft:
        if view.hand.total == 20 and "split" in view.legal:
            return "split"
        if view.hand.total == 12 and "split" not in view.legal:
            return "stand"
    return basic_move(view)


def with_cribbage_habits(view):
    if view.phase == "show":
        return "claim 0" if view.turned[-1].crib else perfect(view)
    is_careless = not view.owns_crib if view.phase == "discard" else not view.pile
    return options(view)[-1 if is_careless else 0].action


LEVELS = {
    "blackjack": {
        "perfect": perfect,
        "basic strategy": basic_move,
        "casual": casual,
        "copying the dealer": copying_the_dealer,
        "random": at_random,
    },
    "cribbage": {level: cribbage_bot(level) for level in ("expert", "club", "greedy", "random")},
}


def play(table, player, moves):
    """Seat 0 makes that many moves, or plays until the game is over. Nothing is stored."""
    while table.game.waiting and moves:
        if bot := table.bot_to_act():
            table.act(bot.seat, table.bot_move(bot)())
        else:
            table.act(0, player(table.view(0)))
            moves -= 1
    return table
