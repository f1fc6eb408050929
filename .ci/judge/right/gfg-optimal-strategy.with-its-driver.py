#User function Template for python3
class Solution:
    def optimalStrategyOfGame (self, n, arr):
        lead = arr[:]
        for k in range(1, n):
            lead = [max(arr[i] - lead[i + 1], arr[i + k] - lead[i]) for i in range(n - k)]
        return (sum(arr) + lead[0]) // 2

#{
 # Driver Code Starts
import atexit
import io
import sys

_INPUT_LINES = sys.stdin.read().splitlines()
input = iter(_INPUT_LINES).__next__
_OUTPUT_BUFFER = io.StringIO()
sys.stdout = _OUTPUT_BUFFER

@atexit.register
def write():
    sys.__stdout__.write(_OUTPUT_BUFFER.getvalue())

if __name__ == '__main__':
    for _ in range(int(input())):
        n = int(input())
        print(Solution().optimalStrategyOfGame(n, list(map(int, input().strip().split()))))
        print("~")
# } Driver Code Ends
