"""A club's TV link: the page behind it, and what members do with it."""
