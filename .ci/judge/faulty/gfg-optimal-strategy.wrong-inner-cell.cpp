// fault: After taking the right end, one of the opponent's replies leaves the wrong stones.
// cause: first move R
class Solution {
  public:
    long long maximumAmount(int arr[], int n) {
        vector<vector<long long>> t(n + 2, vector<long long>(n + 2, 0));
        for (int gap = 0; gap < n; ++gap)
            for (int i = 0, j = gap; j < n; ++i, ++j) {
                long long x = i + 2 <= j ? t[i + 2][j] : 0;
                long long y = i + 1 <= j - 1 ? t[i + 1][j - 1] : 0;
                long long z = i <= j - 2 ? t[i][j - 1] : 0;
                t[i][j] = max(arr[i] + min(x, y), arr[j] + min(y, z));
            }
        return t[0][n - 1];
    }
};
