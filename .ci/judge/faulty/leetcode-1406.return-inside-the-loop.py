# fault: The return is indented into the loop, so only one stone is ever taken.
# cause: first move [23]: it answers as if it never tried
# cell: helper, lead, 2
class Solution:
    def stoneGameIII(self, stoneValue: List[int]) -> str:
        n = len(stoneValue)
        memo = [None] * n

        def helper(i):
            if i >= n:
                return 0
            if memo[i] is not None:
                return memo[i]
            ans, take = float("-inf"), 0
            for k in range(i, min(n, i + 3)):
                take += stoneValue[k]
                ans = max(ans, take - helper(k + 1))
                memo[i] = ans
                return ans

        diff = helper(0)
        if diff == 0:
            return "Tie"
        return "Alice" if diff > 0 else "Bob"
