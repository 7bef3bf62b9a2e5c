"""The page: marks as numbers for its painter, and the player that it can run."""
