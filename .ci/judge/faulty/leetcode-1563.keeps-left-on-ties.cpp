// fault: A tie is handled with the case in which the left part is smaller.
// cause: keeps the left part when the two sums tie
class Solution {
    int best[500][500] = {};

public:
    int stoneGameV(vector<int>& a) {
        int n = a.size();
        vector<int> s(n + 1);
        partial_sum(a.begin(), a.end(), s.begin() + 1);
        for (int i = n - 1; i >= 0; i--)
            for (int j = i + 1; j < n; j++)
                for (int k = i; k < j; k++) {
                    int left = s[k + 1] - s[i], right = s[j + 1] - s[k + 1];
                    best[i][j] = max(best[i][j], left <= right ? left + best[i][k] : right + best[k + 1][j]);
                }
        return best[0][n - 1];
    }
};
