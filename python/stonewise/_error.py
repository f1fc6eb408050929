"""The one exception, and the check of an integer argument."""

import operator
import reprlib
from typing import SupportsIndex


class Error(Exception):
    """A refusal. `reason` is one of the service's, such as "ILLEGAL_MOVE", and the text says what would be accepted.

    A float is "MALFORMED_REQUEST", and a stone past 64 bits is "VALUES_TOO_LARGE". A call that does not fit a method's
    signature raises TypeError instead.
    """

    __module__ = "stonewise"

    def __init__(self, reason: str, message: str) -> None:
        super().__init__(reason, message)
        self.reason = reason

    def __str__(self) -> str:
        return str(self.args[1])


def checked_integer(name: str, value: SupportsIndex, least: int, most: int, reason: str = "INVALID_OPTION") -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise Error("MALFORMED_REQUEST", f"{name}: {reprlib.repr(value)} is not an integer") from None
    if not least <= number <= most:
        shown = number if number.bit_length() <= 128 else "the number"
        raise Error(reason, f"{name}: {shown} is out of range; use {least} to {most}")
    return number
