"""Imports, exports, and moving one club into another."""
