# fault: The index of the right end ignores the numbers taken from the left.
# cause: misjudges the first move
class Solution:
    def maximumScore(self, nums: List[int], multipliers: List[int]) -> int:
        n, m = len(nums), len(multipliers)

        @lru_cache(2000)
        def dp(i, left):
            if i == m:
                return 0
            right = n - 1 - i
            return max(multipliers[i] * nums[left] + dp(i + 1, left + 1), multipliers[i] * nums[right] + dp(i + 1, left))

        return dp(0, 0)
