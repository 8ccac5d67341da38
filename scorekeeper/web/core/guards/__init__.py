"""Limits and protections that hold for every request."""
