"""Files made from a story: one module for each format."""
