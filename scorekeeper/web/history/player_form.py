"""Renaming a player, and merging two."""

from collections.abc import Iterable

from wtforms import SelectChoice, SelectField

from scorekeeper.services.history.players import PlayerInfo
from scorekeeper.web.core.forms import LineField, PageForm


class PlayerForm(PageForm):
    """The service judges the name, so that there is one rule for it."""

    name = LineField("Name")
    into = SelectField("Is the same person as", validate_choice=False)

    def __init__(self, player: PlayerInfo, players: Iterable[PlayerInfo]) -> None:
        super().__init__(name=player.name)
        if not self.name.raw_data:
            self.name.data = player.name
        self.others = {str(other.id): other for other in players if other != player}
        choices = (SelectChoice(key, other.name) for key, other in self.others.items())
        self.into.choices = [SelectChoice("", "Choose a player"), *choices]

    @property
    def other(self) -> PlayerInfo | None:
        return self.others.get(self.into.data)
