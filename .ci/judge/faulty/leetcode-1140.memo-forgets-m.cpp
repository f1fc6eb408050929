// fault: The memo's key leaves out M.
// cause: forgets how the limit on a take grows
class Solution {
    map<int, int> memo;

    int most(vector<int>& piles, int i, int m) {
        if (i >= (int)piles.size()) return 0;
        if (memo.count(i)) return memo[i];
        int least = INT_MAX;
        for (int x = 1; x <= 2 * m; x++) least = min(least, most(piles, i + x, max(m, x)));
        return memo[i] = accumulate(piles.begin() + i, piles.end(), 0) - least;
    }

public:
    int stoneGameII(vector<int>& piles) { return most(piles, 0, 1); }
};
