# fault: The rolling table has three slots, and the current one is cleared before it is read as the third.
# cause: first move 3: it answers as if nothing after
# cell: dp, lead, 4
class Solution:
    def stoneGameIII(self, A: List[int]) -> str:
        dp = [0] * 3
        for i in range(len(A) - 1, -1, -1):
            dp[i % 3] = 0
            dp[i % 3] = max(sum(A[i : i + k]) - dp[(i + k) % 3] for k in (1, 2, 3))
        return "Tie" if dp[0] == 0 else "Alice" if dp[0] > 0 else "Bob"
