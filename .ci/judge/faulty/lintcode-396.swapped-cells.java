// fault: Each end is paired with the cell that the other end leaves.
// cause: left the stones that
// cause: scored what
// cause: misjudges
public class Solution {
    public boolean firstWillWin(int[] a) {
        int n = a.length;
        int[][] dp = new int[n][n];
        for (int i = n - 1; i >= 0; i--) {
            dp[i][i] = a[i];
            for (int j = i + 1; j < n; j++) dp[i][j] = Math.max(a[i] - dp[i][j - 1], a[j] - dp[i + 1][j]);
        }
        return dp[0][n - 1] > 0;
    }
}
