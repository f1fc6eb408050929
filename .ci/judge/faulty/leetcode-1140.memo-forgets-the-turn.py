# fault: The memo's key leaves out whose turn it is.
# cause: key does not tell positions apart
# cell: dfs, first player's total
class Solution:
    def stoneGameII(self, piles: List[int]) -> int:
        dp = {}

        def dfs(alice, i, M):
            if i == len(piles):
                return 0
            if (i, M) in dp:
                return dp[(i, M)]
            res = 0 if alice else float("inf")
            total = 0
            for X in range(1, 2 * M + 1):
                if i + X > len(piles):
                    break
                total += piles[i + X - 1]
                if alice:
                    res = max(res, total + dfs(not alice, i + X, max(M, X)))
                else:
                    res = min(res, dfs(not alice, i + X, max(M, X)))
            dp[(i, M)] = res
            return res

        return dfs(True, 0, 1)
