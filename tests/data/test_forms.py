"""A file as people save it gives the same points as the clean one."""

import codecs
import re
from pathlib import Path

import pytest
from support import course_file, run, workbook_writer

from plaviz.data.read import read_file
from plaviz.data.settings import Reading

X = [[1.5, 20], [2.25, -3], [0, 4.5], [-1, 7], [3.5, 0.5], [2, 2], [-2.5, 1], [4, -1], [0.5, 6]]
Y = [1, -1, 1, 1, -1, -1, 1, -1, 1]


def table(header="age,size,kind", row="{a},{b},{y}", labels=("-1", "1"), end="\n", decimal="."):
    def cell(value):
        return f"{value:g}".replace(".", decimal)

    rows = [
        row.format(a=cell(a), b=cell(b), y=labels[y > 0], n=n, m=n + 1)
        for n, ((a, b), y) in enumerate(zip(X, Y, strict=True))
    ]
    return end.join([header] * bool(header) + rows) + end


CLEAN = table()
FORMS = {
    "no header": table(""),
    "tabs": table("age\tsize\tkind", "{a}\t{b}\t{y}"),
    "tabs that align": table("", "{a}\t{b}\t{y}").replace("0\t4.5", "0\t\t4.5"),
    "semicolons and decimal commas": table("age;size;kind", "{a};{b};{y}", decimal=","),
    "the same, no header": table("", "{a};{b};{y}", decimal=","),
    "tabs and decimal commas": table("", "{a}\t{b}\t{y}", decimal=","),
    "spaces and decimal commas": table("", "{a} {b} {y}", decimal=","),
    "quoted decimal commas": table(row='"{a}","{b}",{y}', decimal=","),
    "mixed whitespace": table("", "  {a}   {b}\t{y} "),
    "full-width commas": CLEAN.replace(",", "，"),
    "markdown": table("|age|size|kind|\n|:-:|-|--:|", "| {a} | {b} | {y} |"),
    "comma and tab": table("", "{a},\t{b},\t{y}"),
    "title": "Homework 1\n\n" + CLEAN,
    "padded title": "Homework 1,,\n,,\n" + CLEAN,
    "title with numbers": "Problem set, 3, 2026\n" + CLEAN,
    "title, no header": "Homework 1 data\n" + table(""),
    "title over whitespace": "Data for homework 1\n" + table("", "{a} {b} {y}"),
    "excel's sep line": "sep=;\n" + table("age;size;kind", "{a};{b};{y}"),
    "units row": CLEAN.replace("kind\n", "kind\nyears,cm,\n"),
    "source line": CLEAN + "\nSource: our own survey\n",
    "comments": "# made by hand\n" + CLEAN.replace("\n2,", "\n% a remark, 1, 2\n2,") + "# end",
    "comment after a row": CLEAN.replace("20,1", "20,1  # checked"),
    "commented header": table("# age size kind", "{a} {b} {y}"),
    "a comment as wide as a row": table("# my data", "{a} {b} {y}"),
    "blank rows": "\n\n" + CLEAN.replace("\n", "\n\n,,\n"),
    "trailing empty columns": table("age,size,kind,,", "{a},{b},{y},,"),
    "leading empty column": table(",age,size,kind", ",{a},{b},{y}"),
    "crlf": table(end="\r\n"),
    "cr": table(end="\r"),
    "no final newline": CLEAN.rstrip(),
    "quotes": table('"age","size","kind"', '"{a}","{b}","{y}"'),
    "stray spaces": table(" age , size,kind ", " {a} ,\xa0{b}, {y} "),
    "unicode minus": CLEAN.replace("-", "−"),
    "negatives in brackets": re.sub(r"-([\d.]+)", r"(\1)", CLEAN),
    "trailing minus": re.sub(r"-([\d.]+)", r"\1-", CLEAN),
    "code fence": f"```csv\n{CLEAN}```\n",
    "remarks after the label": table("age,size,kind,Remarks", "{a},{b},{y},checked"),
    "features in one cell": table("", '"{a} {b}","{y}"').replace('"0 ', '"0.0 '),
    "accents composed or not": table(labels=("no", "sí")).replace("20,sí", "20,si\u0301"),
    "pandas index": table(",age,size,kind", "{n},{a},{b},{y}"),
    "index read back by pandas": table("Unnamed: 0,age,size,kind", "{n},{a},{b},{y}"),
    "r row names": table('"age" "size" "kind"', '"{m}" {a} {b} {y}'),
    "Chinese student number": table("学号,age,size,kind", "70{m}3,{a},{b},{y}"),
    "id column": table("StudentID,age,size,kind", "70{m}3,{a},{b},{y}"),
    "numbered rows": table("#,age,size,kind", "{m},{a},{b},{y}"),
    "index, no header": table("", "{m},{a},{b},{y}"),
    "x0 column": table("x0,age,size,kind", "1,{a},{b},{y}"),
    "x0 column, no header": table("", "1.0,{a},{b},{y}"),
    "text column": table("name,age,size,kind", "Ann Lee {m},{a},{b},{y}"),
    "labels 0 and 1": table(labels=("0", "1.0")),
    "labels true and false": table(labels=("FALSE", "TRUE")),
    "labels + and -": table(labels=("-", "+")),
    "labels in numeric order": table(labels=("9", "10")),
    "words in any case": table(labels=("no", "yes")).replace("20,yes", "20,YES"),
    "words, no header": table("", labels=("no", "yes")),
    "label first": table("kind,age,size", "{y},{a},{b}"),
    "label in the middle": table("", "{a},{y},{b}"),
    "r row names in words": table('"age","size","kind"', '"car {m}",{a},{b},{y}'),
    "names that start with #": table("tag,age,size,kind", "#t{n},{a},{b},{y}"),
    "a # within quotes": table("note,age,size,kind", '"ok\n# good",{a},{b},{y}'),
    "libsvm": table("", "{y} 1:{a} 2:{b} ").replace(" 1:0 ", " "),
}
ENCODED = [
    ("utf-8-sig", "年龄"),
    ("utf-16", "年龄"),
    ("utf-16-le", "age"),
    ("gbk", "学生年龄"),
    ("big5", "學生年齡"),
    ("cp1252", "Größe"),
]


def read(content, name="points.txt", **options):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_file(Path(name), Reading(**options))


def assert_clean(data):
    assert (data.X.tolist(), data.y.tolist(), data.rows.tolist()) == (X, Y, list(range(1, 10)))


@pytest.mark.parametrize("form", FORMS)
def test_a_form_reads_as_the_clean_file(form):
    data, _ = read(FORMS[form])
    assert_clean(data)
    assert data.names == (("age", "size") if "size" in FORMS[form] else ("x1", "x2"))


@pytest.mark.parametrize(("encoding", "name"), ENCODED)
def test_an_encoding_is_recognised(encoding, name):
    data, account = read(table(f"{name},size,kind").encode(encoding))
    assert_clean(data)
    assert data.names[0] == name
    assert ("read as" in account) is (encoding != "utf-8-sig")


@pytest.mark.parametrize("name", ["CO₂", "°F", "µg/m³", "Größe", "x₁", "é", "身高", "Δt", "€"])
def test_valid_utf_8_is_read_as_utf_8(name):
    data, account = read(f"{name},b,y\n1,2,0\n4,3,1\n")
    assert data.names[0] == name
    assert "read as" not in account


@pytest.mark.parametrize(
    ("header", "names"),
    [("site,1990,2000,kind", "1990 2000"), (",0,1,label", "0 1"), (",0,1,2", "0 1")],
)
def test_numbers_can_be_names(header, names):
    data, _ = read(table(header, "{n},{a},{b},{y}" if header[0] == "," else "s{n},{a},{b},{y}"))
    assert_clean(data)
    assert data.names == tuple(names.split())


def test_the_encoding_can_be_named():
    assert read(table("Размер,b,c").encode("koi8-r"), encoding="koi8-r")[0].names[0] == "Размер"
    assert_clean(read(codecs.BOM_UTF8 + CLEAN.encode(), encoding="utf-8")[0])


def test_a_workbook_is_read_whatever_its_name():
    book = workbook_writer("openpyxl").Workbook()
    book.active.append(["Read me first"])
    sheet = book.create_sheet("marks")
    for row in (["Week 3"], [], [None, "age", "size", "kind"]):
        sheet.append(row)
    for x, y in zip(X, Y, strict=True):
        sheet.append([None, *x, y > 0])
    book.save("book.xlsx")
    data, account = read(Path("book.xlsx").read_bytes(), "book.dat")
    assert_clean(data)
    assert data.names == ("age", "size")
    assert "sheet marks" in account


@pytest.mark.parametrize(
    ("text", "options", "first"),
    [
        ('"1,200",0.5,a\n"2,300",1.5,b\n', {}, [1200, 0.5]),
        ("1.200;0,5;a\n2.300;1,5;b\n", {}, [1200, 0.5]),
        ("1,200;7;a\n2,300;8;b\n", {}, [1.2, 7]),
        ("1,200\t7\ta\n2,300\t8\tb\n", {"decimal": "point"}, [1200, 7]),
        ("5.125\t13.250\t1\n4.375\t12.875\t0\n", {}, [5.125, 13.25]),
        ("".join(f"{n + 20.125},{n % 2}\n" for n in range(300)), {}, [20.125]),
        ("3.000 3.000 1.000\n1.000 1.000 -1.000\n", {}, [3, 3]),
        ("31;2.750;a\n48;800;b\n", {"decimal": "comma"}, [31, 2750]),
        ("31\t27 500\ta\n48\t8 250\tb\n", {}, [31, 27500]),
        ("pay\ty\n27 500\ta\n8 250\tb\n", {}, [27500]),
        ("27 500\ta\n8 25\tb\n", {}, [27, 500]),
        ("a,b,y\n-1,5,0\n-,3,0\n4,5,1\n", {"missing": "-"}, [-1, 5]),
        ("a,b,y\n-999,5,0\n2,3,0\n4,5,1\n", {"missing": "-999"}, [2, 3]),
        ("day,rain,y\n1,5,a\n2,3,b\n3,4,a\n", {}, [1, 5]),
        ("label,a,b\n0,0,0\n0,0,1\n0,1,0\n1,1,1\n", {}, [0, 0]),
        ("2,3,4\n5,6,0\n7,8,1\n", {"header": True}, [5, 6]),
        ("a,b,y\n1,NA,0\n2,3,0\n4,5,1\n", {"missing": "NA"}, [2, 3]),
    ],
)
def test_doubtful_cells_take_their_meaning_from_the_rest(text, options, first):
    assert read(text, **options)[0].X[0].tolist() == first


MIXED = "id,kind,town,a,b\n1,cat,Ur,1,2\n2,eel,Ur,3,4\n3,dog,Ys,,6\n4,dog,Ys,7,8\n5,cat,Oz,0,1\n"


def test_the_account_names_all_that_was_left_out():
    data, account = read(MIXED, classes="dog,cat")
    assert (data.rows.tolist(), data.y.tolist()) == ([1, 4, 5], [1, -1, 1])
    for fact in ("3 rows, 2 features (a, b)", "+1 is cat", "(id): an id", "(town): text"):
        assert fact in account
    assert "1 row of other classes" in account
    assert "1 row with empty cells (3)" in account


def test_picks_and_rows_are_the_files_own():
    Path("pets.csv").write_text(MIXED)
    found = run("pets.csv", classes="dog,cat", features="5,A", picks=[5, 4])
    assert (found.rows[:2], found.model.data.names) == ([5, 4], ("b", "a"))


def test_test_points_follow_the_training_columns_classes_and_scale():
    Path("train.csv").write_text("a,b,y\n0,10,no\n2,30,yes\n")
    Path("test.csv").write_text("y,b,a\nYes,40,1\n")
    test = run("train.csv", test="test.csv", standardize=True).model.data.test
    assert (test.X.tolist(), test.y.tolist()) == ([[0, 2]], [1])


def test_a_name_on_two_lines_keeps_its_space():
    assert read(table('"age\nin years",size,kind'))[0].names == ("age in years", "size")


def test_a_sparse_test_file_may_lack_the_last_features():
    Path("test").write_text("+1 1:3\n-1 1:4\n")
    assert read(FORMS["libsvm"], test="test")[0].test.X.tolist() == [[3, 0], [4, 0]]


def test_a_test_files_surplus_features_are_reported():
    Path("test").write_text("+1 1:3 3:5\n-1 1:4\n")
    assert "left out column 3 (x3)" in read(FORMS["libsvm"], test="test")[1]


@pytest.mark.parametrize(
    ("name", "flags", "shape"),
    [
        ("clicks.csv", "", (14, 2)),
        ("clip.csv", "", (100, 2)),
        ("geyser.csv", "", (272, 2)),
        ("heart_scale", "", (270, 13)),
        ("iris.data", "--classes Iris-setosa,Iris-versicolor", (100, 4)),
        ("mit_toy_data.tsv", "", (200, 2)),
        ("ntu_hw1_15_train.dat", "", (400, 4)),
        ("ntu_hw1_18_test.dat", "", (500, 4)),
        ("ntu_hw1_18_train.dat", "", (500, 4)),
        ("penguins.csv", "--classes Adelie,Gentoo", (274, 4)),
        ("raschka_hw1_dataset.csv", "--header", (100, 2)),
    ],
)
def test_a_course_file_trains_and_exports(cli, name, flags, shape):
    status, _, account = cli(
        "export", course_file(name), *flags.split(), "-o", "a.gif", "--fps", 1, "--size", "320x180"
    )
    assert status == 0
    assert "{} rows, {} features".format(*shape) in account
    assert len(account.splitlines()) == 1
