"""Skips the pauses that a game makes for effect, and keeps those of its timers."""

from __future__ import annotations

import time

import guesswork_clock
import guesswork_threads
from guesswork_imports import on_import

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_LONGEST_OPENING = 5
_TIME_TO_START_READING = 0.02

_real_sleep = time.sleep


def skip() -> None:
    vars(time)["sleep"] = _sleep
    on_import("asyncio", _patch_asyncio)


def _shorten(seconds: Any) -> Any:
    """Returns what is left of a pause. What is no length of time is left whole, for Python to refuse."""
    if not isinstance(seconds, (int, float)) or not 0 < seconds < float("inf"):
        return seconds
    if not guesswork_threads.has_read() and not guesswork_threads.is_alone():
        if seconds > _LONGEST_OPENING or not guesswork_threads.is_opening():
            return seconds
        # This is a greeting, unless the game is about to start in another thread.
        waited = min(seconds, _TIME_TO_START_READING)
        _real_sleep(waited)
        if not guesswork_threads.is_opening():
            return seconds - waited
    guesswork_clock.advance(seconds)
    return 0


def _sleep(seconds: Any) -> None:
    left = _shorten(seconds)
    if left != 0 or seconds == 0:
        _real_sleep(left)


def _patch_asyncio(asyncio: Any) -> None:
    real_sleep = asyncio.sleep

    async def sleep(delay: Any, *args: Any, **options: Any) -> Any:
        # Of several tasks, any may be the timer.
        return await real_sleep(_shorten(delay) if len(asyncio.all_tasks()) == 1 else delay, *args, **options)

    asyncio.sleep = sleep
