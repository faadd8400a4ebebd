"""A lesson at the terminal. Its questions are drawn and answered as a drill's are."""

from functools import partial

from cutcard.cli.terminal.drills import ask_question, draw_question, say_mark
from cutcard.cli.terminal.screen import Screen
from cutcard.core.columns import text_table
from cutcard.study.lessons import LessonRun, ShownStep

_HOW_TO_PICK = "Type the number under a card, or its short name: 5H is the 5 of Hearts."


def give_lesson(screen: Screen, run: LessonRun) -> None:
    answers: list[str] = []
    while step := run.step(answers):
        _show(screen, step)
        if not answers and any(move.cards for move in step.question.legal):
            screen.say(_HOW_TO_PICK, "dim")
        answers.append(_right_answer(screen, run, answers, step))


def _show(screen: Screen, step: ShownStep) -> None:
    screen.play_by(step.question.view.rules)
    screen.say()
    screen.tell(step.text)
    for line in text_table((head, "", cells) for head, *cells in zip(*step.grid, strict=True)):
        screen.say(f"  {line}")
    draw_question(screen, step.question)
    if step.advice:
        screen.tell(f"The coach says: {step.advice}", "cyan")


def _right_answer(screen: Screen, run: LessonRun, answers: list[str], step: ShownStep) -> str:
    if step.is_read:
        screen.ask("Press Enter to go on.")
        run.answer(answers, "")
        return ""
    while True:
        answer, verdict = ask_question(screen, step.question, partial(run.answer, answers))
        say_mark(screen, verdict)
        if verdict.right:
            return answer
