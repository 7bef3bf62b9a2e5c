"""Where the bias is written apart, the sum's names are several times as wide."""

import pytest
from support import panel_of, story, with_role

from plaviz.picture.marks import Label
from plaviz.picture.shapes import along
from plaviz.story.moment import Beat, Moment

X, Y = [[4, 1], [1, 3], [3, 2], [1, 1.5], [5, 3], [2, 4]], [1, -1, 1, -1, 1, -1]


@pytest.mark.parametrize("notation", ["w-b", "theta"])
def test_the_name_of_w_keeps_off_the_push(notation):
    tale = story(X, Y, notation=notation)
    marks = panel_of(tale, "angle").tile(tale.frame(tale.runs[0], Moment(1, Beat.RESULT))).marks
    (name,), (push,) = with_role(marks, "w name"), with_role(marks, "push")
    assert isinstance(name, Label)
    for edge in zip(push.points, push.points[1:], strict=False):
        assert not name.box.holds(along(*edge, spacing=2)).any()
