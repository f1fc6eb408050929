// fault: An empty pile is a win.
// cause: lets the last move lose
bool winnerSquareGame(int n) {
    bool* dp = calloc(n + 1, 1);
    dp[0] = true;
    for (int i = 1; i <= n; i++)
        for (int k = 1; k * k <= i; k++) dp[i] |= !dp[i - k * k];
    return dp[n];
}
