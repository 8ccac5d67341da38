"""Each side's chance to win, estimated by playing the match out many times."""
