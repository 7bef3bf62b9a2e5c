"""Find a table's header among its first rows."""

import re
from collections.abc import Sequence

from plaviz.data.formats.file import File
from plaviz.data.formats.shape import Row, Shape, extent, is_marked
from plaviz.data.numbers import parse, spelled
from plaviz.errors import PlavizError


def find_header(
    file: File, shape: Shape, head: dict[int, Row], delimiter: str
) -> tuple[int | None, int]:
    """The line of the names, if there is one, and the line where the data starts, from 0."""
    file.dialect["header"], told = None, file.reading.header
    headers = []
    for n, row in head.items():
        if not is_marked(row) and shape.is_header(row):
            headers.append(n)
        elif shape.is_sound(row) and not shape.is_around(row):
            break
    if headers and told is False:
        return None, headers[-1]
    after = max(headers, default=-1)
    data = (n for n, row in head.items() if n > after and not shape.is_around(row))
    start = next(data, max(head) + 1)
    if headers:  # the fullest, as a title comes before the names and a row of units after them
        fullness = {n: sum(cell != "" for cell in head[n]) for n in headers}
        return max(headers, key=lambda n: (extent(head[n]) == shape.width, fullness[n], n)), start
    above = max((n for n in head if n < start), default=None)
    if above is not None and is_marked(head[above]) and told is not False:
        names = names_in(head[above], delimiter)  # as numpy.savetxt writes them
        if shape.width <= extent(names) <= shape.padded and shape.is_header(names):
            return above, start
    if told is None and start in head:
        _refuse_numbered_header(file, shape, head[start])
    return (start, start + 1) if told and start in head else (None, start)


def names_in(row: Row, delimiter: str) -> list[str]:
    names = [" ".join(spelled(cell).split()) for cell in row]
    if delimiter == " " and is_marked(row) and not names[0].strip("#%/"):
        return names[1:]
    return [re.sub(r"^(#|//)+ *(?!of\b)(?=\S)", "", names[0]), *names[1:]]


def _counts(values: Sequence[float]) -> bool:
    return values in (list(range(len(values))), list(range(1, len(values) + 1)))


def _refuse_numbered_header(file: File, shape: Shape, row: Row) -> None:
    """A first row of 0, 1, 2, ... is how pandas names unnamed columns."""
    values = [parse(cell) for cell in row if cell != ""]
    below = [each for each in shape.body if each is not row and len(each) >= shape.width]
    fractions = any(all(parse(each[i]) % 1 > 0 for each in below[:20]) for i in range(shape.width))
    if _counts(values) and len(values) > 1 and len(below) > 3 and (fractions or len(values) > 4):
        raise PlavizError(
            f"{file}, row 1: {','.join(map(spelled, row)):.40} may be column names; "
            "pass --header if they are, or --no-header if that row is a point"
        )


def fitted(file: File, names: list[str], shape: Shape, line: Row, delimiter: str) -> list[str]:
    """The names, each above its own column, given the header's line as it was written."""
    first = [row[0] for row in shape.body if spelled(row[0]) != names[0]]
    if len(names) == shape.width - 1 and len(set(first)) == len(first):
        # R writes no name above its row names, and quotes the others. pandas prints spaces there.
        values = list(map(parse, first))
        whole = not any(value % 1 > 0 for value in values)
        if not shape.numeric[0] or _counts(values) or (whole and line[0] in ('"', " ")):
            return ["", *names]
        if whole and delimiter != " ":
            problem = "has a name too few, which may be the first or the last; add it"
            raise PlavizError(f"{file}: the header {problem}")
    has_groups = any(re.fullmatch(r"0\d\d", spelled(c)) for row in shape.body for c in row[1:])
    if delimiter == " " and len(names) < shape.width and has_groups:
        raise PlavizError(f"{file} has spaces within numbers, and between them; use tabs between")
    # Split by spaces, a title and names with spaces in them cannot be told apart.
    return [] if delimiter == " " and len(names) != shape.width else names
