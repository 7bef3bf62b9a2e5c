"""Where names, places and values agree, a file is read. Where they conflict, it is asked about."""

import pytest


def csv(header, *columns):
    """Columns are written across, as "1 2 3"."""
    rows = zip(*(column.split() for column in columns), strict=True)
    return "\n".join([header] * bool(header) + [",".join(row) for row in rows]) + "\n"


A, B, C = "2.5 7.25 1 4.5 9 3", "8 3 6 1 12 5", ".1 .7 .4 .9 .2 .3"
Y, OTHER, THIRD = "0 1 0 1 1 0", "1 1 0 0 1 0", "0 0 1 0 1 1"
WORDS, SIGNS = "no yes no yes yes no", "-1 1 -1 1 1 -1"
COUNT, SERIAL = "1 2 3 4 5 6", "5520713 5519046 5533871 5501229 5540002 5527754"
EXPECTED = [-1, 1, -1, 1, 1, -1]

AGREED = {
    "label before coordinates": (csv("target,x,y", SIGNS, OTHER, THIRD), "x y"),
    "label amid yes-or-no features": (csv("a,Label,owner", A, Y, OTHER), "a owner"),
    "y first": (csv("y,a,smoker", Y, A, OTHER), "a smoker"),
    "y as a coordinate": (csv("x,y,z", THIRD, OTHER, Y), "x y"),
    "class before numbered features": (csv("class,f1,f2", WORDS, OTHER, THIRD), "f1 f2"),
    "class before a family": (csv("class,a,b,c", Y, OTHER, THIRD, OTHER), "a b c"),
    "a school class and a label": (csv("class,a,label", "A B A B A B", A, Y), "a"),
    "an outcome before three towns": (csv("admitted,a,town", Y, A, "Ur Ys Oz Ur Ys Oz"), "a"),
    "two-valued words before the label": (csv("smoker,a,ill", "n n y y n y", A, Y), "a"),
    "a truth table": (csv("", OTHER, THIRD, Y), "x1 x2"),
    "first after an id": (csv("id,kind,a,b,c,d", SERIAL, WORDS, A, B, C, A), "a b c d"),
    "signs amid measurements": (csv("a,b,s,c,d", A, B, SIGNS, C, A), "a b c d"),
    "the only two values": (csv("a,b,kind,c,d", A, B, WORDS, C, A), "a b c d"),
    "a split after the label": (csv("a,ill,split", A, Y, "test test train train test train"), "a"),
    "a named counter": (csv("Instance,a,b,y", COUNT, A, B, Y), "a b"),
    "a named id": (csv("PID,a,y", SERIAL, A, Y), "a"),
    "codes with letters": (csv("a,booking,y", A, SERIAL.replace("5519046", "B/7"), Y), "a"),
    "an index that restarts": (csv(",a,y", "0 1 2 0 1 0", A, Y), "a"),
    "hours that count": (csv("hours,a,y", COUNT, A, Y), "hours a"),
    "the only feature counts": (csv("lessons,y", COUNT, Y), "lessons"),
    "small numbers that happen to be a run": (
        csv("u1,u2,u3,y", "3 1 6 2 5 4", A, B, Y),
        "u1 u2 u3",
    ),
    "n alone": (csv("n,y", COUNT, Y), "n"),
    "long prices": (csv("price,a,y", SERIAL, A, Y), "price a"),
    "dates": (csv("when,a,y", " ".join(f"0{n}.11.2025" for n in range(1, 7)), A, Y), "a"),
    "codes": (csv("room,a,y", "1A 2B 1B 7C 2A 1A", A, Y), "a"),
    "words, for want of numbers": (csv("No,a,b,party", COUNT, WORDS, "u d d u u d", WORDS), "a b"),
    "minus one as x0": (csv("", "-1 " * 6, A, B, Y), "x1 x2"),
    "minus one last": (csv("a,b,t,y", A, B, "-1 " * 6, Y), "a b"),
    "blank pixels": (csv("p,q,a,y", "-1 " * 6, "-1 " * 6, A, Y), "p q a"),
}
CONFLICTS = {
    "a class and an outcome": (csv("class,a,approved", "A A B B A B", A, Y), "--label approved"),
    "y and a prediction": (csv("a,y,guess", A, Y, OTHER), "--label y"),
    "an outcome and a trait": (csv("died,a,gender", Y, A, OTHER), "--label died"),
    "words first, bits last": (csv("", WORDS, A, OTHER), "--label 1"),
    "signs first, bits last": (csv("", SIGNS, A, OTHER), "--label 1"),
    "a blank last pixel": (csv("", Y, B, "0 " * 6), "--label 1"),
    "two digits and their bits": (csv("", "3 8 3 8 8 3", OTHER, THIRD), "--label 1"),
    "numbered features last": (csv("edible,f1,f2", Y, OTHER, THIRD), "--label edible"),
    "words before a family": (csv("ripe,a,b,c", WORDS, OTHER, THIRD, OTHER), "--label ripe"),
    "buried in measurements": (csv("a,river,b,c,cost", A, Y, B, C, A), "--label river"),
    "one of many columns": (csv("", A, B, Y, *[C] * 6), "--label 3"),
    "a real-valued target": (csv("a,owner,target", A, Y, C), "--label owner"),
    "a real-valued target first": (csv("target,a,owner", C, A, Y), "--label owner"),
    "a name with a space": (csv("was ill,is old,a", Y, OTHER, A), "--label 1"),
    "three species and a sex": (
        csv("species,a,sex", "ant bee ant bee bee ant", A, "m m f f m f") + "cod,4,m\n",
        "--label species --classes ant,bee",
    ),
    "classes that a shell would eat": (
        csv("a,pay", A, "<5K >5K <5K >5K >5K <5K") + "4,other\n",
        '--classes "<5K,>5K"',
    ),
    "a counter of unknown name": (csv("Punkt,a,y", COUNT, A, Y), "--features a"),
    "a count from 101": (csv("", "101 102 103 104 105 106", A, B, Y), "--features 2,3"),
    "a shuffled sample": (csv("sample,a,y", "17 4 31 8 22 5", A, Y), "--features a"),
    "long numbers": (csv("matricule,a,y", SERIAL, A, Y), "--features a"),
    "long numbers, no header": (csv("", SERIAL, WORDS, A, B, C, A), "--features 3-6"),
    "an index of fractions": (csv("index,a,y", C, A, Y), "--features a"),
    "units": (csv("a,mass,y", A, "5kg 6kg 2kg 9kg 4kg 1kg", Y), "--features a"),
    "numbers and many words": (
        csv("a,seat,y", A, "4 aisle 9 rear 7 5", Y) + "1,top,0\n2,low,1\n3,3,0\n4,8,1\n",
        "--features a",
    ),
    "two kinds of gap": (csv("a,b,y", A, B, Y) + "NA,1,0\n2,?,1\n", '--missing "NA,?"'),
    "gaps among two words": (csv("a,y", WORDS, Y) + "?,0\n", '--missing "?"'),
    "a gap for a label": (csv("a,y", A, Y) + "4,NA\n", "--missing NA"),
    "a blank last column": (
        csv("a,old,ill,dose", A, OTHER, Y).replace("0\n", "0,\n").replace("1\n", "1,\n"),
        "--label ill",
    ),
    "a dash beside -1": (csv("a,y", A, SIGNS) + "-,1\n", "--missing -"),
}


@pytest.mark.parametrize("case", AGREED)
def test_where_the_evidence_agrees_no_flag_is_needed(points, case):
    text, names = AGREED[case]
    data, _ = points(text)
    assert (data.names, data.y.tolist()) == (tuple(names.split()), EXPECTED)


@pytest.mark.parametrize("case", CONFLICTS)
def test_a_conflict_gets_the_likely_flag_which_works_as_printed(points, question, case):
    text, likely = CONFLICTS[case]
    assert question(text)[1] == likely
    assert points(text, likely)[0].y[:6].tolist() == EXPECTED


@pytest.mark.parametrize("name", ["", "row"])
def test_an_index_is_no_feature_even_if_there_is_no_other(question, name):
    text = csv(f"{name},town,y", COUNT, "Ur Ys Oz Ur Ys Oz", Y)
    assert "no column of numbers" in question(text)[0]


def test_a_question_lists_the_candidates(question):
    message, _ = question(CONFLICTS["y and a prediction"][0])
    assert all(each in message for each in ("column 2 (y)", "column 3 (guess)", "--label guess"))


def test_naming_the_features_or_the_classes_settles_the_label(points):
    assert points(csv("a,y,guess", A, Y, OTHER), "--features a,guess")[0].y.tolist() == EXPECTED
    assert points(csv("", WORDS, A, OTHER), "--classes no,yes")[0].y.tolist() == EXPECTED


def test_a_column_of_minus_ones_is_explained_and_stays_without_a_bias(points):
    assert "its weight is minus the bias" in points(AGREED["minus one as x0"][0])[1]
    assert points(None, "--no-bias")[0].X[0].tolist() == [-1, 2.5, 8]


def test_two_words_are_a_feature_when_named(points, question):
    text = csv("sex,a,town,y", "M F f m M F", A, "Ur Ys Oz Ur Ys Oz", Y)
    data, account = points(text, "--features sex,a")
    assert data.X[:, 0].tolist() == [1, 0, 0, 1, 1, 0]
    assert "0 is F and 1 is M" in account
    assert "Oz, Ur, Ys" in question(text, "--features town,a")[0]


def test_picked_columns_keep_their_numbers_and_may_be_ranges(points, question):
    text = csv("", A, B, C, A, Y)
    assert points(text, "--features 4,2")[0].names == ("x4", "x2")
    data, _ = points(text, "--features 2-3,1")
    assert (data.names, data.X[0].tolist()) == (("x2", "x3", "x1"), [8, 0.1, 2.5])
    assert "within 1-5" in question(text, "--features 2-9")[0]
    assert "not the label" in question(text, "--features 2-5")[0]


def test_a_name_is_not_taken_for_a_range(points):
    assert points(csv("a,1-2,y", A, B, Y), "--header --features 1-2")[0].X[0].tolist() == [8]


def test_an_empty_column_is_reported_and_an_empty_label_refused(points, question):
    assert "column 2 (b): empty" in points("a,b,y\n1,,0\n3,,1\n2,,1\n")[1]
    assert "(label) is empty" in question("a,owner,label\n1,0,\n3,1,\n2,1,\n")[0]


def test_classes_are_named_by_their_values(points):
    assert points("1.5e+00 -1.000e+00\n2.5e+00 1.000e+00\n")[0].classes == ("-1", "1")
    assert points("1.5,TRUE\n2.5,FALSE\n")[0].classes == ("FALSE", "TRUE")
