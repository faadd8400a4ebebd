"""The kinds of step in a Blackjack lesson. The game or the solver judges each, and says why."""

from collections.abc import Generator, Iterable
from dataclasses import replace

from cutcard.blackjack.advice.bots import basic_move, kept_chart
from cutcard.blackjack.charts.chart import UPCARDS, ChartQuestion, column_label, row_name
from cutcard.blackjack.drills.questions import question_against
from cutcard.blackjack.game.events import Event, called
from cutcard.blackjack.game.game import Game, new_game
from cutcard.blackjack.game.view import View
from cutcard.blackjack.rules.hand import TWENTY_ONE, table_total
from cutcard.blackjack.rules.player_hand import PlayerHand
from cutcard.core.actions import Action, find_legal
from cutcard.core.cards import ACE, Cards
from cutcard.core.parsing import parse_cards
from cutcard.core.voice import Voice, chips
from cutcard.reading.numbers import read_whole
from cutcard.spec.drills import Question, Verdict
from cutcard.spec.lessons import Step

BET, BANKROLL = 10, 100

_VOICE = Voice(("You",), 0)
_HIT_OR_STAND = (Action("hit"), Action("stand"))
_UNTOLD = ("bet", "shuffle", "round_over")


def table(stack: str) -> Game:
    """The cards come in this order: the player's, the dealer's upcard, the player's, the hole."""
    return new_game(seed=0, stack=stack, bankroll=BANKROLL)


def deal(game: Game) -> Game:
    return game.apply(f"bet {BET}")


def add_up(text: str, hand: str) -> Step:
    cards = parse_cards(hand)
    total, soft = table_total(cards)

    def mark(answer: str) -> Verdict:
        said = read_whole(answer, "the total")
        values = [card.pips for card in cards]
        told = ""
        if soft:
            values[values.index(ACE)] += total - sum(values)
        elif ACE in values:
            told = f"An ace as 11 would make {total + 10}, which is over {TWENTY_ONE}. "
        told += f"{' + '.join(map(str, values))} = {total}."
        return Verdict(said == total, told, view=_laid_out(PlayerHand.of(cards, 0), ()))

    view = _laid_out(PlayerHand(cards, 0, False, 0), ())
    return Step(text, Question("What is the total of this hand?", cards, view=view), mark)


def as_dealer(text: str, hand: str, dealer: str) -> Step:
    own, theirs = PlayerHand.of(parse_cards(hand), BET), parse_cards(dealer)
    view = replace(_laid_out(own, theirs), legal=_HIT_OR_STAND)

    def mark(answer: str) -> Verdict:
        must = "hit" if view.rules.as_variant.dealer_hits(theirs) else "stand"
        told = f"With {called(*table_total(theirs))} the dealer must {must}, whatever you hold."
        return Verdict(find_legal(Action(answer), view.legal) == must, told, view=view)

    return Step(text, _question("What must the dealer do?", view, own), mark)


def pay_out(text: str, stack: str) -> Step:
    """The player stands, and the dealer's two cards need no more."""
    game = deal(table(stack))
    game = game.apply("stand") if game.phase == "play" else game
    settled = game.seats[0].hands[0]
    hand = settled.ended(settled.status)
    back = BET + settled.net

    def mark(answer: str) -> Verdict:
        totals = f"You have {called(hand.total, False, True)}"
        totals += f", and the dealer has {table_total(game.dealer)[0]}."
        result = narrated(event for event in game.events if event.kind == "result")
        told = f"{totals} {result} You get back {chips(back)}."
        return Verdict(read_whole(answer, "the chips") == back, told, view=_as_left(game))

    prompt = f"You bet {BET}. How many chips do you get back, your bet included?"
    return Step(text, _question(prompt, _laid_out(hand, game.dealer), hand), mark)


def play_round(text: str, game: Game, is_guided: bool = False) -> Generator[Step, str, Game]:
    """A step for each decision of a round that has been dealt."""
    if game.phase == "bet":
        question = _question("", _as_left(game), game.seats[0].hands[0])
        yield Step(f"{text} {narrated(game.events)}", question, None)
    while game.phase != "bet":
        game = game.apply((yield replace(decide(text, game), is_guided=is_guided)))
        text = "The round goes on."
    return game


def decide(text: str, game: Game) -> Step:
    """The chart's move is right, and so is the best for these very cards."""
    view = game.view(0)

    def mark(answer: str) -> Verdict:
        from cutcard.blackjack.advice import coach  # Loads Numba.

        move, ranked = find_legal(Action(answer), view.legal), coach.options(view)
        if move in (ranked[0].action, basic_move(view)):
            after = game.apply(move)
            return Verdict(True, narrated(after.events), view=_as_left(after))
        # The best move's summary has the reason in the cards, and sets it beside the second best.
        place = [one.action for one in ranked].index(move)
        return Verdict(False, ranked[place if place > 1 else 0].summary)

    hand = view.hand or game.seats[0].hands[0]
    asked = "Do you want insurance?" if view.phase == "insurance" else "What is your move?"
    prompt = f"You have {called(hand.total, hand.soft)}. {asked}"
    return Step(text, _question(prompt, view, hand), mark)


def read_chart(text: str, stack: str, kind: str, hands: Iterable[str]) -> Step:
    """With those rows of one of the chart's tables to read."""
    game = deal(table(stack))
    step, view, chart = decide(text, game), game.view(0), kept_chart(game.rules)
    row = ChartQuestion.about(step.question.cards, view.legal).rows[0]
    column, right = column_label(view.upcards), basic_move(view)

    def mark(answer: str) -> Verdict:
        told = (
            f"The row for {row_name(*row)} has {chart.cell(row, column)} under {column}: {right}."
        )
        return Verdict(find_legal(Action(answer), view.legal) == right, told, view=view)

    rows = [(hand, *(chart.cell((kind, hand), up) or "" for up in UPCARDS)) for hand in hands]
    question = replace(step.question, prompt="What does the chart say?")
    return Step(text, question, mark, grid=((kind.capitalize(), *UPCARDS), *rows))


def narrated(events: Iterable[Event]) -> str:
    sentences = [event.narrate(_VOICE) for event in events if event.kind not in _UNTOLD]
    return " ".join(told if told.endswith(".") else f"{told}." for told in sentences)


def _question(prompt: str, view: View, hand: PlayerHand) -> Question:
    return replace(question_against(view.dealer[:2], prompt, hand.cards, view.legal), view=view)


def _as_left(game: Game) -> View:
    """A round that is over still lies on the table."""
    return replace(game.view(0), phase="play", legal=(), waiting=())


def _laid_out(hand: PlayerHand, dealer: Cards) -> View:
    view = _as_left(table(""))
    assert view.own
    seats = (replace(view.own, hands=(hand,)),)
    return replace(view, seats=seats, dealer=dealer, dealer_total=table_total(dealer)[0])
