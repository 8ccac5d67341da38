"""Clubs, and the devices in them."""
