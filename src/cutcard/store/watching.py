"""What another process, such as `cutcard player delete`, has done to a server's tables."""

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cutcard.store.store import OWNER_OF, Store

_CHANGED = """
    SELECT * FROM (
        SELECT known.key, known.value AS seen,
            (SELECT max(seq) FROM entries WHERE game = number) AS last,
            (SELECT json_group_array(json_array(seat, since))
                FROM seats JOIN entries ON entries.game = seats.game AND seq = since
                WHERE seats.game = number AND owner IS NULL AND NOT has_left
                    AND NOT instr(entry, '"bot":')) AS deleted
        FROM json_each(?) AS known LEFT JOIN games ON games.id = known.key
    ) WHERE last IS NULL OR last > seen OR deleted != '[]'
"""
_DISOWNED = f"""
    SELECT asked.key FROM json_each(?) AS asked
    JOIN games ON games.id = json_extract(value, '$[0]')
    JOIN seats ON seats.game = number AND since = json_extract(value, '$[1]')
    WHERE owner IS NOT NULL AND coalesce(
        owner != {OWNER_OF.replace(":browser", "json_extract(value, '$[2]')")}, token_hash IS NULL
    )
"""


class Hold(NamedTuple):
    """A connection's claim to the stay that began at `since`: by its `browser`, or else a token."""

    table: str
    since: int
    browser: str | None


class Changed(NamedTuple):
    """`seq` is None for a game that is no more.

    `deleted` has the `seat` and `since` of each person who is still seated, but is nobody now.
    """

    table: str
    seq: int | None
    deleted: list[list[int]]


def changed_tables(store: Store, seen: Mapping[str, int]) -> list[Changed]:
    """`seen` has the last entry that is known of at each table."""
    rows = store.rows(_CHANGED, (json.dumps(seen),))
    return [Changed(table, last, json.loads(deleted)) for table, _, last, deleted in rows]


def lapsed_holds(store: Store, holds: Sequence[Hold]) -> set[Hold]:
    """Those that ended when a device was removed, which also cancels its player's tokens."""
    return {holds[place] for (place,) in store.rows(_DISOWNED, (json.dumps(holds),))}
