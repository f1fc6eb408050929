# fault: Removing the left stone scores the whole sum.
# cause: first move L: it answers as if that move scored
# cell: dp, lead, 2
class Solution:
    def stoneGameVII(self, stones):
        n, s = len(stones), [0, *accumulate(stones)]
        dp = [[0] * (n + 2) for _ in range(n + 2)]
        for i in range(n, 0, -1):
            for j in range(i + 1, n + 1):
                dp[i][j] = max(s[j] - s[i - 1] - dp[i + 1][j], s[j - 1] - s[i - 1] - dp[i][j - 1])
        return dp[1][n]
