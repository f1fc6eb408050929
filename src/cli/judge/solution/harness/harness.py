"""Runs solution.py as a judge would.

(no arguments)                              checks its syntax, and prints this interpreter's path
DEPTH                                       runs it as a program, with this recursion limit
DEPTH ANSWERS REFUSAL CLASS METHOD SHAPES   calls the method on each case of standard input, which has a line for each
                                            of the SHAPES; or writes to the file REFUSAL why it cannot

If the variable STONEWISE_TRACE names a file, the solution's tables are recorded there. If STONEWISE_SEPARATE_ROWS is
set, `[row] * n` makes n rows.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterator

SOURCE = "solution.py"
# The later ones win, so that pow is the built-in and not math's.
IMPLIED_MODULES = (
    "typing string re datetime collections heapq bisect copy math random statistics itertools functools operator "
    "io sys json builtins"
)
SHOWN_FRAMES = 4
NAMES_OF_A_LENGTH = ("n", "size", "length", "len")
# These stop a recursion through a cache at a few hundred levels a thread, whatever the recursion limit.
VERSIONS_WITH_A_FIXED_DEPTH = ((3, 12), (3, 13))
LEVELS_PER_THREAD = 100
THREAD_STACK_BYTES = 8 << 20


def run(names: dict[str, object] | None) -> Callable[[], None]:
    """With no names, only compiles. Returns what is to be called after each case."""
    with open(SOURCE, "rb") as file:
        source = file.read()
    if names is not None and (trace_path := os.environ.get("STONEWISE_TRACE")):
        import tracer

        tree, finish_case = tracer.start(source, trace_path)
        exec(compile(tree, SOURCE, "exec", dont_inherit=True), names)
        return finish_case
    if names is not None and "STONEWISE_SEPARATE_ROWS" in os.environ:
        import tracer

        exec(compile(tracer.with_separate_rows(source), SOURCE, "exec", dont_inherit=True), names)
        return lambda: None
    code = compile(source, SOURCE, "exec", dont_inherit=True)
    if names is not None:
        exec(code, names)
    return lambda: None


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


class Refusal(Exception):
    """Why the solution cannot be called, in words that follow its file's name."""


def classes_in(names: dict[str, object], prefix: str = "") -> Iterator[type]:
    """The solution's own classes, however deeply they are nested."""
    for name, value in names.items():
        if isinstance(value, type) and value.__module__ == "solution" and value.__qualname__ == prefix + name:
            yield value
            yield from classes_in(dict(vars(value)), f"{prefix}{name}.")


def find_method(names: dict[str, object], class_name: str, method: str) -> Callable[[], Callable[..., object]]:
    """Finds the site's method, or else the only other of its name. Each call of the result makes a new object."""
    usual = names.get(class_name)
    owners = [owner for owner in classes_in(names) if method in vars(owner)]
    if isinstance(usual, type) and hasattr(usual, method):
        owners = [usual]
    owners = [owner for owner in owners if owner.__name__ == class_name] or owners
    function = names.get(method)
    if len(owners) == 1 and (owners[0].__name__ == class_name or not callable(function)):
        return lambda: getattr(owners[0](), method)
    if not owners and callable(function):
        return lambda: function
    if not owners:
        raise Refusal(f"has no class {class_name} with a method {method}")
    found = [f"{owner.__qualname__}.{method}" for owner in owners] + [method] * callable(function)
    raise Refusal(f"has {' and '.join(found)}; name the class that is to be checked {class_name}")


def place_of_the_length(method: Callable[..., object]) -> int | None:
    """Where a method on one row also wants the row's length, if it does."""
    code = getattr(getattr(method, "__wrapped__", method), "__code__", None)
    names = [name.lower() for name in code.co_varnames[: code.co_argcount] if name != "self"] if code else []
    if len(names) != 2 or getattr(method, "__defaults__", None):
        return None
    return next((place for place, name in enumerate(names) if name in NAMES_OF_A_LENGTH), None)


def call_method(answers_path: str, class_name: str, method_name: str, shapes: list[str]) -> None:
    import json

    inputs = [json.loads(line) for line in sys.stdin]
    names = new_module("solution")
    for module in IMPLIED_MODULES.split():
        exec(f"from {module} import *", names)
    exec(f"import {', '.join(IMPLIED_MODULES.split())}", names)
    finish_case = run(names)
    new_method = find_method(names, class_name, method_name)
    with open(answers_path, "w", buffering=1) as answers:
        for start in range(0, len(inputs), len(shapes)):
            method, case = new_method(), inputs[start : start + len(shapes)]
            if shapes == ["Row"] and (place := place_of_the_length(method)) is not None:
                case.insert(place, len(case[0]))
            answer = method(*case)
            if hasattr(answer, "item"):  # a NumPy number
                answer = answer.item()
            answers.write(json.dumps(answer, default=repr) + "\n")
            finish_case()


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
    if len(arguments) == 1:
        run(new_module("__main__"))
        return
    answers_path, refusal_path, class_name, method, shapes = arguments[1:]
    try:
        call_method(answers_path, class_name, method, shapes.split(","))
    except Refusal as refusal:
        with open(refusal_path, "w", encoding="utf-8") as file:
            file.write(str(refusal))


try:
    main(sys.argv[1:])
except Exception as error:
    show(error)
    sys.exit(1)
