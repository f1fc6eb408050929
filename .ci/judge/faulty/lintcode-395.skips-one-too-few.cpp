// fault: After taking two coins, play goes on as if one had been taken.
// cause: first move 2: it answers as if that move left the stones that 1 leaves
// cause: misjudges the first move 2\.
class Solution {
public:
    bool firstWillWin(vector<int>& values) {
        int n = values.size();
        vector<int> lead(n + 2);
        for (int i = n - 1; i >= 0; i--) {
            lead[i] = values[i] - lead[i + 1];
            if (i + 1 < n) lead[i] = max(lead[i], values[i] + values[i + 1] - lead[i + 1]);
        }
        return lead[0] > 0;
    }
};
