// A textbook solution of every problem, sharing nothing with stonewise, into which one fault can be put:
//     every_problem PROBLEM [FAULT] < input
#include <algorithm>
#include <cmath>
#include <functional>
#include <iostream>
#include <numeric>
#include <optional>
#include <sstream>
#include <string>
#include <vector>
using namespace std;
using Number = long long;
using Row = vector<Number>;

string fault;
bool greedy, from_zero, narrow, small_infinity, skips_last_move;

// The mover's best lead over the moves that are offered.
struct Best {
    optional<Number> lead, before_last;
    Number top_gain = 0;

    void offer(Number gain, Number opponents_lead) {
        Number next = narrow ? int(gain - opponents_lead) : gain - opponents_lead;
        before_last = lead;
        if (!lead || (greedy ? gain > top_gain : next > *lead)) lead = next, top_gain = gain;
    }

    Number value() const {
        Number best = skips_last_move && before_last ? *before_last : lead.value_or(0);
        return from_zero ? max(best, 0LL) : small_infinity ? max(best, -1000LL) : best;
    }
};

Row prefix_sums(const Row& a) {
    Row sums(a.size() + 1);
    partial_sum(a.begin(), a.end(), sums.begin() + 1);
    return sums;
}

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

Number read_number() {
    Number number = 0;
    cin >> number;
    return number;
}

Row read_list(Number count) {
    Row list(count);
    generate(list.begin(), list.end(), read_number);
    return list;
}

string text(bool yes) { return yes ? "true" : "false"; }

// For the fault of a table that is too short: at most this many stones are seen.
size_t capacity = -1;

string answer(const string& problem, Row a, int number) {
    if (a.size() > capacity) a.resize(capacity);
    int n = a.size();
    Number sum = accumulate(a.begin(), a.end(), 0LL), shift = (fault == "draw-wins") - (fault == "draw-loses");
    auto ends = [&](Greed greed = NOBODY) { return take_ends(a, n, n, greed)[0]; };
    auto total = [&](Number lead) { return to_string((narrow ? int(sum + lead) : sum + lead) / 2); };
    auto totals = [&](Number lead) { return total(lead) + " " + total(-lead); };
    auto settled = [&](Number lead) { return lead ? lead : shift; };
    if (problem == "leetcode-1563") return to_string(split_row(a));
    if (problem == "lintcode-395") return text(settled(take_left(a, {1, 2})) > 0);
    if (problem == "leetcode-1406") {
        Number lead = settled(take_left(a, {1, 2, 3}));
        return lead > 0 ? "\"Alice\"" : lead < 0 ? "\"Bob\"" : "\"Tie\"";
    }
    if (problem == "leetcode-486") return text(settled(ends()) >= 0);
    if (problem == "leetcode-877" || problem == "lintcode-396") return text(settled(ends()) > 0);
    if (problem == "topcoder-bags-of-gold" || problem == "atcoder-dp-l") return to_string(ends());
    if (problem == "leetcode-1140") return total(growing(a, true));
    if (problem == "leetcode-1690") return to_string(take_ends(a, n, n, NOBODY, true)[0]);
    if (problem == "leetcode-1872" || problem == "codeforces-731e") return to_string(merge_left(a));
    if (problem == "usaco-a-game") return totals(ends());
    if (problem == "hackerrank-bricks-game") return total(take_left(a, {1, 2, 3}));
    if (problem == "uva-10891") return to_string(any_from_an_end(a));
    if (problem == "usaco-a-coin-game") return total(growing(a, false));
    if (problem == "codeforces-729f") return to_string(own_ends(a));
    if (problem == "spoj-twends")
        return "In game " + to_string(fault == "same-number" ? 1 : number) +
               ", the greedy strategy might lose by as many as " + to_string(ends(SECOND)) + " points.";
    if (problem == "codeforces-381a") return totals(ends(fault == "second-only" ? SECOND : BOTH));
    if (problem == "joi-2015-cake-2") return total(ring(a));
    return total(ends());
}

string answer_for_a_pile(const string& problem, Number pile) {
    if (problem == "leetcode-292") return text((fault == "float" ? Number(float(pile)) : pile) % 4 != 0);
    Row counts = {1, 2};
    if (problem == "leetcode-1510") {
        counts.clear();
        for (Number root = 1; root * root <= pile; root++) counts.push_back(root * root);
    }
    return text(last_move_wins(pile, counts)[pile]);
}

string answer_with_counts(const string& problem) {
    Number first = read_number(), second = read_number();
    string word;
    if (problem == "spoj-mcoins") {
        Row piles = read_list(read_number());
        auto wins = last_move_wins(*max_element(piles.begin(), piles.end()), {1, first, second});
        for (Number pile : piles) word += wins[pile] ? 'A' : 'B';
        return word;
    }
    if (problem == "atcoder-dp-k") return last_move_wins(second, read_list(first))[second] ? "First" : "Second";
    Row counts = read_list(second);
    if (problem == "atcoder-abc270-d") return to_string((first + take_left(Row(first, 1), counts)) / 2);
    for (char wins : last_move_wins(first, counts)) word += wins ? 'W' : 'L';
    return word.substr(1);
}

int main(int count, char** arguments) {
    string problem = arguments[1];
    fault = count > 2 ? arguments[2] : "";
    greedy = fault == "greedy", from_zero = fault == "from-zero", narrow = fault == "32-bits";
    small_infinity = fault == "small-infinity", skips_last_move = fault == "skips-last-move";
    if (fault.starts_with("holds-")) capacity = stoi(fault.substr(6));
    auto is_one_of = [&](vector<string> names) { return find(names.begin(), names.end(), problem) != names.end(); };

    int number = 1;
    if (problem.starts_with("l") || problem.starts_with("topcoder")) {
        for (string line; getline(cin, line); number++) {
            istringstream list(line);
            Row a;
            char mark;
            for (Number value; list >> mark >> value;) a.push_back(value);
            cout << (line[0] == '[' ? answer(problem, a, number) : answer_for_a_pile(problem, stoll(line))) << "\n";
        }
    } else if (is_one_of({"atcoder-abc270-d", "atcoder-dp-k", "cses-1729", "spoj-mcoins"})) {
        cout << answer_with_counts(problem) << "\n";
    } else {
        bool counted = is_one_of({"gfg-optimal-strategy", "hackerrank-bricks-game"});
        int cases = counted ? read_number() : is_one_of({"uva-10891", "spoj-twends"}) ? 1 << 30 : 1;
        for (Number n; number <= cases && (n = read_number()); number++)
            cout << answer(problem, read_list(n), number) << "\n";
    }
}
