// Games on one pile or on two numbers. A function that returns a truth value says whether the first player wins.
#pragma once
#include <bit>
#include <cmath>

#include "common.hpp"

vector<char> last_move_wins(Number n, Row counts) {
    if (fault == "misses-a-count" && counts.size() > 1) counts.pop_back();
    bool stops_early = fault == "expects-sorted", misses_all = fault == "never-takes-all";
    vector<char> wins(n + 1);
    wins[0] = fault == "misere";
    for (Number pile = 1; pile <= n; pile++)
        for (Number k : counts) {
            if (k > pile && stops_early) break;
            if (k <= pile - misses_all) wins[pile] = greedy ? !wins[pile - k] : wins[pile] || !wins[pile - k];
        }
    return wins;
}

bool takes_counts(Number n, const Row& counts) { return last_move_wins(n, counts)[n]; }

bool takes_up_to_three(Number n) { return (fault == "float" ? Number(float(n)) : n) % 4 != 0; }

bool takes_squares(Number n) {
    Row counts;
    for (Number root = 1; root * root <= n; root++) counts.push_back(root * root);
    return takes_counts(n, counts);
}

bool takes_one_or_three(Number n) { return takes_counts(n, {1, fault == "takes-two" ? 2 : 3}); }

// The results repeat every 7 stones, and so every 70.
bool takes_one_three_or_four(Number n) {
    if (fault == "period-5") n %= 5;
    return takes_counts(abs(stored(n)) % 70, {1, 3, 4});
}

bool takes_one_two_or_k(Number n, Number k) {
    if (k % 3 || fault == "ignores-k") return n % 3;
    Number rest = n % (fault == "period-k" ? k : k + 1);
    return rest == k ? fault != "k-loses" : rest % 3;
}

bool takes_one_fewer_each_time(Number n) {
    bool wins = fault == "misere";
    for (int count = 10; n - count >= (fault == "never-takes-all"); count -= fault != "always-ten")
        n -= count, wins = !wins;
    return wins;
}

bool takes_evens_against_odds(Number n) {
    return (fault == "one-wins" && n == 1) || (n + (fault == "misere")) % 2 == 0;
}

bool takes_a_divisor(Number n) {
    vector<char> wins(n + 1);
    wins[1] = fault == "misere";
    for (Number pile = 2; pile <= n; pile++)
        for (Number k = fault == "skips-one" ? 2 : 1; k < pile + (fault == "takes-all"); k++)
            if (pile % k == 0 && !wins[pile - k]) wins[pile] = true;
    return wins[n];
}

bool takes_a_divisor_above_one(Number n) {
    if (n % 2 || fault == "parity-only") return n % 2 == 0;
    if (n == 2 && fault == "two-wins") return true;
    if (!has_single_bit(size_t(n)) || (fault == "few-powers" && n > 1 << 20)) return true;
    return fault != "powers-lose" && countr_zero(size_t(n)) % 2 == 0;
}

bool reaches_the_target(int most, int target) {
    if (target == 0) return fault != "zero-loses";
    if (most * (most + 1) / 2 < target) return fault == "no-reach-check" && most % 2;
    if (fault == "reuses-numbers") return target % (most + 1);
    static vector<optional<bool>> known;
    if (fault != "shared-memo") known.clear();
    known.resize(max(known.size(), size_t(1) << most));
    int beyond = fault == "must-pass";
    auto wins = [&](auto& self, int unused, int sum) -> bool {
        if (known[unused]) return *known[unused];
        if (unused && sum + int(bit_width(unsigned(unused))) >= target + beyond) return true;
        bool found = false;
        for (int k = 0; k < most && !found; k++) found = unused >> k & 1 && !self(self, unused ^ 1 << k, sum + k + 1);
        return *(known[unused] = found);
    };
    return wins(wins, (1 << most) - 1, 0);
}

// The nim-values of Grundy's game. Few are "rare", with an even number of bits under the mask, and only a split with
// a rare part can reach a common value. So the other splits are tried only until the rare values below it are found.
void extend_grundy_values(vector<int>& values, Number n) {
    static vector<int> rare_piles;
    auto is_rare = [](int value) { return popcount(unsigned(value & ~1)) % 2 == 0; };
    int equal_parts = fault == "equal-parts";
    for (int pile = values.size(); pile <= n; pile++) {
        vector<char> reached(1024);
        auto split = [&](int part) { return values[part] ^ values[pile - part]; };
        for (int part : rare_piles) reached.at(split(part)) |= 2 * part != pile || equal_parts;
        int bound = 0, missing = 0;
        for (; reached.at(bound) || is_rare(bound); bound++) missing += !reached[bound];
        for (int part = 1; missing && 2 * part < pile + equal_parts; part++)
            if (!reached.at(split(part))) reached[split(part)] = true, missing -= split(part) < bound;
        int value = ranges::find(reached, 0) - reached.begin();
        values.push_back(fault == "no-nim-values" ? value > 0 : value);
        if (is_rare(values.back())) rare_piles.push_back(pile);
    }
}

// "no-cutoff" is no fault: it computes every value, which takes seconds, to show that the cutoff is right.
bool splits_unequally(Number n) {
    static vector<int> values = {0};
    if (fault != "no-cutoff" && n > (fault == "cutoff-1000" ? 1000 : 2000)) return true;
    extend_grundy_values(values, n);
    return values[n];
}

Number one_or_half(Number n) {
    Number pile = fault == "double" ? Number(double(n)) : n, coins = 0;
    for (bool mine = true; pile; mine = !mine) {
        bool halves = pile % 4 == 2 || (pile == 4 && fault != "four-as-usual") || (greedy && pile % 2 == 0);
        Number count = halves ? pile / 2 : 1;
        pile -= count, coins += mine * count;
    }
    return stored(coins);
}

bool euclid(Number a, Number b) {
    if (a < b && fault != "unsorted") swap(a, b);
    if (b == 0) return false;
    if (a == b) return fault != "equal-loses";
    if (!greedy && a >= stored(2 * b)) return true;
    return !euclid(b, a % b);
}

// A pair loses when the smaller number, as a sum of Fibonacci numbers, ends in an even number of zeros, and the
// larger is the same digits moved up one place.
bool wythoff(Number a, Number b) {
    if (a > b && fault != "unsorted") swap(a, b);
    if (fault == "plain-nim") return a != b;
    if (fault == "short-ratio") return a != Number((b - a) * 1.618);
    if (fault == "float") return a != Number((b - a) * 1.618034f);
    if (fault == "rounds") return a != llround((b - a) * (1 + sqrt(5)) / 2);
    if (a == 0) return b != 0 || fault == "zero-wins";
    Row fibonacci = {1, 2};
    while (fibonacci.back() <= a) fibonacci.push_back(fibonacci.back() + fibonacci.end()[-2]);
    int place = fibonacci.size() - 1;
    while (a > 0)
        if (fibonacci[--place] <= a) a -= fibonacci[place], b -= fibonacci[place + 1];
    return b != 0 || place % 2;
}
