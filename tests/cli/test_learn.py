"""Lessons, `rules` and the glossary at the terminal."""

import re
import textwrap

import pytest

from cutcard.blackjack.teaching.glossary import TERMS as BLACKJACK_TERMS
from cutcard.cli.terminal import keyboard
from cutcard.cribbage.teaching.glossary import TERMS as CRIBBAGE_TERMS
from cutcard.table.games import GAMES
from tests.study.learner import LESSONS, attempts


def answers_to(game, lesson):
    tried = attempts(game, lesson)
    return [answer for one in tried for answer in (one.wrong, one.right) if answer is not None]


def finished(cutcard, game):
    listed = cutcard("learn", game, "--json").json["lessons"]
    return [one["name"] for one in listed if one["is_finished"]]


@pytest.mark.parametrize(("game", "lesson"), LESSONS)
def test_a_lesson_is_finished_with_a_wrong_answer_on_the_way(cutcard, typed, game, lesson):
    out = typed(answers_to(game, lesson), "learn", game, lesson)
    wrong = sum(one.wrong is not None for one in attempts(game, lesson))
    assert len(re.findall(r"Not quite\.\n\w.{5,}\.\n", out)) == wrong > 0
    assert finished(cutcard, game) == [lesson]
    for step in out.split("\n\n"):
        until_answered = re.split("Not quite|Right\\.", step)[0].splitlines()
        assert sum(len(textwrap.wrap(line, 79)) for line in until_answered) <= 24, step


def test_it_goes_on_from_the_first_lesson_that_is_not_finished(cutcard, typed):
    typed([*answers_to("blackjack", "values"), "18", "quit"], "learn blackjack")
    assert finished(cutcard, "blackjack") == ["values"]
    assert finished(cutcard, "cribbage") == []
    assert "Lesson 2 of 11: Aces" in typed([], "learn Blackjack")
    assert "Blackjack: 1 of 11 lessons finished" in cutcard("learn").out


def test_an_answer_that_cannot_be_read_is_asked_again(typed):
    out = typed(["", "?", "many", "16"], "learn blackjack")
    assert "Not quite" not in out
    assert out.count("Right.") == 1


def test_an_unknown_game_or_lesson_is_refused(cutcard):
    assert cutcard("learn poker").is_refusal("blackjack or cribbage")
    assert cutcard("learn cribbage 13").is_refusal("choose from 1 to 12")


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("blackjack play --blackjack-pays 6:5", "Wins 6 to 5"),
        ("cribbage play --form five-card", "The first to 61 wins"),
        ("drill strategy --hit-soft-17", "but hits soft 17"),
        ("drill count --count ko --decks 2", "2 decks"),
        ("drill hands", "six-card Cribbage"),
        ("learn cribbage", "six-card Cribbage"),
    ],
)
def test_rules_at_a_prompt_are_the_tables_own_and_the_prompt_returns(typed, command, words):
    before, after = typed(["Rules"], command).split(" Rules\n")
    assert words in " ".join(after.split())
    assert before.splitlines()[-1] in after


def test_a_term_is_explained_once_before_the_prompt_that_follows_it(typed):
    out = typed(["10", "s", "10"], "blackjack play --seed 1 --stack", "KH 10S QD 10C")
    for term in ("hit", "push", "hole card"):
        assert out.count(BLACKJACK_TERMS[term].meaning) == 1
    assert out.index(BLACKJACK_TERMS["hit"].meaning) < out.index("H)it")
    assert BLACKJACK_TERMS["surrender"].meaning not in out


def test_a_person_is_told_a_term_in_one_run_only(typed, monkeypatch):
    monkeypatch.setattr(keyboard, "is_a_person", lambda: True)
    first, second = (typed([], "cribbage play --seed 1") for _ in range(2))
    assert CRIBBAGE_TERMS["crib"].meaning in first
    assert CRIBBAGE_TERMS["crib"].meaning not in second


def test_a_person_gets_the_cards_back_after_the_rules(typed, monkeypatch):
    monkeypatch.setattr(keyboard, "is_a_person", lambda: True)
    before, after = typed(["rules", ""], "learn blackjack").split("Press Enter to go back.")
    assert "9H 7C" in before and "9H 7C" in after


def test_a_term_that_a_lesson_explains_is_not_explained_again(typed):
    assert typed(["1 2"], "learn cribbage crib").count(CRIBBAGE_TERMS["crib"].meaning) == 1


@pytest.mark.parametrize("game", GAMES)
def test_each_meaning_has_its_own_term_and_fits_a_line(game):
    for term in GAMES[game].study.glossary:
        assert re.search(rf"\b(?:{term.pattern})\b", term.meaning, re.IGNORECASE), term
        assert len(term.meaning) <= 77, term
