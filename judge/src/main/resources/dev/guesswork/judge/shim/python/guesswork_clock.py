"""Starts the program's clocks at a time that the seed decides, since a clock is many a program's seed."""

from __future__ import annotations

import gc
import sys
import time

import guesswork_threads
from guesswork_imports import on_import

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

_SECOND = 10**9
_TICK = 10**6
# Not a round number, so that a seed made from any digits of the clock changes.
_TIME_TO_TYPE = 1_003_141_593
# These compute timeouts for waits that really happen.
_NEED_REAL_TIME = {"asyncio", "concurrent", "multiprocessing", "queue", "socket", "subprocess", "threading"}

_real_now = time.monotonic_ns
_real_start: int | None = None
_now = 0
_is_virtual = False


def hold(seed: int, is_virtual: bool) -> None:
    global _now, _is_virtual
    _now = (1_000_000_000 + seed) * _SECOND + ((seed + 1) * 0x9E3779B97F4A7C15 >> 32) % _SECOND
    _is_virtual = is_virtual
    clocks = vars(time)
    for name in "time", "monotonic", "perf_counter":
        clocks[name] = _clock(clocks[name], _seconds)
        clocks[name + "_ns"] = _clock(clocks[name + "_ns"], _read)
    for name in "localtime", "gmtime", "ctime":
        clocks[name] = _now_by_default(clocks[name], 0, _seconds)
    clocks["asctime"] = _now_by_default(time.asctime, 0, time.localtime)
    clocks["strftime"] = _now_by_default(time.strftime, 1, time.localtime)
    on_import("datetime", _patch_datetime)


def advance(seconds: float) -> None:
    global _now
    _now += round(seconds * _SECOND)


def let_player_type() -> None:
    global _now
    if _is_virtual:
        _now += _TIME_TO_TYPE


def _read() -> int:
    global _now, _real_start
    if _is_virtual and (guesswork_threads.has_read() or guesswork_threads.is_opening()):
        _now += _TICK
        return _now - _TICK
    # A timer's thread gets real speed too. If its readings moved the clock, it would use up a minute in a moment.
    real = _real_now()
    if _real_start is None:
        _real_start = real
    return _now + real - _real_start


def _seconds() -> float:
    return _read() / _SECOND


def _clock(real: Callable[[], float], held: Callable[[], float]) -> Callable[..., float]:
    # As an attribute of a class, a function is passed its instance, which the built-in clock was not.
    def clock(*_: object) -> float:
        caller = sys._getframe(1).f_globals.get("__name__", "")
        return real() if caller.partition(".")[0] in _NEED_REAL_TIME else held()

    return clock


def _now_by_default(real: Callable[..., Any], position: int, now: Callable[[], Any]) -> Callable[..., Any]:
    return lambda *args: real(*args, now()) if len(args) == position else real(*args)


def _patch_datetime(module: Any) -> None:
    def now(cls: Any, tz: Any = None) -> Any:
        return cls.fromtimestamp(_seconds(), tz)

    def utcnow(cls: Any) -> Any:
        return now(cls, module.timezone.utc).replace(tzinfo=None)

    # The class refuses new attributes, and a subclass would show in repr and isinstance. So we write to the dictionary
    # behind its read-only view.
    gc.get_referents(vars(module.datetime))[0].update(now=classmethod(now), utcnow=classmethod(utcnow))
