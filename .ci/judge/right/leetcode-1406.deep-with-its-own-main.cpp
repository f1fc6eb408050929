class Solution {
    unordered_map<size_t, int> known;

    int stoneGameIII(vector<int>& a, size_t i) {
        if (i == a.size()) return 0;
        if (known.count(i)) return known[i];
        int best = INT_MIN, sum = 0;
        for (size_t j = i; j < min(i + 3, a.size()); j++) sum += a[j], best = max(best, sum - stoneGameIII(a, j + 1));
        return known[i] = best;
    }

public:
    string stoneGameIII(vector<int>& stoneValue) {
        int lead = stoneGameIII(stoneValue, 0);
        cout << lead << endl;
        return lead > 0 ? "Alice" : lead < 0 ? "Bob" : "Tie";
    }
};

int main() { cout << "unused"; }
