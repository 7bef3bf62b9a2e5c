#!/usr/bin/env python3
"""Run the tests, installing what they need first. Arguments go to pytest."""

import os
import sys

import bootstrap

TEST_EXTRAS = ("test", "pptx", "qt")

if __name__ == "__main__":
    os.chdir(bootstrap.ROOT)
    bootstrap.hand_over(bootstrap.python_with(*TEST_EXTRAS), "-m", "pytest", *sys.argv[1:])
