"""An event as files to take away."""
