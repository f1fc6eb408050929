# fault: Taking two coins scores the second and the third.
# cause: first move 2: it answers as if that move scored .* at indexes 1 to 2
# cell: best, total, 4
class Solution:
    def first_will_win(self, coins):
        n = len(coins)
        if n <= 2:
            return True
        best = [0] * (n + 1)
        best[n - 1] = coins[-1]
        best[n - 2] = coins[-2] + coins[-1]
        best[n - 3] = coins[-3] + coins[-2]
        for i in range(n - 4, -1, -1):
            one = coins[i] + min(best[i + 2], best[i + 3])
            two = coins[i + 1] + coins[i + 2] + min(best[i + 3], best[i + 4])
            best[i] = max(one, two)
        return 2 * best[0] > sum(coins)
