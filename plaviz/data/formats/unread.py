"""Formats that are not read. Each is named, with how to convert it."""

from typing import NoReturn

from plaviz.data.formats.file import File
from plaviz.errors import PlavizError

IN_PANDAS = "in Python, run pandas.read_{}(FILE).to_csv('points.csv', index=False)"
IN_R = "in R, load it and run write.csv(NAME, 'points.csv', row.names = FALSE)"
IF_TRUSTED = "loading it can run code, so only if you trust it, load it and use numpy.savez"
# What it is, its endings, its first bytes, and the way out. An ending tells R's data from gzip.
KINDS = (
    ("an R data file", ".rdata .rda .rds", (b"RDX2", b"RDX3"), IN_R),
    ("a pickle", ".pkl .pickle .joblib", (b"\x80", b"(dp0", b"(lp0"), IF_TRUSTED),
    ("a PyTorch file", ".pt .pth", (), IF_TRUSTED),
    ("a MATLAB 7.3 file", "", (b"MATLAB 7.3",), "in MATLAB, save it again with -v7"),
    ("an HDF5 file", ".h5 .hdf5", (b"\x89HDF",), "read its arrays with h5py and use numpy.savez"),
    ("a Parquet file", ".parquet", (b"PAR1\x15",), IN_PANDAS.format("parquet")),
    ("a Feather file", ".feather .arrow", (b"ARROW1\0",), IN_PANDAS.format("feather")),
    ("an SPSS file", ".sav", (b"$FL2@",), IN_PANDAS.format("spss")),
    ("a Stata file", ".dta", (b"<stata_dta>",), IN_PANDAS.format("stata")),
    ("a SAS file", ".sas7bdat .xpt", (), IN_PANDAS.format("sas")),
    ("a database", ".sqlite .db", (b"SQLite format",), "export its table as CSV"),
    ("a Numbers file", ".numbers", (), "in Numbers, export it as CSV or Excel"),
    ("a document", ".pdf .docx .pptx", (b"%PDF-",), "paste its table into a text file"),
    ("a web page", "", (b"<!DOCTYPE", b"<html", b"<table"), "paste its table into a text file"),
    ("a compressed file", ".7z .rar .bz2 .xz", (b"\x1f\x8b", b"PK\x03\x04"), "unpack it first"),
)


def recognises(file: File) -> bool:
    return bool(_problem(file))


def read(file: File) -> NoReturn:
    raise PlavizError(f"{file} is {_problem(file)}")


def _problem(file: File) -> str:
    # A name alone proves nothing: a course's train.dta is often plain text.
    ending = file.path.suffix.lower() if b"\0" in file.content[:1_000] else ""
    for what, endings, openings, advice in KINDS:
        if ending in endings.split() or file.content.startswith(openings):
            return f"{what}, and plaviz does not read those; {advice}"
    return ""
