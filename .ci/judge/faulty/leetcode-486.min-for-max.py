# fault: The mover takes the worse end.
# cause: worst move
# cell: diff, lead, 2
class Solution:
    def predictTheWinner(self, nums: List[int]) -> bool:
        memo = {}

        def diff(l, r):
            if l == r:
                return nums[l]
            key = (l, r)
            if key not in memo:
                memo[key] = min(nums[l] - diff(l + 1, r), nums[r] - diff(l, r - 1))
            return memo[key]

        return diff(0, len(nums) - 1) >= 0
