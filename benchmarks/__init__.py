"""Timings of every feature. They report, and assert nothing: python -m benchmarks."""
