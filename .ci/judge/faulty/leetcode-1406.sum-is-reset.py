# fault: The running sum is reset inside the loop, so a take scores only its last stone.
# cause: misjudges
# cell: lead, lead, 2
class Solution:
    def stoneGameIII(self, v):
        @lru_cache(None)
        def lead(i):
            if i == len(v):
                return 0
            best = -inf
            for j in range(i, min(i + 3, len(v))):
                taken = 0
                taken += v[j]
                best = max(best, taken - lead(j + 1))
            return best

        return ["Tie", "Alice", "Bob"][(lead(0) > 0) - (lead(0) < 0)]
