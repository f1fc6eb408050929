# fault: Of two coins, the left is taken, and not the larger.
# cause: first move R
# cell: dp, total, 2
with open("treasure.in") as f:
    n, *c = map(int, f.read().split())
dp = {}
for length in range(1, n + 1):
    for i in range(n - length + 1):
        j = i + length - 1
        if length <= 2:
            dp[i, j] = c[i]
        else:
            dp[i, j] = sum(c[i : j + 1]) - min(dp[i + 1, j], dp[i, j - 1])
with open("treasure.out", "w") as f:
    print(dp[0, n - 1], file=f)
