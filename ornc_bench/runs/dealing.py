"""Choose which trial each local worker runs next, so that it stays with one split.

A worker keeps the kernel maps of its current split (see `common/reuse.py`), so the other methods'
trials on that split are quicker there. `runner.py` asks the `Dealer` whenever a worker is free.
"""

from collections import deque
from collections.abc import Hashable, Mapping
from threading import Lock


class Dealer:
    """A thread-safe queue of trials that hands out each once, and keeps a worker on one split.

    `splits` maps each trial's key to its split's key, in the order in which the trials should run.
    """

    def __init__(self, splits: Mapping[str, str]) -> None:
        self._waiting: dict[str, deque[str]] = {}
        for trial, split in splits.items():
            self._waiting.setdefault(split, deque()).append(trial)
        self._split_of: dict[Hashable, str] = {}
        self._lock = Lock()

    def next_for(self, worker: Hashable) -> str:
        """Remove the next trial for this worker from the queue, and return its key.

        It comes from the worker's last split while that has any left. Then it comes from the first
        split that no other worker is on, or else from the one with the most trials waiting. At
        least one trial must be left.
        """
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
