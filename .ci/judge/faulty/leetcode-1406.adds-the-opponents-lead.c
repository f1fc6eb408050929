// fault: The opponent's lead is added, and not taken away.
// cause: counted for the mover
char* stoneGameIII(int* v, int n) {
    int* lead = calloc(n + 1, sizeof(int));
    for (int i = n - 1; i >= 0; i--) {
        lead[i] = INT_MIN;
        for (int j = i, sum = 0; j < i + 3 && j < n; j++) {
            sum += v[j];
            if (sum + lead[j + 1] > lead[i]) lead[i] = sum + lead[j + 1];
        }
    }
    return lead[0] > 0 ? "Alice" : lead[0] < 0 ? "Bob" : "Tie";
}
