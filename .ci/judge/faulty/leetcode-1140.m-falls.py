# fault: M becomes the last take.
# cause: sets M to the last take
# cell: dp, total
class Solution:
    def stoneGameII(self, piles):
        n = len(piles)
        dp = [[0] * (n + 1) for _ in range(n + 1)]
        for i in range(n - 1, -1, -1):
            for m in range(1, n + 1):
                dp[i][m] = sum(piles[i:]) - min(dp[i + x][x] for x in range(1, min(2 * m, n - i) + 1))
        return dp[0][1]
