// fault: The line that keeps the best is inside the branch for a tie.
// cause: counts a cut only when its two sums tie
class Solution {
    public int stoneGameV(int[] stones) {
        int n = stones.length;
        int[] sums = new int[n + 1];
        for (int i = 0; i < n; i++) sums[i + 1] = sums[i] + stones[i];
        int[][] best = new int[n][n];
        for (int i = n - 1; i >= 0; i--)
            for (int j = i + 1; j < n; j++)
                for (int k = i; k < j; k++) {
                    int left = sums[k + 1] - sums[i], right = sums[j + 1] - sums[k + 1], score;
                    if (left < right) score = left + best[i][k];
                    else if (right < left) score = right + best[k + 1][j];
                    else {
                        score = left + Math.max(best[i][k], best[k + 1][j]);
                        best[i][j] = Math.max(best[i][j], score);
                    }
                }
        return best[0][n - 1];
    }
}
