# fault: The line that keeps the best is inside the branch for a tie.
# cause: counts a cut only when its two sums tie
# cell: score, score, 2
class Solution:
    def stoneGameV(self, stones):
        sums = [0, *accumulate(stones)]

        @cache
        def score(i, j):
            best = 0
            for k in range(i, j):
                left, right = sums[k + 1] - sums[i], sums[j + 1] - sums[k + 1]
                if left < right:
                    this = left + score(i, k)
                elif right < left:
                    this = right + score(k + 1, j)
                else:
                    this = left + max(score(i, k), score(k + 1, j))
                    best = max(best, this)
            return best

        return score(0, len(stones) - 1)
