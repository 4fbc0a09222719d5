// Demeanor for C++17: demeanor.h with ownership and types. MIT OR Apache-2.0.
//
// demeanor.h is the reference for units, ranges and rules. Npc::feel is dmn_npc_feel, World::step is
// dmn_world_step, and so on; a comment names the function where that does not hold.
//
// Nothing here throws, and nothing needs RTTI. Only what returns a std::string or a std::vector, and
// World::create, allocates through the C++ library.

#ifndef DEMEANOR_HPP
#define DEMEANOR_HPP

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "demeanor.h"

namespace demeanor {

// ---- Enums ------------------------------------------------------------------------------------------------

/// The cause of a failure, or ok.
enum class Code : DmnStatus {
    ok = DMN_OK,
    partial = DMN_PARTIAL,
    invalid_world = DMN_INVALID_WORLD,
    invalid_npc = DMN_INVALID_NPC,
    invalid_action = DMN_INVALID_ACTION,
    null_pointer = DMN_NULL_POINTER,
    not_finite = DMN_NOT_FINITE,
    out_of_range = DMN_OUT_OF_RANGE,
    unknown_enum = DMN_UNKNOWN_ENUM,
    unknown_name = DMN_UNKNOWN_NAME,
    unknown_id = DMN_UNKNOWN_ID,
    duplicate_id = DMN_DUPLICATE_ID,
    invalid_text = DMN_INVALID_TEXT,
    invalid_config = DMN_INVALID_CONFIG,
    buffer_too_small = DMN_BUFFER_TOO_SMALL,
    limit_reached = DMN_LIMIT_REACHED,
    out_of_memory = DMN_OUT_OF_MEMORY,
    panicked = DMN_PANICKED,
};

enum class Emotion : DmnEmotion {
    joy = DMN_EMOTION_JOY,
    happy_for = DMN_EMOTION_HAPPY_FOR,
    gloating = DMN_EMOTION_GLOATING,
    satisfaction = DMN_EMOTION_SATISFACTION,
    relief = DMN_EMOTION_RELIEF,
    pride = DMN_EMOTION_PRIDE,
    admiration = DMN_EMOTION_ADMIRATION,
    liking = DMN_EMOTION_LIKING,
    love = DMN_EMOTION_LOVE,
    gratitude = DMN_EMOTION_GRATITUDE,
    gratification = DMN_EMOTION_GRATIFICATION,
    hope = DMN_EMOTION_HOPE,
    distress = DMN_EMOTION_DISTRESS,
    pity = DMN_EMOTION_PITY,
    disappointment = DMN_EMOTION_DISAPPOINTMENT,
    remorse = DMN_EMOTION_REMORSE,
    shame = DMN_EMOTION_SHAME,
    fears_confirmed = DMN_EMOTION_FEARS_CONFIRMED,
    anger = DMN_EMOTION_ANGER,
    reproach = DMN_EMOTION_REPROACH,
    resentment = DMN_EMOTION_RESENTMENT,
    disliking = DMN_EMOTION_DISLIKING,
    hate = DMN_EMOTION_HATE,
    fear = DMN_EMOTION_FEAR,
    surprise = DMN_EMOTION_SURPRISE,
};

enum class FeelingLabel : DmnFeelingLabel {
    neutral = DMN_FEELING_NEUTRAL,
    serenity = DMN_FEELING_SERENITY,
    joy = DMN_FEELING_JOY,
    ecstasy = DMN_FEELING_ECSTASY,
    pensiveness = DMN_FEELING_PENSIVENESS,
    sadness = DMN_FEELING_SADNESS,
    grief = DMN_FEELING_GRIEF,
    annoyance = DMN_FEELING_ANNOYANCE,
    anger = DMN_FEELING_ANGER,
    rage = DMN_FEELING_RAGE,
    apprehension = DMN_FEELING_APPREHENSION,
    fear = DMN_FEELING_FEAR,
    terror = DMN_FEELING_TERROR,
    boredom = DMN_FEELING_BOREDOM,
    disgust = DMN_FEELING_DISGUST,
    loathing = DMN_FEELING_LOATHING,
    interest = DMN_FEELING_INTEREST,
    anticipation = DMN_FEELING_ANTICIPATION,
    vigilance = DMN_FEELING_VIGILANCE,
    distraction = DMN_FEELING_DISTRACTION,
    surprise = DMN_FEELING_SURPRISE,
    amazement = DMN_FEELING_AMAZEMENT,
};

enum class Octant : DmnOctant {
    exuberant = DMN_OCTANT_EXUBERANT,
    dependent = DMN_OCTANT_DEPENDENT,
    relaxed = DMN_OCTANT_RELAXED,
    docile = DMN_OCTANT_DOCILE,
    hostile = DMN_OCTANT_HOSTILE,
    anxious = DMN_OCTANT_ANXIOUS,
    disdainful = DMN_OCTANT_DISDAINFUL,
    bored = DMN_OCTANT_BORED,
};

enum class Strength : DmnStrength {
    neutral = DMN_STRENGTH_NEUTRAL,
    slight = DMN_STRENGTH_SLIGHT,
    moderate = DMN_STRENGTH_MODERATE,
    full = DMN_STRENGTH_FULL,
};

enum class Classifier : DmnClassifier {
    corners = DMN_CLASSIFIER_CORNERS,
    points = DMN_CLASSIFIER_POINTS,
};

enum class Corner : DmnCorner {
    interest = DMN_CORNER_INTEREST,
    anger = DMN_CORNER_ANGER,
    distress = DMN_CORNER_DISTRESS,
    surprise = DMN_CORNER_SURPRISE,
    joy = DMN_CORNER_JOY,
    fear = DMN_CORNER_FEAR,
    shame = DMN_CORNER_SHAME,
    disgust = DMN_CORNER_DISGUST,
};

enum class UpAxis : DmnUpAxis {
    y = DMN_UP_Y,
    z = DMN_UP_Z,
    negative_y = DMN_UP_NEGATIVE_Y,
};

enum class Handedness : DmnHandedness {
    left = DMN_HANDEDNESS_LEFT,
    right = DMN_HANDEDNESS_RIGHT,
};

enum class EventKind : DmnEventKind {
    none = DMN_EVENT_NONE,
    feeling_changed = DMN_EVENT_FEELING_CHANGED,
    mood_changed = DMN_EVENT_MOOD_CHANGED,
};

// ---- Plain data -------------------------------------------------------------------------------------------

using Id = DmnId;
using WorldHandle = DmnWorld;
using NpcHandle = DmnNpc;
using NpcEntry = DmnNpcEntry;
using Action = DmnAction;
using Vec3 = DmnVec3;
using Body = DmnBody;
using Chemistry = DmnChemistry;
using Personality = DmnPersonality;
using Gaze = DmnGaze;
using Posture = DmnPosture;
using JointWeights = DmnJointWeights;
using PoseWeights = DmnPoseWeights;

// Each struct below has the layout of its C namesake, with typed enums.

struct WorldDef {
    const char *config = nullptr;
    std::uint64_t seed = 0;
    UpAxis up_axis = UpAxis::y;
    Handedness handedness = Handedness::left;
    float units_per_meter = 1.0f;
};

/// By default, nobody and nowhere.
struct Source {
    Id actor = 0;
    Vec3 position{};
    std::uint32_t has_position = 0;

    /// An actor, wherever it is. To World::set_actors, an absent one.
    static constexpr Source of(Id who) noexcept { return {who, {}, 0}; }
    /// An actor, and where it now is.
    static constexpr Source of(Id who, const Vec3 &where) noexcept { return {who, where, 1}; }
    /// A fixed place.
    static constexpr Source at(const Vec3 &where) noexcept { return {0, where, 1}; }
};

struct Feeling {
    float joy_sadness{}, anger_fear{}, trust_disgust{}, anticipation_surprise{};
    float valence{}, magnitude{};
    FeelingLabel label{};
    std::uint32_t padding{};
    Id toward{};
};

struct Mood {
    float pleasure{}, arousal{}, dominance{};
    Octant octant{};
    Strength strength{};
};

struct Classification {
    std::uint32_t point{};
    FeelingLabel label{};
    std::uint32_t count{};
    float scores[DMN_POINT_COUNT]{};
};

struct Expression {
    float speed_multiplier{};
    Gaze gaze{};
    Posture posture{};
    float tremble_degrees{};
    FeelingLabel feeling_label{};
    float feeling_magnitude{};
};

struct Event {
    EventKind kind{};
    std::uint32_t value{}, previous{};
    Strength strength{}, previous_strength{};
    float magnitude{};
    NpcHandle npc{};
    Id id{}, toward{};
    std::uint64_t reserved[3]{};

    /// Of EventKind::feeling_changed.
    constexpr FeelingLabel label() const noexcept { return FeelingLabel{value}; }
    constexpr FeelingLabel previous_label() const noexcept { return FeelingLabel{previous}; }
    /// Of EventKind::mood_changed.
    constexpr Octant octant() const noexcept { return Octant{value}; }
    constexpr Octant previous_octant() const noexcept { return Octant{previous}; }
};

// ---- Arguments --------------------------------------------------------------------------------------------

/// A borrowed run of items: a vector, an array, a std::span, or a pointer and a count.
template <class T>
class Span {
    // Arrays of a derived class have another stride, so only const may be added.
    template <class Range>
    using IfHoldsT = std::enable_if_t<std::is_convertible_v<
        std::remove_pointer_t<decltype(std::data(std::declval<Range &>()))> (*)[], T (*)[]>>;

public:
    constexpr Span() noexcept = default;
    constexpr Span(T *first, std::size_t count) noexcept : data_(first), size_(count) {}
    template <class Range, class = IfHoldsT<Range>>
    constexpr Span(Range &&range) : data_(std::data(range)), size_(std::size(range)) {}

    constexpr T *data() const noexcept { return data_; }
    constexpr std::size_t size() const noexcept { return size_; }

private:
    T *data_ = nullptr;
    std::size_t size_ = 0;
};

/// A borrowed, terminated UTF-8 text, or none.
class Text {
public:
    constexpr Text(const char *text = nullptr) noexcept : text_(text) {}
    Text(const std::string &text) noexcept : text_(text.c_str()) {}

    constexpr const char *c_str() const noexcept { return text_; }

private:
    const char *text_;
};

// ---- Outcomes ---------------------------------------------------------------------------------------------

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

// ---- Calling C. Nothing in impl is for games. -------------------------------------------------------------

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
DEMEANOR_SAME_LAYOUT(WorldDef, DmnWorldDef)
DEMEANOR_SAME_LAYOUT(Source, DmnSource)
DEMEANOR_SAME_LAYOUT(Feeling, DmnFeeling)
DEMEANOR_SAME_LAYOUT(Mood, DmnMood)
DEMEANOR_SAME_LAYOUT(Classification, DmnClassification)
DEMEANOR_SAME_LAYOUT(Expression, DmnExpression)
DEMEANOR_SAME_LAYOUT(Event, DmnEvent)
#undef DEMEANOR_SAME_LAYOUT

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
template <class T, class Function, class... Args>
Result<std::vector<T>> list(Function function, Args... args) {
    std::vector<T> items;
    // The first turn asks for the count. Another thread may raise it before the second.
    for (;;) {
        const auto capacity = static_cast<std::uint32_t>(items.size());
        std::uint32_t count = 0;
        const Status status = impl::call(function, args..., items.data(), capacity, &count);
        if (!status && status.code() != Code::buffer_too_small) {
            return status;
        }
        items.resize(count);
        if (count <= capacity) {
            return {status, std::move(items)};
        }
    }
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

// ---- Names ------------------------------------------------------------------------------------------------

inline std::uint32_t abi_version() noexcept { return dmn_abi_version(); }

inline const char *name(Code value) noexcept { return dmn_status_name(impl::raw(value)); }
inline const char *name(Emotion value) noexcept { return dmn_emotion_name(impl::raw(value)); }
inline const char *name(FeelingLabel value) noexcept { return dmn_feeling_name(impl::raw(value)); }
inline const char *name(Octant value) noexcept { return dmn_octant_name(impl::raw(value)); }
inline const char *name(Strength value) noexcept { return dmn_strength_name(impl::raw(value)); }
inline const char *name(Classifier value) noexcept { return dmn_classifier_name(impl::raw(value)); }
inline const char *name(Corner value) noexcept { return dmn_corner_name(impl::raw(value)); }
inline const char *name(UpAxis value) noexcept { return dmn_up_axis_name(impl::raw(value)); }
inline const char *name(Handedness value) noexcept { return dmn_handedness_name(impl::raw(value)); }
inline const char *name(EventKind value) noexcept { return dmn_event_kind_name(impl::raw(value)); }

inline Result<Emotion> find_emotion(Text text) noexcept { return impl::get<Emotion>(dmn_emotion_find, text); }

// ---- NPCs -------------------------------------------------------------------------------------------------

/// Refers to an NPC without owning it. Copy it freely: it survives a move of its World, and its calls fail
/// once the NPC or the world is destroyed. As with a pointer, const does not reach what it refers to.
class Npc {
public:
    constexpr Npc() noexcept = default;
    constexpr Npc(WorldHandle world, NpcHandle npc) noexcept : world_(world), handle_(npc) {}

    /// For batches and for the C interface.
    constexpr NpcHandle handle() const noexcept { return handle_; }
    constexpr WorldHandle world_handle() const noexcept { return world_; }

    friend constexpr bool operator==(Npc a, Npc b) noexcept {
        return a.world_.bits == b.world_.bits && a.handle_.bits == b.handle_.bits;
    }
    friend constexpr bool operator!=(Npc a, Npc b) noexcept { return !(a == b); }

    Status destroy() const noexcept { return call(dmn_npc_destroy); }
    Result<Id> id() const noexcept { return get<Id>(dmn_npc_id); }
    Result<std::string> archetype() const { return impl::text(dmn_npc_archetype, world_, handle_); }

    // What happens.
    Status feed_action(Action action, float scale = 1.0f, const Source &source = {}) const noexcept {
        return call(dmn_npc_feed_action, action, scale, &source);
    }
    Status feel(Emotion kind, float intensity, const Source &source = {}) const noexcept {
        return call(dmn_npc_feel, kind, intensity, &source);
    }
    Status sustain(Emotion kind, float intensity, const Source &source = {}) const noexcept {
        return call(dmn_npc_sustain, kind, intensity, &source);
    }
    Status perceive(float stimulus_mood, float magnitude, const Source &source = {}) const noexcept {
        return call(dmn_npc_perceive, stimulus_mood, magnitude, &source);
    }
    Status set_chemistry(const Chemistry &levels) const noexcept {
        return call(dmn_npc_set_chemistry, &levels);
    }
    Status set_personality(const Personality &traits) const noexcept {
        return call(dmn_npc_set_personality, &traits);
    }
    Status set_mood(const Mood &point) const noexcept { return call(dmn_npc_set_mood, &point); }

    // Where it is.
    Status set_body(const Body &body) const noexcept { return call(dmn_npc_set_body, &body); }
    Status clear_body() const noexcept { return call(dmn_npc_clear_body); }

    // Feelings.
    Result<Feeling> feeling() const noexcept { return get<Feeling>(dmn_npc_feeling); }
    Result<Mood> mood() const noexcept { return get<Mood>(dmn_npc_mood); }
    Result<float> emotion(Emotion kind) const noexcept { return get<float>(dmn_npc_emotion, kind); }
    Result<Mood> emotion_centre() const noexcept { return get<Mood>(dmn_npc_emotion_centre); }
    Result<Chemistry> chemistry() const noexcept { return get<Chemistry>(dmn_npc_chemistry); }
    Result<Personality> personality() const noexcept { return get<Personality>(dmn_npc_personality); }

    // Expression.
    Result<Expression> expression() const noexcept { return get<Expression>(dmn_npc_expression); }
    /// The speed multiplier.
    Result<float> movement() const noexcept { return get<float>(dmn_npc_movement); }
    Result<Gaze> gaze() const noexcept { return get<Gaze>(dmn_npc_gaze); }
    Result<Vec3> look_direction() const noexcept { return get<Vec3>(dmn_npc_look_direction); }
    Result<JointWeights> joint_weights() const noexcept { return get<JointWeights>(dmn_npc_joint_weights); }
    Result<Posture> posture() const noexcept { return get<Posture>(dmn_npc_posture); }
    Result<PoseWeights> pose_weights() const noexcept { return get<PoseWeights>(dmn_npc_pose_weights); }
    /// In degrees.
    Result<float> tremble() const noexcept { return get<float>(dmn_npc_tremble); }
    Status set_expression_scale(float scale) const noexcept {
        return call(dmn_npc_set_expression_scale, scale);
    }
    Status set_expression_frozen(bool frozen) const noexcept {
        return call(dmn_npc_set_expression_frozen, frozen);
    }

private:
    template <class Function, class... Args>
    Status call(Function function, Args... args) const noexcept {
        return impl::call(function, world_, handle_, args...);
    }
    template <class T, class Function, class... Args>
    Result<T> get(Function function, Args... args) const noexcept {
        return impl::get<T>(function, world_, handle_, args...);
    }

    WorldHandle world_{};
    NpcHandle handle_{};
};

// ---- Worlds -----------------------------------------------------------------------------------------------

/// Owns a world. Threads may share one, but not while it is moved, released or destroyed.
class World {
public:
    /// Owns nothing, like one that was moved from, and refuses every call.
    World() noexcept = default;
    /// Takes over a world made through the C interface.
    explicit World(WorldHandle owned) noexcept : handle_(owned) {}
    World(World &&other) noexcept : handle_(other.release()) {}
    World &operator=(World &&other) noexcept {
        const World former(std::exchange(handle_, other.release()));
        return *this;
    }
    ~World() {
        if (*this) {
            dmn_world_destroy(handle_);
        }
    }

    /// On failure, the result's detail() says why.
    static Result<World> create(const WorldDef &def = {}) {
        WorldHandle made{};
        std::string detail;
        const Status status = impl::message(detail, dmn_world_create, &def, &made);
        Result<World> result(status, World(made));
        result.detail_ = std::move(detail);
        return result;
    }

    /// Whether it owns a handle.
    explicit operator bool() const noexcept { return handle_.bits != 0; }
    WorldHandle handle() const noexcept { return handle_; }
    /// Gives up the world without destroying it.
    [[nodiscard]] WorldHandle release() noexcept { return std::exchange(handle_, WorldHandle{}); }

    Result<Error> last_error() const {
        Error error;
        const Status status = impl::message(error.detail, dmn_world_last_error, handle_, &error.code);
        return {status, std::move(error)};
    }

    // Time.
    Status step(float seconds) noexcept { return impl::call(dmn_world_step, handle_, seconds); }
    Status skip(double seconds) noexcept { return impl::call(dmn_world_skip, handle_, seconds); }
    Result<double> time() const noexcept { return impl::get<double>(dmn_world_time, handle_); }

    // Config.
    /// Gives the number of lines in report().
    Result<std::uint32_t> reload(Text config) noexcept {
        return impl::get<std::uint32_t>(dmn_world_reload, handle_, config);
    }
    Result<std::string> report() const { return impl::text(dmn_world_report, handle_); }
    Result<std::uint32_t> archetype_count() const noexcept {
        return impl::get<std::uint32_t>(dmn_world_archetype_count, handle_);
    }
    Result<std::string> archetype_name(std::uint32_t index) const {
        return impl::text(dmn_world_archetype_name, handle_, index);
    }
    Result<std::vector<Action>> actions() const { return impl::list<Action>(dmn_world_actions, handle_); }
    /// dmn_action_find.
    Result<Action> find_action(Text text) const noexcept {
        return impl::get<Action>(dmn_action_find, handle_, text);
    }
    /// dmn_action_name.
    Result<std::string> action_name(Action action) const {
        return impl::text(dmn_action_name, handle_, action);
    }

    // NPCs.
    /// dmn_npc_create.
    Result<Npc> create_npc(Id id = 0, Text archetype = {}) noexcept {
        return get_npc(dmn_npc_create, id, archetype);
    }
    /// dmn_npc_find.
    Result<Npc> find_npc(Id id) const noexcept { return get_npc(dmn_npc_find, id); }
    /// The Npc for a handle from an event or a list. The handle is checked when it is used.
    Npc npc(NpcHandle which) const noexcept { return {handle_, which}; }
    Result<std::vector<NpcEntry>> npcs() const { return impl::list<NpcEntry>(dmn_world_npcs, handle_); }
    Status reserve(Text archetype, std::uint32_t count) noexcept {
        return impl::call(dmn_world_reserve, handle_, archetype, count);
    }

    // Batches. The spans must be of one length, though each may be empty. Otherwise the batch is refused with
    // Code::out_of_range before it reaches the world, whose last_error stays as it was.
    Status set_bodies(Span<const NpcHandle> handles, Span<const Body> bodies, Span<Code> each = {}) noexcept {
        return impl::batch(dmn_world_set_bodies, handle_, each, handles, bodies);
    }
    Status set_actors(Span<const Source> actors, Span<Code> each = {}) noexcept {
        return impl::batch(dmn_world_set_actors, handle_, each, actors);
    }
    Status expressions(Span<const NpcHandle> handles, Span<Expression> out,
                       Span<Code> each = {}) const noexcept {
        return impl::batch(dmn_world_expressions, handle_, each, handles, out);
    }

    // The whole scene.
    Status shift_origin(const Vec3 &translation) noexcept {
        return impl::call(dmn_world_shift_origin, handle_, &translation);
    }
    Status set_expression_scale(float scale) noexcept {
        return impl::call(dmn_world_set_expression_scale, handle_, scale);
    }
    Result<Classification> classify(const Chemistry &levels, Classifier classifier) const noexcept {
        return impl::get<Classification>(dmn_world_classify, handle_, &levels, classifier);
    }

    // Events.
    /// Gives the number of events written.
    Result<std::uint32_t> poll_events(Span<Event> out) noexcept {
        const auto capacity = static_cast<std::uint32_t>(out.size() < UINT32_MAX ? out.size() : UINT32_MAX);
        return impl::get<std::uint32_t>(dmn_world_poll_events, handle_, out.data(), capacity);
    }
    /// Polls until no event is left, and passes each to handler(const Event &). The handler may call the
    /// world; events that it causes are handled too, so it must not cause one every time.
    template <class Handler>
    Status drain_events(Handler &&handler) {
        // One at a time, so that each is up to date and a handler that throws loses no other.
        for (Event event;;) {
            const auto count = poll_events({&event, 1});
            if (*count == 0) {
                return count.status();
            }
            handler(std::as_const(event));
        }
    }

private:
    template <class Function, class... Args>
    Result<Npc> get_npc(Function function, Args... args) const noexcept {
        const auto found = impl::get<NpcHandle>(function, handle_, args...);
        return {found.status(), npc(*found)};
    }

    WorldHandle handle_{};
};

} // namespace demeanor

#endif // DEMEANOR_HPP
