// fault: Removing the right stone scores the sum without the left stone too.
// cause: first move R: it answers as if that move scored
class Solution {
    public int stoneGameVII(int[] s) {
        int n = s.length;
        int[] p = new int[n];
        for (int i = 0; i < n; i++) p[i] = (i > 0 ? p[i - 1] : 0) + s[i];
        int[][] dp = new int[n][n];
        for (int len = 2; len <= n; len++)
            for (int i = 0, j = len - 1; j < n; i++, j++)
                dp[i][j] = Math.max(p[j] - p[i] - dp[i + 1][j], p[j - 1] - p[i] - dp[i][j - 1]);
        return dp[0][n - 1];
    }
}
