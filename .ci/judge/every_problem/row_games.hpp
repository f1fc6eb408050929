// Games in which stones are scored from the ends of rows, or from the tops and bottoms of stacks.
#pragma once
#include <cmath>
#include <functional>

#include "common.hpp"

Number split_row(const Row& a) {
    int n = a.size();
    Row s = prefix_sums(a);
    vector<Row> score(n + 1, Row(n + 1));
    for (int i = n - 1; i >= 0; i--)
        for (int j = i + 2; j <= n; j++) {
            Best best;
            for (int k = i + 1; k < j; k++) {
                Number left = s[k] - s[i], right = s[j] - s[k];
                bool far = 2 * (s[k + 1] - s[i]) <= left + right || 2 * (s[j] - s[k - 1]) <= left + right;
                if (far && fault == "middle-only") continue;
                if (left < right || (left == right && fault != "ties-right")) best.offer(left, -score[i][k]);
                if (right < left || (left == right && fault != "ties-left")) best.offer(right, -score[k][j]);
            }
            score[i][j] = best.value();
        }
    return score[0][n];
}

Number take_left(const Row& a, const Row& counts) {
    int n = a.size();
    Row s = prefix_sums(a), lead(n + 1);
    for (int i = n - 1; i >= 0; i--) {
        Best best;
        for (Number k : counts)
            if (i + k < n + (fault != "never-takes-all" || k == 1)) best.offer(s[i + k] - s[i], lead[i + k]);
        lead[i] = best.value();
    }
    return lead[0];
}

enum Greed { NOBODY, SECOND, BOTH };

// The mover's lead on each span of `width` stones, in a game that began with `total`.
Row take_ends(const Row& a, int width, int total, Greed greed, bool scores_the_rest = false) {
    Row s = prefix_sums(a), lead(a.size() + 1);
    for (int w = 1; w <= width; w++) {
        bool forced = greed == BOTH || (greed == SECOND && (total - w) % 2 == 1);
        bool ties_left = fault != "ties-right";
        for (size_t i = 0; i + w <= a.size(); i++) {
            Number left = a[i], right = a[i + w - 1], sum = s[i + w] - s[i];
            bool prefers_left = left > right || (left == right && ties_left);
            Best best;
            if (!forced || prefers_left) best.offer(scores_the_rest ? sum - left : left, lead[i + 1]);
            if (!forced || !prefers_left) best.offer(scores_the_rest ? sum - right : right, lead[i]);
            lead[i] = best.value();
        }
    }
    return lead;
}

Number ring(const Row& a) {
    int n = a.size();
    Row twice = a;
    twice.insert(twice.end(), a.begin(), a.end());
    Row lead = take_ends(twice, n - 1, n, SECOND);
    Best best;
    for (int i = 0; i < n; i++) best.offer(a[i], lead[i + 1]);
    return best.value();
}

// A move takes up to 2m stones, and m becomes that take, or with `never_falls` the largest take so far.
Number growing(const Row& a, bool never_falls) {
    int n = a.size();
    never_falls ^= fault == "other-limit";
    Row s = prefix_sums(a);
    vector<Row> lead(n + 1, Row(n + 1));
    for (int i = n - 1; i >= 0; i--) {
        Best best;
        for (int m = 1, k = 1; m <= n; m++) {
            if (never_falls) best = Best(), k = 1;
            for (; k <= 2 * m && i + k <= n; k++) best.offer(s[i + k] - s[i], lead[i + k][never_falls ? max(m, k) : k]);
            lead[i][m] = best.value();
        }
    }
    return lead[0][1];
}

Number merge_left(const Row& a) {
    Row s = prefix_sums(a);
    Best best;
    for (size_t k = a.size(); k >= (fault == "merges-one" ? 1 : 2); k--) best.offer(s[k], best.value());
    return best.value();
}

Number any_from_an_end(const Row& a) {
    int n = a.size();
    Row s = prefix_sums(a);
    vector<Row> lead(n + 1, Row(n + 1));
    for (int i = n - 1; i >= 0; i--)
        for (int j = i + 1; j <= n; j++) {
            Best best;
            for (int k = i + 1; k < j; k++) best.offer(s[k] - s[i], lead[k][j]), best.offer(s[j] - s[k], lead[i][k]);
            best.offer(s[j] - s[i], 0);
            lead[i][j] = best.value();
        }
    return lead[0][n];
}

Number own_ends(const Row& a) {
    const int n = a.size(), most = sqrt(2 * n) + 2;
    Row s = prefix_sums(a);
    // The first player's turns, by the stones gone on the left, how many more on the right, and the last take.
    vector<vector<optional<Number>>> known((n / 2 + 1) * most);
    function<Number(int, int, int, bool)> lead = [&](int i, int j, int k, bool first) {
        optional<Number> unused, *slot = &unused;
        if (first) {
            auto& by_take = known.at(i * most + n - j - i);
            by_take.resize(most + 1);
            slot = &by_take.at(k);
        }
        if (*slot) return **slot;
        Best best;
        for (int t = k; t <= k + 1 && t <= j - i; t++) {
            if (first) best.offer(s[i + t] - s[i], lead(i + t, j, t, false));
            else best.offer(s[j] - s[j - t], lead(i, j - t, t, true));
        }
        return *(*slot = best.value());
    };
    return lead(0, n, 1, true);
}

Number one_from_an_end(const Row& a, Greed greed = NOBODY) { return take_ends(a, a.size(), a.size(), greed)[0]; }

Number two_stacks(const Row& a, const Row& b) {
    int n = a.size(), m = b.size();
    bool stops_early = fault == "stops-at-an-empty-stack";
    vector<Row> lead(n + 1, Row(m + 1));
    for (int i = n - stops_early; i >= 0; i--)
        for (int j = m - stops_early; j >= 0; j--) {
            Best best;
            if (i < n) best.offer(a[i], lead[i + 1][j]);
            if (j < m) best.offer(b[j], lead[i][j + 1]);
            lead[i][j] = best.value();
        }
    return lead[0][0];
}

// The first player takes from the top of any stack, and the second from the bottom of any.
Number tops_and_bottoms(vector<Row> stacks) {
    Number lead = 0, sign = 1;
    if (greedy) {
        auto open_card = [&](const Row& stack) { return stack.empty() ? 0 : sign > 0 ? stack.front() : stack.back(); };
        for (;; sign = -sign) {
            Row& stack = *ranges::max_element(stacks, {}, open_card);
            if (stack.empty()) return lead;
            lead += sign * open_card(stack);
            stack.erase(sign > 0 ? stack.begin() : stack.end() - 1);
        }
    }
    Row middles;
    for (const Row& stack : stacks)
        for (int i = 0, mirror = stack.size() - 1; mirror >= 0; i++, mirror--) {
            if (i == mirror) middles.push_back(stack[i]);
            else lead += i < mirror ? stack[i] : -stack[i];
        }
    if (fault != "unsorted") ranges::sort(middles, greater());
    for (Number card : middles) lead += sign * card, sign = fault == "middles-to-first" ? 1 : -sign;
    return lead;
}

// The lead of whoever holds the token, and may keep either it or the next slice.
Number token_or_slice(const Row& slices) {
    Number lead = 0;
    for (int i = slices.size() - 1; i >= 0; i--) {
        Best best;
        best.offer(slices[i], lead), best.offer(-slices[i], fault == "token-always-passes" ? lead : -lead);
        lead = best.value();
    }
    return lead;
}
