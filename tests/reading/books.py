"""Workbooks for tests and benchmarks: ordinary ones, and ones that ask for too much."""

import io
import struct
import zipfile
from datetime import date, time, timedelta
from xml.sax.saxutils import escape

import openpyxl
import xlwt

_MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
_SHEET = "xl/worksheets/sheet1.xml"
_OPEN = "urn:oasis:names:tc:opendocument:xmlns"


def xlsx(sheets, hidden=(), merged=None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
        if merged:
            sheet.merge_cells(merged)
    return _saved(book)


def xls(sheets):
    book = xlwt.Workbook()
    formats = {date: "D-MMM", time: "h:mm", timedelta: "[h]:mm:ss"}
    for name, rows in sheets.items():
        sheet = book.add_sheet(name)
        for down, row in enumerate(rows):
            for across, cell in enumerate(row):
                style = xlwt.easyxf(num_format_str=formats.get(type(cell), "General"))
                value = cell / timedelta(days=1) if isinstance(cell, timedelta) else cell
                if cell is not None:
                    sheet.write(down, across, value, style)
    return _saved(book)


def ods(sheets):
    def table(name, rows):
        cells = ("".join(map(_ods_cell, row or [None])) for row in rows)
        body = "".join(f"<table:table-row>{row}</table:table-row>" for row in cells)
        return f'<table:table table:name="{name}">{body}</table:table>'

    return _ods("".join(table(*sheet) for sheet in sheets.items()))


def _ods_cell(cell):
    match cell:
        case None:
            return "<table:table-cell/>"
        case bool():
            value = f'"boolean" office:boolean-value="{str(cell).lower()}"'
        case int() | float():
            value = f'"float" office:value="{cell}"'
        case date():
            value = f'"date" office:date-value="{cell}"'
        case time():
            value = f'"time" office:time-value="PT{cell.hour:02}H{cell.minute:02}M00S"'
        case timedelta():
            hours, minutes = divmod(cell // timedelta(minutes=1), 60)
            value = f'"time" office:time-value="PT{hours:02}H{minutes:02}M00S"'
        case _:
            value = '"string"'
    text = f"<text:p>{escape(str(cell))}</text:p>"
    return f"<table:table-cell office:value-type={value}>{text}</table:table-cell>"


def _ods(tables, manifest=""):
    spaces = " ".join(f'xmlns:{name}="{_OPEN}:{name}:1.0"' for name in ("office", "table", "text"))
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": f"<manifest:manifest>{manifest}</manifest:manifest>",
            "content.xml": f"<office:document-content {spaces}>{body}</office:document-content>",
        }
    )


def _saved(book):
    book.save(file := io.BytesIO())
    return file.getvalue()


def zipped(parts):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as made:
        for name, content in parts.items():
            made.writestr(name, content)
    return file.getvalue()


def _xlsx_of(rows, strings="<si><t>hand</t></si>"):
    with zipfile.ZipFile(io.BytesIO(xlsx({"Hands": [["hand"]]}))) as plain:
        parts = {name: plain.read(name) for name in plain.namelist() if name != _SHEET}
    parts["xl/sharedStrings.xml"] = f"<sst {_MAIN}>{strings}</sst>"
    return zipped(parts | {_SHEET: f"<worksheet {_MAIN}><sheetData>{rows}</sheetData></worksheet>"})


def _bomb():
    return _xlsx_of(" " * 70_000_000)


def _lying_bomb():
    """The last part declares a size of 100 bytes, both in its header and in the directory."""
    book = bytearray(_bomb())
    header = zipfile.ZipFile(io.BytesIO(book)).getinfo(_SHEET).header_offset
    for place in (header + 22, book.rindex(b"PK\x01\x02") + 24):
        struct.pack_into("<I", book, place, 100)
    return bytes(book)


def _sparse(far):
    row = far.lstrip("ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    cell = '<row r="{}"><c r="{}"><v>5</v></c></row>'
    return _xlsx_of(cell.format(1, "A1") + cell.format(row, far))


def _repeated(rows, columns):
    cell = _ods_cell("A K").replace(" ", f' table:number-columns-repeated="{columns}" ', 1)
    row = f'<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>'
    return _ods(f'<table:table table:name="Hands">{row}</table:table>')


def _shared(length, uses):
    row = '<row><c t="s"><v>0</v></c></row>'
    return _xlsx_of(row * uses, f"<si><t>{'A' * length}</t></si>")


def locked_ods():
    return _ods("", "<manifest:file-entry><manifest:encryption-data/></manifest:file-entry>")


TOO_LARGE = {
    "A zip bomb": _bomb,
    "A zip bomb with false sizes": _lying_bomb,
    "A cell at XFD1048576": lambda: _sparse("XFD1048576"),
    "A cell at Z1000000": lambda: _sparse("Z1000000"),
    "A cell at B600000": lambda: _sparse("B600000"),
    "A cell at IV65536 of an .xls": lambda: xls(
        {"Hands": [[5], *[[]] * 65_534, [None] * 255 + [5]]}
    ),
    "Repeated rows in an .ods": lambda: _repeated(1_000_000, 50),
    "A long string, shared by many cells": lambda: _shared(1_000_000, 5_000),
    "A huge shared string": lambda: _shared(20_000_000, 1),
}
