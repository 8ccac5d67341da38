"""Running an event. These change the ``Event`` they are given; ``advance`` follows each."""
