# fault: The memo is keyed by the length of a part.
# cause: key does not tell positions apart
# cell: solve, score
class Solution:
    def stoneGameV(self, a):
        self.memo = {}
        return self.solve(a, 0, len(a) - 1)

    def solve(self, a, lo, hi):
        if hi - lo in self.memo:
            return self.memo[hi - lo]
        best = 0
        for mid in range(lo, hi):
            left, right = sum(a[lo : mid + 1]), sum(a[mid + 1 : hi + 1])
            if left <= right:
                best = max(best, left + self.solve(a, lo, mid))
            if right <= left:
                best = max(best, right + self.solve(a, mid + 1, hi))
        self.memo[hi - lo] = best
        return best
