"""A small picture of a position, for notebooks."""

import reprlib
from html import escape

from ._native import Game
from ._words import standing

MAX_ROWS, MAX_STONES = 8, 24
MARGIN, LINE, STONE, GAP, CHARACTER = 12, 22, 34, 6, 9
MAX_TITLE = 80
MORE = "…"


def draw(game: Game) -> str:
    rows = [_words(row) for row in game.rows] if game.inputs else [[reprlib.repr(game.position)]]
    rows = rows if len(rows) <= MAX_ROWS else [*rows[:MAX_ROWS], [MORE]]
    title, caption = game.title[:MAX_TITLE], standing(game)
    parts = [_text(MARGIN, MARGIN + LINE // 2, title, 'font-weight="bold"')]
    top, width = MARGIN + LINE + GAP, CHARACTER * max(len(title), len(caption))
    for row in rows:
        left = MARGIN
        for word in row:
            size = max(STONE, CHARACTER * len(word) + 2 * GAP)
            if word != MORE:
                box = f'x="{left}" y="{top}" width="{size}" height="{STONE}" rx="{STONE // 2}"'
                parts.append(f'<rect {box} fill="#e6edf3" stroke="#57606a"/>')
            parts.append(_text(left + size // 2, top + STONE // 2, word, 'text-anchor="middle"'))
            left += size + GAP
        top, width = top + STONE + GAP, max(width, left - MARGIN - GAP)
    parts.append(_text(MARGIN, top + LINE // 2, caption))
    width, height = width + 2 * MARGIN, top + LINE + MARGIN
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" '
        f'role="img" font-family="monospace" font-size="14" fill="#1f2328"><title>{_escaped(repr(game))}</title>'
        f'<rect width="100%" height="100%" fill="#fff"/>{"".join(parts)}</svg>'
    )


def _words(row: list[int]) -> list[str]:
    half = MAX_STONES // 2
    return list(map(str, row if len(row) <= MAX_STONES else [*row[:half], MORE, *row[-half:]]))


def _text(x: int, y: int, text: str, style: str = "") -> str:
    return f'<text x="{x}" y="{y}" dominant-baseline="central" {style}>{_escaped(text)}</text>'


def _escaped(text: str) -> str:
    """XML has no way to write most control characters."""
    return escape("".join(letter if letter.isprintable() else " " for letter in text))
