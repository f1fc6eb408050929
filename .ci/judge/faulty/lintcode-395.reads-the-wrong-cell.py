# fault: The answer is taken from the cell for one coin fewer.
# cause: how the answer is taken
class Solution:
    def first_will_win(self, values):
        n, rest = len(values), 0
        mine = [0] * (n + 1)
        for left in range(1, n + 1):
            rest += values[n - left]
            mine[left] = rest - min(mine[left - 1], mine[max(left - 2, 0)])
        return n == 1 or 2 * mine[n - 1] > rest
