// A textbook solution of every problem, sharing nothing with stonewise, into which one fault can be put:
//     every_problem PROBLEM [FAULT] < input
// This file has each problem's input and output, and the headers have the solutions.
#include <map>

#include "any_stone.hpp"
#include "input.hpp"
#include "many_piles.hpp"
#include "one_pile.hpp"
#include "one_player.hpp"
#include "row_games.hpp"

using Solution = function<string()>;

string text(Number number) { return to_string(number); }

string truth(bool yes) { return yes ? "true" : "false"; }

// The first player's total, from what there is to share and their lead.
string total(Number sum, Number lead) { return text(stored(sum + lead) / 2); }

string totals(Number sum, Number lead) { return total(sum, lead) + " " + total(sum, -lead); }

string by_sign(Number lead, string first, string draw, string second) {
    return lead > 0 ? first : lead < 0 ? second : draw;
}

// Each of these reads one case and hands it to `answer`.
Solution on_row(function<string(Row)> answer) { return [=] { return answer(read_row()); }; }

Solution on_json(function<string(Row)> answer) { return [=] { return answer(read_json_row()); }; }

Solution on_number(function<string(Number)> answer) { return [=] { return answer(read_number()); }; }

Solution on_pair(function<string(Number, Number)> answer) {
    return on_number([=](Number first) { return answer(first, read_number()); });
}

// Turns a function that says whether the first player wins into one that gives the judge's word.
auto says(auto first_wins, string yes = "true", string no = "false") {
    return [=](auto... inputs) { return first_wins(inputs...) ? yes : no; };
}

auto with_counts(Row counts) { return [=](Number n) { return takes_counts(n, counts); }; }

string ends_lead(Row a) { return text(one_from_an_end(a)); }

string ends_total(Row a) { return total(sum_of(a), one_from_an_end(a)); }

string merge_lead(Row a) { return text(merge_left(a)); }

string merge_cost(Row a) { return text(merges_neighbours(a, 2)); }

string two_ends_sentence(Row a) {
    static int game = 0;
    game = fault == "same-number" ? 1 : game + 1;
    return "In game " + text(game) + ", the greedy strategy might lose by as many as " +
           text(one_from_an_end(a, SECOND)) + " points.";
}

string letter_for_each_pile(Number n, Number counts) {
    string word;
    for (char wins : last_move_wins(n, read_list(counts))) word += wins ? 'W' : 'L';
    return word.substr(1);
}

string letter_for_given_piles(Number k, Number l) {
    Row piles = read_row();
    auto wins = last_move_wins(ranges::max(piles), {1, k, l});
    string word;
    for (Number pile : piles) word += wins[pile] ? 'A' : 'B';
    return word;
}

string two_stacks_total(Number n, Number m) {
    Row a = held(read_list(n)), b = held(read_list(m));
    return total(sum_of(a) + sum_of(b), two_stacks(a, b));
}

string card_totals(Number count) {
    vector<Row> stacks(count);
    ranges::generate(stacks, read_row);
    Number sum = 0;
    for (const Row& stack : stacks) sum += sum_of(stack);
    return totals(sum, tops_and_bottoms(stacks));
}

string pie_totals(Row a) { return totals(sum_of(a), (fault == "starter-first" ? 1 : -1) * token_or_slice(a)); }

string coins_from_stacks() {
    vector<Row> stacks = held(read_json(read_json_list));
    return text(k_from_the_tops(stacks, read_number()));
}

// The problems whose input is one case, or cases up to the end of the file.
const map<string, Solution> UNCOUNTED = {
    {"atcoder-abc270-d", on_pair([](Number n, Number k) { return total(n, take_left(Row(n, 1), read_list(k))); })},
    {"atcoder-dp-k",
     on_pair(says([](Number k, Number n) { return takes_counts(n, read_list(k)); }, "First", "Second"))},
    {"atcoder-dp-l", on_row(ends_lead)},
    {"atcoder-dp-n", on_row(merge_cost)},
    {"atcoder-tdpc-b", on_pair(two_stacks_total)},
    {"boj-9655", on_number(says(takes_one_or_three, "SK", "CY"))},
    {"boj-9660", on_number(says(takes_one_three_or_four, "SK", "CY"))},
    {"codeforces-381a", on_row([](Row a) {
         return totals(sum_of(a), one_from_an_end(a, fault == "second-only" ? SECOND : BOTH));
     })},
    {"codeforces-388c", on_number(card_totals)},
    {"codeforces-729f", on_row([](Row a) { return text(own_ends(a)); })},
    {"codeforces-731e", on_row(merge_lead)},
    {"codeforces-859c", on_row(pie_totals)},
    {"codeforces-959a", on_number(says(takes_evens_against_odds, "Mahmoud", "Ehab"))},
    {"cses-1097", on_row(ends_total)},
    {"cses-1729", on_pair(letter_for_each_pile)},
    {"joi-2015-cake-2", on_row([](Row a) { return total(sum_of(a), ring(a)); })},
    {"leetcode-292", on_number(says(takes_up_to_three))},
    {"leetcode-464", on_pair(says(reaches_the_target))},
    {"leetcode-486", on_json([](Row a) { return truth(settled(one_from_an_end(a)) >= 0); })},
    {"leetcode-877", on_json([](Row a) { return truth(settled(one_from_an_end(a)) > 0); })},
    {"leetcode-1000", on_json([](Row a) { return text(merges_neighbours(a, read_number())); })},
    {"leetcode-1025", on_number(says(takes_a_divisor))},
    {"leetcode-1140", on_json([](Row a) { return total(sum_of(a), growing(a, true)); })},
    {"leetcode-1406", on_json([](Row a) {
         return '"' + by_sign(settled(take_left(a, {1, 2, 3})), "Alice", "Tie", "Bob") + '"';
     })},
    {"leetcode-1423", on_json([](Row a) { return text(k_from_the_ends(a, read_number())); })},
    {"leetcode-1510", on_number(says(takes_squares))},
    {"leetcode-1561", on_json([](Row a) { return text(medians_of_triples(a)); })},
    {"leetcode-1563", on_json([](Row a) { return text(split_row(a)); })},
    {"leetcode-1686", on_json([](Row a) { return by_sign(own_values(a, read_json_row()), "1", "0", "-1"); })},
    {"leetcode-1690", on_json([](Row a) { return text(take_ends(a, a.size(), a.size(), NOBODY, true)[0]); })},
    {"leetcode-1770", [] {
         Row a = read_json_list();
         return text(weighted_ends(a, read_json_row()));
     }},
    {"leetcode-1872", on_json(merge_lead)},
    {"leetcode-1908", on_json(says(nim))},
    {"leetcode-2029", on_json(says(avoids_threes))},
    {"leetcode-2218", coins_from_stacks},
    {"leetcode-3360", on_number(says(takes_one_fewer_each_time))},
    {"lintcode-394", on_number(says(with_counts({1, 2})))},
    {"lintcode-395", on_json([](Row a) { return truth(settled(take_left(a, {1, 2})) > 0); })},
    {"lintcode-396", on_json([](Row a) { return truth(settled(one_from_an_end(a)) > 0); })},
    {"luogu-p1775", on_row(merge_cost)},
    {"luogu-p2252", on_pair(says(wythoff, "1", "0"))},
    {"spoj-mcoins", on_pair(letter_for_given_piles)},
    {"spoj-trt", on_row([](Row a) { return text(sells_by_day(a)); })},
    // These two end with a row of no stones.
    {"spoj-twends", on_row([](Row a) { return a.empty() ? "" : two_ends_sentence(a); })},
    {"uva-10891", on_row([](Row a) { return a.empty() ? "" : text(any_from_an_end(a)); })},
    {"topcoder-bags-of-gold", on_json(ends_lead)},
    {"usaco-a-coin-game", on_row([](Row a) { return total(sum_of(a), growing(a, false)); })},
    {"usaco-a-game", on_row([](Row a) { return totals(sum_of(a), one_from_an_end(a)); })},
    {"usaco-treasure-chest", on_row(ends_total)},
    {"uva-10404", on_number(says([](Number n) { return takes_counts(n, read_row()); }, "Stan wins", "Ollie wins"))},
};

// The problems whose input starts with the number of cases.
const map<string, Solution> COUNTED = {
    {"codeforces-1194d", on_pair(says(takes_one_two_or_k, "Alice", "Bob"))},
    {"codeforces-1382b", on_row(says(leftmost_pile, "First", "Second"))},
    {"codeforces-1396b", on_row(says(never_the_same_pile, "T", "HL"))},
    {"codeforces-1425a", on_number([](Number n) { return text(one_or_half(n)); })},
    {"codeforces-1472d", on_row([](Row a) { return by_sign(evens_against_odds(a), "Alice", "Tie", "Bob"); })},
    {"codeforces-1537d", on_number(says(takes_a_divisor_above_one, "Alice", "Bob"))},
    {"codeforces-1695b", on_row(says(round_a_circle, "Mike", "Joe"))},
    {"cses-1098", on_row(says(nim_up_to_three, "first", "second"))},
    {"cses-1099", on_row(says(staircase, "first", "second"))},
    {"cses-1730", on_row(says(nim, "first", "second"))},
    {"cses-2207", on_number(says(splits_unequally, "first", "second"))},
    {"cses-2208", on_row(says(one_from_any_set, "first", "second"))},
    {"gfg-optimal-strategy", on_row(ends_total)},
    {"hackerrank-bricks-game", on_row([](Row a) { return total(sum_of(a), take_left(a, {1, 2, 3})); })},
    {"hackerrank-game-of-stones", on_number(says(with_counts({2, 3, 5}), "First", "Second"))},
    {"hackerrank-misere-nim", on_row(says(misere_nim, "First", "Second"))},
    {"luogu-p1290", on_pair(says(euclid, "Stan wins", "Ollie wins"))},
    {"luogu-p2197", on_row(says(nim, "Yes", "No"))},
};

int main(int count, char** arguments) {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    string problem = arguments[1];
    plant(count > 2 ? arguments[2] : "");
    if (COUNTED.contains(problem)) {
        for (Number cases = read_number(); cases--;) cout << COUNTED.at(problem)() << "\n";
    } else {
        do cout << UNCOUNTED.at(problem)() << "\n";
        while (!at_the_end() && fault != "first-case-only");
    }
}
