"""Prompts, and the replies to them."""

import pytest
from stonewise import Game, Grade

NO_MOVE = Grade(None, None, 0)


@pytest.fixture
def game():
    return Game("take-ends", [3, 9, 1, 2])


@pytest.mark.parametrize(
    "reply",
    [
        "R",
        " r.\n",
        "[R]",
        "**Right**",
        "`R`",
        "<answer> R </answer>",
        "L loses, so \\boxed{R}",
        "L or R? L gives away the 9. So $\\boxed{\\text{R}}$.",
        "\\boxed{R}, since L would uncover the 9.",
        "\\boxed{R}. Then my opponent may take L or R.",
        "Answer: L. No, that loses.\n\\[\n\\boxed{R}\n\\]",
        "You want \\boxed{MOVE}, so \\boxed{R}",
        "<answer>\\boxed{R}</answer>",
        "<think>\\boxed{L}</think>R",
        "The first move is important.\n**Final answer:** R",
        "L uncovers the 9.\r\n\r\nR\r\n",
        "The best move is R. It keeps the 9 covered.",
        "I play R",
        "Consider each move:\nL\nloses the 9.\nOpponent's move: L\nAnswer: R (the right stone)",
        "Answer:\nR",
        "\\boxed{R}\n\nWhy this is the best move: it keeps the 9 covered.",
        "The answer is **R**, because L loses.",
        "Move: R\nAnswer: 1R",
    ],
)
def test_a_move_is_found(game, reply):
    assert game.grade(reply) == Grade("R", 0, 1)


@pytest.mark.parametrize(
    "reply",
    [
        "",
        "pass",
        "2R",
        "L or R",
        "L R",
        "R/L",
        "L\nR",
        "R?",
        "not R",
        "R is bad",
        "Do not play \\boxed{R}",
        "I won't play \\boxed{R}",
        "\\boxed{}",
        "\\boxed{L or R}",
        "\\boxed{L} \\boxed{R}",
        "\\boxed{R} \\boxed{pass}",
        "\\boxed{R} or L",
        "L or \\boxed{R}",
        "\\boxed{R} (or maybe L)",
        "\\boxed{R}. Alternatively, L.",
        "\\boxed{R}\nAnswer: L",
        "\\boxed{R} \\boxed{L",
        "<answer>L</answer> \\boxed{R}",
        "<think>\\boxed{R}",
        "Answer: R or L",
        "Answer: R (or L)",
        "Answer: R, L",
        "Answer: R\nAnswer: L or R",
        "Move: R\nMove: L",
        "Answer: R\nOr perhaps L",
        "Answer: 7\nAnswer: R",
        "The answer is R. The answer is L.",
        "I play R or L",
        "\ud800",
    ],
)
def test_no_reward_without_one_legal_move(game, reply):
    assert game.grade(reply) == NO_MOVE


def test_long_replies_are_read_in_one_pass(game):
    for piece in ["\\boxed{", "<answer>", "answer: ", " ", "\n", "or ", ".", "{", "move is "]:
        assert game.grade(piece * 50_000) == NO_MOVE
        assert game.grade(piece * 50_000 + "</think>R").move == "R"


def test_other_notations(game, refused):
    assert (game.grade("L"), game.history) == (Grade("L", 12, 1 / 13), [])
    assert Game("split-row", [7, 3, 4, 5, 6, 6]).grade("\\boxed{3}") == Grade("3L", 0, 1)
    assert Game("split-row", [1, 1]).grade("\\boxed{1}") == Game("take-left", [1, 1]).grade("1.5") == NO_MOVE
    assert Game("nim", [10**17, 5]).grade(f"{10**17 - 5}@0") == Grade(f"{10**17 - 5}@0", 0, 1)
    named = Game.custom(0, lambda at: [] if at else [("a", 1, 0), ("a.", 1, 1), ("_b", 1, 1)])
    assert [named.grade(f"\\boxed{{{name}}}").move for name in named.legal_moves()] == ["a", "a.", "_b"]
    with refused("MALFORMED_REQUEST"):
        game.grade(None)


def test_a_prompt_has_all_that_the_answer_depends_on(refused):
    growing = Game("take-growing", [2, 7, 9, 4, 4, 1, 8])
    growing.play(2)
    for words in growing.rules, "[9, 4, 4, 1, 8]", "at most 4", "second player", "opponent has 9", "1, 2, 3, 4.":
        assert words in growing.prompt()
    assert growing.grade(growing.prompt()) == NO_MOVE
    assert "k = 3" in Game("leetcode-1423", [1, 2, 3, 4], 3).prompt()
    assert "3@1 takes three" in Game("nim", [10**18]).prompt()
    assert "The position is 'a'." in Game.custom("a", lambda at: [("x", "", 0)] if at else []).prompt()
    with refused("GAME_OVER"):
        Game("nim", []).prompt()
    with refused("ROW_TOO_LONG"):
        Game("nim", [1] * 1001).prompt()
