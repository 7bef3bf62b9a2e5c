"""Which column is what, from names, places and values. Where those conflict, it asks."""
