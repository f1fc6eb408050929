# fault: The memo's key leaves out M.
# cause: key does not tell positions apart
# cause: forgets how the limit on a take grows
# cell: most, total
class Solution:
    def stoneGameII(self, piles):
        memo = {}

        def most(i, m):
            if i >= len(piles):
                return 0
            if i not in memo:
                memo[i] = sum(piles[i:]) - min(most(i + x, max(m, x)) for x in range(1, 2 * m + 1))
            return memo[i]

        return most(0, 1)
