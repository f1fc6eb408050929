# fault: Nothing is stored.
# limit: 500ms
# cause: no working memo
class Solution:
    def stoneGameVII(self, stones):
        def lead(i, j, total):
            if i == j:
                return 0
            left, right = total - stones[i], total - stones[j]
            return max(left - lead(i + 1, j, left), right - lead(i, j - 1, right))

        return lead(0, len(stones) - 1, sum(stones))
