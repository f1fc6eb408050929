"""Finds the one move that a model's reply commits to. Where that is in doubt there is none.

There are three kinds of answer. Once a kind has been found, the text before it is not searched for the later kinds.

1. A move in the box that the prompt asks for, or in <answer> tags.
2. "Answer: R".
3. "The best move is R.", "I play R", or a line with only R, [R] or **R**.

Two different answers give no move, even if the second corrects the first. Neither does an answer that follows "not" or
"or", or that is followed by "or L" or "Maybe L".
"""

import re
import reprlib
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from ._error import Error
from ._native import Game
from ._results import Grade, MoveAnalysis
from ._words import PLACEHOLDER

# Every repetition is bounded or possessive, so that reading takes time in proportion to the reply.
MARKED = re.compile(r"\\boxed\s*+\{((?:[^{}]|\{[^{}]*+\}){0,200}+)(\}?)|<answer>([^<]*+)(</answer>|)", re.IGNORECASE)
STOP = r"(?:[.!]\s|[ \r]{0,8}$| \(|,? (?:because|since|which)\b)"
LABELLED = re.compile(
    rf"\banswer\b[*_ ]{{0,4}}(?:is)?:[*_ ]{{0,8}}+(\S.{{0,200}}?){STOP}", re.IGNORECASE | re.MULTILINE
)
DECLARED = re.compile(
    r"\b(?:(?:answer|move)[*_ ]{0,4}(?:is:?|:)|I(?:'ll| will)? (?:play|choose|pick))"
    rf"[*_ ]{{1,8}}+(\S{{1,200}}?){STOP}",
    re.IGNORECASE | re.MULTILINE,
)
ALONE = re.compile(r"^[ \t]*+(\S[^\n]{0,200}+)$", re.MULTILINE)
COMMAND = re.compile(r"\\(?:boxed|text\w{0,8}+|math\w{0,8}+)")
DECORATION = " \t\r\n*`'\"$()[]{}<>\\\u201c\u201d\u2018\u2019"
WORD = re.compile(r"[\w+\-.:=@]++")
HEDGE = r"or|maybe|perhaps|possibly|alternatively|otherwise|actually|wait|and/or"
OFFERS_ANOTHER = re.compile(rf"(?:\A|[.!?\n])\W{{0,12}}?(?:\b(?:{HEDGE})\b|/)([^!?\n]{{0,80}})", re.IGNORECASE)
DOUBTS_IT = re.compile(
    r"(?:\b(?:or|not|never|avoid)|n't)(?: (?:play|take|choose|pick|be))?[\s*`$(\[\\]{0,12}\Z", re.IGNORECASE
)
CONTEXT = 40


class Answer(NamedTuple):
    start: int
    end: int
    text: str


def grade(game: Game, reply: str) -> Grade:
    if not isinstance(reply, str):
        raise Error("MALFORMED_REQUEST", f"reply: {reprlib.repr(reply)} is not a string")
    found = _find_move(game, _without_thoughts(reply))
    return Grade(None, None, 0.0) if found is None else Grade(found.move, found.regret, 1 / (1 + found.regret))


def _without_thoughts(reply: str) -> str:
    """A thought that is never closed was cut off, and holds no answer."""
    return reply.rpartition("</think>")[2].partition("<think>")[0]


def _find_move(game: Game, reply: str) -> MoveAnalysis | None:
    @cache
    def read(text: str) -> MoveAnalysis | None:
        # A file's own names may end in a full stop or an underscore, so the fuller spelling is tried first.
        bare = COMMAND.sub("", text).strip(DECORATION)
        for spelling in dict.fromkeys([bare, bare.rstrip(DECORATION + ".!"), bare.strip(DECORATION + ".!_")]):
            try:
                return game.analyse(spelling)
            except Error as error:
                if error.reason != "ILLEGAL_MOVE":
                    raise
        return None

    # What comes before a plainer form of answer is reasoning.
    answers = list(_marked(reply))
    answers += _matches(LABELLED, reply, answers)
    # These forms are common in prose, so they count only if they hold a move, or what was meant as one.
    loose = _matches(DECLARED, reply, answers) + _matches(ALONE, reply, answers)
    answers += [answer for answer in loose if read(answer.text) or _is_numbered_word(answer.text)]
    moves = {read(answer.text) for answer in answers}
    if len(moves) != 1 or (move := moves.pop()) is None:
        return None
    if any(DOUBTS_IT.search(reply[max(0, answer.start - CONTEXT) : answer.start]) for answer in answers):
        return None
    after = reply[min(answer.end for answer in answers) :]
    offered = (word for each in OFFERS_ANOTHER.finditer(after) for word in WORD.findall(each[1]))
    return move if all(read(word) in (None, move) for word in offered) else None


def _marked(reply: str) -> Iterator[Answer]:
    for each in MARKED.finditer(reply):
        text, closing = each.group(1, 2) if each[1] is not None else each.group(3, 4)
        # A reply may repeat the form that the prompt asks for.
        if text != PLACEHOLDER:
            yield Answer(*each.span(), text if closing else "")


def _matches(pattern: re.Pattern[str], reply: str, earlier: list[Answer]) -> list[Answer]:
    return [Answer(*each.span(1), each[1]) for each in pattern.finditer(reply, earlier[-1].end if earlier else 0)]


def _is_numbered_word(text: str) -> bool:
    return re.fullmatch(r"\d++(?:[A-Za-z]|@\d++)?", text.strip(DECORATION + ".!")) is not None
