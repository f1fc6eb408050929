// fault: The base case is never met.
// limit: 1s
// cause: recursion never ends
// cause: misses its base case
class Solution {
    public int stoneGameVII(int[] stones) {
        return lead(Arrays.stream(stones).sum(), 0, stones.length - 1);
    }

    private int lead(int sum, int i, int j) {
        return i == j ? 0 : Math.max(sum - lead(sum, i, j + 1), sum - lead(sum, i + 1, j));
    }
}
