"""Labels for an array of rows. The array is cut into pieces, and the library fills the results in place."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._error import Error, checked_integer
from ._native import Game, Labeller, is_built_in

# A piece of any other type or layout is copied, so this bounds the memory that a thread adds.
NUMBERS_PER_PIECE = 1 << 18
PIECES_PER_THREAD = 4
MAX_THREADS = 1024
LARGEST = np.iinfo(np.int64).max

Integers = NDArray[np.integer[Any]]


@dataclass(frozen=True, slots=True, eq=False)
class Labels:
    """The values of many rows, with a line for each."""

    values: NDArray[np.int64]
    """The first player's total less the second's under best play. In a one-player game, the score."""
    move_values: np.ma.MaskedArray[Any, np.dtype[np.int64]]
    """The value after each opening move, in tie order. Entries that stand for no legal move are masked."""
    moves: tuple[str, ...] | None
    """The move of each column. None for a file, whose rows each have their own moves from the first column on."""


def label(game: str | os.PathLike[str], rows: ArrayLike, /, *, threads: int | None = 1, **options: Any) -> Labels:
    """Solves each row of a 2-D array of integers, and values each of its opening moves.

    `game` and the other keywords are as for `Game`. With `threads=None` every core is used. The first row that
    is refused raises an error with its index.

    Rows of up to 32 stones, each under 2^48 in size, are solved eight at a time in split-row, take-left, take-ends,
    trim-ends and merge-left. Other rows are solved one by one. Besides the arrays and one row's solver, a thread holds
    about 2 MiB, whatever the array's integer type and layout.

    For a game file, or a problem that needs more than a row, each row is the first input and keywords give the others.
    Such rows are labelled on one thread, and their values are held in memory twice.
    """
    array = _as_integers(rows)
    workers = (os.cpu_count() or 1) if threads is None else checked_integer("threads", threads, 1, MAX_THREADS)
    try:
        return (_label_built_in if is_built_in(game) else _label_file)(game, array, workers, options)
    except MemoryError as error:
        raise Error("MEMORY_LIMIT", f"the labels do not fit in memory ({error}); give fewer rows at a time") from None


def _as_integers(rows: ArrayLike) -> Integers:
    wanted = "give a 2-D array of integers within 64 bits"
    if np.ma.is_masked(rows):
        raise Error("MALFORMED_REQUEST", f"rows: some values are masked; {wanted}")
    try:
        array = np.asarray(rows)
    except ValueError:
        raise Error("MALFORMED_REQUEST", f"rows: the rows differ in length; {wanted}") from None
    if array.ndim != 2:
        raise Error("MALFORMED_REQUEST", f"rows: the array is {array.ndim}-D; {wanted}")
    if array.size == 0:
        return np.zeros(array.shape, np.int64)
    if array.dtype.kind not in "iu":
        raise Error("MALFORMED_REQUEST", f"rows: the array holds {array.dtype}; {wanted}")
    if np.iinfo(array.dtype).max > LARGEST and int(array.max()) > LARGEST:
        raise Error("VALUES_TOO_LARGE", f"rows: {array.max()} does not fit in a signed 64-bit integer")
    return array


def _label_built_in(game: str | os.PathLike[str], rows: Integers, threads: int, options: dict[str, Any]) -> Labels:
    count, length = rows.shape
    labeller = Labeller(game, length, lambda: int(rows.max(initial=0)), **options)
    moves = tuple(labeller.moves)
    values = np.empty(count, np.int64)
    move_values, is_illegal = np.empty((count, len(moves)), np.int64), np.empty((count, len(moves)), np.bool_)

    def fill(piece: slice) -> None:
        numbers = np.require(rows[piece], np.int64, ["C_CONTIGUOUS", "ALIGNED"])
        labeller.fill(numbers, piece.start, values[piece], move_values[piece], is_illegal[piece])

    # Empty pieces of an array count as overlapping, so threads could not borrow them together.
    _fill_in_pieces(fill, labeller.cancel, rows, threads if moves else 1)
    return Labels(values, np.ma.MaskedArray(move_values, is_illegal), moves)


def _fill_in_pieces(fill: Callable[[slice], None], cancel: Callable[[], None], rows: Integers, threads: int) -> None:
    count, length = rows.shape
    size = max(1, min(NUMBERS_PER_PIECE // max(length, 1), count // (threads * PIECES_PER_THREAD)))
    pieces = (slice(start, start + size) for start in range(0, count, size))
    if threads == 1:
        for piece in pieces:
            fill(piece)
        return
    pool = ThreadPoolExecutor(threads)
    try:
        # In order, so the error is that of the first row that fails.
        list(pool.map(fill, pieces))
    finally:
        cancel()
        pool.shutdown(cancel_futures=True)


def _label_file(game: str | os.PathLike[str], rows: Integers, threads: int, options: dict[str, Any]) -> Labels:
    """Runs on one thread, where Ctrl-C reaches each search."""
    values, lines = np.empty(len(rows), np.int64), []
    for index, row in enumerate(rows):
        try:
            start = Game(game, row, **options)
            values[index] = start.solve().value
            lines.append(np.fromiter(start.move_values().values(), np.int64))
        except Error as error:
            raise Error(error.reason, f"rows[{index}]: {error}") from None
    counts = np.fromiter(map(len, lines), np.int64)
    is_illegal = np.arange(counts.max(initial=0)) >= counts[:, np.newaxis]
    move_values = np.zeros(is_illegal.shape, np.int64)
    for slots, line in zip(move_values, lines, strict=True):
        slots[: len(line)] = line
    return Labels(values, np.ma.MaskedArray(move_values, is_illegal), None)
