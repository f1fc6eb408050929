// What all the solutions share: the planted fault, and the choice of a best move, where several faults take effect.
#pragma once
#include <algorithm>
#include <numeric>
#include <optional>
#include <string>
#include <vector>
using namespace std;
using Number = long long;
using Row = vector<Number>;

string fault;
// These are read in inner loops, where comparing names would be slow.
bool greedy, from_zero, narrow, small_infinity, skips_last_move;
// For the fault of a table that is too short: at most this many values of a row are seen.
size_t capacity = -1;

void plant(const string& name) {
    fault = name;
    greedy = fault == "greedy", from_zero = fault == "from-zero", narrow = fault == "32-bits";
    small_infinity = fault == "small-infinity", skips_last_move = fault == "skips-last-move";
    if (fault.starts_with("holds-")) capacity = stoi(fault.substr(6));
}

// A number as the solution stores it.
Number stored(Number value) { return narrow ? int(value) : value; }

// A lead as the solution compares it with 0.
Number settled(Number lead) { return lead ? lead : (fault == "draw-wins") - (fault == "draw-loses"); }

// The mover's best lead over the moves that are offered.
struct Best {
    optional<Number> lead, before_last;
    Number top_gain = 0;

    void offer(Number gain, Number opponents_lead) {
        Number next = stored(gain - opponents_lead);
        before_last = lead;
        if (!lead || (greedy ? gain > top_gain : next > *lead)) lead = next, top_gain = gain;
    }

    Number value() const {
        Number best = skips_last_move && before_last ? *before_last : lead.value_or(0);
        return from_zero ? max(best, 0LL) : small_infinity ? max(best, -1000LL) : best;
    }
};

Number sum_of(const Row& a) { return accumulate(a.begin(), a.end(), 0LL); }

Row prefix_sums(const Row& a) {
    Row sums(a.size() + 1);
    partial_sum(a.begin(), a.end(), sums.begin() + 1);
    return sums;
}
