"""MATLAB's .mat, up to version 7."""

import io
import math
from typing import Any

import numpy as np

from plaviz import limits
from plaviz.data.formats.container import Arrays, find_table
from plaviz.data.formats.file import File
from plaviz.data.table import Table


def recognises(file: File) -> bool:
    is_version_4 = file.path.suffix.lower() == ".mat" and b"\0\0" in file.content[:4]
    return is_version_4 or file.content.startswith(b"MATLAB 5.0 MAT-file")


def read(file: File) -> Table:
    with file.read_as("MATLAB file"):
        from scipy.io import loadmat, whosmat

        cells = sum(math.prod(shape) for _, shape, _ in whosmat(io.BytesIO(file.content)))
        limits.require(
            8 * cells, limits.UNPACKED_BYTES, f"unpacked bytes in {file}", "use a sample"
        )
        arrays = _arrays(loadmat(io.BytesIO(file.content), simplify_cells=True))
    return find_table(file, arrays)


def _arrays(variables: dict[str, Any]) -> Arrays:
    """A struct's field is named as in MATLAB: data.X."""
    arrays: Arrays = {}
    for name, value in variables.items():
        if isinstance(value, dict):
            arrays |= {f"{name}.{field}": each for field, each in _arrays(value).items()}
        elif hasattr(value, "toarray"):
            value.check_format(full_check=True)  # SciPy crashes on damaged indices
            arrays[name] = value.toarray()
        elif not name.startswith("__"):
            arrays[name] = np.asarray(value)
    return arrays
