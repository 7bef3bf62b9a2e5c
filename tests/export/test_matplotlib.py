"""A Figure, an Axes and an animation that a user can go on with."""

import io
import re

import matplotlib
import numpy as np
import pandas as pd
import pytest
from hypothesis import assume, given, settings
from matplotlib import pyplot
from matplotlib.animation import FuncAnimation
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.patches import PathPatch
from PIL import Image
from pytest import approx
from support import AND, ROOT, SQUARE, difference, library, pixels, problems

import plaviz
from plaviz.picture.theme import THEMES
from plaviz.scene.catalog import built_in
from plaviz.story.moment import Beat, Moment


@pytest.fixture(autouse=True)
def without_windows():
    pyplot.switch_backend("agg")
    yield
    pyplot.close("all")


def rendered(figure, **options):
    figure.savefig(png := io.BytesIO(), **options)
    return np.asarray(Image.open(png).convert("RGB"))


def with_gid(ax, role):
    return [artist for artist in ax.get_children() if artist.get_gid() == role]


def test_a_figure_is_the_exported_still():
    demo = plaviz.animate("intro")
    figure = demo.figure(step=3, beat="add", size=(640, 360))
    assert isinstance(figure, Figure)
    assert np.array_equal(rendered(figure), pixels(demo.story, Moment(3, Beat.ADD)))


@pytest.mark.parametrize("inches", [None, (6, 9)])
@pytest.mark.parametrize("options", [{}, {"bbox_inches": "tight"}, {"dpi": 150}])
def test_a_plot_over_a_figure_lands_on_the_data(inches, options):
    figure = plaviz.animate("intro").figure(step=0)
    if inches:
        figure.set_size_inches(*inches)
    before = rendered(figure, **options)
    figure.axes[0].plot(5, -3, "o", color="lime", markersize=2)
    covered = before[(rendered(figure, **options) == (0, 255, 0)).all(axis=2)]
    blue = 255 * np.array(to_rgba(THEMES["light"]["positive"])[:3])
    assert len(covered)
    assert difference(covered, blue).max() < 2


@settings(max_examples=25)
@given(problems(features=(2, 2), max_updates=4))
def test_an_axes_holds_the_points_and_the_line_in_data_coordinates(problem):
    X, y, options = problem
    demo, ax = plaviz.animate(X, y, **options), Figure().subplots()
    assert demo.draw(ax) is ax
    drawn = np.vstack([each.get_offsets() for each in with_gid(ax, "points")])
    np.testing.assert_allclose(drawn, X[np.argsort(y, kind="stable")], atol=1e-9)
    w = np.array([0] * (not options["bias"]) + demo.result()["w"])
    assume(with_gid(ax, "w"))
    ends = with_gid(ax, "line")[0].get_xydata()
    assert ends @ w[1:] + w[0] == approx(0, abs=1e-9 * np.abs(ends).max() * np.abs(w).max())


@pytest.mark.parametrize("name", ["intro", "clicks"])
def test_w_stays_perpendicular_when_the_figure_changes_shape(name):
    figure = Figure(layout="constrained")
    ax = plaviz.animate(name).draw(figure.subplots(), step=3)
    figure.set_size_inches(11, 2.5)
    figure.draw_without_rendering()
    along = np.diff(ax.transData.transform(with_gid(ax, "line")[0].get_xydata()), axis=0)[0]
    arrow = ax.transData.transform(with_gid(ax, "w")[0].get_path().vertices)
    across = arrow[0] - arrow[len(arrow) // 2]
    assert along @ across / np.hypot(*along) / np.hypot(*across) == approx(0, abs=1e-6)


def test_three_updates_in_a_grid_stay_true_when_zoomed_out():
    demo, (figure, axes) = plaviz.animate("intro"), pyplot.subplots(1, 3, sharex=True, sharey=True)
    for step, ax in enumerate(axes, 1):
        demo.draw(ax, step=step)
    assert [ax.get_title().split(",  ")[0].split("\n")[0] for ax in axes] == [
        "w = (2, −5)",
        "w = (4, −2)",
        "w = (3, 0)",
    ]
    axes[2].set(xlim=(-90, 90), ylim=(-90, 90))
    image = rendered(figure)
    right, left = (axes[2].transData.transform((x, 60)).astype(int) for x in (70, -70))
    assert [image[-row, column].min() < 250 for column, row in (right, left)] == [True, False]


@pytest.mark.parametrize("features", [1, 2])
@pytest.mark.parametrize("options", [{"kernel": "rbf", "gamma": 0.5}, {"kernel": "poly"}])
def test_a_curved_region_stays_true_when_zoomed_out(options, features):
    X, y = np.array([[-1, 0], [0, 0.2], [1, 0], [0.1, 1]])[:, :features], np.array([1, -1, 1, -1])
    demo = plaviz.animate(X, y, **options)
    ax, result = demo.draw(Figure().subplots()), demo.result()
    ax.set(xlim=(-9, 9), ylim=(-9, 9))
    image = rendered(ax.figure).astype(int)
    places = np.random.default_rng(0).uniform(-8.5, 8.5, (300, 2))
    places = places[np.abs(places).min(axis=1) > 2]  # clear of the points and the axes
    raw = places[:, :features]
    grams = {"rbf": np.exp(-0.5 * ((raw[:, None] - X) ** 2).sum(2)), "poly": (raw @ X.T + 1) ** 2}
    is_positive = grams[options["kernel"]] @ (result["alpha"] * y) + result["b"] > 0
    columns, rows = ax.transData.transform(places).astype(int).T
    red, _, blue = image[-rows, columns].T
    is_clear = blue > 200  # of the black boundary
    assert is_positive[is_clear].any()
    assert np.array_equal((blue > red)[is_clear], is_positive[is_clear])


def test_each_class_name_stays_by_its_arrow_when_zoomed_out():
    ax = plaviz.animate("three-classes").draw(Figure().subplots())

    def places():
        ax.figure.draw_without_rendering()
        backings = [each for each in with_gid(ax, "w name") if isinstance(each, PathPatch)]
        centres = [each.get_window_extent().get_points().mean(axis=0) for each in backings]
        return ax.transData.inverted().transform(centres)

    before = places()
    ax.set(xlim=(-4, 4), ylim=(-4, 4))
    assert len(before) == 3
    assert places() == approx(before, abs=0.01)


@pytest.mark.parametrize(
    ("name", "options"),
    [(name, {"compare": "none"}) for name in built_in()]
    + [("random", {"dimension": n}) for n in (1, 6)],
)
def test_every_scene_draws_in_pyplots_current_axes(name, options):
    demo = plaviz.animate(name, max_updates=5, **options)
    ax = demo.draw(step=min(demo.story.updates, 2))
    assert ax is pyplot.gca()
    assert sum(len(each.get_offsets()) for each in with_gid(ax, "points")) == len(
        demo.story.scene.data
    )
    assert rendered(ax.figure).std() > 0


def test_users_names_stay_text_in_the_axes_and_its_legend():
    X = pd.DataFrame(SQUARE, columns=[r"$\nonsense$", "b"])
    ax = plaviz.animate(X, AND, class_names=["_no", r"$\yes$"]).draw(Figure().subplots())
    names = [text.get_text().strip() for text in ax.legend().get_texts()]
    assert names == ["w·x > 0", "_no (−1)", r"\$\yes\$ (+1)"]
    assert ax.get_xlabel() == r"$\nonsense$"
    assert rendered(ax.figure).std() > 0  # as mathematics, they would raise


def test_compared_runs_take_an_axes_each():
    demo = plaviz.animate("order-matters")
    axes = demo.draw(Figure().subplots(1, 3))
    assert len({ax.get_title() for ax in axes}) == 3
    with pytest.raises(plaviz.PlavizError, match="1 for 3 runs"):
        demo.draw(Figure().subplots())


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda demo: demo.draw(Figure()), "must be a matplotlib Axes"),
        (lambda demo: demo.draw(Figure().add_subplot(projection="polar")), "linear scales"),
        (lambda demo: demo.draw(Figure().add_subplot(xscale="log")), "linear scales"),
        (lambda demo: demo.figure(step=9), "use 0 to 4"),
        (lambda demo: demo.figure(step=1, beat="sum"), "mistake, angle"),
        (lambda demo: demo.figure(fps=9), "size, transparent"),
        (lambda demo: demo.animation(beat="add"), "fps, updates"),
    ],
)
def test_a_bad_request_says_why_and_leaves_no_figure(call, message):
    with pytest.raises(plaviz.PlavizError, match=message):
        call(plaviz.animate("intro"))
    assert not pyplot.get_fignums()


def test_an_animation_saves_the_clips_frames_at_its_rate():
    demo = plaviz.animate("intro", pace=1)
    animation = demo.animation(size=(320, 180), fps=7)
    assert isinstance(animation, FuncAnimation)
    page, moments = animation.to_jshtml(), demo.story.schedule.frames(7)
    assert len(re.findall("data:image/png", page)) == len(moments)
    animation.save("a.gif", writer="pillow")
    with Image.open("a.gif") as gif:
        gif.seek(gif.n_frames - 1)
        last = pixels(demo.story, moments[-1], (320, 180))
        assert difference(gif.convert("RGB"), last).mean() < 2


def test_a_page_keeps_every_frame_unless_the_user_sets_a_limit(monkeypatch):
    animation = plaviz.animate("or", pace=0.1).animation(size=(160, 90), fps=3)
    frames = len(list(animation.new_frame_seq()))
    monkeypatch.setitem(matplotlib.rcParams, "animation.embed_limit", 0.02)
    assert animation.to_jshtml().count("data:image/png") < frames
    monkeypatch.setitem(matplotlib.rcParamsDefault, "animation.embed_limit", 0.02)
    animation = plaviz.animate("or", pace=0.1).animation(size=(160, 90), fps=3)
    assert animation.to_jshtml().count("data:image/png") == frames


def test_a_notebook_shows_each_figure_once(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    monkeypatch.delenv("MPLBACKEND", raising=False)
    v4 = library("nbformat").v4
    cells = {
        "import plaviz; demo = plaviz.animate(); figure = demo.figure()": 1,
        "demo.figure()": 1,
        "page = demo.animation(step=0, fps=1).to_jshtml(); assert 'image/png' in page": 0,
    }
    notebook = v4.new_notebook(cells=[v4.new_code_cell(code) for code in cells])
    library("nbclient").NotebookClient(notebook, timeout=300).execute()
    assert [len(cell.outputs) for cell in notebook.cells] == list(cells.values())
