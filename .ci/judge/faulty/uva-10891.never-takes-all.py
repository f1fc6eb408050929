# fault: The loop over the takes leaves out the one that takes every stone.
# cause: misjudges
# cell: lead, lead, 2
from functools import cache

while int(input()):
    a = list(map(int, input().split()))

    @cache
    def lead(i, j):
        if j - i == 1:
            return a[i]
        return max(max(sum(a[i:k]) - lead(k, j), sum(a[k:j]) - lead(i, k)) for k in range(i + 1, j))

    print(lead(0, len(a)))
