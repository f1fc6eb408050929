// expect: an index out of range
// expect: input 1 expected true
class Solution {
public:
    bool firstWillWin(int n) {
        vector<int> wins(n + 1);
        wins[1] = wins[2] = true;
        for (int pile = 3; pile <= n; pile++) wins[pile] = !wins[pile - 1] || !wins[pile - 2];
        return wins[n];
    }
};
