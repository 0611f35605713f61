"""What a process holds on to, read now and then during a long run."""

import gc
import sys
import threading
from functools import lru_cache
from typing import Any, NamedTuple

import psutil

_MEMO = type(lru_cache(print))
_HEAP_ALLOWED = 4
"""Megabytes."""


class Reading(NamedTuple):
    megabytes: float
    """Resident."""
    threads: int
    children: int
    handles: int
    """Open files, pipes and sockets."""

    def __str__(self) -> str:
        return (
            f"{self.megabytes:.1f} MB, threads: {self.threads}, "
            f"child processes: {self.children}, handles: {self.handles}"
        )


def read() -> Reading:
    gc.collect()
    process = psutil.Process()
    if sys.platform == "win32":
        handles = process.num_handles()
    else:
        handles = process.num_fds()
    return Reading(
        process.memory_info().rss / 2**20,
        threading.active_count(),
        len(process.children(recursive=True)),
        handles,
    )


def blocks_kept() -> int:
    """Python's blocks of memory that no bounded cache accounts for. It empties those caches.

    They take thousands of games to fill, and would hide a small leak all that while.
    """
    memos: list[Any] = [each for each in gc.get_objects() if type(each) is _MEMO]
    for memo in memos:
        if memo.cache_parameters()["maxsize"] is not None:
            memo.cache_clear()
    del memos
    gc.collect()
    return sys.getallocatedblocks()


def heap_in_use() -> float:
    """Megabytes that `malloc` has given out: pixels, fonts, SQLite, and Python's large objects.

    Resident memory also counts the gaps between them.
    """
    heap = psutil.heap_info()
    return (heap.heap_used + heap.mmap_used) / 2**20


class Growth:
    """Compares the end of a run with a moment at which it had warmed up."""

    def __init__(self) -> None:
        self._blocks, self._reading, self._heap = blocks_kept(), read(), heap_in_use()

    def faults(self, blocks_allowed: int) -> list[str]:
        """Prints the comparison too."""
        before, grown, now = self._reading, blocks_kept() - self._blocks, read()
        print(f"Blocks outside the caches: {self._blocks:,} once warm, then {grown:+,}")
        swollen = heap_in_use() - self._heap
        print(f"The heap in use: {self._heap:.1f} MB once warm, then {swollen:+.1f}")
        excess = {
            "blocks of memory": grown if grown > blocks_allowed else 0,
            "MB of the heap": round(swollen) if swollen > _HEAP_ALLOWED else 0,
            "threads": now.threads - before.threads,
            "child processes": now.children - before.children,
            "handles": now.handles - before.handles,
        }
        return [f"{count:,} more {what}" for what, count in excess.items() if count > 0]
