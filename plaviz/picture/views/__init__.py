"""Ways to look at the points, one in each file."""

from plaviz.learn.run import Run
from plaviz.picture.views.number_line import NumberLineView
from plaviz.picture.views.plane import PlaneView
from plaviz.picture.views.projection import ProjectionView
from plaviz.picture.views.regions import RegionsInPlane, RegionsOnLine
from plaviz.picture.views.space import SpaceView
from plaviz.picture.views.view import View

VIEWS: tuple[type[View], ...] = (
    ProjectionView,
    RegionsOnLine,
    RegionsInPlane,
    NumberLineView,
    PlaneView,
    SpaceView,
)


def view_for(run: Run) -> type[View]:
    return next(view for view in VIEWS if view.suits(run))
