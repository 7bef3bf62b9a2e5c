"""Workbooks: .xlsx, .xls and .ods."""

import io
import re
from collections.abc import Iterator
from typing import Any
from xml.etree import ElementTree

from plaviz import limits
from plaviz.data.formats.cells import as_cell
from plaviz.data.formats.file import File
from plaviz.data.formats.grid import Grid, find_table
from plaviz.data.numbers import is_number
from plaviz.data.table import SAMPLE, Table
from plaviz.errand import IN_BROWSER
from plaviz.errors import OptionError, PlavizError, as_flag

UNSTORED = "(a formula with no stored value)"
RESAVE = "open the workbook in a spreadsheet program, let it calculate, and save it"
FORMULA = re.compile(rb'<c r="([A-Z]+)(\d+)"([^>]*)><f\b[^>]*(?:/>|>[^<]*</f>)(?:<v>([^<]*))?')
UNSTORED_IN_ODS = re.compile(rb"<table:table-cell(?![^>]*value-type=)[^>]*table:formula=[^>]*/>")
# Pyodide's build of the library has neither option, and gives a cell such as #DIV/0! as empty.
WITHOUT_MERGES = {} if IN_BROWSER else {"load_merged_cells": False}
WITH_ERRORS: dict[str, Any] = {} if IN_BROWSER else {"preserve_errors": True}


def recognises(file: File) -> bool:
    parts = set(file.archive.namelist()) if file.archive else set()
    is_xls = file.content.startswith(b"\xd0\xcf\x11\xe0")
    return is_xls or bool(parts & {"xl/workbook.xml", "xl/workbook.bin", "content.xml"})


def read(file: File) -> Table:
    with file.read_as("workbook"):
        name, rows, sheets = _choose_sheet(file)
    file.dialect["sheet"] = name
    table = find_table(file, Grid(rows))
    if sheets > 1:
        table.notes.append(f"sheet {name} (--sheet picks another)")
    reading = file.reading
    named = reading.features and reading.label and table.picked([*reading.features, reading.label])
    for column in table.columns:
        if column.name == UNSTORED or (column.words is not None and UNSTORED in column.words):
            if not named or column in named:
                raise PlavizError(f"{file}, {column} has formulas with no stored values; {RESAVE}")
            table.notes.append(f"{column} has formulas with no stored values")
    return table


def _choose_sheet(file: File) -> tuple[str, list[list[Any]], int]:
    """The first visible sheet with numbers in it, its rows, and how many sheets there are."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(file.content))
    sheets = [each for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
    names = [each.name for each in sheets if each.visible == SheetVisibleEnum.Visible]
    names.sort(key=lambda name: name != file.like.get("sheet"))
    if wanted := file.reading.sheet:
        names = [each.name for each in sheets if each.name.strip().casefold() == wanted.casefold()]
    valid = ", ".join(each.name for each in sheets)
    if not names:
        raise OptionError("sheet", f"cannot be {wanted!r} for {file}; use one of {valid}")
    found: dict[str, list[list[Any]]] = {}
    for name in names:
        sheet = book.get_sheet_by_name(name, **WITHOUT_MERGES)
        limits.require_table(*(index + 1 for index in sheet.end or (0, 0)))
        found[name] = sheet.to_python(skip_empty_area=False, **WITH_ERRORS)
        rows = found[name]
        for row, column in _unstored_formulas(file, name):
            rows += [[] for _ in range(row + 1 - len(rows))]
            rows[row] += [""] * (column + 1 - len(rows[row]))
            rows[row][column] = UNSTORED
        if sum(any(is_number(as_cell(cell)) for cell in row) for row in rows[:SAMPLE]) > 1:
            return name, rows, len(sheets)
    name = max(found, key=lambda name: len(found[name]))
    if len(found[name]) < 3 and not wanted and len(sheets) > len(names):
        hidden = next(each.name for each in sheets if each.name not in names)
        advice = f"to read a hidden one, pass {as_flag('sheet', [hidden])}"
        raise PlavizError(f"{file} has no table on a visible sheet; {advice}")
    return name, found[name], len(sheets)


def _unstored_formulas(file: File, sheet: str) -> Iterator[tuple[int, int]]:
    """Their rows and columns, from 0. The library gives them as empty cells, or as zeros."""
    archive = file.archive
    parts = archive.namelist() if archive else []
    if archive and "content.xml" in parts and UNSTORED_IN_ODS.search(archive.read("content.xml")):
        raise PlavizError(f"{file} has formulas with no stored values; {RESAVE}")
    if not (archive and "xl/workbook.xml" in parts):
        return
    book, links = archive.read("xl/workbook.xml"), archive.read("xl/_rels/workbook.xml.rels")
    entry = next(e for e in ElementTree.XML(book).iterfind(".//{*}sheet") if e.get("name") == sheet)
    link = next(value for key, value in entry.items() if key.endswith("}id"))
    target = next(
        each.attrib["Target"] for each in ElementTree.XML(links) if each.get("Id") == link
    )
    content = archive.read(target[1:] if target.startswith("/") else f"xl/{target}")
    formulas = FORMULA.findall(content) if b"</f>" in content else []
    # XlsxWriter stores 0 for every formula, and asks the program that opens it to calculate.
    zeros = b'fullCalcOnLoad="1"' in book and all(each[3] == b"0" for each in formulas)
    for letters, row, attributes, value in formulas:
        if zeros or not (value or b't="str"' in attributes):
            column = sum((letter - 64) * 26**place for place, letter in enumerate(letters[::-1]))
            yield int(row) - 1, column - 1
