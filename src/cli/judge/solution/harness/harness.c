// Calls a function of solution.c on each case of standard input, and writes what it returns to the file that the
// argument names. STONEWISE_CALL, and STONEWISE_INPUTS, the number of lines in a case, come from the command line.

#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// This comes before the solution, whose macros may redefine any name but these.

// One input, in each of the forms that a site may pass.
static struct stonewise_input {
    long long stonewise_number;
    int *stonewise_values, stonewise_length;
    int **stonewise_rows, stonewise_row_count, *stonewise_row_lengths;
} stonewise_inputs[STONEWISE_INPUTS];

static FILE *stonewise_answers;

// Reads the row whose opening bracket is at `*json`, and moves past its closing one.
static int *stonewise_read_row(char **json, int *length) {
    int *values = malloc(sizeof(int) * strcspn(*json, "]"));
    for (*length = 0; **json != ']' && (*json)[1] != ']';) values[(*length)++] = strtol(*json + 1, json, 10);
    *json = strchr(*json, ']') + 1;
    return values;
}

static void stonewise_read(char *json, struct stonewise_input *input) {
    *input = (struct stonewise_input){.stonewise_number = atoll(json)};
    if (json[0] == '[' && json[1] == '[') {
        input->stonewise_rows = malloc(sizeof(int *) * strlen(json));
        input->stonewise_row_lengths = malloc(sizeof(int) * strlen(json));
        for (int row = 0; *json++ != ']'; input->stonewise_row_count = ++row) {
            input->stonewise_rows[row] = stonewise_read_row(&json, &input->stonewise_row_lengths[row]);
        }
    } else if (json[0] == '[') {
        input->stonewise_values = stonewise_read_row(&json, &input->stonewise_length);
    }
}

// The inputs of earlier cases are never freed, since a solution may keep or free them itself.
static bool stonewise_read_case(void) {
    static char *line;
    static size_t capacity;
    for (int index = 0; index < STONEWISE_INPUTS; index++) {
        if (getline(&line, &capacity, stdin) < 0) return false;
        stonewise_read(line, &stonewise_inputs[index]);
    }
    return true;
}

static void stonewise_open(const char *path) {
    stonewise_answers = fopen(path, "w");
    setvbuf(stonewise_answers, NULL, _IONBF, 0);
}

static void stonewise_write_text(const char *answer) { fprintf(stonewise_answers, "\"%s\"\n", answer); }

static void stonewise_write_number(long long answer) { fprintf(stonewise_answers, "%lld\n", answer); }

#define main main_of_the_solution
#include "solution.c"
#undef main

// A function that takes something else than the site passes is refused, and not called.
#pragma GCC diagnostic error "-Wincompatible-pointer-types"
#pragma GCC diagnostic error "-Wint-conversion"

signed main(signed stonewise_count, char **stonewise_arguments) {
    stonewise_open(stonewise_arguments[stonewise_count - 1]);
    while (stonewise_read_case()) {
        _Generic(STONEWISE_CALL,
            char *: stonewise_write_text,
            const char *: stonewise_write_text,
            default: stonewise_write_number)(STONEWISE_CALL);
    }
}
