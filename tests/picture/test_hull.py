import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial import ConvexHull

from plaviz.picture.geometry import convex_hull


@given(st.integers(0, 10**6), st.integers(40, 900), st.sampled_from([1e-4, 1, 1e4]))
def test_a_hull_has_scipys_corners(seed, count, stretch):
    pairs = np.random.default_rng(seed).normal(size=(count, 2)) * [stretch, 1]
    points = pairs @ [1, 1j]
    assert set(convex_hull(points)) == set(points[ConvexHull(pairs).vertices])


def test_many_points_on_one_line_leave_its_ends():
    assert convex_hull(np.arange(200) * (1 + 2j)) == [0, 199 + 398j]
