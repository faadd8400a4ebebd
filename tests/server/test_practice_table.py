"""At a practice table, hints and judgements go by the player's system."""

from cutcard.client import Client

STANDS = {"hand": "hard 16", "upcard": "T", "index": -5, "at_or_above": "stand", "below": "hit"}


def test_following_the_system_is_approved_where_exact_play_differs(inner, stack_the_cards):
    verdicts, address = {}, f"127.0.0.1:{inner().tcp_port}"
    for name, system in {"exact": None, "system": {"indices": [STANDS]}}.items():
        stack_the_cards("TS KD 6H 7D")
        with Client(address) as client:
            client.create("blackjack", options={"system": system})
            client.act("bet 10")
            grades = [client.judge(move).grade for move in ("stand", "hit")]
            verdicts[name] = client.hint().best, *grades
    assert verdicts["exact"][0] == "hit" and verdicts["exact"][1] != "best"
    assert verdicts["system"] == ("stand", "best", "mistake")
