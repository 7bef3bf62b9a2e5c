"""One description of a demo (its data, training and look), and its file format."""
