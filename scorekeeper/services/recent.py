"""Working something out once in a process, however many ask for it."""

import threading
from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Generic, TypeVar

Value = TypeVar("Value")


class Recent(Generic[Value]):
    """The last few values. Whoever asks for one that is being made waits for it."""

    def __init__(self, size: int) -> None:
        self._cell = lru_cache(size)(lambda _key: (threading.Lock(), list[Value]()))

    def get(self, key: Hashable, make: Callable[[], Value]) -> Value:
        lock, made = self._cell(key)
        with lock:
            if not made:
                made.append(make())
            return made[0]
