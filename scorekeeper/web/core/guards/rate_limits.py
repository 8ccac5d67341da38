"""Counting what an address or a browser does. A hall shares an address, so play is not counted."""

import ipaddress
import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from flask import Flask, current_app, request, session
from limits import RateLimitItem, RateLimitItemPerHour, RateLimitItemPerMinute
from limits.errors import ConfigurationError
from limits.storage import MemoryStorage, storage_from_string
from limits.strategies import FixedWindowRateLimiter, RateLimiter
from werkzeug.exceptions import TooManyRequests

from scorekeeper.scoring.words import plural
from scorekeeper.services import codes
from scorekeeper.settings import SettingError

STORE_TIMEOUT_SECONDS = 0.25
STORE_RETRY_SECONDS = 30

Result = TypeVar("Result")


def _address() -> str:
    return _network(request.remote_addr or "")


def _browser() -> str:
    """A browser can drop its cookie, so such a limit needs another on the address above it."""
    return str(session.setdefault("browser", codes.new_id()))


@dataclass(frozen=True, slots=True)
class RateLimit:
    name: str
    rate: RateLimitItem
    message: str
    counted: Callable[[], str] = _address

    def check(self) -> None:
        """Refuse one that has used it all, counting nothing."""
        if not _store().run(lambda limiter: limiter.test(self.rate, *self._key())):
            raise self._refusal()

    def spend(self, cost: int = 1) -> None:
        """Count, and refuse one that has gone over."""
        if not _store().run(lambda limiter: limiter.hit(self.rate, *self._key(), cost=cost)):
            raise self._refusal()

    def _key(self) -> tuple[str, ...]:
        return "scorekeeper", self.name, self.counted()

    def _refusal(self) -> TooManyRequests:
        window = _store().run(lambda limiter: limiter.get_window_stats(self.rate, *self._key()))
        seconds = min(max(math.ceil(window.reset_time - time.time()), 1), self.rate.get_expiry())
        wait = plural(math.ceil(seconds / 60), "minute")
        return TooManyRequests(f"{self.message} Try again in {wait}.", retry_after=seconds)


_SCAN_INSTEAD = "Scanning the club’s QR code still works, but typing must wait."
WRONG_CODES_IN_BROWSER = RateLimit(
    "browser-codes",
    RateLimitItemPerMinute(20),
    f"Too many wrong codes were tried on this device. {_SCAN_INSTEAD}",
    _browser,
)
# More than two browsers can spend, or than a full hall mistypes.
WRONG_CODES_AT_ADDRESS = RateLimit(
    "address-codes",
    RateLimitItemPerHour(3000),
    f"Too many wrong codes were tried from this network. {_SCAN_INSTEAD}",
)
NEW_CLUBS = RateLimit(
    "clubs", RateLimitItemPerHour(600), "Too many clubs were started from this network."
)
UPLOADED_MEGABYTES = RateLimit(
    "uploads", RateLimitItemPerHour(1000), "Too much was imported from this network."
)


class _StoreWithFallback:
    """The host's store, or this process's memory while that store does not answer.

    Flask-Limiter's fallback fails, or does not count, requests that meet the outage together.
    """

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
        self.fallback = FixedWindowRateLimiter(MemoryStorage())
        self.retry_at = 0.0

    def run(self, operation: Callable[[RateLimiter], Result]) -> Result:
        if time.monotonic() >= self.retry_at:
            try:
                return operation(self.shared)
            except Exception as error:  # each kind of store has errors of its own
                self.retry_at = time.monotonic() + STORE_RETRY_SECONDS
                current_app.logger.warning(
                    "The rate limit store failed (%s), so this process counts alone for %d s.",
                    type(error).__name__,
                    STORE_RETRY_SECONDS,
                )
        return operation(self.fallback)


def init_app(app: Flask) -> None:
    app.extensions["rate_limits"] = _StoreWithFallback(app.extensions["settings"].rate_limit_url)


def _store() -> _StoreWithFallback:
    store: _StoreWithFallback = current_app.extensions["rate_limits"]
    return store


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
