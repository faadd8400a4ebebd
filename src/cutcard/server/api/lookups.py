"""What the page asks so that it need know no rules: the games, rules in words, and typed cards."""

from fastapi import APIRouter
from typing_extensions import TypedDict

from cutcard.core.answers import answer_from
from cutcard.core.cards import Cards
from cutcard.core.errors import InvalidError
from cutcard.core.parsing import parse_cards
from cutcard.protocol.messages import GameName
from cutcard.server.api.dependencies import Body, UnderRules
from cutcard.spec.how_to_play import HowToPlay, Term
from cutcard.table.games import GAMES

MAX_DRAWN = 52

router = APIRouter()


class GameAbout(TypedDict):
    """The part of a game's spec that the page works from."""

    name: GameName
    title: str
    round_name: str
    bot_levels: tuple[str, ...]
    is_drop_in: bool


class About(TypedDict):
    games: list[GameAbout]


class TypedCards(Body):
    text: str


class ReadCards(TypedDict):
    cards: Cards


class GameRules(UnderRules):
    game: GameName


class RulesInWords(TypedDict):
    description: str


class RulesToLearn(TypedDict):
    rules: HowToPlay | None
    glossary: tuple[Term, ...]


@router.get("/about")
async def about() -> About:
    return About(games=[answer_from(GameAbout, spec) for spec in GAMES.values()])


@router.post("/cards")
def cards(typed: TypedCards) -> ReadCards:
    found = parse_cards(typed.text)
    if len(found) > MAX_DRAWN:
        raise InvalidError(f"the page draws at most {MAX_DRAWN} cards, not {len(found):,}")
    return ReadCards(cards=found)


@router.post("/how-to-play")
def how_to_play(asked: GameRules) -> RulesToLearn:
    spec = GAMES[asked.game]
    rules = spec.study.how_to_play(spec.read_rules(asked.rules))
    return RulesToLearn(rules=rules, glossary=spec.study.glossary)


@router.post("/rules")
async def in_words(asked: GameRules) -> RulesInWords:
    spec = GAMES[asked.game]
    return RulesInWords(description=spec.describe(spec.read_rules(asked.rules)))
