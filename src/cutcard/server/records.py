"""Exporting records. A long one is slow even to read, so a worker does that too."""

from cutcard.server.host import Host
from cutcard.store.store import Store, with_store
from cutcard.table.records import Record

# A record of up to so many entries is exported sooner than a worker could start.
SHORT_RECORD = 500


async def export(host: Host, table_id: str) -> str:
    """The record's text as it stands now, as far as it may be given out."""
    seq = await host.stored(lambda store: store.last_seq(table_id))
    if seq > SHORT_RECORD:
        return await host.analyse(with_store, _read_and_export, table_id, seq)
    return await host.think(_export, await host.stored(lambda store: store.record(table_id)), seq)


def _read_and_export(store: Store, table_id: str, seq: int) -> str:
    return _export(store.record(table_id), seq)


def _export(record: Record, seq: int) -> str:
    return Record(record.setup, record.entries[:seq]).exportable().to_json()
