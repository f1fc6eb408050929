# fault: The left sum leaves out the stone just before the cut.
# cause: misjudges
# cell: dp, score, 2
class Solution:
    def stoneGameV(self, a):
        n, s = len(a), [0, *accumulate(a)]
        dp = [[0] * (n + 1) for _ in range(n + 1)]
        for length in range(2, n + 1):
            for i in range(n - length + 1):
                for size in range(1, length):
                    left, right = s[i + size - 1] - s[i], s[i + length] - s[i + size]
                    if left <= right:
                        dp[length][i] = max(dp[length][i], left + dp[size][i])
                    if right <= left:
                        dp[length][i] = max(dp[length][i], right + dp[length - size][i + size])
        return dp[n][0]
