// Games on several piles in which the last move decides. Each function says whether the first player wins.
#pragma once
#include "common.hpp"

bool is_odd(Number n) { return n % 2; }

bool all_ones(const Row& piles) { return ranges::count(piles, 1) == ssize(piles); }

bool nim(const Row& piles) {
    if (fault == "sum-parity") return is_odd(sum_of(piles));
    if (fault == "pile-parity") return is_odd(piles.size());
    if (fault == "misere" && all_ones(piles)) return !is_odd(piles.size());
    if (fault == "pairs-only") return ranges::any_of(piles, [&](Number n) { return is_odd(ranges::count(piles, n)); });
    Number odd_bits = 0;
    for (Number pile : piles) odd_bits ^= pile;
    return odd_bits;
}

bool misere_nim(const Row& piles) {
    if (fault == "plain-nim") return nim(piles);
    if (fault == "always-flips") return !nim(piles);
    if (fault == "one-pile-loses" && piles.size() == 1) return false;
    return nim(piles) != all_ones(piles);
}

bool nim_up_to_three(Row piles) {
    if (fault == "one-pile") return sum_of(piles) % 4;
    if (fault != "plain-nim")
        for (Number& pile : piles) pile %= fault == "period-3" ? 3 : 4;
    return nim(piles);
}

bool staircase(Row stairs) {
    if (fault == "from-the-top") ranges::reverse(stairs);
    if (fault != "plain-nim")
        for (size_t i = fault == "odd-stairs"; i < stairs.size(); i += 2) stairs[i] = 0;
    return nim(stairs);
}

bool one_from_any_set(const Row& piles) {
    if (fault == "plain-nim" || fault == "sum-parity") return nim(piles);
    if (fault == "largest-only") return is_odd(ranges::max(piles));
    return fault == "all-odd" ? ranges::all_of(piles, is_odd) : ranges::any_of(piles, is_odd);
}

bool leftmost_pile(const Row& piles) {
    if (fault == "plain-nim") return nim(piles);
    if (all_ones(piles) && fault == "all-ones-as-usual") return !is_odd(piles.size());
    if (!all_ones(piles) && fault == "counts-every-one") return !is_odd(ranges::count(piles, 1));
    bool wins = false;
    for (int i = piles.size() - 1; i >= 0; i--) wins = piles[i] > 1 || !wins;
    return wins;
}

// Each player takes from the largest pile that is allowed.
bool never_the_same_pile(Row piles) {
    Number total = sum_of(piles), largest = ranges::max(piles);
    if (fault == "sum-parity") return is_odd(total);
    if (fault == "largest-only") return 2 * largest > total;
    if (fault == "half-is-enough" && 2 * largest == total) return true;
    Number barred = 0;
    for (bool first = true;; first = !first) {
        Number& pile = *ranges::max_element(piles);
        if (pile == 0) return !first;
        swap(--pile, barred);
    }
}

bool round_a_circle(const Row& piles) {
    if (is_odd(piles.size()) && fault != "ignores-odd-circles") return true;
    // Each player's smallest pile and its place, which is when they run out, and all their stones.
    pair<Number, int> end[2] = {{1LL << 60, 0}, {1LL << 60, 0}};
    Number stones[2] = {};
    for (int i = 0; i < ssize(piles); i++) {
        end[i % 2] = min(end[i % 2], {piles[i], fault == "last-smallest" ? -i : i});
        stones[i % 2] += piles[i];
    }
    if (fault == "compares-sums") return stones[0] > stones[1];
    return fault == "ties-lose" ? end[0].first > end[1].first : end[0] > end[1];
}
