"""Ambiguity and damage get one line: where it is, and the flag that settles it."""

from pathlib import Path

import pytest
from support import result

from plaviz import limits

GOOD = "5,6,1\n7,3,0\n2,9,1\n"
CASES = {
    "three classes": (
        "a,y\n1,p\n5,q\n2,p\n7,q\n3,r\n",
        "row 5 (line 6), column 2 (y)",
        "--classes p,q",
    ),
    "one class": ("5,6,1\n7,3,1\n2,9,1\n", "column 3", "one class", "--classes"),
    "numbers as a header": ("2,3,4\n" + GOOD, "row 1, column 3", "--header"),
    "pandas' own header": ("0,1\n.5,0\n.25,1\n.1,0\n.9,1\n", "row 1", "--header", "--no-header"),
    "half a header": ("name,2019,y\n" + GOOD, "row 1", "--header"),
    "word": (GOOD + "4,oops,0\n", "row 4, column 2", "'oops'", "--missing"),
    "word in the first row": ("4,oops,0\n" + GOOD, "row 1, column 2", "'oops'"),
    "words in the first row": ("x,oops,no\n5,6,yes\n7,3,no\n1,1,yes\n", "row 1, column 1"),
    "spreadsheet error": (GOOD + "#DIV/0!,1,0\n", "row 4, column 1"),
    "nan": ("a,b,y\n" + GOOD + "NaN,1,0\n", "row 4 (line 5), column 1 (a)", "finite"),
    "infinity": (GOOD + "1,-inf,0\n", "row 4, column 2", "finite"),
    "beyond floats": (GOOD + "1,1e999,0\n", "row 4, column 2", "finite"),
    "overflow": (GOOD + "1,1e200,0\n", "row 4, column x2", "overflow", "--standardize"),
    "short row": (GOOD + "1,0\n" + GOOD, "row 4", "2 cells where the others have 3"),
    "short first row": ("1,0\n" + GOOD, "row 1", "2 cells"),
    "short last row": (GOOD + "8", "row 4", "1 cell "),
    "long row": (GOOD + "1,2,3,0\n", "row 4, column 4", "4 cells"),
    "unclosed quote": (GOOD + '"1,2,0\n' + GOOD, "row 4"),
    "units": ("a,b,y\n5 kg,1,0\n6 kg,2,1\n", "row 1 (line 2), column 1 (a)", "--features"),
    "comma of two minds": ("1,200\t7\ta\n2,300\t8\tb\n", "row 1, column 1", "--decimal"),
    "point of two minds": ("7;2.750;a\n8;3.125;b\n", "row 1, column 2", "comma for 2750"),
    "grouped below plain": ("7\t850\ta\n8\t3.125\tb\n", "row 2, column 2", "--decimal"),
    "round thousands": ("31\t27.000\ta\n48\t8.500\tb\n", "row 1, column 2", "--decimal"),
    "grouped by commas": ("31;850;a\n48;3,125;b\n", "row 2, column 2", "point for 3125"),
    "long and grouped": ("31,850,a\n48,3.125,b\n" * 200, "row 2, column 2", "--decimal"),
    "a point far down": ("5;700;0\n7;300;1\n" * 500 + "6;1.250;1\n", "row 1001", "--decimal"),
    "spaces of two minds": ("a b y\n5 32 000 1\n7 45 500 0\n", "spaces within numbers"),
    "a name too few": ("a,b\n" + GOOD, "a name too few"),
    "a shifted row": (GOOD.replace("\n", ",\n") + "1,5,2,0\n", "row 4, column 4"),
    "two possible labels": ("0,1,.5\n1,1,.7\n1,0,.2\n", "column 1 or column 2", "--label"),
    "no label": ("1.5,2.5\n3.5,.5\n2.2,7.1\n", "column 2", "--label"),
    "index or feature": ("1,0,0,0\n2,0,1,0\n3,1,0,0\n4,1,1,1\n", "column 1", "--features 2,3"),
    "no features": ("name,y\nann,1\nbob,0\n", "no column of numbers"),
    "empty": ("", "empty"),
    "only comments": ("# nothing\n\n", "empty"),
    "only a header": ("a,b,y\n", "no rows"),
    "prose": ("Dear class\nsee you\n", "not a table"),
    "binary": ("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01", "not"),
    "broken workbook": ("PK\x03\x04 and nothing more", "workbook"),
    "broken libsvm": ("1 1:2\n-1 1:3 2:1\n1 1:4 oops\n", "row 3", "'oops'"),
}


@pytest.mark.parametrize("case", CASES)
def test_the_message_says_where_and_what_to_do(refusal, case):
    text, *facts = CASES[case]
    Path("hw.csv").write_bytes(text.encode("latin-1"))
    message = refusal("train", "hw.csv")
    assert all(fact in message for fact in ["hw.csv", *facts]), message


@pytest.mark.parametrize(
    ("flags", "fact"),
    [
        ("--label z", "a, b, y"),
        ("--features a,y", "not the label"),
        ("--classes 0,2", "0, 1"),
        ("--encoding klingon", "utf-8"),
        ("--test absent.csv", "absent.csv"),
        ("--test narrow.csv", "no column b"),
        ("--test other.csv", "'7' is not a class"),
        ("--log hw.csv", "read from it"),
    ],
)
def test_a_data_flag_that_does_not_fit(refusal, flags, fact):
    for name, text in {
        "hw": "a,b,y\n" + GOOD,
        "narrow": "a,y\n1,0\n2,1\n",
        "other": GOOD + "1,1,7",
    }.items():
        Path(f"{name}.csv").write_text(text)
    assert fact in refusal("train", "hw.csv", *flags.split())


def test_a_folder(refusal):
    assert "folder" in refusal("train", ".")


def test_standardizing_does_rescue_huge_values():
    Path("hw.csv").write_text("1e300,1\n-1e300,0\n")
    assert result("hw.csv", standardize=True)["w"] == [0, 2]


@pytest.mark.parametrize(
    ("text", "fact"),
    [
        ("1,0\n" * (limits.CELLS // 2 + 1), "cells"),
        ("1 1:1\n-1 999999999999:1\n", "features"),
        (("2," * 1001 + "1\n") + ("3," * 1001 + "0\n"), "features"),
        ("[" + "[1,0]," * (limits.CELLS // 2 + 1) + "]", "cells"),
    ],
    ids=["cells", "sparse features", "features", "a list"],
)
def test_a_file_past_a_limit(refusal, text, fact):
    Path("big").write_text(text)
    assert f"{fact} is over the limit" in refusal("train", "big")
