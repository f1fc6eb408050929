package editor.en;

public class NimGame {
    public static void main(String[] arguments) {
        System.out.println(new NimGame().new Solution().canWinNim(4));
    }

    class Solution {
        public boolean canWinNim(int n) {
            return n % 4 != 0;
        }
    }
}
