// fault: The table holds 32-bit integers.
// cause: 32 bits
// cause: because the numbers are large
#include <bits/stdc++.h>
using namespace std;
int dp[3005][3005], a[3005];
int main() {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", a + i);
    for (int l = n - 1; l >= 0; l--)
        for (int r = l; r < n; r++) dp[l][r] = l == r ? a[l] : max(a[l] - dp[l + 1][r], a[r] - dp[l][r - 1]);
    printf("%d\n", dp[0][n - 1]);
}
