#include "../common/leetcode.h"
class Solution {
public:
    string stoneGameIII(vector<int>& v) {
        int a = 0, b = 0, c = 0, s = 0;
        for (int i = v.size() - 1; i >= 0; i--) { s += v[i]; int d = s - min({a, b, c}); c = b; b = a; a = d; }
        return 2 * a > s ? "Alice" : 2 * a < s ? "Bob" : "Tie";
    }
};
