// fault: Nothing is stored.
// limit: 500ms
// cause: no working memo
export class Solution {
  firstWillWin(values) {
    const lead = (i) =>
      i >= values.length ? 0 : values[i] + Math.max(-lead(i + 1), (values[i + 1] ?? 0) - lead(i + 2));
    return lead(0) > 0;
  }
}
