"""Patches a library when the program imports it, so that no program pays for a library that it does not use."""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False  # Importing typing would take longer than a game.
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec
    from typing import Any, Callable

_patches: dict[str, Callable[[Any], None]] = {}


def on_import(name: str, patch: Callable[[Any], None]) -> None:
    if name in sys.modules:
        patch(sys.modules[name])
    else:
        _patches[name] = patch
        if _FINDER not in sys.meta_path:
            sys.meta_path.insert(0, _FINDER)


class _Finder:
    def find_spec(self, name: str, path: Any, target: Any = None) -> ModuleSpec | None:
        patch = _patches.pop(name, None)
        if patch is None:
            return None
        specs = (finder.find_spec(name, path, target) for finder in sys.meta_path)
        spec = next(filter(None, specs), None)
        # A student's own random.py is left as it is. A submodule, such as numpy.random, is nobody's homework.
        if spec and ("." in name or _is_standard(name, spec)):
            _patch_after_loading(spec.loader, patch)
        return spec


_FINDER = _Finder()


def _is_standard(name: str, spec: ModuleSpec) -> bool:
    return (spec.origin or "").startswith(os.path.join(os.path.dirname(os.__file__), name))


def _patch_after_loading(loader: Any, patch: Callable[[Any], None]) -> None:
    def exec_module(module: Any) -> None:
        del loader.exec_module
        loader.exec_module(module)
        patch(module)

    loader.exec_module = exec_module
