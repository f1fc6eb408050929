// expect: input [1,1] expected true got false printed lead 0
// expect: counts a draw as a loss for the first player
class Solution {
    public boolean PredictTheWinner(int[] nums) {
        int n = nums.length;
        int[] lead = new int[n + 1];
        for (int width = 1; width <= n; width++) {
            for (int i = 0; i + width <= n; i++) {
                lead[i] = Math.max(nums[i] - lead[i + 1], nums[i + width - 1] - lead[i]);
            }
        }
        System.out.println("lead " + lead[0]);
        return lead[0] > 0;
    }
}
