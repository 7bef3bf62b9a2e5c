"""One file for each format. Each says whether it `recognises` a file, and can `read` its table."""

from importlib import import_module

from plaviz.data.formats.file import File
from plaviz.data.table import Table

# The first that recognises the content reads it. The binary ones need no text, so they lead.
FORMATS = (
    *("workbook", "numpy_files", "matlab", "unread"),
    *("arff", "json_text", "pasted", "libsvm", "delimited"),
)


def read_table(file: File) -> Table:
    # Imported only now, so that a built-in scene does not wait for them.
    formats = (import_module(f"{__name__}.{name}") for name in FORMATS)
    table: Table = next(each for each in formats if each.recognises(file)).read(file)
    if (encoding := file.dialect.get("encoding")) not in (None, "utf-8"):
        table.notes.append(f"read as {encoding} (--encoding changes that)")
    return table
