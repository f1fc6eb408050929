"""Records a solution's own tables: what it keeps in lists and dicts, and what its functions return.

The solution is compiled with `watch(x)[k]` in place of each `x[k]`, and with `trace` around each function. A record
of one case is a line of JSON, which `solution/trace.rs` describes.
"""

from __future__ import annotations

import ast
import atexit
import builtins
import functools
import json
import math
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Union

# A solution that works out a large table in advance has the first cells of it recorded.
MAX_CELLS = 5_000
MAX_NESTING = 3
LARGEST = 2**63 - 1

Key = tuple[int, ...]
Container = Union[list[Any], dict[Any, Any]]  # noqa: UP007, since this line also runs on Python 3.9


@dataclass
class Call:
    function: str
    key: Key
    label: str
    # It has made a call or stored something, so its result was not simply looked up.
    does_work: bool = False
    # The last other call of this function whose stored result this one has read.
    lender: Call | None = None
    result: object = None


@dataclass
class Use:
    """What has happened to one item of a container. Times count the uses of all items."""

    first_read: int | None = None
    written: int | None = None
    line: int | None = None
    writer: Call | None = None


class Recorder:
    def __init__(self, path: str) -> None:
        self.path = path
        self.forget()

    def forget(self) -> None:
        self.time = 0
        self.stack: list[Call] = []
        self.named: dict[str, Container] = {}
        # Each container is kept, so that no other takes its id.
        self.uses: dict[int, tuple[Container, dict[Any, Use]]] = {}
        self.calls: dict[tuple[str, bool], dict[Key, Call]] = {}
        self.bad_index: dict[str, object] | None = None

    def use(self, container: Container, index: Any) -> Use:
        self.time += 1
        if isinstance(container, list) and index < 0:
            index += len(container)
        uses = self.uses.setdefault(id(container), (container, {}))[1]
        return uses.setdefault(index, Use()) if len(uses) < MAX_CELLS else uses.get(index, Use())

    def read(self, container: Container, index: Any) -> None:
        use = self.use(container, index)
        use.first_read = use.first_read or self.time
        reader, writer = self.stack[-1] if self.stack else None, use.writer
        if reader and writer and reader.function == writer.function and reader.key != writer.key:
            reader.lender = writer

    def write(self, container: Container, index: Any, line: int) -> None:
        use = self.use(container, index)
        use.written, use.line, use.writer = self.time, line, self.stack[-1] if self.stack else None
        if use.writer:
            use.writer.does_work = True

    def watch(self, value: object, name: str, line: int) -> object:
        if not isinstance(value, (list, dict)):
            return value
        if "[" not in name:
            self.named[name] = value
        return Watched(self, value, name, line)

    def trace(self, function: Callable[..., object]) -> Callable[..., object]:
        name = function.__name__.replace("<lambda>", "lambda")

        @functools.wraps(function)
        def traced(*arguments: object, **named: object) -> object:
            values = [*arguments, *named.values()]
            numbers = tuple(int(value) for value in values if isinstance(value, int))
            rows = [value for value in values if isinstance(value, (list, tuple)) and is_key(value)]
            is_on_stones = not numbers and len(rows) == 1
            key = tuple(rows[0]) if is_on_stones else numbers
            call = Call(name, key, f"{name}({list(key) if is_on_stones else ', '.join(map(str, key))})")
            if self.stack:
                self.stack[-1].does_work = True
            self.stack.append(call)
            try:
                call.result = function(*arguments, **named)
            finally:
                self.stack.pop()
            calls = self.calls.setdefault((name, is_on_stones), {})
            if len(calls) < MAX_CELLS:
                calls.setdefault(key, call)
            return call.result

        return traced

    def cells_in(self, container: Container, key: Key, label: str) -> Iterator[dict[str, object]]:
        uses = self.uses.get(id(container), (container, {}))[1]
        # A list's items that were never used are only what it was made with.
        for index in list(container if isinstance(container, dict) else uses):
            parts = index if isinstance(index, tuple) else (index,)
            if not is_key(parts) or (isinstance(container, list) and index >= len(container)):
                continue
            value, use = container[index], uses.get(index, Use())
            its_key, its_label = (*key, *map(int, parts)), f"{label}[{', '.join(map(str, parts))}]"
            if isinstance(value, (list, dict)) and len(its_key) < MAX_NESTING:
                yield from self.cells_in(value, its_key, its_label)
            elif (number := as_number(value)) is not None:
                times = {"first_read": use.first_read, "written": use.written, "line": use.line}
                yield {"key": its_key, "label": label_of(its_label, value), "value": number, **times}

    def tables(self) -> Iterator[dict[str, object]]:
        for (name, is_on_stones), calls in self.calls.items():
            cells = [cell_of(call) for call in calls.values() if as_number(call.result) is not None]
            yield {"name": name, "kind": "stones" if is_on_stones else "calls", "cells": cells}
        for name, container in self.named.items():
            yield {"name": name, "kind": "items", "cells": list(self.cells_in(container, (), name))[:MAX_CELLS]}

    def finish_case(self) -> None:
        with open(self.path, "a", encoding="utf-8") as file:
            file.write(json.dumps({"tables": list(self.tables()), "bad_index": self.bad_index}) + "\n")
        self.forget()


class Watched:
    """Stands for a list or a dict in one subscript, or in one call of `get`."""

    def __init__(self, recorder: Recorder, container: Container, name: str, line: int) -> None:
        self.recorder, self.container, self.name, self.line = recorder, container, name, line

    def indexes(self, index: Any) -> range | list[Any]:
        if isinstance(self.container, dict):
            return [index]
        length = len(self.container)
        if isinstance(index, slice):
            return range(length)[index]
        if not -length <= index < length:
            self.recorder.bad_index = {"name": self.name, "index": index, "length": length, "line": self.line}
        return [index]

    def __getitem__(self, index: Any) -> Any:
        for each in self.indexes(index):
            self.recorder.read(self.container, each)
        return self.container[index]

    def __setitem__(self, index: Any, value: Any) -> None:
        for each in self.indexes(index):
            self.recorder.write(self.container, each, self.line)
        self.container[index] = value

    def __delitem__(self, index: Any) -> None:
        del self.container[index]

    def get(self, index: Any, default: object = None) -> Any:
        return self[index] if index in self.container else default


def is_key(values: list[Any] | tuple[Any, ...]) -> bool:
    return all(isinstance(value, int) for value in values)


def as_number(value: object) -> int | None:
    """An infinity becomes the nearest 64-bit integer. A pair may be both players' totals, and gives the lead."""
    if isinstance(value, tuple) and len(value) == 2 and is_key(value):
        value = value[0] - value[1]
    if isinstance(value, int) or (isinstance(value, float) and (math.isinf(value) or value.is_integer())):
        return int(max(-LARGEST, min(value, LARGEST)))
    return None


def label_of(place: str, value: object) -> str:
    return f"({place}[0] - {place}[1])" if isinstance(value, tuple) else place


def cell_of(call: Call) -> dict[str, object]:
    lender = call.lender if call.lender and not call.does_work and call.lender.result == call.result else None
    label = label_of(call.label, call.result)
    return {"key": call.key, "label": label, "value": as_number(call.result), "lender": lender and lender.label}


class Instrumenter(ast.NodeTransformer):
    def watch(self, node: ast.Subscript | ast.Attribute) -> ast.AST:
        details = [ast.Constant(ast.unparse(node.value)), ast.Constant(node.lineno)]
        self.generic_visit(node)
        node.value = ast.Call(ast.Name("_stonewise_watch", ast.Load()), [node.value, *details], [])
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        return self.watch(node)

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        return self.watch(node) if node.attr == "get" else self.generic_visit(node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        self.generic_visit(node)
        node.decorator_list.append(ast.Name("_stonewise_trace", ast.Load()))
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        self.generic_visit(node)
        return ast.Call(ast.Name("_stonewise_trace", ast.Load()), [node], [])


class RowSeparator(ast.NodeTransformer):
    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.op, ast.Mult) and isinstance(node.left, ast.List):
            return ast.Call(ast.Name("_stonewise_separate", ast.Load()), [node], [])
        return node


def separate(value: object) -> object:
    return [separate(item) for item in value] if isinstance(value, list) else value


def with_separate_rows(source: bytes) -> ast.Module:
    """The source, in which each list that is made by repetition is copied at every depth."""
    vars(builtins).update(_stonewise_separate=separate)
    tree: ast.Module = RowSeparator().visit(ast.parse(source))
    return ast.fix_missing_locations(tree)


def start(source: bytes, path: str) -> tuple[ast.Module, Callable[[], None]]:
    """The source with its tables watched, and what to call after each case. A last record is written at exit."""
    recorder = Recorder(path)
    vars(builtins).update(_stonewise_watch=recorder.watch, _stonewise_trace=recorder.trace)
    atexit.register(recorder.finish_case)
    # Each call of the solution's now takes two frames.
    sys.setrecursionlimit(2 * sys.getrecursionlimit())
    return ast.fix_missing_locations(Instrumenter().visit(ast.parse(source))), recorder.finish_case
