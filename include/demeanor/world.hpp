// The owner of a world. Part of demeanor.hpp.

#ifndef DEMEANOR_WORLD_HPP
#define DEMEANOR_WORLD_HPP

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "npc.hpp"
#include "rig.hpp"
#include "split_step.hpp"

namespace demeanor {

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
    static Result<World> create(const WorldDef &def = {}) { return create_by(dmn_world_create, &def); }
    /// dmn_world_create_layered.
    static Result<World> create_layered(Span<const Layer> layers, const WorldDef &def = {}) {
        return create_by(dmn_world_create_layered, &def, layers.data(), impl::count(layers));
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
    /// dmn_world_step_begin. The step lasts until the result is ended or goes out of scope.
    Result<SplitStep> begin_step(float seconds, std::uint32_t parts) noexcept {
        const Status status = impl::call(dmn_world_step_begin, handle_, seconds, parts);
        return {status, status ? SplitStep(handle_) : SplitStep()};
    }
    Status skip(double seconds) noexcept { return impl::call(dmn_world_skip, handle_, seconds); }
    Result<double> time() const noexcept { return impl::get<double>(dmn_world_time, handle_); }
    Result<double> calendar() const noexcept { return impl::get<double>(dmn_world_calendar, handle_); }
    Status set_calendar_rate(float rate) noexcept {
        return impl::call(dmn_world_set_calendar_rate, handle_, rate);
    }

    // Config.
    /// Gives the number of lines in migration_report().
    Result<std::uint32_t> reload_config(Text config) noexcept {
        return impl::get<std::uint32_t>(dmn_world_reload_config, handle_, config);
    }
    Result<std::uint32_t> reload_layers(Span<const Layer> layers) noexcept {
        return impl::get<std::uint32_t>(dmn_world_reload_layers, handle_, layers.data(), impl::count(layers));
    }
    Result<std::string> migration_report() const { return impl::text(dmn_world_migration_report, handle_); }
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
    Status reserve_memories(Text archetype, std::uint32_t count) noexcept {
        return impl::call(dmn_world_reserve_memories, handle_, archetype, count);
    }
    Result<Counters> counters() const noexcept { return impl::get<Counters>(dmn_world_counters, handle_); }

    // Acting.
    /// dmn_skeleton_create.
    Result<Skeleton> create_skeleton(const SkeletonDef &def) noexcept {
        const DmnShapesDef shapes = {def.shapes.data(),
                                     impl::raw(def.mappings.data()),
                                     impl::raw(def.vrm_binds.data()),
                                     def.gltf.data(),
                                     def.gltf.size(),
                                     impl::count(def.shapes),
                                     impl::count(def.mappings),
                                     impl::count(def.vrm_binds)};
        const DmnSkeletonDef bones = {def.bones.data(),       impl::raw(def.choices.data()), &shapes,
                                      impl::count(def.bones), impl::count(def.choices),      def.up,
                                      def.forward,            def.crown};
        const auto made = impl::get<SkeletonHandle>(dmn_skeleton_create, handle_, &bones);
        return {made.status(), Skeleton(handle_, *made)};
    }

    // Conditions.
    /// dmn_condition_find.
    Result<Condition> find_condition(Text text) const noexcept {
        return impl::get<Condition>(dmn_condition_find, handle_, text);
    }
    /// dmn_condition_name.
    Result<std::string> condition_name(Condition condition) const {
        return impl::text(dmn_condition_name, handle_, condition);
    }

    // Factions.
    Result<std::vector<Faction>> factions() const { return impl::list<Faction>(dmn_world_factions, handle_); }
    /// dmn_faction_find.
    Result<Faction> find_faction(Text text) const noexcept {
        return impl::get<Faction>(dmn_faction_find, handle_, text);
    }
    /// dmn_faction_name.
    Result<std::string> faction_name(Faction faction) const {
        return impl::text(dmn_faction_name, handle_, faction);
    }
    /// dmn_faction_liking.
    Result<float> faction_liking(Faction faction, Faction toward) const noexcept {
        return impl::get<float>(dmn_faction_liking, handle_, faction, toward);
    }
    /// dmn_faction_set_liking.
    Status set_faction_liking(Faction faction, Faction toward, float liking) noexcept {
        return impl::call(dmn_faction_set_liking, handle_, faction, toward, liking);
    }
    /// dmn_actor_faction.
    Result<Faction> actor_faction(Id actor) const noexcept {
        return impl::get<Faction>(dmn_actor_faction, handle_, actor);
    }
    /// dmn_actor_set_faction. Faction{} is none.
    Status set_actor_faction(Id actor, Faction faction) noexcept {
        return impl::call(dmn_actor_set_faction, handle_, actor, faction);
    }

    // Senses.
    Result<DeedReach> report_deed(const Deed &deed) noexcept {
        return impl::get<DeedReach>(dmn_world_report_deed, handle_, &deed);
    }
    Status set_tests_sight_lines(bool tests) noexcept {
        return impl::call(dmn_world_set_tests_sight_lines, handle_, tests);
    }
    /// Gives the number of lines written.
    Result<std::uint32_t> poll_sight_lines(Span<SightLine> out) noexcept {
        return impl::get<std::uint32_t>(dmn_world_poll_sight_lines, handle_, out.data(), impl::count(out));
    }
    Status answer_sight_lines(Span<const SightAnswer> answers, Span<Code> each = {}) noexcept {
        return impl::batch(dmn_world_answer_sight_lines, handle_, each, answers);
    }
    /// dmn_actor_set_disguise.
    Status set_actor_disguise(Id actor, Id alias) noexcept {
        return impl::call(dmn_actor_set_disguise, handle_, actor, alias);
    }
    /// dmn_actor_apparent_id.
    Result<Id> actor_apparent_id(Id actor) const noexcept {
        return impl::get<Id>(dmn_actor_apparent_id, handle_, actor);
    }

    // Reputation and amends.
    /// dmn_faction_standing.
    Result<float> faction_standing(Faction faction, Id toward) const noexcept {
        return impl::get<float>(dmn_faction_standing, handle_, faction, toward);
    }
    /// dmn_faction_set_standing.
    Status set_faction_standing(Faction faction, Id toward, float standing) noexcept {
        return impl::call(dmn_faction_set_standing, handle_, faction, toward, standing);
    }
    /// Faction{} is everyone.
    Status forgive(Faction faction, Id actor, Action action, float share = 1.0f) noexcept {
        return impl::call(dmn_world_forgive, handle_, faction, actor, action, share);
    }
    /// Gives the number of NPCs that knew of such a deed.
    Result<std::uint32_t> reveal(const Revelation &revelation) noexcept {
        return impl::get<std::uint32_t>(dmn_world_reveal, handle_, &revelation);
    }

    // Words.
    /// dmn_actor_set_name.
    Status set_actor_name(Id actor, Text text) noexcept {
        return impl::call(dmn_actor_set_name, handle_, actor, text);
    }
    /// dmn_actor_name.
    Result<std::string> actor_name(Id actor) const { return impl::text(dmn_actor_name, handle_, actor); }

    // Goals and beliefs.
    /// dmn_goal_define.
    Result<Goal> define_goal(Text text) noexcept { return impl::get<Goal>(dmn_goal_define, handle_, text); }
    /// dmn_goal_name.
    Result<std::string> goal_name(Goal goal) const { return impl::text(dmn_goal_name, handle_, goal); }
    Status appraise(const Belief &belief, Span<const GoalEffect> effects) noexcept {
        const auto count = static_cast<std::uint32_t>(effects.size());
        if (count != effects.size()) {
            return {Code::out_of_range, "a belief has too many effects"};
        }
        return impl::call(dmn_world_appraise, handle_, &belief, effects.data(), count);
    }
    /// For a belief that touches one goal.
    Status appraise(const Belief &belief, Goal goal, float congruence) noexcept {
        const GoalEffect effect = {goal, congruence};
        return appraise(belief, {&effect, 1});
    }

    // Trees.
    Result<std::vector<Tree>> trees() const { return impl::list<Tree>(dmn_world_trees, handle_); }
    /// dmn_tree_find.
    Result<Tree> find_tree(Text text) const noexcept { return impl::get<Tree>(dmn_tree_find, handle_, text); }
    /// dmn_tree_name.
    Result<std::string> tree_name(Tree tree) const { return impl::text(dmn_tree_name, handle_, tree); }
    /// dmn_text_find.
    Result<TextHandle> find_text(Text text) const noexcept {
        return impl::get<TextHandle>(dmn_text_find, handle_, text);
    }
    /// dmn_text_read.
    Result<std::string> read_text(TextHandle text) const { return impl::text(dmn_text_read, handle_, text); }

    // Areas: dmn_area_feel and so on. An event gives the number of NPCs that it reached.
    Result<std::uint32_t> area_feed_action(const Area &area, Action action, float scale = 1.0f,
                                           const Source &source = {}) noexcept {
        return impl::get<std::uint32_t>(dmn_area_feed_action, handle_, &area, action, scale, &source);
    }
    Result<std::uint32_t> area_feel(const Area &area, Emotion kind, float intensity,
                                    const Source &source = {}) noexcept {
        return impl::get<std::uint32_t>(dmn_area_feel, handle_, &area, kind, intensity, &source);
    }
    Result<std::uint32_t> area_witness(const Area &area, const Deed &deed) noexcept {
        return impl::get<std::uint32_t>(dmn_area_witness, handle_, &area, &deed);
    }
    Result<std::vector<NpcEntry>> area_npcs(const Area &area) const {
        return impl::list<NpcEntry>(dmn_area_npcs, handle_, &area);
    }

    // Batches. The spans must be of one length, though each may be empty. Otherwise the batch is refused with
    // Code::out_of_range before it reaches the world, whose last_error stays as it was.
    /// With no ids, the NPCs are anonymous.
    Status create_npcs(Span<NpcHandle> out, Text archetype = {}, Span<const Id> ids = {},
                       Span<Code> each = {}) noexcept {
        const auto make = [&](WorldHandle world, auto... rest) {
            return dmn_world_create_npcs(world, archetype.c_str(), rest...);
        };
        const auto make_anonymous = [&](WorldHandle world, auto... rest) {
            return make(world, nullptr, rest...);
        };
        return ids.size() != 0 ? impl::batch(make, handle_, each, ids, out)
                               : impl::batch(make_anonymous, handle_, each, out);
    }
    Status destroy_npcs(Span<const NpcHandle> handles, Span<Code> each = {}) noexcept {
        return impl::batch(dmn_world_destroy_npcs, handle_, each, handles);
    }
    Status set_bodies(Span<const NpcHandle> handles, Span<const Body> bodies, Span<Code> each = {}) noexcept {
        return impl::batch(dmn_world_set_bodies, handle_, each, handles, bodies);
    }
    Status set_actors(Span<const Source> actors, Span<Code> each = {}) noexcept {
        return impl::batch(dmn_world_set_actors, handle_, each, actors);
    }
    Status perceive(Span<const NpcHandle> handles, Span<const Perception> perceptions,
                    Span<Code> each = {}) noexcept {
        return impl::batch(dmn_world_perceive_batch, handle_, each, handles, perceptions);
    }
    Status feed_actions(Span<const NpcHandle> handles, Span<const ActionInput> inputs,
                        Span<Code> each = {}) noexcept {
        return impl::batch(dmn_world_feed_actions, handle_, each, handles, inputs);
    }
    Status feel(Span<const NpcHandle> handles, Span<const EmotionInput> inputs,
                Span<Code> each = {}) noexcept {
        return impl::batch(dmn_world_feel_batch, handle_, each, handles, inputs);
    }
    Status sustain(Span<const NpcHandle> handles, Span<const EmotionInput> inputs,
                   Span<Code> each = {}) noexcept {
        return impl::batch(dmn_world_sustain_batch, handle_, each, handles, inputs);
    }
    Status witness(const Deed &deed, Span<const NpcHandle> handles, Span<Code> each = {}) noexcept {
        const auto see = [&](WorldHandle world, auto... rest) {
            return dmn_world_witness_batch(world, impl::raw(&deed), rest...);
        };
        return impl::batch(see, handle_, each, handles);
    }
    Status tick_trees(Span<const NpcHandle> handles, Span<Code> each = {}) noexcept {
        return impl::batch(dmn_world_tick_trees, handle_, each, handles);
    }
    Status expressions(Span<const NpcHandle> handles, Span<Expression> out,
                       Span<Code> each = {}) const noexcept {
        return impl::batch(dmn_world_expressions, handle_, each, handles, out);
    }
    Status look_directions(Span<const NpcHandle> handles, Span<Vec3> out,
                           Span<Code> each = {}) const noexcept {
        return impl::batch(dmn_world_look_directions, handle_, each, handles, out);
    }
    Status feelings(Span<const NpcHandle> handles, Span<Feeling> out, Span<Code> each = {}) const noexcept {
        return impl::batch(dmn_world_feelings, handle_, each, handles, out);
    }
    Status moods(Span<const NpcHandle> handles, Span<Mood> out, Span<Code> each = {}) const noexcept {
        return impl::batch(dmn_world_moods, handle_, each, handles, out);
    }
    Status plain_faces(Span<const NpcHandle> handles, Span<PlainFace> out,
                       Span<Code> each = {}) const noexcept {
        return impl::batch(dmn_world_plain_faces, handle_, each, handles, out);
    }
    Status steerings(Span<const NpcHandle> handles, Span<Steering> out, Span<Code> each = {}) const noexcept {
        return impl::batch(dmn_world_steerings, handle_, each, handles, out);
    }
    Status pose_rigs(Span<const RigHandle> rigs, Span<const RigFrame> frames, Span<Code> each = {}) noexcept {
        return impl::batch(dmn_world_pose_rigs, handle_, each, rigs, frames);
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

    // Saves.
    Result<std::vector<std::uint8_t>> save() const { return impl::bytes(dmn_world_save, handle_); }
    /// Into your buffer, in one pass. Gives the number of bytes written.
    Result<std::uint64_t> save(Span<std::uint8_t> out) const noexcept {
        return impl::bytes_into(out, dmn_world_save, handle_);
    }
    /// An Npc names its world too. To reach one that another World saved, use npc(handle) or find_npc.
    Status load(Span<const std::uint8_t> saved) noexcept {
        return impl::call(dmn_world_load, handle_, saved.data(), saved.size());
    }
    Status load_reconciled(Span<const std::uint8_t> saved) noexcept {
        return impl::call(dmn_world_load_reconciled, handle_, saved.data(), saved.size());
    }
    /// dmn_npc_load.
    Result<Npc> load_npc(Span<const std::uint8_t> saved) noexcept {
        return get_npc(dmn_npc_load, saved.data(), saved.size());
    }
    Result<std::uint64_t> epoch() const noexcept {
        return impl::get<std::uint64_t>(dmn_world_epoch, handle_);
    }
    Result<std::uint64_t> state_hash() const noexcept {
        return impl::get<std::uint64_t>(dmn_world_state_hash, handle_);
    }

    // Events.
    /// Gives the number of events written.
    Result<std::uint32_t> poll_events(Span<Event> out) noexcept {
        return impl::get<std::uint32_t>(dmn_world_poll_events, handle_, out.data(), impl::count(out));
    }
    /// Polls until no event is left, and passes each to handler(const Event &). The handler may call the
    /// world; events that it causes are handled too, so it must not cause one every time.
    template <class Handler>
    Status drain_events(Handler &&handler) {
        return drain<Event>(dmn_world_poll_events, handler);
    }
    /// Gives the number of events written.
    Result<std::uint32_t> poll_social_events(Span<SocialEvent> out) noexcept {
        return impl::get<std::uint32_t>(dmn_world_poll_social_events, handle_, out.data(), impl::count(out));
    }
    /// As drain_events, for handler(const SocialEvent &).
    template <class Handler>
    Status drain_social_events(Handler &&handler) {
        return drain<SocialEvent>(dmn_world_poll_social_events, handler);
    }

private:
    template <class Function, class... Args>
    static Result<World> create_by(Function function, Args... args) {
        WorldHandle made{};
        std::string detail;
        const Status status = impl::message(detail, function, args..., &made);
        Result<World> result(status, World(made));
        result.detail_ = std::move(detail);
        return result;
    }

    template <class T, class Function, class Handler>
    Status drain(Function poll, Handler &handler) {
        // One at a time, so that each is up to date and a handler that throws loses no other.
        for (T event;;) {
            const auto count = impl::get<std::uint32_t>(poll, handle_, &event, std::uint32_t{1});
            if (*count == 0) {
                return count.status();
            }
            handler(std::as_const(event));
        }
    }
    template <class Function, class... Args>
    Result<Npc> get_npc(Function function, Args... args) const noexcept {
        const auto found = impl::get<NpcHandle>(function, handle_, args...);
        return {found.status(), npc(*found)};
    }

    WorldHandle handle_{};
};

} // namespace demeanor

#endif // DEMEANOR_WORLD_HPP
