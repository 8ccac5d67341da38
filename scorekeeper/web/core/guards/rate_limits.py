"""Counting what one address does. A whole table shares an address, so play is never counted."""

import ipaddress
import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from flask import Flask, current_app, request
from limits import RateLimitItem, RateLimitItemPerHour, RateLimitItemPerMinute
from limits.errors import ConfigurationError
from limits.storage import MemoryStorage, storage_from_string
from limits.strategies import FixedWindowRateLimiter, RateLimiter
from werkzeug.exceptions import TooManyRequests

from scorekeeper.scoring.words import plural
from scorekeeper.settings import SettingError

STORE_TIMEOUT_SECONDS = 0.25
STORE_REST_SECONDS = 30

Answer = TypeVar("Answer")


@dataclass(frozen=True, slots=True)
class Allowance:
    name: str
    most: RateLimitItem
    complaint: str

    def require(self) -> None:
        """Refuse an address that has used it all, counting nothing."""
        if not _counts().ask(lambda store: store.test(self.most, *self._key())):
            raise self._refusal()

    def spend(self, cost: int = 1) -> None:
        """Count, and refuse an address that has gone over."""
        if not _counts().ask(lambda store: store.hit(self.most, *self._key(), cost=cost)):
            raise self._refusal()

    def _key(self) -> tuple[str, ...]:
        return "scorekeeper", self.name, _network(request.remote_addr or "")

    def _refusal(self) -> TooManyRequests:
        window = _counts().ask(lambda store: store.get_window_stats(self.most, *self._key()))
        seconds = min(max(math.ceil(window.reset_time - time.time()), 1), self.most.get_expiry())
        wait = plural(math.ceil(seconds / 60), "minute")
        return TooManyRequests(f"{self.complaint} Try again in {wait}.", retry_after=seconds)


WRONG_INVITES = Allowance(
    "invites", RateLimitItemPerMinute(20), "Too many wrong codes were tried from this network."
)
NEW_CLUBS = Allowance(
    "clubs", RateLimitItemPerHour(600), "Too many clubs were started from this network."
)
UPLOADED_MEGABYTES = Allowance(
    "uploads", RateLimitItemPerHour(1000), "Too much was imported from this network."
)


class _Counts:
    """The host's store, or this process's memory while that store does not answer."""

    def __init__(self, url: str) -> None:
        is_redis = url.startswith(("redis", "valkey"))
        timeouts = ("socket_timeout", "socket_connect_timeout") if is_redis else ()
        try:
            storage = storage_from_string(url, **dict.fromkeys(timeouts, STORE_TIMEOUT_SECONDS))
            self.shared = FixedWindowRateLimiter(storage)
        except (ConfigurationError, ValueError, AssertionError):
            # The library's message would repeat the address, password and all.
            raise SettingError(
                "SCOREKEEPER_RATE_LIMIT_URL must be an address such as redis://127.0.0.1:6379, "
                "and Redis needs the extra scorekeeper[host]."
            ) from None
        self.spare = FixedWindowRateLimiter(MemoryStorage())
        self.resting_until = 0.0

    def ask(self, question: Callable[[RateLimiter], Answer]) -> Answer:
        if time.monotonic() >= self.resting_until:
            try:
                return question(self.shared)
            except Exception as error:  # each kind of store has errors of its own
                self.resting_until = time.monotonic() + STORE_REST_SECONDS
                current_app.logger.warning(
                    "The rate limit store failed (%s), so this process counts alone for %d s.",
                    type(error).__name__,
                    STORE_REST_SECONDS,
                )
        return question(self.spare)


def init_app(app: Flask) -> None:
    app.extensions["rate_limits"] = _Counts(app.extensions["settings"].rate_limit_url)


def _counts() -> _Counts:
    counts: _Counts = current_app.extensions["rate_limits"]
    return counts


def _network(written: str) -> str:
    """One IPv6 household can choose among a whole /64."""
    # Some proxies add the caller's port, which is new for every connection.
    if written.startswith("["):
        written = written[1:].partition("]")[0]
    elif written.count(":") == 1:
        written = written.partition(":")[0]
    try:
        address = ipaddress.ip_address(written)
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv4Address):
        return str(address)
    return str(address.ipv4_mapped or ipaddress.IPv6Address(int(address) >> 64 << 64))
