"""“How does your table play?”: questions as data, and the rules that their answers make."""
