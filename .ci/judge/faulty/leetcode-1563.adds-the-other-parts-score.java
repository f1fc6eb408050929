// fault: When the right part is kept, play goes on in the left one.
// cause: first move \d+R
class Solution {
    Integer[][] memo;
    int[] prefix;

    public int stoneGameV(int[] stoneValue) {
        int n = stoneValue.length;
        memo = new Integer[n][n];
        prefix = new int[n + 1];
        for (int i = 0; i < n; i++) prefix[i + 1] = prefix[i] + stoneValue[i];
        return dfs(0, n - 1);
    }

    int dfs(int l, int r) {
        if (l == r) return 0;
        if (memo[l][r] != null) return memo[l][r];
        int ans = 0;
        for (int m = l; m < r; m++) {
            int a = prefix[m + 1] - prefix[l], b = prefix[r + 1] - prefix[m + 1];
            if (a <= b) ans = Math.max(ans, a + dfs(l, m));
            if (a >= b) ans = Math.max(ans, b + dfs(l, m));
        }
        return memo[l][r] = ans;
    }
}
