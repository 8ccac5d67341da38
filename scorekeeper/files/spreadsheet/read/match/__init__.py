"""From the plain form of one match to its hands, under one reading."""
