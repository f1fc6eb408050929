package contest;

import java.util.Scanner;

public class Main {
    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        for (int cases = input.nextInt(); cases > 0; cases--) {
            int n = input.nextInt(), sum = 0;
            int[] a = new int[n], lead = new int[n + 1];
            for (int i = 0; i < n; i++) sum += a[i] = input.nextInt();
            for (int width = 1; width <= n; width++) {
                for (int i = 0; i + width <= n; i++) lead[i] = Math.max(a[i] - lead[i + 1], a[i + width - 1] - lead[i]);
            }
            System.out.println((sum + lead[0]) / 2);
        }
    }
}
