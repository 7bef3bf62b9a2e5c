"""Each format gives the same points, and says what it left out."""

import datetime
import gzip
import io
import json
import pickle
import zipfile
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import scipy.io
import scipy.sparse
from support import library, workbook_writer

X = np.array([[1.5, 20], [2.25, -3], [0, 4.5], [-1, 7], [3.125, 0.5]])
Y = np.array([1, -1, 1, 1, -1])
BOTH = np.c_[X, Y]
ROWS = [[*x, y] for x, y in zip(X.tolist(), Y.tolist(), strict=True)]
FRAME = pd.DataFrame(ROWS, columns=["a", "b", "kind"])
CSV = FRAME.to_csv(index=False, header=False, lineterminator="\n")


def saved(save, *arrays, **named):
    buffer = io.BytesIO()
    save(buffer, *arrays, **named)
    return buffer.getvalue()


def mat(**variables):
    return saved(scipy.io.savemat, variables)


def book(hidden=(), **sheets):
    def make():
        workbook = workbook_writer("openpyxl").Workbook()
        workbook.remove(workbook.active)
        for name, rows in sheets.items():
            sheet = workbook.create_sheet(name)
            sheet.sheet_state = "hidden" if name in hidden else "visible"
            for row in rows:
                sheet.append(row)
        workbook.active = [name not in hidden for name in sheets].index(True)
        return saved(workbook.save)

    return make


def ods():
    workbook_writer("odf")
    return saved(FRAME.to_excel, engine="odf")


def parquet():
    library("pyarrow")
    return FRAME.to_parquet()


def arff(rows, third="kind {-1,1}"):
    attributes = f"@attribute a real\n@Attribute 'b' numeric\n@attribute {third}"
    return f"% ours\n@RELATION r\n{attributes}\n@data\n{rows}"


SAME = {
    "pipes": FRAME.to_csv(index=False, sep="|"),
    "markdown": "## Week 2\n\n" + FRAME.to_markdown(index=False) + "\n\nDue on Friday.\n",
    "markdown with an index": FRAME.to_markdown(),
    "a printed frame": FRAME.set_axis([7, 2, 9, 4, 3]).to_string(),
    "python rows": "".join(f"{row},\n" for row in ROWS),
    "python assignment": f"# week 2\ndata = {ROWS}  # x1, x2, y\n",
    "python pairs": str([(tuple(row[:2]), row[2]) for row in ROWS]),
    "textbook pairs": "".join(f"({a}, {b}) {y:+}\n" for a, b, y in ROWS),
    "X and y": f"import numpy as np\nX = np.{X!r}\ny = np.array({Y.tolist()}, dtype=int)\n",
    "numpy's print": np.array2string(BOTH, max_line_width=18),
    "numpy's repr": repr(BOTH.astype("f4")),
    "numpy's scalars": str([list(row) for row in BOTH]),
    "arff": arff(CSV.replace("\n", " % checked\n% a remark\n", 1)),
    "arff with quoted words": arff(
        CSV.replace(",1\n", ", '是, yes'\n").replace(",-1\n", ",'no way'\n"), "kind string"
    ),
    "json rows": json.dumps([["a", "b", "kind"], *ROWS], indent=2),
    "json arrays": json.dumps({"name": "hw", "data": X.tolist(), "target": Y.tolist()}),
    "json columns": json.dumps(FRAME.to_dict("list")),
    "json of strings": FRAME.astype(str).to_json(orient="records"),
    "json with x and y": json.dumps([{"x": row[:2], "y": row[2]} for row in ROWS]),
    "json within json": json.dumps({"course": "ml", "points": FRAME.to_dict("records")}),
    "json in a fence": f"```json\n{FRAME.to_json()}\n```\n",
    "json lines": FRAME.to_json(orient="records", lines=True),
    **{
        f"pandas' json by {orient}": FRAME.to_json(orient=orient)
        for orient in ("records", "columns", "index", "split", "values")
    },
    "npy": saved(np.save, BOTH),
    "npy with fields": saved(np.save, FRAME.to_records(index=False)),
    "npz": saved(np.savez_compressed, X=X, y=Y, w=np.zeros(2)),
    "npz without names": saved(np.savez, X, np.where(Y > 0, b"yes", b"no")),
    "mat by column": mat(points=X.T, t=Y),
    "mat version 4": saved(scipy.io.savemat, {"data": BOTH}, format="4"),
    "mat struct": mat(train={"X": scipy.sparse.csc_array(X), "y": Y}),
    "xlsx with an offset": book(s=[[], [None, "Ours"], *([None, *r] for r in ROWS), [None, "end"]]),
    "xlsx with a % header": book(s=[["% seen", "b", "kind"], *ROWS]),
    "xlsx with dates": book(s=[[datetime.date(2025, 3, n), *r] for n, r in enumerate(ROWS, 1)]),
    "xlsx with a note beside": book(s=[["a", "b", "y"], [*ROWS[0], None, "check"], *ROWS[1:]]),
    "xlsx with numbers as text": book(s=[["1,5", 20, 1], *ROWS[1:]]),
    "xlsx after a hidden sheet": book(["old"], old=[[1, 0], [2, 1], [3, 1]], new=ROWS),
    "ods": ods,
}


@pytest.mark.parametrize("case", SAME)
def test_a_format_gives_the_same_points(points, case):
    data, _ = points(SAME[case], name="hw.mat" if "version 4" in case else "hw")
    assert (data.X.tolist(), data.y.tolist()) == (X.tolist(), Y.tolist())


@pytest.mark.parametrize(
    ("content", "facts"),
    [
        (SAME["markdown"], ["'## Week 2'", "'Due on Friday.'"]),
        ("a,b,y\n" + CSV + "# 4,4,1\n" + CSV, ["line 7 ('# 4,4,1')"]),
        ("a,b,y\n" + CSV + "a,b,y\n" + CSV, ["10 rows", "line 7 ('a,b,y')"]),
        ("bill length bill depth y\n" + CSV.replace(",", " "), ["line 1 ('bill length"]),
        ('a,y,note\n1,0,"x\n2,1,y"\n3,1,z\n4,0,z\n', ["3 rows", "spans lines 2-3"]),
        ('a,y,note\n1,0,"x\n2,1,y\n3,1,z\n4,0,z\n', ["4 rows"]),
        ("tag,a,y\n#ml,1,0\n#ai,5,1\n# old,2,1\nnews,2,0\n", ["3 rows", "line 4"]),
        ("who,a,y\nAnn,1,0\nBo,5,1\nCy,2,0\nTotal,8,1\n", ["3 rows", "line 5 ('Total,8,1')"]),
        ("#1,5,0\n#2,7,1\n#3,2,1\n", ["3 rows"]),
        (arff(CSV + "?,3,1\n"), ["1 row with empty cells (6)"]),
        (arff(CSV + "%4,4,1\n" + CSV), ["10 rows", "line 12 ('% 4,4,1')"]),
        (SAME["npz"], ["left out w (2)"]),
        (SAME["json within json"], ["left out course"]),
        (SAME["mat by column"], ["each column of points is a point"]),
        (SAME["xlsx with a % header"], ["(% seen, b)"]),
        (SAME["xlsx after a hidden sheet"], ["sheet new"]),
    ],
    ids=lambda each: str(each)[:30] if isinstance(each, list) else "",
)
def test_nothing_vanishes_unreported(points, content, facts):
    _, account = points(content)
    assert all(fact in account for fact in facts), account


@pytest.mark.parametrize(
    ("content", "likely"),
    [
        (mat(good=X[Y > 0], bad=X[Y < 0], start=[1, 0, 1]), "--classes bad,good"),
        (mat(good=X[Y > 0].T, bad=X[Y < 0].T), "--classes bad,good"),
        (
            saved(np.savez, X_train=X, X_test=-X, y_test=-Y, y_train=Y),
            "--features X_train --label y_train",
        ),
        (saved(np.savez, X=X, sick=Y, old=-Y), "--features X --label sick"),
        (book(["old"], cover=[["Hello"]], old=ROWS), "--sheet old"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_flags_name_what_is_inside_a_container(points, question, content, likely):
    assert question(content)[1] == likely
    data, _ = points(content, likely)
    assert sorted(np.c_[data.X, data.y].tolist()) == sorted(ROWS)


def test_a_matrixs_own_columns_can_be_picked(points):
    data, _ = points(SAME["npz"], "--features 2")
    assert (data.names, data.X[:, 0].tolist()) == (("x2",), X[:, 1].tolist())


class Trap:
    def __reduce__(self):
        return Path.touch, (Path("ran"),)


REFUSED = {
    "hw.RData": (gzip.compress(b"RDX3\nX\n"), "an R data file", "write.csv"),
    "hw.csv.gz": (gzip.compress(CSV.encode()), "unpack"),
    "hw.parquet": (parquet, "Parquet", "read_parquet"),
    "hw.mat": (b"MATLAB 7.3 MAT-file" + bytes(600), "-v7"),
    "hw.pkl": (pickle.dumps(Trap()), "pickle", "numpy.savez"),
    "objects.npy": (saved(np.save, np.array([Trap()])), "never unpickled"),
    "objects.npz": (saved(np.savez, X=X, y=np.array([Trap()] * 5)), "never unpickled"),
    "hw.py": ("[[1, 2, 1],\n [__import__('pathlib').Path('ran').touch(), 4, -1]]", "row"),
    "cut.npy": (SAME["npy"][:-9], "not a readable NumPy file"),
    "cut.mat": (SAME["mat by column"][:-9], "not a readable MATLAB file"),
    "cut.json": (SAME["json arrays"][:-9], "not a readable JSON file"),
    "cut.txt": (SAME["python assignment"][:-20], "bracket"),
    "elided.txt": (str(np.ones((900, 3))), "... in place of some rows"),
    "short.npz": (saved(np.savez, X=X, y=Y[:4]), "X (5x2)", "y (4)"),
    "images.npz": (saved(np.savez, X=np.ones((5, 2, 2)), y=Y), "X (5x2x2)"),
    "ragged.json": ('{"X": [[1, 2], [3]], "y": [1, -1]}', "rows of X differ"),
    "long.arff": (arff(CSV.replace("\n", ",7\n")), "3 attributes"),
    "sparse.arff": (arff("{0 1, 2 1}\n"), "sparse", "CSV"),
    "error.xlsx": (book(s=[*ROWS, [1, "#DIV/0!", 1]]), "row 6, column 2", "#DIV/0!"),
    "far.xlsx": (book(s=[*ROWS, *[[]] * 9_000, [None] * 900 + [1]]), "over the limit"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_what_cannot_be_read_is_named_and_never_run(question, name):
    content, *facts = REFUSED[name]
    message, _ = question(content, name=name)
    assert all(fact in message for fact in facts), message
    assert not Path("ran").exists()


def test_a_text_file_is_read_whatever_its_ending(points):
    assert points(CSV, name="train.dta")[0].X.tolist() == X.tolist()


def with_formulas(value):
    """As XlsxWriter saves them: with the value that it is given, or else with 0."""

    def save(buffer):
        with workbook_writer("xlsxwriter").Workbook(buffer) as workbook:
            sheet = workbook.add_worksheet()
            for n, (a, b, y) in enumerate(ROWS):
                sheet.write_row(n, 0, [a, None, y])
                sheet.write_formula(n, 1, f"={b}", None, *[b] * value)

    return saved(save)


def test_formulas_need_stored_values(points, question):
    assert points(with_formulas(value=True))[0].X.tolist() == X.tolist()
    last = book(s=[["a", "b", "owner", "label"], *([*row, "=A2>1"] for row in ROWS)])
    plain = zipfile.ZipFile(io.BytesIO(ods()))
    with zipfile.ZipFile("hw.ods", "w") as archive:
        formula = b'<table:table-cell table:formula="of:=1"/></table:table-row>'
        for name in plain.namelist():
            archive.writestr(name, plain.read(name).replace(b"</table:table-row>", formula))
    for content in (with_formulas(value=False), last, Path("hw.ods").read_bytes()):
        message, _ = question(content)
        assert "no stored values; open the workbook" in message
    assert "(label) has formulas" in points(last, "--features a,b --label owner")[1]


@pytest.mark.parametrize(
    ("case", "flags"),
    [("pipes", "--sheet a"), ("ods", "--encoding gbk"), ("npz", "--header")],
)
def test_a_setting_that_a_format_has_no_use_for_is_refused(question, case, flags):
    assert f"{flags.split()[0]} does not apply to hw.txt" in question(SAME[case], flags)[0]
