# fault: On Bob's turn the largest result is taken, and not the least.
# cause: lets the second player help the first
# cell: play, first player's lead
class Solution:
    def stoneGameIII(self, v):
        @cache
        def play(i, is_alice):
            if i >= len(v):
                return 0
            sign = 1 if is_alice else -1
            return max(sign * sum(v[i : i + k]) + play(i + k, not is_alice) for k in (1, 2, 3))

        lead = play(0, True)
        return "Alice" if lead > 0 else "Bob" if lead < 0 else "Tie"
