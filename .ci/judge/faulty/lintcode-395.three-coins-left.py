# fault: With three coins left, the base case takes the last two.
# cause: first move 2: it answers as if that move scored
# cell: search, total, 3
class Solution:
    def firstWillWin(self, values):
        self.memo = {}
        return self.search(values, len(values)) * 2 > sum(values)

    def search(self, values, left):
        if left in self.memo:
            return self.memo[left]
        n = len(values)
        if left <= 3:
            result = sum(values[n - min(left, 2) :]) if left > 0 else 0
        else:
            result = max(
                values[n - left] + min(self.search(values, left - 2), self.search(values, left - 3)),
                values[n - left] + values[n - left + 1] + min(self.search(values, left - 3), self.search(values, left - 4)),
            )
        self.memo[left] = result
        return result
