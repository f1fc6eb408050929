# fault: It prints a prompt.
# cause: prints other text
n = int(input("length: "))
lead = a = list(map(int, input().split()))
for k in range(1, n):
    lead = [max(a[i] - lead[i + 1], a[i + k] - lead[i]) for i in range(n - k)]
print(lead[0])
