"""Find the table among named arrays, as .mat, .npz and JSON files hold them."""

from itertools import combinations

import numpy as np

from plaviz import limits
from plaviz.data.formats.cells import Cells, tidied, typed
from plaviz.data.formats.file import File
from plaviz.data.formats.shape import commonest
from plaviz.data.table import MOST_CLASSES, Table
from plaviz.data.vocabulary import HINT, label_rank
from plaviz.errors import PlavizError, as_flag, listed

Arrays = dict[str, Cells]


def find_table(file: File, everything: Arrays) -> Table:
    reading, table = file.reading, Table(str(file), [])
    arrays = {
        name: each.ravel() if each.size == max(each.shape) else each
        for name, each in everything.items()
        if each.size and each.ndim in (1, 2) and each.dtype.kind in "biufUO"
    }
    if reading.classes and set(reading.classes) <= set(arrays):
        used, label = list(reading.classes), "class"
        arrays = _stacked(file, everything, used)
        features = ["points"]
    else:
        features, label = _choose(file, arrays, everything)
        used = [*features, label]
    count = len(arrays[label or features[0]])
    limits.require_table(count, sum(arrays[name].size for name in features) // count + 1)

    named, owners = list[tuple[str, Cells]](), list[str]()
    for name in filter(None, [*features, label]):
        array = arrays[name]
        if count not in array.shape or (name == label and array.ndim > 1):
            raise PlavizError(
                f"{file}: {_described(everything, [name, *used])} do not match; "
                "there must be one label for each point"
            )
        if len(array) != count or array.shape == (count, count):
            table.notes.append(
                f"each {'row' if len(array) == count else 'column'} of {name} is a point"
            )
        columns = (array.T if len(array) == count else array).reshape(-1, count)
        named += [(name if array.ndim == 1 else "", tidied(each)) for each in columns]
        owners += [name] * len(columns)
    for column in typed(file, table, named).columns:
        column.array = owners[column.number - 1]
    if label:
        table.label, table.as_given = table.columns[-1], any(arrays[n].ndim > 1 for n in features)
    if unused := [name for name in everything if name not in used]:
        table.notes.append(f"left out {_described(everything, unused)}")
    return table


def _described(arrays: Arrays, names: list[str]) -> str:
    shapes = {name: arrays[name].shape for name in names if name in arrays}
    return listed([f"{n} ({'x'.join(map(str, s))})" if s else n for n, s in shapes.items()], 10)


def _choose(file: File, arrays: Arrays, everything: Arrays) -> tuple[list[str], str]:
    """The arrays of features, and that of the labels if they stand apart from those."""
    reading = file.reading
    matrices = [name for name, each in arrays.items() if each.ndim == 2]
    vectors = [name for name in arrays if name not in matrices]
    label = reading.label if reading.label in arrays else ""
    wanted = [name for name in reading.features or () if name in arrays and name != label]
    are_columns = len(vectors) > 1 or list(everything) == vectors != []
    if are_columns and not set(wanted) & set(matrices) and (wanted or not matrices):
        length = commonest(len(arrays[name]) for name in wanted or vectors)
        return [n for n in vectors if len(arrays[n]) == length or label_rank(n) > HINT], ""

    def labels_for(matrix: str) -> list[str]:
        if label or (reading.label or "").isdecimal():
            return [label] if label else []
        shape = arrays[matrix].shape
        named = [name for name in vectors if label_rank(name)]
        fitting = [name for name in vectors if len(arrays[name]) == max(shape)]
        few = [n for n in fitting if 2 <= len(set(arrays[n].tolist())) <= MOST_CLASSES]
        return [name for name in named if len(arrays[name]) in shape] or few or named

    matrices = [name for name in wanted if name in matrices] or matrices
    if matrices and (wanted or len(matrices) == 1) and len(labels_for(matrices[0])) <= 1:
        return wanted or matrices, "".join(labels_for(matrices[0]))
    pairs = [(m, v) for m in matrices for v in labels_for(m) if len(arrays[v]) in arrays[m].shape]
    pairs = [(m, v) for m, v in pairs if m[1:] == v[1:]] or pairs  # X_train goes with y_train
    answers = [f"{as_flag('features', [m])} {as_flag('label', [v])}" for m, v in pairs]
    if not any(label_rank(vector) for _, vector in pairs):
        alike = [
            (a, b)
            for a, b in combinations(sorted(matrices), 2)
            if set(arrays[a].shape) & set(arrays[b].shape)
        ]
        answers[:0] = [as_flag("classes", pair) for pair in alike]
    advice = " or ".join(answers[:4]) or "--features and --label, naming a matrix and a vector"
    held = _described(everything, list(everything)) or "no arrays"
    raise PlavizError(f"{file} holds {held}; to say which are the points, pass {advice}")


def _stacked(file: File, arrays: Arrays, classes: list[str]) -> Arrays:
    """One array of points for each class, as one array of points and one of labels."""
    groups = [arrays[name].reshape(len(arrays[name]), -1) for name in classes]
    heights, widths = ({group.shape[axis] for group in groups} for axis in (0, 1))
    if len(heights) == 1 and (len(widths) > 1 or min(heights) < min(widths)):
        groups, widths = [group.T for group in groups], heights
    if len(widths) > 1:
        raise PlavizError(f"{file}: {_described(arrays, classes)} must have the same features")
    labels = np.repeat(np.array(classes, object), list(map(len, groups)))
    return {"points": np.vstack(groups), "class": labels}
