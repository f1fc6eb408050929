# fault: A single stone is worth its value, and not 0.
# cell: go, score, 1
class Solution:
    def stoneGameV(self, a):
        @cache
        def go(start, end):
            if end - start == 1:
                return a[start]
            best = 0
            for cut in range(start + 1, end):
                left, right = sum(a[start:cut]), sum(a[cut:end])
                if left <= right:
                    best = max(best, left + go(start, cut))
                if right <= left:
                    best = max(best, right + go(cut, end))
            return best

        return go(0, len(a)) if len(a) > 1 else 0
