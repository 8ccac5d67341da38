"""Hands sorted by the size of a bid, the state of the score and the turn to bid.

Each split is two counts, kept side by side in one list: those that went well, and all of them.
"""

from collections.abc import Sequence

LARGEST_BID = 13  # larger ones count with it
OWN_BIDS = tuple(f"own_bid_{size}" for size in range(LARGEST_BID + 1))
SIDE_BIDS = tuple(f"side_bid_{size}" for size in range(LARGEST_BID + 1))
SCORES = ("ahead", "level", "behind")
SEATS = ("seat_1", "seat_2", "seat_3", "seat_4", "seat_5", "seat_last")
TURNS = ("turn_1", "turn_2", "turn_last")  # a side's, where there are partners
SITUATIONS = (*SCORES, *SEATS, *TURNS)
# A situation's own key counts bids made, and this ending counts hands won.
WON = "_won"

# What is stored follows this order, so a change to it needs a new DERIVATION.
KEYS = (*OWN_BIDS, *SIDE_BIDS, *SITUATIONS, *(key + WON for key in SITUATIONS))
PLACES = {key: 2 * place for place, key in enumerate(KEYS)}
WIDTH = 2 * len(KEYS)
# A count is stored as one printable character, so that a database can join many rows in one step.
_DIGITS = bytes(range(ord("0"), ord("~") + 1))
_MOST = len(_DIGITS) - 1
_WRITE = bytes.maketrans(bytes(range(_MOST + 1)), _DIGITS)
_READ = bytes.maketrans(_DIGITS, bytes(range(_MOST + 1)))


def no_splits() -> list[int]:
    return [0] * WIDTH


def note(splits: list[int], key: str, went_well: bool) -> None:
    place = PLACES[key]
    splits[place] += went_well
    splits[place + 1] += 1


def of_size(keys: Sequence[str], bid: int) -> str:
    return keys[min(bid, LARGEST_BID)]


def of_lead(lead: int) -> str:
    return "ahead" if lead > 0 else "behind" if lead < 0 else "level"


def of_turn(keys: Sequence[str], bidder: int, dealer: int, bidders: int) -> str:
    """Bidding starts at the dealer's left, so the dealer, or the dealer's side, is last."""
    turn = (bidder - dealer - 1) % bidders
    return keys[-1 if turn == bidders - 1 else turn]


def pack(splits: Sequence[int]) -> str:
    """What a character cannot hold spills into further rows of ``WIDTH`` characters."""
    if max(splits) <= _MOST:
        return bytes(splits).translate(_WRITE).decode()
    spills = range(0, max(splits), _MOST)
    return "".join(pack([min(max(count - at, 0), _MOST) for count in splits]) for at in spills)


def unpack(packed: str) -> list[int]:
    """The sums of any number of packed splits, laid end to end."""
    return [_column(packed, place) for place in range(WIDTH)]


def unpack_one(packed: str, key: str) -> tuple[int, int]:
    return _column(packed, PLACES[key]), _column(packed, PLACES[key] + 1)


def _column(packed: str, place: int) -> int:
    return sum(packed[place::WIDTH].encode().translate(_READ, b"0"))
