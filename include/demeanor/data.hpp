// Handles and plain structs. Part of demeanor.hpp.

#ifndef DEMEANOR_DATA_HPP
#define DEMEANOR_DATA_HPP

#include <cstdint>

#include "enums.hpp"

namespace demeanor {

using Id = DmnId;
using WorldHandle = DmnWorld;
using NpcHandle = DmnNpc;
using NpcEntry = DmnNpcEntry;
using Action = DmnAction;
using Condition = DmnCondition;
using HeldCondition = DmnHeldCondition;
using Stance = DmnStance;
using Faction = DmnFaction;
using Goal = DmnGoal;
using GoalEffect = DmnGoalEffect;
using Tree = DmnTree;
using TextHandle = DmnText;
using Ticket = DmnTicket;
using Vec3 = DmnVec3;
using Body = DmnBody;
using Chemistry = DmnChemistry;
using Personality = DmnPersonality;
using Gaze = DmnGaze;
using Posture = DmnPosture;
using JointWeights = DmnJointWeights;
using PoseWeights = DmnPoseWeights;
using Area = DmnArea;
using Counters = DmnCounters;
using DeedReach = DmnDeedReach;
using SightLine = DmnSightLine;

// Each struct below has the layout of its C namesake, with typed enums.

struct WorldDef {
    const char *config = nullptr;
    std::uint64_t seed = 0;
    UpAxis up_axis = UpAxis::y;
    Handedness handedness = Handedness::left;
    float units_per_meter = 1.0f;
};

/// DmnLayerDef: one text of a config that has several.
struct Layer {
    const char *name = nullptr;
    const char *text = nullptr;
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

struct Memory {
    Id actor{}, victim{};
    double age_seconds{};
    Action action{};
    Emotion emotion{};
    float strength{};
    Origin origin{};
    std::uint32_t long_term{}, times{}, retellings{};
    std::uint32_t padding{};
};

struct Deed {
    Action action{};
    float scale = 1.0f;
    Source doer{};
    Id victim = 0;
};

struct GoalState {
    Goal goal{};
    float utility{}, likelihood{};
    GoalFlags flags{};
};

/// By default: certain, nobody's doing, and for every owner.
struct Belief {
    float likelihood = 1.0f;
    BeliefFlags flags = BeliefFlags::none;
    Id cause = 0, owner = 0;
};

struct TreeRun {
    Tree tree{};
    TreeState state{};
    Id partner{};
};

struct Perception {
    float mood{}, magnitude{};
    Source source{};
};

struct ActionInput {
    Action action{};
    float scale = 1.0f;
    Source source{};
};

struct EmotionInput {
    Emotion emotion{};
    float intensity{};
    Source source{};
};

struct Event {
    EventKind kind{};
    std::uint32_t value{}, previous{};
    Strength strength{}, previous_strength{};
    float magnitude{};
    NpcHandle npc{};
    Id id{}, toward{};
    Ticket ticket{};
    Tree tree{};
    TextHandle key{}, text{};
    std::uint32_t count{};
    float argument{};
    std::uint32_t padding{};

    /// Of EventKind::feeling_changed.
    constexpr FeelingLabel label() const noexcept { return FeelingLabel{value}; }
    constexpr FeelingLabel previous_label() const noexcept { return FeelingLabel{previous}; }
    /// Of EventKind::mood_changed.
    constexpr Octant octant() const noexcept { return Octant{value}; }
    constexpr Octant previous_octant() const noexcept { return Octant{previous}; }
    /// Of EventKind::tree_ended.
    constexpr TreeState tree_state() const noexcept { return TreeState{value}; }
};

struct SightAnswer {
    Ticket ticket{};
    std::uint32_t is_clear{};
    std::uint32_t padding{};
};

struct Steering {
    Id about{};
    Vec3 direction{};
    float urgency{};
    Intent intent{};
    std::uint32_t padding{};
};

/// By default: deeds of any action, to anyone.
struct Revelation {
    Id alias{}, culprit{}, victim{};
    Action action{};
    std::uint32_t padding{};
};

struct SocialEvent {
    NpcHandle npc{};
    Id id{}, toward{}, victim{}, teller{};
    SocialEventKind kind{};
    Action action{};
    Origin origin{};
    Emotion emotion{};
    float value{};
    Band band{}, previous_band{};
    Vec3 position{};
};

struct FeelingCause {
    Id actor{}, victim{};
    CauseKind kind{};
    Action action{};
    Emotion emotion{};
    std::uint32_t padding{};
};

} // namespace demeanor

#endif // DEMEANOR_DATA_HPP
