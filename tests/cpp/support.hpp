// What the C++ test programs share.
#ifndef SUPPORT_HPP
#define SUPPORT_HPP

#include "../c/expect.h"
#include "demeanor.hpp"

using namespace demeanor;

inline Code code_of(Status status) { return status.code(); }

template <class T>
Code code_of(const Result<T> &result) {
    return result.status().code();
}

#define EXPECT_CODE(outcome, wanted) EXPECT_TEXT(name(code_of(outcome)), name(wanted))
#define OK(...) EXPECT_CODE((__VA_ARGS__), Code::ok)

template <class T>
T value_at(const char *file, int line, Result<T> result) {
    expect_text_at(file, line, name(code_of(result)), "ok");
    return *std::move(result);
}

/// The value of a result that must be a success.
#define VALUE(...) value_at(__FILE__, __LINE__, (__VA_ARGS__))

/// For structs without padding.
template <class A, class B>
bool same_bytes(const A &a, const B &b) {
    static_assert(sizeof a == sizeof b);
    return memcmp(&a, &b, sizeof a) == 0;
}

constexpr Id player = 1000;

/// At the origin, facing +z and walking that way.
constexpr Body walker = {{0, 0, 0}, {0, 0, 1}, {0, 0, 1}};

#endif
