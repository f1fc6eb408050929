# fault: The loop stops before the move that merges just two stones.
# cause: first move 2: it answers as if it never tried
class Solution:
    def stoneGameVIII(self, stones: List[int]) -> int:
        n = len(stones)
        for i in range(1, n):
            stones[i] += stones[i - 1]
        best = stones[-1]
        for i in range(n - 2, 1, -1):
            best = max(best, stones[i] - best)
        return best
