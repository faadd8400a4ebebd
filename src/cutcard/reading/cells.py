"""Undoing what spreadsheets do to cells: 10 becomes 10.0, and 5-8 a date."""

import re
from datetime import date

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = "|".join(_MONTHS)
_DATE = re.compile(rf"(\d\d?)[-. ]+({_MONTH})\b|({_MONTH})[-. ]+(\d\d?)")
# Two numbers get the year in which they were typed. These years were typed, as in 2-3-4.
_YEARS_OF_CARDS = range(2002, 2011)


def without_decimals(cell: str) -> str:
    """A spreadsheet may save 10 as 10.0 or 10,00."""
    whole = re.fullmatch(r"(\d+)[.,]00?", cell)
    return whole[1] if whole else cell


def date_text(day: date) -> str:
    """As a spreadsheet shows what was typed: 8-May, or Dec-16 where 16 was taken for the year."""
    month = _MONTHS[day.month - 1].title()
    if day.day == 1:
        return f"{month}-{day.year % 100:02}"
    return f"{day.day}-{month}" + (f"-{day.year}" if day.year in _YEARS_OF_CARDS else "")


def undated(cell: str) -> str:
    """`8-May` as `5-8`, and any other cell as it is. The order is lost, so the lower is first."""
    found = _DATE.fullmatch(cell.lower())
    if found is None:
        return cell
    numbers = int(found[1] or found[4]), _MONTHS.index(found[2] or found[3]) + 1
    return f"{min(numbers)}-{max(numbers)}"


def is_date(cell: str) -> bool:
    return _DATE.match(cell.lower()) is not None
