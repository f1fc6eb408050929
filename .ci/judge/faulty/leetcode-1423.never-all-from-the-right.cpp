// fault: The window stops one step before all the cards come from the right.
// cause: first move R
class Solution {
public:
    int maxScore(vector<int>& c, int k) {
        int n = c.size(), sum = accumulate(c.begin(), c.begin() + k, 0), best = sum;
        for (int i = 1; i < k; i++) {
            sum += c[n - i] - c[k - i];
            best = max(best, sum);
        }
        return best;
    }
};
