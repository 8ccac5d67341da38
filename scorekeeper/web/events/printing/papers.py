"""What there is to print for an event."""

from scorekeeper.pairing.facts import Event

PAPERS = {
    "cards": "Table cards",
    "slips": "Score slips",
    "bracket": "Bracket",
    "fixtures": "Fixtures",
    "standings": "Standings",
}


def papers_for(event: Event) -> dict[str, str]:
    formats = {stage.format for stage in event.stages}
    is_dated = any(any(stage.dates) for stage in event.stages)
    has = {
        "bracket": "knockout" in formats,
        "fixtures": is_dated or not formats.isdisjoint({"round_robin", "mixer"}),
    }
    return {key: title for key, title in PAPERS.items() if has.get(key, True)}
