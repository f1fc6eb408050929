# fault: The outer loop runs the wrong way, so right-hand parts are still 0.
# cause: filled in the wrong order
# cell: dp, score
class Solution:
    def stoneGameV(self, a):
        n, s = len(a), [0, *accumulate(a)]
        dp = [[0] * n for _ in a]
        for i in range(n):
            for j in range(i + 1, n):
                for k in range(i, j):
                    left, right = s[k + 1] - s[i], s[j + 1] - s[k + 1]
                    if left <= right:
                        dp[i][j] = max(dp[i][j], left + dp[i][k])
                    if right <= left:
                        dp[i][j] = max(dp[i][j], right + dp[k + 1][j])
        return dp[0][n - 1]
