"""Downloading an event’s results and calendar."""
