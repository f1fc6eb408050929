# fault: In a table of the first player's lead, the least is taken on the first player's turn too.
# cell: dp, first player's lead, 2
class Solution:
    def stoneGame(self, piles):
        @cache
        def dp(i, j):
            if i > j:
                return 0
            if (j - i) % 2:
                return min(piles[i] + dp(i + 1, j), piles[j] + dp(i, j - 1))
            return min(-piles[i] + dp(i + 1, j), -piles[j] + dp(i, j - 1))

        return dp(0, len(piles) - 1) > 0
