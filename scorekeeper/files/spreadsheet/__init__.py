"""Scoresheets as people keep them, and as Scorekeeper writes them. Internal."""
