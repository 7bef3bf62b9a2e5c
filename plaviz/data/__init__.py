"""The labelled dataset: read from a file, taken from Python, or generated."""
