// fault: The sum of the rest leaves out its first coin.
// cause: scored .* in place of
export class Solution {
  firstWillWin(values) {
    const n = values.length;
    const dp = new Array(n + 2).fill(0);
    let sum = 0;
    for (let i = n - 1; i >= 0; i--) {
      dp[i] = sum - Math.min(dp[i + 1], dp[i + 2]);
      sum += values[i];
    }
    return dp[0] * 2 > sum;
  }
}
