# fault: The loop goes on to a first move that takes only one stone.
# cause: how the answer is taken
class Solution:
    def stoneGameVIII(self, stones):
        n, sums = len(stones), list(accumulate(stones))
        dp = [0] * n
        dp[n - 1] = sums[n - 1]
        for i in range(n - 2, -1, -1):
            dp[i] = max(dp[i + 1], sums[i] - dp[i + 1])
        return dp[0]
