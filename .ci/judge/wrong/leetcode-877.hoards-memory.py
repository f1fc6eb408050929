# expect: used more than 256.0 MiB of memory
class Solution:
    def stoneGame(self, piles: List[int]) -> bool:
        import time

        table = b"x" * (300 << 20)
        time.sleep(5)
        return bool(table)
