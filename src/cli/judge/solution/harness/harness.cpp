// Calls a method of the class in solution.cpp on each line of standard input, and writes what it returns to the file
// that the argument names. STONEWISE_CLASS, STONEWISE_METHOD and STONEWISE_INPUT come from the command line.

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
#include <unordered_map>
#include <unordered_set>
#include <vector>
#endif

// This comes before the solution, whose macros may redefine anything.
namespace stonewise {

using Pile = int;
using Row = std::vector<int>;

inline void read(const std::string& line, Pile& pile) { pile = std::stoi(line); }

inline void read(const std::string& line, Row& row) {
    std::istringstream list(line);
    char bracket_or_comma;
    for (int value; list >> bracket_or_comma >> value;) row.push_back(value);
}

template <class Answer>
void write(std::ostream& answers, const Answer& answer) {
    const char* quote = std::is_arithmetic<Answer>::value ? "" : "\"";
    answers << std::boolalpha << quote << answer << quote << std::endl;
}

template <class Class, class Input, class Call>
int serve(const char* answers_path, Call call) {
    std::vector<std::string> lines;
    for (std::string line; std::getline(std::cin, line);) lines.push_back(line);
    std::ofstream answers(answers_path);
    for (const std::string& line : lines) {
        Input input{};
        read(line, input);
        // On the heap, since a solution may hold a large table as a member.
        write(answers, call(*std::make_unique<Class>(), input));
    }
    return 0;
}

}  // namespace stonewise

using namespace std;

#define main main_of_the_solution
#include "solution.cpp"
#undef main

signed main(signed, char** arguments) {
    auto call = [](STONEWISE_CLASS& object, stonewise::STONEWISE_INPUT& input) {
        return object.STONEWISE_METHOD(input);
    };
    return stonewise::serve<STONEWISE_CLASS, stonewise::STONEWISE_INPUT>(arguments[1], call);
}
