"""Why a match was won and lost."""
