// Problems in which one player takes from the ends of a row or the tops of stacks, or merges neighbours.
#pragma once
#include "common.hpp"

// The best score when round r takes either end of the row, times weights[r].
Number weighted_ends(const Row& a, const Row& weights) {
    int rounds = weights.size();
    Row score(rounds + 1);
    for (int round = rounds - 1; round >= 0; round--)
        for (int right = 0; right <= round; right++) {
            Best best;
            best.offer(weights[round] * a[round - right], -score[right]);
            best.offer(weights[round] * a[a.size() - 1 - right], -score[right + 1]);
            score[right] = best.value();
        }
    return score[0];
}

Number sells_by_day(const Row& treats) {
    Row days(treats.size());
    iota(days.begin(), days.end(), fault == "days-from-0" ? 0 : 1);
    if (fault != "cheaper-end") return weighted_ends(treats, days);
    Number income = 0, first = 0, last = treats.size() - 1;
    for (Number day : days) income += day * treats[treats[first] <= treats[last] ? first++ : last--];
    return income;
}

Number k_from_the_ends(const Row& a, Number k) {
    Number n = a.size(), total = 0;
    k = min(k, n);
    if (greedy) {
        for (int first = 0, last = n - 1; k--;) total += a[a[first] >= a[last] ? first++ : last--];
        return total;
    }
    Row s = prefix_sums(a);
    for (int right = fault == "never-all-left"; right <= k - (fault == "never-all-right"); right++)
        if (right == 0 || right == k || fault != "one-end-only") total = max(total, s[k - right] + s[n] - s[n - right]);
    return total;
}

Number k_from_the_tops(vector<Row> stacks, Number k) {
    Number total = 0;
    if (greedy) {
        while (k--) {
            Row& stack = *ranges::max_element(stacks, {}, [](const Row& s) { return s.empty() ? 0 : s[0]; });
            total += stack[0], stack.erase(stack.begin());
        }
        return total;
    }
    Row score(k + 1);
    for (Row& stack : stacks) {
        if (fault == "from-the-bottom") ranges::reverse(stack);
        Row s = prefix_sums(stack), before = score;
        const Row& earlier = fault == "reuses-a-stack" ? score : before;
        for (int depth = 1; depth <= ssize(stack) - (fault == "never-takes-all" && stack.size() > 1); depth++)
            for (int coins = depth; coins <= k; coins++)
                score[coins] = max(score[coins], earlier[coins - depth] + s[depth]);
    }
    return score[k];
}

Number merges_the_cheapest(Row a, Number k) {
    Number total = 0;
    while (ssize(a) >= k) {
        if (fault == "any-piles") ranges::sort(a);
        Row s = prefix_sums(a);
        int at = 0;
        for (int i = 1; i + k <= ssize(a); i++)
            if (s[i + k] - s[i] < s[at + k] - s[at]) at = i;
        total += a[at] = s[at + k] - s[at];
        a.erase(a.begin() + at + 1, a.begin() + at + k);
    }
    return total;
}

// The least cost of merging k neighbours at a time down to one pile, or -1.
Number merges_neighbours(const Row& a, Number k) {
    const Number n = a.size(), never = 1LL << 60;
    const Number infinity = fault == "infinity-1e9" ? 1'000'000'000 : small_infinity ? 1'000'000 : never;
    if (fault == "impossible-unless-k-divides" && n % k) return -1;
    if (greedy || fault == "any-piles") return (n - 1) % (k - 1) ? -1 : merges_the_cheapest(a, k);
    Row s = prefix_sums(a);
    // cost[m][i][j] makes m piles of those from i up to j.
    vector cost(k + 1, vector(n + 1, Row(n + 1, never)));
    for (int i = n - 1; i >= 0; i--) {
        cost[1][i][i + 1] = 0;
        for (int j = i + 2; j <= n; j++) {
            for (int m = 2; m <= k; m++)
                for (int cut = i + 1; cut < j - (skips_last_move && j > i + 2); cut++)
                    cost[m][i][j] = min(cost[m][i][j], cost[m - 1][i][cut] + cost[1][cut][j]);
            if (cost[k][i][j] < never) cost[1][i][j] = stored(min(infinity, cost[k][i][j] + s[j] - s[i]));
        }
    }
    if (n == 1 && fault == "pays-for-one-pile") return a[0];
    return cost[1][0][n] < never ? cost[1][0][n] : -1;
}
