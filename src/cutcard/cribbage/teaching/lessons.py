"""The Cribbage lessons, in order. None holds its own answer."""

from dataclasses import replace

from cutcard.cribbage.bots import greedy
from cutcard.cribbage.game.game import new_game
from cutcard.cribbage.rules.house_rules import Rules
from cutcard.cribbage.teaching.glossary import TERMS
from cutcard.cribbage.teaching.positions import OPPONENT, YOU, in_play, to_count, to_throw
from cutcard.cribbage.teaching.steps import (
    coached,
    count_hand,
    guided,
    keep_most,
    make_count,
    narrated,
    score_most,
    watched,
    working,
)
from cutcard.spec.drills import Question
from cutcard.spec.lessons import Lesson, Script, Step

_SHORT_GAME = Rules(target=61, count_yourself=True)
# It deals good hands, so that the first game is soon over.
_FIRST_GAME_SEED = 16
# The best throw from these depends on whose crib it is.
_BOTH_WAYS = "AH 4S 7C 8D 10H KS"


def _values() -> Script:
    yield make_count(
        "In Cribbage you score points with cards that go together. First, two players take turns "
        f"to play a card. {TERMS['count']} A number card adds its number.",
        in_play("2S 6H 8D 9S", "4D 7C 10C KC", "4D"),
        wanted=12,
    )
    yield make_count(
        "A jack, a queen or a king adds 10. They are marked J, Q and K.",
        in_play("3S 7H 9D QS", "6D 7C 10C KC", "6D"),
        wanted=16,
    )
    yield make_count(
        "An ace, marked A, always adds 1.",
        in_play("AH 4S 9D JS", "KD 7C 10C 2C", "KD"),
        wanted=11,
    )


def _fifteens() -> Script:
    yield score_most(
        f"{TERMS['fifteen']} Make the count exactly 15, and you score 2 points.",
        in_play("3S 6H 8D KS", "7D 2C 10C KC", "7D"),
    )
    yield score_most(
        "It does not matter how many cards it takes, or who played them.",
        in_play("3S 2H 5D 9S", "7D 6C 10C KC", "3S 7D"),
    )


def _pairs() -> Script:
    yield score_most(
        f"{TERMS['pair']} Match the card just played, and you score 2. A queen and a king both "
        "add 10, but they are not a pair.",
        in_play("3S 8H QD KS", "KD 2C 10C 7C", "KD"),
    )
    yield score_most(
        "A third card of that rank, straight after, scores 6. A fourth scores 12.",
        in_play("4S 4H 7D JS", "4D 2C 10C KC", "4S 4D"),
    )


def _runs() -> Script:
    yield score_most(
        f"{TERMS['run']} If your card makes a run with the last cards played, you score 1 for "
        "each card in it. Suits do not matter.",
        in_play("2S 4H 8D KS", "3D 9C 10C KC", "2S 3D"),
    )
    yield score_most(
        "The cards of a run may be played in any order, as long as no other card comes between.",
        in_play("9S 3H 8D QS", "7D 2C 10C KC", "9S 7D"),
    )


def _thirty_one() -> Script:
    yield score_most(
        "You may not play a card that takes the count past 31. Make exactly 31, and you score 2. "
        "The count then starts again from 0.",
        in_play("KS 2H 4D 9S", "8D 9C 10C KC", "8D KS 9C"),
    )
    yield score_most(
        f"{TERMS['go']} The other player plays on if they can. Whoever plays the last card that "
        "fits scores 1, and the count starts again.",
        in_play("QS 3H 7D 8S", "6D 9C 10C KC", "6D QS KC"),
    )


def _hands() -> Script:
    yield count_hand(
        f"{TERMS['show']} {TERMS['starter']} Among these five cards, each different way to make "
        "15 scores 2.",
        to_count("5H 2S QD KS", "9D"),
    )
    yield count_hand(
        "Each pair scores 2 as well. One card can be part of several fifteens and pairs.",
        to_count("7H 7S 2D KS", "8D"),
    )


def _runs_in_hand() -> Script:
    yield count_hand(
        "In a hand, a run scores 1 for each of its cards. Count fifteens first, then pairs, and "
        "then runs.",
        to_count("2H 9S 10D QS", "JH"),
    )
    yield count_hand(
        "If a rank in a run comes twice, each of those cards makes a run of its own. They are also "
        "a pair.",
        to_count("10H JS QD QS", "2D"),
    )


def _suits() -> Script:
    yield count_hand(
        f"{TERMS['flush']} It scores 4, or 5 if the starter has that suit too.",
        to_count("2H 4H 8H QH", "KS"),
    )
    yield count_hand(
        f"{TERMS['nobs']} It scores 1. Count everything else in this hand too.",
        to_count("2H 2S 8D JS", "QS"),
    )


def _crib() -> Script:
    yield keep_most(
        "Before the play, each player is dealt six cards, keeps four and throws two. "
        f"{TERMS['crib']} It is scored last.",
        to_throw("2D 5H 5S 9C 10D KS", dealer=YOU),
    )
    yield keep_most(
        "The players take turns to deal, so this crib is your opponent's. The starter is turned "
        "only after you have both thrown.",
        to_throw("AS 6H 7D 8S 8C QD", dealer=OPPONENT),
    )


def _first_game() -> Script:
    game = new_game(_FIRST_GAME_SEED, dealer=OPPONENT, rules=_SHORT_GAME)
    news = [f"The first to {_SHORT_GAME.target} points wins this short game."]
    news.append(narrated(game.events))
    while game.phase != "over":
        board = "You have {} points, and your opponent {}.".format(*game.scores)
        if OPPONENT in game.waiting:
            before, game = game, game.apply(greedy(game.view(OPPONENT)), OPPONENT)
            if before.phase != "show":
                news.append(narrated(game.events))
                continue
            shown, *events = game.events
            news.append(f"This is your opponent's {shown.kind}. {working(shown.items)}")
            yield watched(" ".join(news).strip(), before)
            news = [narrated(events)]
            continue
        step = guided(" ".join(news).strip() or "The game goes on.", game)
        answer = yield replace(step, question=replace(step.question, setting=board))
        was_claim, game = game.phase == "show", game.apply(answer, YOU)
        news = [narrated(game.events[1:]) if was_claim else ""]
    ending = "The game is over. You have {} points, and your opponent {}.".format(*game.scores)
    yield Step(" ".join([*news, ending]).strip(), Question("", (), view=game.view(YOU)), None)


def _throws() -> Script:
    yield coached(
        "Start by keeping cards that score together. Then ask whose crib it is. Your own crib "
        "scores for you, so give it good cards: fives, pairs, or two that make 15.",
        to_throw(_BOTH_WAYS, dealer=YOU),
    )
    yield coached(
        "The same cards, but this crib scores for your opponent. Give it cards that are unlikely "
        "to score: no five, no pair, and no two that make 15.",
        to_throw(_BOTH_WAYS, dealer=OPPONENT),
    )


def _leads() -> Script:
    yield coached(
        f"{TERMS['lead']} {TERMS['ten-card']} They are common, so a 5 is a poor lead. No one card "
        "can make 15 from a card under 5.",
        in_play("3H 5S 7D JS", starter="2C"),
    )
    yield coached(
        "One card of a pair is often a good lead. If your opponent pairs it for 2, you play the "
        "third for 6.",
        in_play("5S 8H 8D KS", starter="2C"),
    )


LESSONS = (
    Lesson("values", "What the cards count", _values, "An ace is 1, and J, Q and K are 10."),
    Lesson("fifteens", "Making fifteen", _fifteens, "Make the count 15, and you score 2."),
    Lesson("pairs", "Pairs", _pairs, "Two of a rank score 2, three score 6, and four score 12."),
    Lesson("runs", "Runs", _runs, "Three or more ranks in a row score 1 a card, in any order."),
    Lesson(
        "go",
        "31 and the go",
        _thirty_one,
        "Exactly 31 scores 2. Short of that, the last card scores 1.",
    ),
    Lesson("hands", "Counting a hand", _hands, "Every fifteen and every pair in a hand scores 2."),
    Lesson("hand-runs", "Runs in a hand", _runs_in_hand, "Each different run scores 1 a card."),
    Lesson("suits", "When suits matter", _suits, "Suits matter only for a flush and for his nobs."),
    Lesson("crib", "The crib", _crib, "Keep four cards. The other two go to the dealer's crib."),
    Lesson(
        "first-game",
        "Your first game",
        _first_game,
        "Throw, play, count: that is the whole game. A full one goes to 121.",
    ),
    Lesson(
        "throws",
        "What to throw",
        _throws,
        "Throw good cards to your crib, and poor ones to theirs.",
    ),
    Lesson(
        "leads", "What to lead", _leads, "Lead a card under 5 or one of a pair, and seldom a 5."
    ),
)
