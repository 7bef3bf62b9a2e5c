"""Learning: the trainer, its record, and what theory says about it."""
