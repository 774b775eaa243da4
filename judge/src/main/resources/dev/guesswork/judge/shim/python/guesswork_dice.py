"""Makes every draw a function of the seed, and steers the first few to one end of their range."""

from __future__ import annotations

import os

from guesswork_imports import on_import

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

# Later draws are free, so that a loop that draws until it likes the result comes to an end.
_STEERED_DRAWS = 16
_HAIR = 1e-9

_seed = 0
_entropy = 0
_is_highest = False
_draws_left = 0


def hold(seed: int, steer: str) -> None:
    global _seed, _entropy, _is_highest, _draws_left
    _seed = _entropy = seed
    _is_highest = steer == "highest"
    _draws_left = 0 if steer == "free" else _STEERED_DRAWS
    # SystemRandom, secrets, uuid and numpy all start from this.
    vars(os)["urandom"] = _urandom
    on_import("random", _patch_random)
    if _draws_left:
        on_import("numpy.random", _steer_numpy)


def _urandom(size: int) -> bytes:
    return bytes(_next_byte() for _ in range(size))


def _next_byte() -> int:
    """The top byte of SplitMix64."""
    global _entropy
    mixed = _entropy = (_entropy + 0x9E3779B97F4A7C15) % 2**64
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    return (mixed ^ mixed >> 27) * 0x94D049BB133111EB % 2**64 >> 56


def _patch_random(random: Any) -> None:
    real_seed = random.Random.seed

    def seed(self: Any, a: Any = None, version: int = 2) -> None:
        real_seed(self, _urandom(8) if a is None else a, version)

    random.Random.seed = seed
    random._urandom = _urandom
    if _draws_left:
        for generator in random.Random, random.SystemRandom:
            generator._randbelow = _steered(generator._randbelow, _end_below)
            generator.random = _steered(generator.random, _end_of_unit)
        random.Random.shuffle = _steered(random.Random.shuffle, _end_of_shuffle)
    # The module's functions are methods of one hidden generator, and were bound before they were replaced.
    for name in "seed", "random", "shuffle":
        setattr(random, name, getattr(random._inst, name))
    random.seed(str(_seed))


def _steer_numpy(random: Any) -> None:
    real = random.randint

    def randint(low: Any, high: Any = None, size: Any = None, *args: Any, **options: Any) -> Any:
        drawn = real(low, high, size, *args, **options)
        if not isinstance(drawn, int) or not _take_draw():
            return drawn
        start, stop = (0, low) if high is None else (low, high)
        return int(stop) - 1 if _is_highest else int(start)

    random.randint = randint


def _steered(real: Callable[..., Any], end: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *args, **options: (end if _take_draw() else real)(*args, **options)


def _take_draw() -> bool:
    global _draws_left
    _draws_left -= 1
    return _draws_left >= 0


def _end_below(_: object, count: int) -> int:
    return count - 1 if _is_highest else 0


def _end_of_unit(_: object) -> float:
    return 1 - _HAIR if _is_highest else _HAIR


def _end_of_shuffle(_: object, x: Any, random: object = None) -> None:
    # Items are assigned either way, so that a range or a tuple fails as it does in a real shuffle.
    items = [x[index] for index in range(len(x))]
    for index, item in enumerate(items[::-1] if _is_highest else items):
        x[index] = item
