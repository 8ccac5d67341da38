"""Scorekeeper: a scoresheet for Spades played with real cards.

Public for programs: the names in ``scorekeeper.scoring.__all__``, ``scorekeeper.app.create_app``,
the command line and the HTTP API. Every other module is internal.
"""
