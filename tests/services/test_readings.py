import random

from scorekeeper.files.match_file import write_match
from scorekeeper.scoring import PRESETS, parse_match
from scorekeeper.services.transfer.readings import FileReader
from tests.support.random_matches import random_match


def test_a_kept_reading_gives_back_the_whole_match(tmp_path):
    for seed in range(30):
        match, kept_at = parse_match(random_match(random.Random(seed))), tmp_path / str(seed)
        FileReader(None).read("a", write_match(match), PRESETS["family"], kept_at)
        [kept] = FileReader(None).read("a", b"", PRESETS["family"], kept_at).matches
        assert kept.outline.match.model_copy(update={"hands": kept.hands}) == match
