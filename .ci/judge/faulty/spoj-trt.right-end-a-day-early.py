# fault: The right end is sold at the price of the day before.
# cause: first move R
n = int(input())
v = [int(input()) for _ in range(n)]
dp = [0] * (n + 1)
for size in range(1, n + 1):
    day = n - size + 1
    dp = [max(day * v[i] + dp[i + 1], (day - 1) * v[i + size - 1] + dp[i]) for i in range(n - size + 1)]
print(dp[0])
