// What a call returns. Part of demeanor.hpp.

#ifndef DEMEANOR_RESULTS_HPP
#define DEMEANOR_RESULTS_HPP

#include <string>
#include <utility>

#include "enums.hpp"

namespace demeanor {

/// True on success. A partial batch is not a success.
class [[nodiscard]] Status {
public:
    /// A static phrase may stand in for the code's own.
    constexpr Status(Code cause = Code::ok, const char *phrase = nullptr) noexcept
        : code_(cause), phrase_(phrase) {}

    constexpr explicit operator bool() const noexcept { return code_ == Code::ok; }
    constexpr Code code() const noexcept { return code_; }
    /// A static phrase. World::last_error has the detail.
    const char *message() const noexcept {
        return phrase_ ? phrase_ : dmn_status_message(static_cast<DmnStatus>(code_));
    }

private:
    Code code_;
    const char *phrase_;
};

/// The name to use after Xlib's headers, which define Status as a macro.
using CallStatus = Status;

/// What World::last_error reads.
struct Error {
    Code code = Code::ok;
    std::string detail;
};

class World;

namespace impl {

template <class T>
class ResultBase {};

template <>
class ResultBase<World> {
public:
    /// Why there is no world, such as a config's line and key. Empty on success.
    const std::string &detail() const noexcept { return detail_; }

private:
    friend class demeanor::World;
    std::string detail_;
};

} // namespace impl

/// A value or a failure. A failure holds T{}, which is safe to read: zeros, an empty list, or a World or an
/// Npc that refuses every call. Result<World> also has detail().
template <class T>
class [[nodiscard]] Result : public impl::ResultBase<T> {
public:
    Result(Status outcome, T value = T{}) : status_(outcome), value_(outcome ? std::move(value) : T{}) {}

    explicit operator bool() const noexcept { return static_cast<bool>(status_); }
    Status status() const noexcept { return status_; }

    T &operator*() & noexcept { return value_; }
    const T &operator*() const & noexcept { return value_; }
    /// By value, so that `for (auto entry : *world.npcs())` does not dangle.
    T operator*() && { return std::move(value_); }
    T *operator->() noexcept { return &value_; }
    const T *operator->() const noexcept { return &value_; }

    T value_or(T fallback) const & { return status_ ? value_ : fallback; }
    T value_or(T fallback) && { return std::move(status_ ? value_ : fallback); }

private:
    Status status_;
    T value_;
};

} // namespace demeanor

#endif // DEMEANOR_RESULTS_HPP
