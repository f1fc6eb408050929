# fault: Both sums are added up again for each cut, which takes the fourth power of the length.
# limit: 500ms
# cause: too slow
class Solution:
    def stoneGameV(self, a):
        @cache
        def best(i, j):
            most = 0
            for k in range(i + 1, j):
                left, right = sum(a[i:k]), sum(a[k:j])
                parts = [(left, best(i, k)), (right, best(k, j))]
                most = max(most, *(total + rest for total, rest in parts if total == min(left, right)))
            return most

        return best(0, len(a))
