# fault: The outer loop runs the wrong way.
# cause: filled in the wrong order
# cell: dp, lead
n = int(input())
a = list(map(int, input().split()))
dp = [[0] * (n + 1) for _ in range(n + 1)]
for left in range(n):
    for right in range(left + 1, n + 1):
        dp[left][right] = max(a[left] - dp[left + 1][right], a[right - 1] - dp[left][right - 1])
print(dp[0][n])
