// A reference to one NPC. Part of demeanor.hpp.

#ifndef DEMEANOR_NPC_HPP
#define DEMEANOR_NPC_HPP

#include <cstdint>
#include <string>
#include <vector>

#include "calls.hpp"

namespace demeanor {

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
    Result<Mood> emotion_center() const noexcept { return get<Mood>(dmn_npc_emotion_center); }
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
    Result<PlainFace> plain_face() const noexcept { return get<PlainFace>(dmn_npc_plain_face); }
    Status set_expression_scale(float scale) const noexcept {
        return call(dmn_npc_set_expression_scale, scale);
    }
    Status set_expression_frozen(bool frozen) const noexcept {
        return call(dmn_npc_set_expression_frozen, frozen);
    }

    // Memory.
    Status meet(const Source &who) const noexcept { return call(dmn_npc_meet, &who); }
    Result<float> attitude(Id toward) const noexcept { return get<float>(dmn_npc_attitude, toward); }
    Result<Stance> stance(Id toward) const noexcept { return get<Stance>(dmn_npc_stance, toward); }
    Result<std::vector<Memory>> memories() const {
        return impl::list<Memory>(dmn_npc_memories, world_, handle_);
    }
    Status forget(Id actor) const noexcept { return call(dmn_npc_forget, actor); }
    Status witness(const Deed &deed) const noexcept { return call(dmn_npc_witness, &deed); }
    Status hear(const Deed &deed) const noexcept { return call(dmn_npc_hear, &deed); }
    /// Gives what the listener made of it. Its origin is Origin::heard unless there was nothing to tell.
    Result<Memory> gossip(Npc listener, Id about = 0) const noexcept {
        return get<Memory>(dmn_npc_gossip, listener.handle_, about);
    }

    // Why.
    Status set_trace(std::uint32_t capacity) const noexcept { return call(dmn_npc_set_trace, capacity); }
    Result<std::string> trace() const { return impl::text(dmn_npc_trace, world_, handle_); }

    // Coping and conditions.
    Status set_coping(float share) const noexcept { return call(dmn_npc_set_coping, share); }
    Result<float> coping() const noexcept { return get<float>(dmn_npc_coping); }
    Result<float> morale() const noexcept { return get<float>(dmn_npc_morale); }
    Status set_condition(Condition which, float strength, Id about = 0) const noexcept {
        return call(dmn_npc_set_condition, which, strength, about);
    }
    Result<float> condition(Condition which) const noexcept { return get<float>(dmn_npc_condition, which); }
    Result<std::vector<HeldCondition>> conditions() const {
        return impl::list<HeldCondition>(dmn_npc_conditions, world_, handle_);
    }

    // Likings and factions.
    Status set_liking(Id toward, float amount) const noexcept {
        return call(dmn_npc_set_liking, toward, amount);
    }
    Status clear_liking(Id toward) const noexcept { return call(dmn_npc_clear_liking, toward); }
    Result<float> liking(Id toward) const noexcept { return get<float>(dmn_npc_liking, toward); }
    /// Faction{} is none.
    Status set_faction(Faction joined) const noexcept { return call(dmn_npc_set_faction, joined); }
    Result<Faction> faction() const noexcept { return get<Faction>(dmn_npc_faction); }

    // Steering.
    Result<Steering> steering() const noexcept { return get<Steering>(dmn_npc_steering); }

    // Reputation and amends.
    Result<Band> band(Id toward) const noexcept { return get<Band>(dmn_npc_band, toward); }
    Status forgive(Id actor, Action action, float share = 1.0f) const noexcept {
        return call(dmn_npc_forgive, actor, action, share);
    }
    /// Gives the number of its memories that this concerns.
    Result<std::uint32_t> reveal(const Revelation &revelation) const noexcept {
        return get<std::uint32_t>(dmn_npc_reveal, &revelation);
    }

    // Words.
    Result<std::string> describe(Id toward = 0, DescriptionFormat format = DescriptionFormat::sentences,
                                 std::uint32_t max_bytes = 0) const {
        return impl::text(dmn_npc_describe, world_, handle_, toward, format, max_bytes);
    }
    Result<FeelingCause> feeling_cause() const noexcept { return get<FeelingCause>(dmn_npc_feeling_cause); }

    // Goals.
    Status set_goal(Goal goal, float utility, GoalFlags flags = GoalFlags::none) const noexcept {
        return call(dmn_npc_set_goal, goal, utility, flags);
    }
    Status remove_goal(Goal goal) const noexcept { return call(dmn_npc_remove_goal, goal); }
    Result<std::vector<GoalState>> goals() const {
        return impl::list<GoalState>(dmn_npc_goals, world_, handle_);
    }

    // Trees.
    Status start_tree(Tree started, Id partner = 0) const noexcept {
        return call(dmn_npc_start_tree, started, partner);
    }
    Status push_tree(Tree pushed, Id partner = 0) const noexcept {
        return call(dmn_npc_push_tree, pushed, partner);
    }
    Status pop_tree() const noexcept { return call(dmn_npc_pop_tree); }
    Status stop_tree() const noexcept { return call(dmn_npc_stop_tree); }
    Status set_partner(Id partner) const noexcept { return call(dmn_npc_set_partner, partner); }
    Status tick_tree() const noexcept { return call(dmn_npc_tick_tree); }
    Status report_task(Ticket ticket, bool succeeded) const noexcept {
        return call(dmn_npc_report_task, ticket, succeeded);
    }
    Status choose(Ticket ticket, std::uint32_t choice) const noexcept {
        return call(dmn_npc_choose, ticket, choice);
    }
    Status resend_request() const noexcept { return call(dmn_npc_resend_request); }
    Result<Ticket> open_ticket() const noexcept { return get<Ticket>(dmn_npc_open_ticket); }
    Result<TreeRun> tree() const noexcept { return get<TreeRun>(dmn_npc_tree); }
    Result<std::string> tree_branch() const { return impl::text(dmn_npc_tree_branch, world_, handle_); }
    Status set_blackboard(Text key, double value) const noexcept {
        return call(dmn_npc_set_blackboard, key, value);
    }
    Result<double> blackboard(Text key) const noexcept { return get<double>(dmn_npc_blackboard, key); }

    // Contagion.
    Status set_susceptibility(float scale) const noexcept { return call(dmn_npc_set_susceptibility, scale); }
    Result<float> susceptibility() const noexcept { return get<float>(dmn_npc_susceptibility); }

    // Saves. World::load_npc brings one back.
    Result<std::vector<std::uint8_t>> save() const { return impl::bytes(dmn_npc_save, world_, handle_); }
    /// Into your buffer. Gives the number of bytes written.
    Result<std::uint64_t> save(Span<std::uint8_t> out) const noexcept {
        return impl::bytes_into(out, dmn_npc_save, world_, handle_);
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

} // namespace demeanor

#endif // DEMEANOR_NPC_HPP
