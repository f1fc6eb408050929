/**
 * @param {number[]} stoneValue
 * @return {string}
 */
var stoneGameIII = function (stoneValue) {
  const known = new Map();
  const lead = (i) => {
    if (i >= stoneValue.length) return 0;
    if (!known.has(i)) {
      let best = -Infinity;
      for (let j = i, sum = 0; j < Math.min(i + 3, stoneValue.length); j++) {
        sum += stoneValue[j];
        best = Math.max(best, sum - lead(j + 1));
      }
      known.set(i, best);
    }
    return known.get(i);
  };
  console.log(lead(0));
  return lead(0) > 0 ? "Alice" : lead(0) < 0 ? "Bob" : "Tie";
};
