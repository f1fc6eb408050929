# fault: The best result starts at 0.
# cause: fall below 0
# cell: dp, lead
class Solution:
    def stoneGameIII(self, v):
        n = len(v)
        dp = [0] * (n + 1)
        for i in reversed(range(n)):
            for j in range(i, min(i + 3, n)):
                dp[i] = max(dp[i], sum(v[i : j + 1]) - dp[j + 1])
        return "Alice" if dp[0] > 0 else "Bob" if dp[0] < 0 else "Tie"
