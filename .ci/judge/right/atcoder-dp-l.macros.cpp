#include <bits/stdc++.h>
#define int long long
using namespace std;

signed main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    int n;
    cin >> n;
    vector<int> a(n), lead(n + 1);
    for (int& value : a) cin >> value;
    for (int width = 1; width <= n; width++)
        for (int i = 0; i + width <= n; i++) lead[i] = max(a[i] - lead[i + 1], a[i + width - 1] - lead[i]);
    cout << lead[0];
}
