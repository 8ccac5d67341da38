"""The club page, and joining a club."""

from scorekeeper.web.clubs.api import NewClub
