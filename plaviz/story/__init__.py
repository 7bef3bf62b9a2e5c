"""A run as a story: beats, the time that each takes, and what is said in them."""
