// expect: ArrayIndexOutOfBoundsException
// expect: at Solution.stoneGameII(Solution.java:5)
class Solution {
    public int stoneGameII(int[] piles) {
        return piles[0] + piles[1];
    }
}
