"""A program that turns a workbook into JSON: the CSV of each sheet by name, or else a refusal."""

import csv
import io
import json
import re
import sys
import zipfile
from datetime import date, time, timedelta
from pathlib import Path

from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from cutcard.core.errors import CutcardError, InvalidError
from cutcard.core.text import listed, quoted
from cutcard.reading.cells import date_text

MAX_UNPACKED = 64 * 2**20
MAX_MEMORY = 128 * 2**20
MAX_CELLS = 1_000_000
MAX_CHARACTERS = 10_000_000
MOST_NAMED = 20
TOO_LARGE = (
    f"is damaged, or unpacks past the limit of {MAX_UNPACKED >> 20} MB, {MAX_CELLS:,} cells or "
    f"{MAX_CHARACTERS:,} characters: clear any stray cells, or save the sheet as CSV"
)


def _answer(path: Path, name: str) -> dict[str, str] | str:
    try:
        # calamine says what is wrong with a file only if its name gives the format.
        return _sheets(path.rename(path.with_suffix(_suffix(path))), name)
    except CutcardError as error:
        return str(error)
    except PasswordError:
        return "is protected by a password: save a copy without one"
    except MemoryError:
        return TOO_LARGE
    except BaseException as error:  # A panic in calamine is not an Exception.
        return TOO_LARGE if "limit exceeded" in str(error) else "is damaged, or is not a workbook"


def _suffix(path: Path) -> str:
    """An .xlsx that has a password is wrapped as an .xls is."""
    if not (data := path.read_bytes()).startswith(b"PK"):
        return ".xlsx" if "EncryptedPackage".encode("utf-16-le") in data else ".xls"
    with zipfile.ZipFile(path) as archive:
        _check_unpacked_size(archive)
        return ".ods" if "content.xml" in archive.namelist() else ".xlsx"


def _check_unpacked_size(archive: zipfile.ZipFile) -> None:
    """The sizes that an archive declares may be false, so its bytes are counted."""
    size = 0
    for part in archive.infolist():
        part.file_size = 2 * MAX_UNPACKED  # Reading would stop at the declared size.
        with archive.open(part) as stream:
            while piece := stream.read(2**20):
                if (size := size + len(piece)) > MAX_UNPACKED:
                    raise InvalidError(TOO_LARGE)


def _sheets(path: Path, name: str) -> dict[str, str]:
    """The sheet of this name, or else each that is visible and holds anything."""
    book = CalamineWorkbook.from_path(path)
    every = [one for one in book.sheets_metadata if one.typ == SheetTypeEnum.WorkSheet]
    wanted = [one.name for one in every if one.visible == SheetVisibleEnum.Visible]
    if name:
        wanted = [one.name for one in every if one.name.strip().lower() == name.strip().lower()]
        if not wanted:
            choices = listed((quoted(one.name) for one in every[:MOST_NAMED]), "or")
            raise InvalidError(f"has no sheet {quoted(name)}: choose {choices}")
    texts, cells, characters = {}, 0, 0
    for title in wanted:
        sheet, text = book.get_sheet_by_name(title, load_merged_cells=False), io.StringIO()
        if (cells := cells + sheet.height * sheet.width) > MAX_CELLS:
            raise InvalidError(TOO_LARGE)
        writer = csv.writer(text, lineterminator="\n")
        # The empty rows at the top are given too, so a line's number is that of its row.
        for row in sheet.iter_rows(preserve_errors=True) if sheet.start else ():
            if (characters := characters + writer.writerow(map(_cell_text, row))) > MAX_CHARACTERS:
                raise InvalidError(TOO_LARGE)
        texts[title] = text.getvalue()
    return {title: text for title, text in texts.items() if text.strip(' ,"\n')}


def _cell_text(cell: object) -> str:
    """As a spreadsheet shows it. An error such as #N/A must not pass for an empty cell."""
    match cell:
        case str() if hours := re.fullmatch(r"PT(\d+)H(\d\d)M00S", cell):  # Over a day, in an .ods.
            return f"{hours[1]}:{hours[2]}"
        case str():
            return " ".join(cell.splitlines())
        case float():
            return f"{cell:.15g}"
        case date():
            return date_text(cell)
        case time():
            return _cell_text(timedelta(hours=cell.hour, minutes=cell.minute, seconds=cell.second))
        case timedelta():
            minutes, seconds = divmod(round(cell.total_seconds()), 60)
            return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else "")
    return str(getattr(cell, "value", cell)).upper()


if __name__ == "__main__":
    if sys.platform == "linux":  # Only here can the system refuse the memory outright.
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))
    book_path, answer_path, sheet_name = sys.argv[1:]
    answer = _answer(Path(book_path), json.loads(sheet_name))
    Path(answer_path).write_text(json.dumps(answer, ensure_ascii=False), "utf-8", "replace")
