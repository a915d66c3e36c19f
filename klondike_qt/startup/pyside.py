"""Imports PySide without the work that only its own tools need: a seventh of our whole start."""

import builtins
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

# They write type stubs, and are compiled from source at every start.
_TOOLS = {f"shibokensupport/signature/lib/{name}.py" for name in ("enum_sig", "pyi_generator")}


@contextmanager
def quick_import() -> Iterator[None]:
    plain_import, plain_compile = builtins.__import__, builtins.compile

    def compile_no_tools(source: Any, file: Any, *more: Any, **options: Any) -> Any:
        return plain_compile("" if file in _TOOLS else source, file, *more, **options)

    vars(builtins)["compile"] = compile_no_tools
    try:
        yield
    finally:
        # For `__feature__`, which we do not use, PySide reads the source of every later import.
        vars(builtins).update(compile=plain_compile, __import__=plain_import)
