class Solution:
    def canWinNim(self, n: int) -> bool:
        return pow(n, 1, 4)
