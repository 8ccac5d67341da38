"""Measurements of speed. Run one with ``python -m benchmarks.NAME``."""
