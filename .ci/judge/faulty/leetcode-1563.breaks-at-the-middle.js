// fault: The loop over the cuts ends at the first whose left sum is the larger.
// cause: misjudges the first move
var stoneGameV = function (v) {
  const n = v.length, memo = Array.from({ length: n }, () => Array(n).fill(-1));
  const go = (l, r, sum) => {
    if (l === r) return 0;
    if (memo[l][r] >= 0) return memo[l][r];
    let best = 0;
    for (let k = l, a = 0; k < r; k++) {
      a += v[k];
      if (a <= sum - a) best = Math.max(best, a + go(l, k, a));
      if (a >= sum - a) best = Math.max(best, sum - a + go(k + 1, r, sum - a));
      if (a > sum - a) break;
    }
    return (memo[l][r] = best);
  };
  return go(0, n - 1, v.reduce((x, y) => x + y));
};
