# fault: After the first player's move, the better of the opponent's replies is assumed.
# cause: lets the second player help the first
# cell: most, total, 4
class Solution:
    def maximumAmount(self, n, arr):
        @cache
        def most(i, j):
            if i > j:
                return 0
            left = arr[i] + max(most(i + 2, j), most(i + 1, j - 1))
            return max(left, arr[j] + max(most(i + 1, j - 1), most(i, j - 2)))

        return most(0, n - 1)
