"""Everything of one player's, as a zip file."""

import io
import json
from collections.abc import Iterator
from zipfile import ZIP_DEFLATED, ZipFile

from cutcard.core.errors import InvalidError
from cutcard.core.json import picked, plain
from cutcard.store.grades import GradeStore, Import
from cutcard.store.players import study_rows
from cutcard.store.store import DamagedGameError, Stay, Store
from cutcard.study.grading.decisions import Decision
from cutcard.study.grading.rounds import ROUND_FIGURES, Review, from_rows
from cutcard.study.grading.stored import Tell, catch_up, grades_of
from cutcard.study.progress import progress

FORMAT = "cutcard-player"
VERSION = 1


def export_player(store: Store, owner: str, tell: Tell | None = None) -> tuple[bytes, int]:
    """The file, and how many games in it are damaged. docs/reference/records.md describes it."""
    catch_up(store, owner, tell)
    saved, games, imports = io.BytesIO(), [], []
    with ZipFile(saved, "w", ZIP_DEFLATED) as archive:
        for stay in reversed(store.stays(owner)):
            games.append(_add_game(archive, store, stay))
        for place, (table, game) in enumerate(_imports(store, owner), 1):
            name = f"real-cards/{game.spec.name}-{place}.json"
            archive.writestr(name, _grades(game, len(game.rounds)))
            about = {"game": table.kind, "name": table.source.name, "reviewed": table.time}
            imports.append(about | {"grades": name})
        contents = {
            "format": FORMAT,
            "version": VERSION,
            "games": games,
            "real_cards": imports,
            "progress": {one.game: one for one in progress(store, owner)},
            **study_rows(store, owner),
        }
        archive.writestr("player.json", json.dumps(contents, default=plain, indent=1))
    return saved.getvalue(), sum("damaged" in game for game in games)


def _add_game(archive: ZipFile, store: Store, stay: Stay) -> dict[str, object]:
    """A round that is still in play is left out of the grades, which would be hints."""
    keys = ("game", "name", "seat", "others", "last_played", "finished")
    about = {"id": stay.number} | picked(stay, *keys)
    try:
        record, game = store.record(stay.table).exportable(), grades_of(store, stay)
    except (DamagedGameError, InvalidError):
        return about | {"damaged": True}
    stem = f"{stay.game}-{stay.number}"
    names = {"record": f"records/{stem}.json", "grades": f"grades/{stem}-{stay.since}.json"}
    if names["record"] not in archive.NameToInfo:  # One table may have seen several stays.
        archive.writestr(names["record"], record.to_json())
    archive.writestr(names["grades"], _grades(game, len(game.rounds) - game.pending))
    return about | names


def _imports(store: Store, owner: str) -> Iterator[tuple[Import, Review]]:
    grades = GradeStore(store)
    for table in grades.imports(owner):
        if stored := grades.read_import(table.number):
            yield table, from_rows(*stored)


def _grades(review: Review, count: int) -> str:
    rounds = list(enumerate(review.rounds[:count]))
    contents = {
        "game": review.spec.name,
        "rules": review.rules,
        "rounds": [{"place": place, **picked(one, *ROUND_FIGURES)} for place, one in rounds],
        "decisions": [_decision(made, place) for place, one in rounds for made in one.decisions],
    }
    return json.dumps(contents, default=plain)


def _decision(one: Decision, place: int) -> dict[str, object]:
    keys = ("round", "situation", "played", "best", "cost", "win_cost", "grade", "leak")
    unpacked = {"view": one.plain_view(), "options": one.plain_options()}
    return {"place": place} | picked(one, *keys) | unpacked
