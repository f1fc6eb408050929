# fault: The table holds totals, but the answer treats its first cell as a lead.
# cause: how the answer is taken
class Solution:
    def stoneGameIII(self, v):
        n, rest = len(v), 0
        total = [0] * (n + 3)
        for i in range(n - 1, -1, -1):
            rest += v[i]
            total[i] = rest - min(total[i + 1 : i + 4])
        return "Alice" if total[0] > 0 else "Bob" if total[0] < 0 else "Tie"
