// expect: Use 64-bit integers
#include <iostream>
#include <vector>

int main() {
    int n;
    std::cin >> n;
    std::vector<int> a(n), lead(n + 1);
    int sum = 0;
    for (int& value : a) std::cin >> value, sum += value;
    for (int width = 1; width <= n; width++)
        for (int i = 0; i + width <= n; i++) lead[i] = std::max(a[i] - lead[i + 1], a[i + width - 1] - lead[i]);
    std::cout << (sum + lead[0]) / 2 << "\n";
}
