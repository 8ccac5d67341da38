"""What the names typed into a preview's seats mean for the names on the sheet."""

from collections.abc import Sequence
from dataclasses import dataclass

from scorekeeper.files.found import Found
from scorekeeper.scoring.names import is_unnamed, name_key


@dataclass(frozen=True, slots=True)
class TypedNames:
    """Each is in seat order, as it was on the page. The sheet may have been read anew since."""

    typed: Sequence[str]
    on_sheet: Sequence[str]
    shown: Sequence[str]  # what the fields held before, which may be earlier renamings

    def fits(self, found: Found) -> bool:
        return len(self.typed) == len(self.on_sheet) == len(found.match.players)

    def seating_answer(self, found: Found) -> dict[str, str]:
        """For the reader, if players were moved whose entries must go with them."""
        if not (found.seating and self.fits(found)):
            return {}
        moved = self._who_is_meant()
        if moved == list(self.on_sheet) or sorted(moved) != sorted(found.seating.names):
            return {}
        return {found.seating.key: found.seating.answer(moved)}

    def names_for(self, found: Found, spelt: Sequence[str]) -> list[str]:
        """In this reading's seat order. ``spelt`` serves for those who were not renamed."""
        own = found.match.players
        if not self.fits(found):
            return list(spelt)
        if not found.seating and tuple(self.on_sheet) == own:
            return list(self.typed)
        meant = self._who_is_meant() if found.seating else self.on_sheet
        renamed = dict(zip(meant, self.typed, strict=True))
        return [renamed.get(name, usual) for name, usual in zip(own, spelt, strict=True)]

    def _who_is_meant(self) -> list[str]:
        """The sheet's player for each typed name. A new name renames whoever is left over."""
        seats = range(len(self.typed))
        sources: dict[int, int] = {}

        def claim(seat: int, candidates: Sequence[int]) -> None:
            free = [each for each in candidates if each not in sources.values()]
            if free and seat not in sources:
                sources[seat] = seat if seat in free else free[0]

        for known in (self.shown, self.on_sheet):
            keys = {
                seat: name_key(name)
                for seat, name, own in zip(seats, known, self.on_sheet, strict=False)
                if not (is_unnamed(name) or is_unnamed(own))
            }
            called = [[at for at in keys if keys[at] == name_key(name)] for name in self.typed]
            # Those who have not moved come first, in case a name was typed twice.
            for seat in sorted(seats, key=lambda seat: seat not in called[seat]):
                claim(seat, called[seat])
        for seat in seats:
            claim(seat, [seat])
        for seat in seats:
            claim(seat, seats)
        return [self.on_sheet[sources[seat]] for seat in seats]
