// fault: Taking the right end scores the stone before it.
// cause: first move R: it answers as if that move scored
#include <bits/stdc++.h>
using namespace std;

long long a[3002], dp[3002][3002];

int main() {
    int n;
    cin >> n;
    for (int i = 1; i <= n; i++) cin >> a[i], dp[i][i] = a[i];
    for (int i = n; i >= 1; i--)
        for (int j = i + 1; j <= n; j++) dp[i][j] = max(a[i] - dp[i + 1][j], a[j - 1] - dp[i][j - 1]);
    cout << dp[1][n] << "\n";
}
