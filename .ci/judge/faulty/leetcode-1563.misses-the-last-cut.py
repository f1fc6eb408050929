# fault: The loop over the cuts stops one short.
# cause: misjudges the first move
# cell: best, score
class Solution:
    def stoneGameV(self, stones):
        @cache
        def best(row):
            if len(row) == 2:
                return min(row)
            scores = [0]
            for cut in range(1, len(row) - 1):
                parts = row[:cut], row[cut:]
                least = min(map(sum, parts))
                scores += [least + best(part) for part in parts if sum(part) == least]
            return max(scores)

        return best(tuple(stones))
