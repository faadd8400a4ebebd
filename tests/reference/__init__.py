"""Expected values, computed by brute force and by independent programs."""

import csv
from dataclasses import fields
from pathlib import Path

from cutcard.blackjack import Rules


def rows(name):
    with (Path(__file__).parent / f"{name}.csv").open(newline="") as file:
        return list(csv.DictReader(file))


def rules_of(row):
    read = {bool: lambda cell: cell == "1", int: int, float: float}
    given = [field for field in fields(Rules) if field.name in row]
    return Rules(
        **{field.name: read.get(type(field.default), str)(row[field.name]) for field in given}
    )
