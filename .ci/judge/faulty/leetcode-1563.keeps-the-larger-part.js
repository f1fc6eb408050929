// fault: The comparison is reversed, so the larger part is kept.
// cause: keeps the part with the larger sum
var stoneGameV = function (a) {
  const sum = (i, j) => a.slice(i, j).reduce((x, y) => x + y);
  const known = new Map();
  const best = (i, j) => {
    if (known.has(`${i} ${j}`)) return known.get(`${i} ${j}`);
    let most = 0;
    for (let k = i + 1; k < j; k++) {
      if (sum(i, k) >= sum(k, j)) most = Math.max(most, sum(i, k) + best(i, k));
      if (sum(i, k) <= sum(k, j)) most = Math.max(most, sum(k, j) + best(k, j));
    }
    known.set(`${i} ${j}`, most);
    return most;
  };
  return best(0, a.length);
};
