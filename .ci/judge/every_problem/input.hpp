// Reads a judge's input, which is trusted to be well formed.
#pragma once
#include <iostream>

#include "common.hpp"

bool at_the_end() { return (cin >> ws).eof(); }

Number read_number() {
    Number number = 0;
    cin >> number;
    return number;
}

template <class Item>
vector<Item> held(vector<Item> items) {
    items.resize(min(items.size(), capacity));
    return items;
}

Row read_list(Number count) {
    Row list(count);
    ranges::generate(list, read_number);
    return list;
}

// A length, and then that many values.
Row read_row() { return held(read_list(read_number())); }

// A JSON list that is not empty.
template <class Item>
vector<Item> read_json(Item read_item()) {
    vector<Item> items;
    for (char mark; cin >> mark && mark != ']';) items.push_back(read_item());
    return items;
}

Row read_json_list() { return read_json(read_number); }

Row read_json_row() { return held(read_json_list()); }
