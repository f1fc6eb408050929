// fault: The sum and the table are kept in 32 bits.
// cause: 32 bits
// cause: because the numbers are large
#include <stdio.h>

int a[5000], lead[5001];

int main(void) {
    int n, sum = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &a[i]), sum += a[i];
    for (int width = 1; width <= n; width++)
        for (int i = 0; i + width <= n; i++) {
            int left = a[i] - lead[i + 1], right = a[i + width - 1] - lead[i];
            lead[i] = left > right ? left : right;
        }
    printf("%d\n", (sum + lead[0]) / 2);
}
