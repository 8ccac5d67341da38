"""Each layout is a function from a grid to tables in the plain form, or to none."""
