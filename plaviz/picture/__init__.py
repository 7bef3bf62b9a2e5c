"""A frame as marks. Nothing here knows how marks become pixels."""
