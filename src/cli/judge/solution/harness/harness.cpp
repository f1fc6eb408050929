// Calls a function of solution.cpp on each case of standard input, and writes what it returns to the file that the
// argument names. STONEWISE_CALLEE and STONEWISE_SHAPES, such as Row,Number, come from the command line.

#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <bitset>
#include <climits>
#include <cmath>
#include <cstring>
#include <deque>
#include <fstream>
#include <functional>
#include <iostream>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#endif

// This comes before the solution, whose macros may redefine anything.
namespace stonewise {

// The shapes of an input. Each gives its type, from the type of a lone number and that of a row's values.
struct Number {
    template <class Lone, class Value>
    using Type = Lone;
};
struct Row {
    template <class Lone, class Value>
    using Type = std::vector<Value>;
};
struct Rows {
    template <class Lone, class Value>
    using Type = std::vector<std::vector<Value>>;
};

template <class Integer>
void read(std::istream& json, Integer& number) {
    json >> number;
}

template <class Item>
void read(std::istream& json, std::vector<Item>& list) {
    char sign;
    json >> sign;
    if (json.peek() == ']') json >> sign;
    while (sign != ']') {
        read(json, list.emplace_back());
        json >> sign;
    }
}

template <class Answer>
void write(std::ostream& answers, const Answer& answer) {
    const char* quote = std::is_arithmetic<Answer>::value ? "" : "\"";
    answers << std::boolalpha << quote << answer << quote << std::endl;
}

// Of the overloads of `pass` that fit, the one with the most derived choice is taken.
struct LastChoice {};
struct SecondChoice : LastChoice {};
struct FirstChoice : SecondChoice {};

// Calls with the inputs as they are if it can. Otherwise a lone row goes with its length, as a vector or a pointer.
template <class Call, class... Inputs>
auto pass(FirstChoice, Call call, Inputs&... inputs) -> decltype(call(inputs...)) {
    return call(inputs...);
}

struct NoFit {};

template <class Call, class Value>
auto pass(SecondChoice, Call call, std::vector<Value>& row) {
    int length = row.size();
    Value* values = row.data();
    if constexpr (std::is_invocable_v<Call, decltype(row), int&>) return call(row, length);
    else if constexpr (std::is_invocable_v<Call, int&, decltype(row)>) return call(length, row);
    else if constexpr (std::is_invocable_v<Call, Value*&, int&>) return call(values, length);
    else if constexpr (std::is_invocable_v<Call, int&, Value*&>) return call(length, values);
    else return NoFit{};
}

template <class Call, class... Inputs>
NoFit pass(LastChoice, Call, Inputs&...);

template <class... Shapes>
struct Server {
    template <class Lone, class Value>
    using Case = std::tuple<typename Shapes::template Type<Lone, Value>...>;

    template <class Call, class... Inputs>
    static auto answer(Call call, std::tuple<Inputs...>& inputs)
        -> decltype(pass(FirstChoice{}, call, std::declval<Inputs&>()...)) {
        return std::apply([&](Inputs&... each) { return pass(FirstChoice{}, call, each...); }, inputs);
    }

    template <class Call, class Inputs>
    static constexpr bool fits =
        !std::is_same_v<decltype(answer(std::declval<Call>(), std::declval<Inputs&>())), NoFit>;

    template <class Inputs, class Call>
    static void serve_as(const char* answers_path, Call call) {
        std::stringstream json;
        json << std::cin.rdbuf();
        std::ofstream answers(answers_path);
        while (!(json >> std::ws).eof()) {
            Inputs inputs;
            std::apply([&](auto&... each) { (read(json, each), ...); }, inputs);
            write(answers, answer(call, inputs));
        }
    }

    template <class Call>
    static void serve(const char* answers_path, Call call) {
        using Usual = Case<long long, int>;
        using Wide = Case<long long, long long>;
        using Narrow = Case<int, int>;
        if constexpr (fits<Call, Usual>) serve_as<Usual>(answers_path, call);
        else if constexpr (fits<Call, Wide>) serve_as<Wide>(answers_path, call);
        else if constexpr (fits<Call, Narrow>) serve_as<Narrow>(answers_path, call);
        else static_assert(fits<Call, Usual>, "the method is not public, or does not take what the site passes");
    }
};

using Site = Server<STONEWISE_SHAPES>;

}  // namespace stonewise

using namespace std;

#define main main_of_the_solution
#include "solution.cpp"
#undef main

signed main(signed, char** arguments) {
    stonewise::Site::serve(arguments[1], [](auto&... inputs) -> std::decay_t<decltype(STONEWISE_CALLEE(inputs...))> {
        return STONEWISE_CALLEE(inputs...);
    });
}
