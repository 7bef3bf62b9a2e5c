"""The player in a matplotlib window."""
