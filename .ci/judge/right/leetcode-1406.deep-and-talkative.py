class Solution:
    def __init__(self):
        self.is_used = False

    def stoneGameIII(self, stoneValue: List[int]) -> str:
        assert not self.is_used
        self.is_used = True

        @cache
        def lead(i):
            print("at", i)
            ends = range(i + 1, min(i + 3, len(stoneValue)) + 1)
            return max((sum(stoneValue[i:j]) - lead(j) for j in ends), default=0)

        return "Alice" if lead(0) > 0 else "Bob" if lead(0) < 0 else "Tie"
