"""Bytes to matches and back. Internal."""
