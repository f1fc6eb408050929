# fault: Each count overwrites the result of the one before.
# cause: as many stones as it may
# cell: dp, wins
import sys

def main():
    N, K = map(int, sys.stdin.readline().split())
    A = list(map(int, sys.stdin.readline().split()))
    dp = [False] * (K + 1)
    for i in range(1, K + 1):
        for a in A:
            if i >= a:
                dp[i] = not dp[i - a]
    print("First" if dp[K] else "Second")

if __name__ == "__main__":
    main()
