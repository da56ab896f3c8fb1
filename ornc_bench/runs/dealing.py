"""Deal trials to workers so that each stays with one split, whose kernel maps it then reuses."""

from collections import deque
from collections.abc import Hashable, Mapping
from threading import Lock


class Dealer:
    """Hands out each trial once. `splits` names the split of each trial, in the order wanted."""

    def __init__(self, splits: Mapping[str, str]) -> None:
        self._waiting: dict[str, deque[str]] = {}
        for trial, split in splits.items():
            self._waiting.setdefault(split, deque()).append(trial)
        self._split_of: dict[Hashable, str] = {}
        self._lock = Lock()

    def next_for(self, worker: Hashable) -> str:
        """Take a trial of the worker's last split, or else of one that no other worker is on."""
        with self._lock:
            if (split := self._split_of.get(worker, "")) not in self._waiting:
                taken = set(self._split_of.values())
                free = (each for each in self._waiting if each not in taken)
                split = next(free, "") or max(self._waiting, key=lambda s: len(self._waiting[s]))
                self._split_of[worker] = split
            trial = self._waiting[split].popleft()
            if not self._waiting[split]:
                del self._waiting[split]
            return trial
