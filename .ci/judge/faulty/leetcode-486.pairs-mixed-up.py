# fault: After taking the right end, the mover is given the first mover's share of the rest.
# cause: first move R
# cell: dp, lead
class Solution(object):
    def PredictTheWinner(self, nums):
        n = len(nums)
        dp = [[(0, 0)] * n for _ in range(n)]
        for i in range(n):
            dp[i][i] = (nums[i], 0)
        for gap in range(1, n):
            for i in range(n - gap):
                j = i + gap
                left = (nums[i] + dp[i + 1][j][1], dp[i + 1][j][0])
                right = (nums[j] + dp[i][j - 1][0], dp[i][j - 1][1])
                dp[i][j] = max(left, right)
        return dp[0][n - 1][0] >= dp[0][n - 1][1]
