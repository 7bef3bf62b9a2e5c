"""From a frame to marks, and from marks to any matplotlib renderer."""
