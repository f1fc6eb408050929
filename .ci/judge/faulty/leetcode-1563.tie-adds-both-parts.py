# fault: On a tie the scores of both parts are added.
# cell: fn, score, 4
class Solution:
    def stoneGameV(self, stoneValue: List[int]) -> int:
        prefix = [0]
        for x in stoneValue:
            prefix.append(prefix[-1] + x)

        @lru_cache(None)
        def fn(lo, hi):
            if lo + 1 == hi:
                return 0
            val = 0
            for mid in range(lo + 1, hi):
                lower, upper = prefix[mid] - prefix[lo], prefix[hi] - prefix[mid]
                if lower < upper:
                    val = max(val, lower + fn(lo, mid))
                elif lower > upper:
                    val = max(val, upper + fn(mid, hi))
                else:
                    val = max(val, lower + fn(lo, mid) + fn(mid, hi))
            return val

        return fn(0, len(stoneValue))
