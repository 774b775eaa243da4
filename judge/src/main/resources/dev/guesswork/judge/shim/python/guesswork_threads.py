"""Tells the thread that plays the game from those that only keep its time."""

from __future__ import annotations

import _thread
import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mmap import mmap

_main: int | None = _thread.get_ident()
_readers: set[int] = set()
# One byte, set once any thread has begun to read. A fork moves it to memory that both processes see.
_has_begun: bytearray | mmap = bytearray(1)


def begin_reading() -> None:
    _readers.add(_thread.get_ident())
    _has_begun[0] = 1


def has_read() -> bool:
    return _thread.get_ident() in _readers


def is_opening() -> bool:
    """Whether this is the main thread and nobody has read yet, so that it may turn out the game or the timer."""
    return _thread.get_ident() == _main and not _has_begun[0]


def is_alone() -> bool:
    """Whether this is the program's only thread, in its only process."""
    return _thread.get_ident() == _main and _thread._count() == 0 and not _has_children()


def _has_children() -> bool:
    if not hasattr(os, "waitid"):
        return not isinstance(_has_begun, bytearray)
    try:
        os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
    except ChildProcessError:
        return False
    return True


def watch_forks() -> None:
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(before=_share, after_in_child=_forget)


def _share() -> None:
    global _has_begun
    if isinstance(_has_begun, bytearray):
        from mmap import mmap

        shared = mmap(-1, 1)
        shared[0] = _has_begun[0]
        _has_begun = shared


def _forget() -> None:
    global _main
    _main = None
    _readers.clear()
