#define int long long

bool predictTheWinner(int n, int nums[]) {
    vector<int> lead(n + 1);
    for (int width = 1; width <= n; width++)
        for (int i = 0; i + width <= n; i++) lead[i] = max(nums[i] - lead[i + 1], nums[i + width - 1] - lead[i]);
    return lead[0] >= 0;
}
