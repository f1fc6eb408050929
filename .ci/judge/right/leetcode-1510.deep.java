class Solution {
    private final Boolean[] known = new Boolean[100_001];

    public boolean winnerSquareGame(int n) {
        if (known[n] == null) {
            boolean wins = false;
            for (int root = 1; root * root <= n && !wins; root++) wins = !winnerSquareGame(n - root * root);
            known[n] = wins;
        }
        return known[n];
    }
}
