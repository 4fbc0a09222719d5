// How the wrapper calls C. Nothing in impl is for games. Part of demeanor.hpp.

#ifndef DEMEANOR_CALLS_HPP
#define DEMEANOR_CALLS_HPP

#include <cstddef>
#include <cstdint>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "arguments.hpp"
#include "data.hpp"
#include "results.hpp"
#include "rig_data.hpp"

namespace demeanor {

namespace impl {

/// An argument as the C interface takes it.
template <class T>
constexpr auto raw(T value) noexcept {
    if constexpr (std::is_enum_v<T>) {
        return static_cast<std::underlying_type_t<T>>(value);
    } else {
        return value;
    }
}

inline const char *raw(Text text) noexcept { return text.c_str(); }

// Only the library reads and writes through these pointers, so no C++ code sees an object under two types.
#define DEMEANOR_SAME_LAYOUT(Ours, Theirs)                                                                   \
    static_assert(sizeof(Ours) == sizeof(Theirs) && alignof(Ours) == alignof(Theirs));                       \
    inline Theirs *raw(Ours *items) noexcept { return reinterpret_cast<Theirs *>(items); }                   \
    inline const Theirs *raw(const Ours *items) noexcept { return reinterpret_cast<const Theirs *>(items); }
DEMEANOR_SAME_LAYOUT(Code, DmnStatus)
DEMEANOR_SAME_LAYOUT(Emotion, DmnEmotion)
DEMEANOR_SAME_LAYOUT(Band, DmnBand)
DEMEANOR_SAME_LAYOUT(WorldDef, DmnWorldDef)
DEMEANOR_SAME_LAYOUT(Layer, DmnLayerDef)
DEMEANOR_SAME_LAYOUT(Source, DmnSource)
DEMEANOR_SAME_LAYOUT(Feeling, DmnFeeling)
DEMEANOR_SAME_LAYOUT(Mood, DmnMood)
DEMEANOR_SAME_LAYOUT(Classification, DmnClassification)
DEMEANOR_SAME_LAYOUT(Expression, DmnExpression)
DEMEANOR_SAME_LAYOUT(Memory, DmnMemory)
DEMEANOR_SAME_LAYOUT(Deed, DmnDeed)
DEMEANOR_SAME_LAYOUT(GoalState, DmnGoalState)
DEMEANOR_SAME_LAYOUT(Belief, DmnBelief)
DEMEANOR_SAME_LAYOUT(Event, DmnEvent)
DEMEANOR_SAME_LAYOUT(TreeRun, DmnTreeRun)
DEMEANOR_SAME_LAYOUT(Perception, DmnPerception)
DEMEANOR_SAME_LAYOUT(ActionInput, DmnActionInput)
DEMEANOR_SAME_LAYOUT(EmotionInput, DmnEmotionInput)
DEMEANOR_SAME_LAYOUT(BoneChoice, DmnBoneChoice)
DEMEANOR_SAME_LAYOUT(ShapeMapping, DmnShapeMapping)
DEMEANOR_SAME_LAYOUT(VrmBind, DmnVrmBind)
DEMEANOR_SAME_LAYOUT(SkeletonInfo, DmnSkeletonInfo)
DEMEANOR_SAME_LAYOUT(Breath, DmnBreath)
DEMEANOR_SAME_LAYOUT(SightAnswer, DmnSightAnswer)
DEMEANOR_SAME_LAYOUT(Steering, DmnSteering)
DEMEANOR_SAME_LAYOUT(Revelation, DmnRevelation)
DEMEANOR_SAME_LAYOUT(SocialEvent, DmnSocialEvent)
DEMEANOR_SAME_LAYOUT(FeelingCause, DmnFeelingCause)
#undef DEMEANOR_SAME_LAYOUT

/// A span's length for C. One that does not fit becomes the largest, which is past every limit.
template <class T>
constexpr std::uint32_t count(Span<T> items) noexcept {
    return static_cast<std::uint32_t>(items.size() < UINT32_MAX ? items.size() : UINT32_MAX);
}

/// For a function with no output.
template <class Function, class... Args>
Status call(Function function, Args... args) noexcept {
    return Code{function(raw(args)...)};
}

/// For a function that ends in one output.
template <class T, class Function, class... Args>
Result<T> get(Function function, Args... args) noexcept {
    T value{};
    const Status status = impl::call(function, args..., &value);
    return {status, value};
}

/// For a function that ends in a buffer, its capacity and a count.
template <class T, class Count = std::uint32_t, class Function, class... Args>
Result<std::vector<T>> list(Function function, Args... args) {
    std::vector<T> items;
    // The first turn asks for the count. Another thread may raise it before the second.
    for (;;) {
        const auto capacity = static_cast<Count>(items.size());
        Count count = 0;
        const Status status = impl::call(function, args..., items.data(), capacity, &count);
        if (!status && status.code() != Code::buffer_too_small) {
            return status;
        }
        items.resize(static_cast<std::size_t>(count));
        if (count <= capacity) {
            return {status, std::move(items)};
        }
    }
}

/// For a function that ends in a save's buffer, its capacity and its size.
template <class Function, class... Args>
Result<std::vector<std::uint8_t>> bytes(Function function, Args... args) {
    return impl::list<std::uint8_t, std::uint64_t>(function, args...);
}

/// For the same function, with the caller's buffer. Gives the size.
template <class Function, class... Args>
Result<std::uint64_t> bytes_into(Span<std::uint8_t> out, Function function, Args... args) noexcept {
    // In C a null buffer asks for the size and succeeds, which here would pass for a save.
    std::uint8_t spare = 0;
    return impl::get<std::uint64_t>(function, args..., out.size() != 0 ? out.data() : &spare, out.size());
}

/// For a function that ends in a text's buffer, its capacity and its size.
template <class Function, class... Args>
Result<std::string> text(Function function, Args... args) {
    const auto letters = impl::list<char>(function, args...);
    return {letters.status(), letters ? letters->data() : ""};
}

/// For a function that ends in a buffer and its capacity, and cuts its message to fit.
template <class Function, class... Args>
Status message(std::string &out, Function function, Args... args) {
    constexpr std::size_t widest_character = 4;
    for (std::uint32_t capacity = 256;; capacity *= 4) {
        out.assign(capacity, '\0');
        const Status status = impl::call(function, args..., out.data(), capacity);
        out.resize(out.find('\0'));
        if (out.size() + widest_character < capacity) {
            return status;
        }
    }
}

/// For a function that ends in arrays, their count and each.
template <class Function, class First, class... Rest>
Status batch(Function function, WorldHandle world, Span<Code> each, Span<First> first,
             Span<Rest>... rest) noexcept {
    const auto count = static_cast<std::uint32_t>(first.size());
    if (count != first.size()) {
        return {Code::out_of_range, "a batch has too many entries"};
    }
    if (((rest.size() != count) || ...) || (each.size() != 0 && each.size() != count)) {
        return {Code::out_of_range, "the spans of a batch differ in length"};
    }
    return impl::call(function, world, first.data(), rest.data()..., count,
                      each.size() != 0 ? each.data() : nullptr);
}

} // namespace impl

} // namespace demeanor

#endif // DEMEANOR_CALLS_HPP
