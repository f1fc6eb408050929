// fault: The loop over the takes stops one short.
// cause: never takes three stones
// cause: first move 3: it answers as if it never tried
class Solution {
    public String stoneGameIII(int[] v) {
        int n = v.length;
        int[] dp = new int[n + 1];
        for (int i = n - 1; i >= 0; i--) {
            dp[i] = Integer.MIN_VALUE;
            for (int k = 1, sum = 0; k < 3 && i + k <= n; k++) dp[i] = Math.max(dp[i], (sum += v[i + k - 1]) - dp[i + k]);
        }
        return dp[0] > 0 ? "Alice" : dp[0] < 0 ? "Bob" : "Tie";
    }
}
