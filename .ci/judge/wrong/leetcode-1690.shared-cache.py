# expect: passed when it ran alone
class Solution:
    known = {}

    def stoneGameVII(self, stones: List[int]) -> int:
        def lead(i, j):
            if i < j and (i, j) not in self.known:
                rest = sum(stones[i : j + 1])
                self.known[i, j] = max(rest - stones[i] - lead(i + 1, j), rest - stones[j] - lead(i, j - 1))
            return self.known.get((i, j), 0)

        return lead(0, len(stones) - 1)
