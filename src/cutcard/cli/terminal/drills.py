"""A drill's question at the terminal: the cards, the answer as players type it, and the mark."""

from collections.abc import Callable
from functools import partial

from cutcard.cli.terminal.blackjack import move_labels, read_move
from cutcard.cli.terminal.cribbage import picked
from cutcard.cli.terminal.hints import option_table
from cutcard.cli.terminal.screen import Quit, Screen
from cutcard.core.cards import short
from cutcard.core.errors import IllegalActionError, InvalidError, UnreadableError
from cutcard.spec.drills import Question, Verdict
from cutcard.spec.grading import Scale
from cutcard.spec.study import move_name
from cutcard.study.drills.sessions import Posed, Session

SHOWN_OPTIONS = 3


def put_question(screen: Screen, session: Session, posed: Posed, number: int) -> bool:
    """Says whether the answer was right."""
    question = posed.question
    screen.say()
    screen.say(f"Question {number}{f', {posed.origin}' if posed.origin else ''}", "bold")
    draw_question(screen, question)
    _, verdict = ask_question(screen, question, partial(session.answer, posed.ticket))
    say_mark(screen, verdict)
    _show_working(screen, question, verdict, session.spec.study.scale)
    return verdict.right


def ask_question(
    screen: Screen, question: Question, mark: Callable[[str], Verdict]
) -> tuple[str, Verdict]:
    """Asks until the answer can be read."""
    while True:
        typed = screen.ask(_prompt(question))
        try:
            answer = _read(typed, question)
            return answer, mark(answer)
        except (UnreadableError, InvalidError, IllegalActionError) as error:
            if typed == "q":  # Only now, since it may also be a queen.
                raise Quit from None
            screen.object_to(error)


def say_mark(screen: Screen, verdict: Verdict) -> None:
    screen.say(*(("Right.", "bold green") if verdict.right else ("Not quite.", "bold red")))
    screen.tell(verdict.explanation)


def draw_question(screen: Screen, question: Question) -> None:
    if question.setting:
        screen.say(question.setting)
    if question.pile:
        screen.draw(question.pile, "On the table")
    if question.turned:
        turned = [question.turned, *filter(None, [question.hole])]
        screen.draw(turned, "The starter" if _is_claim(question) else "The dealer")
    if question.cards:
        screen.draw(question.cards, short(question.cards), numbered=_takes_cards(question))


def _prompt(question: Question) -> str:
    if not question.legal or _is_claim(question) or _takes_cards(question):
        return question.prompt
    return f"{question.prompt} {move_labels(question.legal)}?"


def _read(typed: str, question: Question) -> str:
    if not question.legal:
        return typed
    example = question.legal[0]
    if _is_claim(question):
        return f"claim {typed.removeprefix('claim')}"
    if not _takes_cards(question):
        return read_move(typed, question.legal)
    cards = picked(typed.removeprefix(example.verb).strip(), question.cards)
    if len(cards) != len(example.cards):
        places = " ".join(str(question.cards.index(card) + 1) for card in example.cards)
        raise UnreadableError(f"pick by position or name, such as {places} or {move_name(example)}")
    return f"{example.verb} {short(cards)}"


def _show_working(screen: Screen, question: Question, verdict: Verdict, scale: Scale) -> None:
    if verdict.options and _is_claim(question):
        screen.say(f"  {verdict.options[0].reason}")
    elif verdict.options:
        for line in option_table(verdict.options[:SHOWN_OPTIONS], scale):
            screen.say(line)
    for item in verdict.items:
        screen.say(f"  {item.kind}: {short(item.cards)}, for {item.points}")


def _is_claim(question: Question) -> bool:
    return any(action.verb == "claim" for action in question.legal)


def _takes_cards(question: Question) -> bool:
    return any(action.cards for action in question.legal)
