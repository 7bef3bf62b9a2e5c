"""NumPy's .npy and .npz. Nothing is unpickled."""

import io

import numpy as np

from plaviz.data.formats.container import Arrays, find_table
from plaviz.data.formats.file import File
from plaviz.data.table import Table
from plaviz.errors import PlavizError


def recognises(file: File) -> bool:
    parts = file.archive.namelist() if file.archive else []
    is_npz = bool(parts) and all(part.endswith(".npy") for part in parts)
    return is_npz or file.content.startswith(b"\x93NUMPY")


def read(file: File) -> Table:
    arrays: Arrays = {}
    with file.read_as("NumPy file"):
        try:
            loaded = np.load(io.BytesIO(file.content), allow_pickle=False)
            stored = dict(loaded) if file.archive else {file.path.stem: loaded}
        except ValueError as error:
            if "allow_pickle" not in str(error):
                raise
            raise PlavizError(
                f"{file} holds Python objects, which are never unpickled; save plain arrays, "
                "as with numpy.savez('points', X=X.astype(float), y=y.astype(str))"
            ) from None
        for name, array in stored.items():
            fields = {field: array[field] for field in array.dtype.names or ()} or {name: array}
            arrays |= {n: a.astype(str) if a.dtype.kind == "S" else a for n, a in fields.items()}
    return find_table(file, arrays)
