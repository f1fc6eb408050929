export class Solution {
  firstWillWin(n) {
    return n % 3;
  }
}
