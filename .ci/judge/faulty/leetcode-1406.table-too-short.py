# fault: The table has no cells past the end of the row.
# cause: out of range. Line \d+ uses dp\[
class Solution:
    def stoneGameIII(self, v):
        dp = [0] * (len(v) + 1)
        for i in range(len(v) - 1, -1, -1):
            dp[i] = max(sum(v[i : i + k]) - dp[i + k] for k in (1, 2, 3))
        return "Alice" if dp[0] > 0 else "Bob" if dp[0] < 0 else "Tie"
