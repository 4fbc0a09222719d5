// Checks for the C and C++ test programs. The first one that fails ends the program.
#ifndef EXPECT_H
#define EXPECT_H

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/// What a table-driven test is trying, for the report of a failure.
static char current_case[512];

static inline void expect_at(const char *file, int line, int holds, const char *claim, const char *got) {
    if (!holds) {
        fprintf(stderr, "%s:%d: expected %s%s%s\n%s\n", file, line, claim, *got ? ", got " : "", got,
                current_case);
        exit(EXIT_FAILURE);
    }
}

static inline void expect_near_at(const char *file, int line, double got, double wanted, double margin) {
    char texts[2][64];
    snprintf(texts[0], sizeof texts[0], "%g within %g", wanted, margin);
    snprintf(texts[1], sizeof texts[1], "%g", got);
    expect_at(file, line, fabs(got - wanted) <= margin, texts[0], texts[1]);
}

static inline void expect_text_at(const char *file, int line, const char *got, const char *wanted) {
    expect_at(file, line, strcmp(got, wanted) == 0, wanted, got);
}

static inline void expect_contains_at(const char *file, int line, const char *got, const char *part) {
    expect_at(file, line, strstr(got, part) != NULL, part, got);
}

#define EXPECT(...) expect_at(__FILE__, __LINE__, (__VA_ARGS__) ? 1 : 0, #__VA_ARGS__, "")
#define EXPECT_NEAR(got, wanted, margin) expect_near_at(__FILE__, __LINE__, got, wanted, margin)
#define EXPECT_TEXT(got, wanted) expect_text_at(__FILE__, __LINE__, got, wanted)
#define EXPECT_CONTAINS(got, part) expect_contains_at(__FILE__, __LINE__, got, part)

#define DESCRIBE_CASE(...) snprintf(current_case, sizeof current_case, __VA_ARGS__)
#define RUN(test) (current_case[0] = '\0', test(), printf("  ok  %s\n", #test))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/// Opens a file of the repository, whose root must be the working directory.
static inline FILE *open_from_root(const char *path) {
    FILE *file = fopen(path, "r");
    expect_at(__FILE__, __LINE__, file != NULL, "to be run from the repository's root", "");
    return file;
}

#endif
