# fault: The last comparison is strict.
# cause: counts a draw as a loss
# cause: how the answer is taken
class Solution:
    def predictTheWinner(self, nums):
        lead = cache(lambda i, j: max(nums[i] - lead(i + 1, j), nums[j] - lead(i, j - 1)) if i <= j else 0)
        return lead(0, len(nums) - 1) > 0
