// fault: The best result starts at 0.
// cause: fall below 0
var stoneGameVIII = function (stones) {
  let sum = stones.reduce((x, y) => x + y);
  let best = 0;
  for (let i = stones.length - 1; i > 0; sum -= stones[i--]) best = Math.max(best, sum - best);
  return best;
};
