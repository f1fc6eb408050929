# fault: The row is not reversed, so bricks are taken from its other end.
# cause: scored .* in place of
# cell: dp, total
import os

def bricksGame(arr):
    dp = [0] * (len(arr) + 1)
    total = 0
    for i, x in enumerate(arr, 1):
        total += x
        dp[i] = total if i <= 3 else total - min(dp[i - 1], dp[i - 2], dp[i - 3])
    return dp[-1]

if __name__ == "__main__":
    fptr = open(os.environ["OUTPUT_PATH"], "w")
    for _ in range(int(input())):
        input()
        fptr.write(str(bricksGame(list(map(int, input().split())))) + "\n")
    fptr.close()
