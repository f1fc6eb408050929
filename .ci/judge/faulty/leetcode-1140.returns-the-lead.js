// fault: The lead is returned in place of the total.
// cause: gives the first player's lead
function stoneGameII(piles) {
  const known = {};
  const lead = (i, m) => {
    if (i >= piles.length) return 0;
    if ([i, m] in known) return known[[i, m]];
    let best = -Infinity;
    for (let x = 1, sum = 0; x <= 2 * m && i + x <= piles.length; x++) {
      sum += piles[i + x - 1];
      best = Math.max(best, sum - lead(i + x, Math.max(m, x)));
    }
    return (known[[i, m]] = best);
  };
  return lead(0, 1);
}
