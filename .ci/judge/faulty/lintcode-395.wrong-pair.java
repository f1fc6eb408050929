// fault: Taking two coins scores the second and the third.
// cause: first move 2: it answers as if that move scored .* at indexes 1 to 2
public class Solution {
    public boolean firstWillWin(int[] coins) {
        int n = coins.length, all = Arrays.stream(coins).sum();
        if (n <= 2) return true;
        int[] best = new int[n + 1];
        best[n - 1] = coins[n - 1];
        best[n - 2] = coins[n - 2] + coins[n - 1];
        best[n - 3] = coins[n - 3] + coins[n - 2];
        for (int i = n - 4; i >= 0; i--) {
            int one = coins[i] + Math.min(best[i + 2], best[i + 3]);
            int two = coins[i + 1] + coins[i + 2] + Math.min(best[i + 3], best[i + 4]);
            best[i] = Math.max(one, two);
        }
        return best[0] > all - best[0];
    }
}
