# fault: One row of the table is reused, and is updated in the wrong direction.
# cause: misjudges
n = int(input())
a = list(map(int, input().split()))
lead = a[:]
for k in range(1, n):
    for i in reversed(range(n - k)):
        lead[i] = max(a[i] - lead[i + 1], a[i + k] - lead[i])
print((sum(a) + lead[0]) // 2)
