"""Imports, archives, and moving one club into another."""
