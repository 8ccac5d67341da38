"""Measurements of speed. ``python -m benchmarks`` runs those that have targets."""
