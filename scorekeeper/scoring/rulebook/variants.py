"""Ready offers that are another way to play one that the rules already have."""

from scorekeeper.scoring.rulebook.ready import Offer, ready_offers
from scorekeeper.scoring.rules import Rules


def variants(rules: Rules, group: str, offer: Offer) -> dict[str, tuple[str, Offer]]:
    """By ready key, what each is called and what ``offer`` would become.

    "Renege, side is set" is a variant of "Renege". The name and key stay, for recorded hands.
    """
    found = {}
    for ready in ready_offers(rules, group):
        name, _, way = ready.name.partition(", ")
        if way and name.casefold() == offer.name.casefold():
            changed = ready.model_copy(update={"key": offer.key, "name": offer.name})
            found[ready.key] = way.capitalize(), changed
    return found


def additions(rules: Rules, group: str) -> list[Offer]:
    """The ready offers that are not a variant of one in the rules."""
    varied = {key for offer in getattr(rules, group) for key in variants(rules, group, offer)}
    return [offer for offer in ready_offers(rules, group) if offer.key not in varied]
