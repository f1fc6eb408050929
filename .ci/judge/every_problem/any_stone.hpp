// Games in which a move may take any stone.
#pragma once
#include "common.hpp"

// The first player's lead when each has their own value for a stone.
Number own_values(const Row& first, const Row& second) {
    auto worth = [&](int i) { return first[i] + second[i]; };
    vector<int> order(first.size());
    iota(order.begin(), order.end(), 0);
    if (fault == "by-difference") ranges::sort(order, greater(), [&](int i) { return first[i] - second[i]; });
    else if (fault == "by-first-value") ranges::sort(order, greater(), [&](int i) { return first[i]; });
    else if (fault != "unsorted") ranges::sort(order, greater(), worth);
    Number lead = 0;
    for (int turn = 0; turn < ssize(order); turn++) lead += turn % 2 ? -second[order[turn]] : first[order[turn]];
    return settled(stored(lead));
}

Number evens_against_odds(const Row& a) {
    Row evens, odds;
    for (Number value : a) evens.push_back(value % 2 ? 0 : value), odds.push_back(value % 2 ? value : 0);
    return fault == "never-blocks" ? sum_of(evens) - sum_of(odds) : own_values(evens, odds);
}

// Whether the first player wins when the sum must avoid multiples of 3. After the opening, play is forced.
bool avoids_threes(const Row& stones) {
    for (int opening : {1, 2}) {
        int left[3] = {};
        for (Number stone : stones) left[stone % 3]++;
        if (left[opening]-- == 0) continue;
        int safe_moves = 1 + (fault == "ignores-zeros" ? 0 : left[0]);
        for (int next = opening; left[next] > 0; next = 3 - next) left[next]--, safe_moves++;
        if (safe_moves % 2 && (left[1] + left[2] > 0 || fault == "running-out-wins")) return true;
        if (fault == "one-opening") break;
    }
    return false;
}

Number medians_of_triples(Row piles) {
    if (fault != "unsorted") ranges::sort(piles, greater());
    Number third = piles.size() / 3, total = 0;
    for (int i = 0; i < third; i++)
        total += piles[fault == "neighbouring-triples" ? 3 * i + 1 : fault == "middle-third" ? third + i : 2 * i + 1];
    return total;
}
