"""The player: its keys, controls and editing, free of any toolkit."""
