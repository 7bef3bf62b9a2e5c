"""One right trace, in the forms that students type."""

import json
from pathlib import Path

import pytest
from support import workbook_writer

# The textbook scene at η = 0.5, bias first.
TRACE = [
    (0.5, 1.5, 1.5), (0, 1, 1), (-0.5, 0.5, 0.5), (-1, 0, 0),
    (-0.5, 1.5, 1.5), (-1, 1, 1), (-1.5, 0.5, 0.5),
]  # fmt: skip


def table(head, line):
    rows = (line.format(n=n, b=b, p=p, q=q, t=-b + 0) for n, (b, p, q) in enumerate(TRACE, 1))
    return "\n".join(filter(None, [head, *rows])) + "\n"


PLAIN = table("", "{b},{p},{q}")
FORMS = {
    "no header": PLAIN,
    "from the start": "0,0,0\n" + PLAIN,
    "numbered": table("", "{n},{b},{p},{q}"),
    "named, in any order": table("step,w2,w1,b", "{n},{q},{p},{b}"),
    "a threshold": table("w1,w2,threshold", "{p},{q},{t}"),
    "beside the working": table("t,x1,x2,y,w0,w1,w2", "{n},7,8,1,{b},{p},{q}"),
    "a vector in a cell": table("update,new w", '{n},"({b}, {p}, {q})"'),
    "ends with no number": table("t,w", '{n},"({b}, {p}, {q})"')
    .replace("\n1,", "\n,")
    .replace("\n7,", "\nlast,"),
    "a vector with no quotes": table("update,w", "{n},({b}, {p}, {q})"),
    "a vector and a bias": table("w\tb", "[{p} {q}]\t{b}"),
    "aligned with spaces": table("Ann Lee\nstep  x      new w", "{n}     (3, 3)  ({b}, {p}, {q})"),
    "single spaces": table("step w", "{n} ({b}, {p}, {q})"),
    "a bracketed name": table("step,new (w0, w1, w2),row", "{n},({b}, {p}, {q}),1"),
    "a tight pair and a bias": table("step,w,b", '{n},"({p},{q})",{b}'),
    "every visit": table("row,w", '{n},"({b}, {p}, {q})"\n2,no change'),
    "decimal commas": table("w0;w1;w2", "{b};{p};{q}").replace(".", ","),
    "fractions": PLAIN.replace("1.5", "3/2").replace("0.5", "1/2"),
    "from a word processor": "\ufeff" + PLAIN.replace("-", "−").replace("\n", "\r\n"),
    "a Python list": str([list(w) for w in TRACE]),
    "Markdown": table("| w₀ | w₁ | w₂ |\n|---|---|---|", "| {b} | {p} | {q} |"),
}


def check(cli, path, *flags):
    return cli("check", "textbook", path, "--eta", 0.5, *flags)[:2]


@pytest.mark.parametrize("form", FORMS)
def test_each_form_is_read_alike(cli, form):
    Path("trace.txt").write_bytes(FORMS[form].encode())
    assert check(cli, "trace.txt") == (0, "All 7 steps are right.\n")


def test_a_pair_of_whole_numbers_is_no_negative_decimal(cli):
    Path("trace.csv").write_text('step,w,b\n1,"(3,3)",1\n2,"(2,2)",0\n')
    assert json.loads(cli("check", "textbook", "trace.csv", "--json")[1])["slip"] == "early"


def test_a_workbook(cli):
    book = workbook_writer("openpyxl").Workbook()
    for row in [("Homework 1",), (), ("b", "w1", "w2"), *TRACE]:
        book.active.append(row)
    book.save("trace.xlsx")
    assert check(cli, "trace.xlsx")[0] == 0


def test_nameless_columns_are_in_the_notations_order(cli):
    Path("trace.csv").write_text(table("", "{p},{q},{b}"))
    assert check(cli, "trace.csv", "--notation", "w-b")[0] == 0
    status, out = check(cli, "trace.csv")
    assert (status, "another notation" in out) == (1, True)


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ("w0,w1,w2\n1,3,3\n0,two,2\n", ["line 3", "'two'"]),
        ("w0,w1,w2\n1,3,3\n0,,2\n", ["line 3", "empty"]),
        ("5,1,3,3,9\n2,0,2,2,8\n", ["3 numbers", "has 5"]),
        ('step,w\n1,"(1, 3, 3)"\n2,"(2, 2)"\n', ["line 3", "2 numbers"]),
        ("step w\n1 (1, 3, 3)\n2 (0, 2, 2\n", ["line 3", "brackets"]),
        ("", ["empty"]),
    ],
)
def test_what_cannot_be_read_is_refused_and_not_marked_wrong(refusal, text, facts):
    Path("trace.csv").write_text(text)
    message = refusal("check", "textbook", "trace.csv")
    assert all(fact in message for fact in facts), message
