"""Reads the coach's words as a player would, and holds each statement to the rules.

Nothing here uses the code that made the words. A statement that it does not know is a failure.
What the rules cannot settle in one position is a forecast, and is set beside what then happened.
"""

import re
from collections import Counter, defaultdict
from functools import cache
from random import Random
from statistics import fmean

from cutcard import cribbage
from cutcard.core.cards import BARE_RANKS, DECK
from cutcard.core.parsing import parse_cards
from cutcard.cribbage import Rules
from cutcard.cribbage.advice import coach
from cutcard.cribbage.rules.pegging import peg
from cutcard.cribbage.rules.show import count_show

FORMS = {
    "six-card": Rules(),
    "to 61": Rules(target=61),
    "a series": Rules(series=9, scoring="home"),
    "three": Rules(players=3),
    "four": Rules(players=4),
    "five-card": Rules(form="five-card"),
}
JARGON = re.compile(r"\b(pegs?|pegging|pone|par|nets?|go|cut|show|holes?|merit|equity)\b")
FIGURE = r"([-+]?\d+(?:\.\d+)?%?)"
CARD = r"(?:10|[2-9AJQK])[CDHS]"
CARDS = rf"{CARD}(?:(?: and)? {CARD})*"
NEXT = r"(?:they|the next player|your partner)"


def number(figure):
    return float(figure.rstrip("%")) / (100 if figure.endswith("%") else 1)


def reads_as(figure, value):
    """Whether the figure is the value, rounded."""
    decimals = len(figure.rstrip("%").partition(".")[2]) + 2 * figure.endswith("%")
    return abs(number(figure) - value) <= 0.5 * 10**-decimals + 1e-6


def cards_in(words):
    return parse_cards(re.sub(r",| and | or ", " ", words.replace("any ten-card", "10 J Q K")))


class Position:
    """`lowest` is by seat: the least that its cards can count, by the goes that it has said."""

    def __init__(self, view, options, lowest):
        self.view, self.options, self.lowest = view, options, lowest
        self.by_cards = {frozenset(option.action.cards): option for option in options}
        self.needs = [view.rules.target - score for score in view.scores]
        self.hand_points = cache(self._hand_points)
        # The kinds of statement that were checked, and what was foretold of each option.
        self.kinds, self.forecasts = Counter(), defaultdict(dict)

    def check(self):
        for option in self.options:
            try:
                self._reason(option)
                self._summary(option)
            except AssertionError as fault:
                raise AssertionError(f"{option.summary}\n{option.reason}\n{self.view}") from fault

    def _named(self, words):
        cards = frozenset(cards_in(re.sub("^(the|keeping) ", "", words, flags=re.IGNORECASE)))
        is_keep = words.lower().startswith("keeping")
        return self.by_cards[frozenset(self.view.hand) - cards if is_keep else cards]

    def _summary(self, option):
        words, best = option.summary, self.options[0]
        assert len(words.split()) <= 25 and not JARGON.search(words)
        verb = "throw" if self.view.phase == "discard" else "play" if self.view.pile else "lead"
        if found := re.fullmatch(rf"Rather than ({CARDS}), {verb} ({CARDS}): (.*)\.", words):
            assert (self._named(found[1]), self._named(found[2])) == (option, best)
            assert not option.tied
            return self._comparison(found[3], best, option)
        found = re.fullmatch(rf"{verb.capitalize()} ({CARDS}): (.*)\.", words)
        assert found and self._named(found[1]) == option
        why = found[2]
        if found := re.fullmatch(rf"that is (about|nearly) as good as ({CARDS})", why):
            assert self._named(found[2]) == best and option.tied == (found[1] == "about")
            return self._level(option)
        if found := re.fullmatch(rf"best play does so {FIGURE} of the time", why):
            return self._mixed(option, found[1])
        mixes = rf"best play mixes here, so {verb} ({CARDS}) instead {FIGURE} of the time"
        if found := re.fullmatch(mixes, why):
            return self._mixed(self._named(found[1]), found[2])
        if why == "you have no other choice":
            assert len(self.view.legal) == 1
        elif why == "no other choice does clearly better":
            self._level(option)
        elif found := re.fullmatch(rf"(.*), against {FIGURE} if you {verb} ({CARDS})", why):
            self._comparison(f"{found[1]}, not {found[2]}", option, self._named(found[3]))
        else:
            self._comparison(why, option, None)
        return None

    def _mixed(self, option, figure):
        self.kinds["mixed"] += 1
        assert 0 < option.share < 1 and reads_as(figure, option.share)
        assert option.tied or option == self.options[0]

    def _level(self, option):
        best = self.options[0]
        if option.tied or option == best:
            return
        assert (
            abs(best.win - option.win) < 0.006 or abs(best.game_points - option.game_points) < 0.001
        )

    def _reason(self, option):
        best, name = self.options[0], rf"((?:[Tt]he|[Kk]eeping) {CARDS})"
        description, *sentences = re.split(r"(?<=\.) ", option.reason)
        (self._keep if self.view.phase == "discard" else self._card)(description[:-1], option)
        for sentence in sentences:
            if found := re.fullmatch(rf"It is too close to call against {name}\.", sentence):
                assert (self._named(found[1]) if option == best else option).tied
            elif found := re.fullmatch(r"Best play mixes here: (.*) of the time\.", sentence):
                shares = re.findall(rf"{name} {FIGURE}(?<=%)", found[1])
                assert len(shares) == sum(one.share > 0 for one in self.options)
                for named, figure in shares:
                    self._mixed(self._named(named), figure)
            elif found := re.fullmatch(rf"It beats {name}: (.*)\.", sentence):
                self._comparison(found[2], option, self._named(found[1]))
            elif found := re.fullmatch(rf"{name} is better: (.*)\.", sentence):
                assert self._named(found[1]) == best
                self._comparison(found[2], best, option)
            elif found := re.fullmatch(rf"It narrowly beats {name}\.", sentence):
                self._level(self._named(found[1]))
            elif re.fullmatch(rf"{name} is slightly better\.", sentence):
                self._level(option)
            else:
                assert option == best and re.match(
                    "You (are|began)|Play o|Play nei|A point", sentence
                )
                assert " 1.0 of" not in sentence

    def _comparison(self, words, best, other):
        """What `best` is said to have over `other`."""
        fact, _, instead = words.partition(", not ")
        for pattern, direction, check in STATEMENTS:
            if found := re.fullmatch(pattern.replace("#", FIGURE), fact):
                self.kinds[check.__name__] += 1
                check(self, best, *found.groups())
                assert bool(instead) == bool(direction)
                if instead:
                    assert (number(found.groups()[-1]) - number(instead)) * direction > 0
                    check(self, other, *found.groups()[:-1], instead)
                return
        raise AssertionError(f"unknown statement: {words}")

    # A keep

    def _hand_points(self, option):
        keep = tuple(card for card in self.view.hand if card not in option.action.cards)
        return [count_show(keep, cut).total for cut in DECK if cut not in self.view.hand]

    def _keep(self, words, option):
        if words.startswith("The game is very likely to end "):
            self.forecasts[option]["hand is not counted"] = None
            return
        for part in (words[0].lower() + words[1:]).split("; "):
            part, hedge = part.removesuffix(", if it is counted"), "if it is counted" in part
            if found := re.fullmatch(rf"keeps \d+, and {FIGURE} on average with the cut", part):
                self.hand_mean(option, hedge, found[1])
            elif found := re.fullmatch(rf"with ({CARDS}) (\w+) crib averages {FIGURE}", part):
                assert self._named(found[1]) == option
                self.crib_mean(option, hedge, found[2], found[3])
            else:
                assert re.fullmatch(rf"the pegging nets {FIGURE}", part)
                self.played_out(option)

    def _cited(self, option, what, hedge):
        """It is never cited where the rules say that the game ends first."""
        view, needs, least = self.view, self.needs, min(self.hand_points(option))
        # With eight cards to lay, the dealer cannot help pegging a point.
        sure = view.rules.is_six_card
        assert not (sure and needs[view.dealer] == 1)
        if what == "crib":
            assert least + (sure and view.is_dealer) < needs[view.seat]
        self.forecasts[option].setdefault(f"{what} {'may be' if hedge else 'is'} counted", None)

    def hand_mean(self, option, hedge, figure):
        self._cited(option, "hand", hedge)
        assert reads_as(figure, fmean(self.hand_points(option)))

    def hand_wins(self, option, hedge, figure):
        self.hand_passes(option, hedge, self.view.rules.target - 1, figure)

    def hand_passes(self, option, hedge, line, figure):
        self._cited(option, "hand", hedge)
        assert int(line) in (*self.view.rules.skunk_lines, self.view.rules.target - 1)
        score = self.view.scores[self.view.seat]
        assert reads_as(
            figure, fmean(score + more > int(line) for more in self.hand_points(option))
        )

    def crib_mean(self, option, hedge, whose, figure):
        self._cited(option, "crib", hedge)
        assert (whose == "your") == (
            self.view.sides[self.view.dealer] == self.view.sides[self.view.seat]
        )
        described = re.search(rf"crib averages {FIGURE}", option.reason)[1]
        assert abs(number(figure) - number(described)) <= 0.0551

    def played_out(self, option, *_):
        self.forecasts[option]["the play is played out"] = None

    # A card

    def _pile(self, option):
        return (*self.view.pile, *option.action.cards)

    def _next(self):
        """The seat after this one that has cards and has not said go in this count."""
        view = self.view
        seats = [(view.seat + step) % view.rules.players for step in range(1, view.rules.players)]
        can_play = (seat for seat in seats if view.holds[seat] and seat not in self.lowest["now"])
        return next(can_play, None)

    def replies(self, option):
        """By each rank that the next player could have and lay: what it would peg."""
        view, seat, pile = self.view, self._next(), self._pile(option)
        seen = {*view.kept, *view.discarded, view.starter, *(laid.card for laid in view.played)}
        room = 31 - sum(card.pips for card in pile)
        return {
            rank: peg((*pile, rank)).total
            for rank in BARE_RANKS
            if seat is not None
            and self.lowest[seat] <= rank.pips <= room
            and sum(card.rank == rank.rank for card in seen) < 4
        }

    def _card(self, words, option):
        scored = peg(self._pile(option))
        words, is_out = re.subn(", and (with one for the last card )?you are out$", "", words)
        call, *parts = words.split("; ")
        calls = scored.spoken.capitalize() if scored.total else f"Makes {scored.count}"
        assert call == (calls if self.view.pile or not self.view.played else "Leads the next count")
        assert bool(is_out) == self._is_out(option)
        for part in parts:
            if found := re.fullmatch(
                rf"{NEXT} can (score|go out) on it (.*) of the time, with (.*)", part
            ):
                least = 1 if found[1] == "score" else self.needs[self._next()]
                ranks = [rank for rank, points in self.replies(option).items() if points >= least]
                assert list(cards_in(found[3])) == ranks
                self.forecasts[option][f"can {found[1]}"] = number(found[2].replace("under 1", "0"))
            elif re.fullmatch(rf"{NEXT} cannot score on it", part):
                assert not any(self.replies(option).values())
            else:
                self.goes(option, re.fullmatch(rf"they say go {FIGURE} of the time", part)[1])
        if parts and "say go" not in parts[0]:
            is_partner = self.view.sides[self._next()] == self.view.sides[self.view.seat]
            assert parts[0].startswith("your partner") == is_partner

    def _is_out(self, option):
        scored, rest = peg(self._pile(option)), set(self.view.hand) - set(option.action.cards)
        is_last = self._next() is None and all(scored.count + card.pips > 31 for card in rest)
        return scored.total + (is_last and scored.count < 31) >= self.needs[self.view.seat]

    def wins(self, option):
        assert self._is_out(option)

    def scores(self, option, figure, made=None, wins=None):
        scored = peg(self._pile(option))
        assert int(figure) == scored.total and bool(wins) <= self._is_out(option)
        if made:
            names = [item.name for item in scored.items]
            made = made.replace("making 15", "fifteen").replace("making 31", "thirty-one")
            assert made.split(" and ") == names

    def trap(self, option, replies, card, figure):
        (card,), pile = cards_in(card), self._pile(option)
        assert self.view.rules.players == 2 and card in self.view.hand and card not in pile
        assert not self._is_out(option)
        for reply in cards_in(replies):
            assert self.replies(option)[reply] < self.needs[self._next()]
            answer = peg((*pile, reply, card))
            is_out = peg(pile).total + answer.total >= self.needs[self.view.seat]
            assert answer.count <= 31 and (answer.total == int(figure) if figure else is_out)

    def _as_described(self, option, figure, doing):
        """A comparison has the figure of the option's own description."""
        found = re.search(
            rf"can (?:{doing}) on it (?:under )?{FIGURE}", option.reason.split(". ")[0]
        )
        assert figure == found[1] if found and "under" not in found[0] else figure in ("0%", "1%")

    def can_score(self, option, figure):
        self._as_described(option, figure, "score|go out")

    def can_win(self, option, figure):
        self._as_described(option, figure, "go out")

    def reply_mean(self, option, figure):
        assert number(figure) <= max(self.replies(option).values(), default=0)

    def goes(self, option, figure):
        assert number(figure) == 0 or peg(self._pile(option)).count > 21
        self.forecasts[option]["say go"] = number(figure)

    def own_pegging(self, option, saved, figure):
        self.played_out(option)
        assert number(figure) >= peg(self._pile(option)).total
        assert not saved or cards_in(saved)[0] in self.view.hand

    def their_pegging(self, option, figure):
        self.played_out(option)
        assert number(figure) >= 0

    # The result

    def out_first(self, option, figure):
        assert number(figure) <= option.win + 0.005
        self.forecasts[option]["you peg out"] = number(figure)

    def they_are_out_first(self, option, figure):
        assert number(figure) <= 1 - option.win + 0.005
        self.forecasts[option]["they peg out"] = number(figure)

    def win(self, option, figure):
        assert reads_as(figure, option.win)

    def game_points(self, option, figure):
        assert reads_as(figure, option.game_points)


# What may be said of the better option, and whether its figure must be the higher or the lower.
STATEMENTS = [
    ("(if counted, )?your hand averages # points", 1, Position.hand_mean),
    ("(if counted, )?your hand is enough to win # of the time", 1, Position.hand_wins),
    (
        r"(if counted, )?your hand passes (\d+), a skunk line, # of the time",
        1,
        Position.hand_passes,
    ),
    ("(if counted, )?(your) crib averages # points", 1, Position.crib_mean),
    ("(if counted, )?(their) crib averages # points", -1, Position.crib_mean),
    ("you gain # points on average when playing your cards", 1, Position.played_out),
    ("you lose # points on average when playing your cards", -1, Position.played_out),
    ("it wins the game", 0, Position.wins),
    ("it scores # points for (.*?)(, and wins the game)?", 0, Position.scores),
    ("it scores # points at once", 1, Position.scores),
    (f"if they play an? (.*), your ({CARD}) (?:scores # points|wins the game)", 0, Position.trap),
    (f"{NEXT} can score on it # of the time", -1, Position.can_score),
    (f"{NEXT} can win on it # of the time", -1, Position.can_win),
    ("the reply to it averages # points", -1, Position.reply_mean),
    ("they cannot play on it, which earns you a point, # of the time", 1, Position.goes),
    (
        f"(?:saving your low ({CARD}), )?you average # points in the rest of the play",
        1,
        Position.own_pegging,
    ),
    (
        "(?:they average|each opponent averages) # points in the rest of the play",
        -1,
        Position.their_pegging,
    ),
    ("your chance to win before hands are counted is #", 1, Position.out_first),
    ("their chance to win before hands are counted is #", -1, Position.they_are_out_first),
    ("you win # of the time", 1, Position.win),
    ("it averages # game points", 1, Position.game_points),
]


class Audit:
    """`forecasts` has, for each kind, what was promised (None if no chance was) and what came."""

    def __init__(self):
        self.positions, self.kinds, self.forecasts = 0, Counter(), defaultdict(list)

    def run(self, rules, seed, positions):
        """Most deals start within a few points of the end, and every seat takes the advice."""
        dice, goal = Random(seed), self.positions + positions
        while self.positions < goal:
            far = dice.choice([3, 6, 9, 9, 15, 30, 60])
            scores = [rules.target - dice.randint(1, far) for _ in range(rules.layout.side_count)]
            if dice.random() < 0.1:
                scores[0] = rules.skunk_lines[0] - dice.randint(3, 10)
            self._deal(cribbage.new_game(dice.getrandbits(32), rules=rules, scores=scores))
        return self

    def _deal(self, game):
        lowest, events, taken = defaultdict(int, now=set()), [], []
        while game.to_act is not None and game.shuffles == 1:
            view = game.view(game.to_act)
            position = Position(view, options := coach.options(view), lowest)
            position.check()
            self.positions += 1
            self.kinds += position.kinds
            self._beside_hidden_cards(position, game)
            taken.append((view, position.forecasts[options[0]]))
            game = game.apply(options[0].action)
            events += game.events
            _note_goes(game, lowest)
        for view, forecasts in taken:
            for kind, came in _outcomes(view, game, events).items():
                if kind in forecasts:
                    self.forecasts[kind].append((forecasts[kind], came))

    def _beside_hidden_cards(self, position, game):
        seat = position._next() if game.phase == "play" else None
        for option, told in position.forecasts.items() if seat is not None else ():
            pile = position._pile(option)
            fitting = [card for card in game.view(seat).hand if peg((*pile, card)).count <= 31]
            most = max((peg((*pile, card)).total for card in fitting), default=0)
            came = {"can score": most > 0, "can go out": most >= position.needs[seat]}
            for kind, happened in (came | {"say go": not fitting}).items():
                if kind in told:
                    self.forecasts[kind].append((told[kind], happened))


def _note_goes(game, lowest):
    count = next((event.count for event in game.events if event.kind == "play"), 0)
    for seat in (event.seat for event in game.events if event.kind in ("go", "go_point")):
        lowest[seat] = max(lowest[seat], 32 - count)
        lowest["now"].add(seat)
    if not (game.play and game.play.pile):
        lowest["now"].clear()


def _outcomes(view, game, events):
    shown = {(event.kind, event.seat) for event in events}
    hand, crib = ("hand", view.seat) in shown, ("crib", view.dealer) in shown
    pegged_out = game.winner is not None and not any(kind == "hand" for kind, _ in shown)
    won = pegged_out and view.sides[game.winner] == view.sides[view.seat]
    return {
        "hand is counted": hand,
        "hand may be counted": hand,
        "hand is not counted": not hand,
        "crib is counted": crib,
        "crib may be counted": crib,
        "the play is played out": not pegged_out,
        "you peg out": won,
        "they peg out": pegged_out and not won,
    }
