"""Runs solution.py as a judge would.

(no arguments)                              checks its syntax, and prints this interpreter's path
DEPTH                                       runs it as a program, with this recursion limit
DEPTH ANSWERS CLASS METHOD bool|other       calls the method on each line of standard input
"""

from __future__ import annotations

import os
import sys
from collections.abc import Callable

SOURCE = "solution.py"
# The later ones win, so that pow is the built-in and not math's.
IMPLIED_MODULES = (
    "typing string re datetime collections heapq bisect copy math random statistics itertools functools operator "
    "io sys json builtins"
)
SHOWN_FRAMES = 4
# These stop a recursion through a cache at a few hundred levels a thread, whatever the recursion limit.
VERSIONS_WITH_A_FIXED_DEPTH = ((3, 12), (3, 13))
LEVELS_PER_THREAD = 100
THREAD_STACK_BYTES = 8 << 20


def run(names: dict[str, object] | None) -> None:
    """With no names, only compiles."""
    with open(SOURCE, "rb") as file:
        code = compile(file.read(), SOURCE, "exec", dont_inherit=True)
    if names is not None:
        exec(code, names)


def new_module(name: str) -> dict[str, object]:
    """Dataclasses and pickle look a class's module up by its name."""
    module = sys.modules[name] = type(sys)(name)
    module.__file__ = os.path.abspath(SOURCE)
    return vars(module)


def in_a_new_thread(call: Callable[[], object]) -> object:
    import threading
    from concurrent.futures import ThreadPoolExecutor

    with ThreadPoolExecutor(1) as thread:
        before = threading.stack_size(THREAD_STACK_BYTES)
        result = thread.submit(call)
        threading.stack_size(before)
        return result.result()


def deepen_caches(max_depth: int) -> None:
    """Makes a function under functools.cache carry on in a new thread every so many levels."""
    import functools

    depth = 0
    make_cache = vars(functools)["_lru_cache_wrapper"]

    def make_deep_cache(function: Callable[..., object], *settings: object) -> object:
        def on_a_miss(*arguments: object, **named: object) -> object:
            nonlocal depth
            depth += 1
            try:
                if depth % LEVELS_PER_THREAD:
                    return function(*arguments, **named)
                if depth > max_depth:
                    raise RecursionError("maximum recursion depth exceeded")
                return in_a_new_thread(lambda: function(*arguments, **named))
            finally:
                depth -= 1

        return make_cache(on_a_miss, *settings)

    vars(functools)["_lru_cache_wrapper"] = make_deep_cache


def call_method(answers_path: str, class_name: str, method: str, returns: str) -> None:
    import json

    cases = [json.loads(line) for line in sys.stdin]
    names = new_module("solution")
    for module in IMPLIED_MODULES.split():
        exec(f"from {module} import *", names)
    exec(f"import {', '.join(IMPLIED_MODULES.split())}", names)
    run(names)
    with open(answers_path, "w", buffering=1) as answers:
        for case in cases:
            answer = getattr(eval(class_name, names)(), method)(case)
            if hasattr(answer, "item"):  # a NumPy number
                answer = answer.item()
            if returns == "bool" and isinstance(answer, int):
                answer = bool(answer)
            answers.write(json.dumps(answer, default=repr) + "\n")


def show(error: BaseException) -> None:
    """Prints the solution's innermost frames, and none of the harness's."""
    import traceback

    own = [place for place in traceback.walk_tb(error.__traceback__) if place[0].f_code.co_filename == SOURCE]
    frames = traceback.StackSummary.extract(iter(own[-SHOWN_FRAMES:]))
    sys.stderr.writelines(frames.format() + traceback.format_exception_only(type(error), error))


def main(arguments: list[str]) -> None:
    if not arguments:
        run(None)
        print(sys.executable)
        return
    sys.setrecursionlimit(int(arguments[0]))
    if sys.version_info[:2] in VERSIONS_WITH_A_FIXED_DEPTH:
        deepen_caches(sys.getrecursionlimit() // 4)
    sys.argv = [SOURCE]
    if len(arguments) > 1:
        call_method(*arguments[1:])
    else:
        run(new_module("__main__"))


try:
    main(sys.argv[1:])
except Exception as error:
    show(error)
    sys.exit(1)
