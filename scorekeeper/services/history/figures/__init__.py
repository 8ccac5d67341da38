"""A player's or a partnership's figures beside the club's, and what is behind each."""
