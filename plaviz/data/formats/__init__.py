"""One file for each format. Each says whether it `recognises` a file, and can `read` its table."""

from plaviz.data.formats import (
    arff,
    delimited,
    json_text,
    libsvm,
    matlab,
    numpy_files,
    pasted,
    unread,
    workbook,
)
from plaviz.data.formats.file import File
from plaviz.data.table import Table

# The first that recognises the content reads it. The binary ones need no text, so they lead.
FORMATS = (workbook, numpy_files, matlab, unread, arff, json_text, pasted, libsvm, delimited)


def read_table(file: File) -> Table:
    table: Table = next(each for each in FORMATS if each.recognises(file)).read(file)
    if (encoding := file.dialect.get("encoding")) not in (None, "utf-8"):
        table.notes.append(f"read as {encoding} (--encoding changes that)")
    return table
