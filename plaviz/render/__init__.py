"""Marks on matplotlib: as pixels, as vectors, or as artists in an Axes."""
