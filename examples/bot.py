"""A Blackjack bot: python examples/bot.py ADDRESS [ROUNDS]

It bets the minimum and follows the server's advice. Put your own strategy in `choose`.
"""

import sys

from cutcard.client import Client, State


def choose(client: Client, state: State) -> str:
    if state.view.phase == "bet":
        return state.legal[0]
    return client.hint().best or state.legal[0]


def main(address: str = "BlackJack", rounds: str = "10") -> None:
    with Client(address) as client:
        state = client.join(name="Example bot")
        played = 0
        while played < int(rounds):
            state = client.act(choose(client, state)) if state.legal else client.wait()
            for event in state.events:
                print(event.text)
                played += event.kind == "round_over"
        client.leave()


if __name__ == "__main__":
    main(*sys.argv[1:])
