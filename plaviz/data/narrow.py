"""Choose features and classes among points that a scene holds or generates."""

import numpy as np

from plaviz.data.dataset import Dataset
from plaviz.data.roles.classes import choose_classes
from plaviz.data.settings import Reading
from plaviz.data.table import Column, Table


def narrowed(data: Dataset, reading: Reading) -> Dataset:
    names = reading.names
    if names and len(names) == data.features:  # then `features` can use them
        data, names = data.renamed(names, None), None
    pairs = enumerate(zip(data.names, data.X.T, strict=True), 1)
    table = Table("the points", [Column(number, name, values) for number, (name, values) in pairs])
    if reading.features:
        chosen = [column.number - 1 for column in table.picked(reading.features)]
        data = data.with_features(chosen)
    if reading.classes:
        cells = np.array(data.classes, object)
        label = Column(data.features + 1, "label", np.full(len(cells), np.nan), cells)
        wanted = choose_classes(table, label, reading)
        if wanted != data.classes:
            data = data.with_classes([data.classes.index(name) for name in wanted])
    return data.renamed(names, None)
