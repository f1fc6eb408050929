# fault: Every row of the table is the same list.
# cause: rows of a table are one list
class Solution:
    def stoneGameVII(self, stones: List[int]) -> int:
        n = len(stones)
        pre = [0] + list(accumulate(stones))
        dp = [[0] * n] * n
        for size in range(2, n + 1):
            for i in range(n - size + 1):
                j = i + size - 1
                dp[i][j] = max(pre[j + 1] - pre[i + 1] - dp[i + 1][j], pre[j] - pre[i] - dp[i][j - 1])
        return dp[0][n - 1]
