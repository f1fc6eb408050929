# fault: The loop over the lengths never reaches the whole row.
# cause: read but never set
# cell: best, total
n = int(input())
a = list(map(int, input().split()))
best = [[0] * n for _ in a]
for i in range(n):
    best[i][i] = a[i]
for length in range(2, n):
    for i in range(n - length + 1):
        j = i + length - 1
        best[i][j] = sum(a[i : j + 1]) - min(best[i + 1][j], best[i][j - 1])
print(best[0][n - 1])
