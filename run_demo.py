#!/usr/bin/env python3
"""The plaviz command from a checkout. With no arguments, it plays the opening scene."""

import sys
from pathlib import Path

import bootstrap

if __name__ == "__main__":
    python = bootstrap.python_with()
    if python != Path(sys.executable):
        bootstrap.hand_over(python, __file__, *sys.argv[1:])

    from plaviz.launch import launch

    sys.exit(launch(demo_by_default=True))
