// fault: A pile is a win only if both takes win.
// cause: worst move
class Solution {
public:
    bool firstWillWin(int n) {
        vector<bool> wins(n + 3);
        wins[1] = wins[2] = true;
        for (int pile = 3; pile <= n; pile++) wins[pile] = !wins[pile - 1] && !wins[pile - 2];
        return wins[n];
    }
};
