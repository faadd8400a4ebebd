"""The release's expert as a match program. Run it with a Python that has that release."""

import json
import sys
from dataclasses import fields

from cutcard import parse_cards
from cutcard.core.actions import Action
from cutcard.cribbage import Rules
from cutcard.cribbage.bots import bot
from cutcard.cribbage.game.play import Laid
from cutcard.cribbage.game.view import View


def view_of(given: dict) -> View:
    view = {field.name: given[field.name] for field in fields(View) if field.name != "scorecard"}
    for name in ("hand", "kept", "discarded", "pile"):
        view[name] = parse_cards(given[name])
    view["starter"] = given["starter"] and parse_cards(given["starter"])[0]
    view["played"] = tuple(
        Laid(laid["seat"], parse_cards(laid["card"])[0], laid["count"]) for laid in given["played"]
    )
    view["legal"] = tuple(map(Action, given["legal"]))
    view["rules"] = Rules(given["rules"]["target"])
    return View(**view)


if __name__ == "__main__":
    expert = bot("expert")
    for line in sys.stdin:
        state = json.loads(line)
        action = expert(view_of(state["view"]))
        print(json.dumps({"type": "act", "seq": state["seq"], "action": action}), flush=True)
