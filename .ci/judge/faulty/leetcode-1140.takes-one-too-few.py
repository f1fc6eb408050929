# fault: The loop over the takes stops before 2M.
# cause: misjudges
# cell: most, total, 2
class Solution:
    def stoneGameII(self, piles):
        @cache
        def most(i, m):
            if i >= len(piles):
                return 0
            return max(sum(piles[i:]) - most(i + x, max(m, x)) for x in range(1, 2 * m))

        return most(0, 1)
