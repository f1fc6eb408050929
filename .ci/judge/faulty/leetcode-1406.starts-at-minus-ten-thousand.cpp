// fault: The best result starts at -10,000.
// cause: fall below -10000
// cause: because the numbers are large
class Solution {
public:
    string stoneGameIII(vector<int>& v) {
        int n = v.size();
        vector<int> dp(n + 1, -10000);
        dp[n] = 0;
        for (int i = n - 1; i >= 0; i--)
            for (int j = i, sum = 0; j < min(i + 3, n); j++) dp[i] = max(dp[i], (sum += v[j]) - dp[j + 1]);
        return dp[0] > 0 ? "Alice" : dp[0] < 0 ? "Bob" : "Tie";
    }
};
