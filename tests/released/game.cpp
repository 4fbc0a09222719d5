// A C++ game written against release 0.1.0. Frozen: see README.md.
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iterator>
#include <string>
#include <vector>

#include "demeanor.hpp"

using namespace demeanor;

#define CHECK(...) check(static_cast<bool>(__VA_ARGS__), #__VA_ARGS__, __LINE__)

static void check(bool holds, const char *claim, int line) {
    if (!holds) {
        std::fprintf(stderr, "game.cpp:%d: expected %s\n", line, claim);
        std::exit(EXIT_FAILURE);
    }
}

template <class Bytes>
static Bytes read_file(const std::string &name) {
    std::ifstream file("tests/data/" + name, std::ios::binary);
    CHECK(file);
    return Bytes(std::istreambuf_iterator<char>(file), std::istreambuf_iterator<char>());
}

constexpr Id player_id = 100;
constexpr Source player = Source::of(player_id, {2, 0, 2});
constexpr Body walker = {{0, 0, 0}, {0, 0, 1}, {0, 0, 1}};

struct Village {
    std::string config = read_file<std::string>("village-v1.toml");
    World world = *World::create({config.c_str(), 7, UpAxis::y, Handedness::left, 1});
    Npc merchant = *world.create_npc(1, "merchant"), guard = *world.create_npc(2, std::string("guard"));
    Action threaten = *world.find_action("threaten");

    /// Drains the events, and returns the last of this kind.
    Event last(EventKind kind) {
        Event found;
        CHECK(world.drain_events([&](const Event &event) { found = event.kind == kind ? event : found; }));
        CHECK(found.kind == kind);
        return found;
    }

    void names_and_refusals() {
        const Result<World> unmade = World::create({"nonsense = 1"});
        CHECK(unmade.status().code() == Code::invalid_config && !unmade.detail().empty());
        const Status refused = guard.feel(Emotion::joy, 9);
        CHECK(!refused && *refused.message() && world.last_error()->code == Code::out_of_range);
        CHECK(Npc().movement().value_or(-1) == -1 && world.npc(guard.handle()) == guard && guard != merchant);
        CHECK(std::string(name(FeelingLabel::terror)) + name(Octant::anxious) == "terroranxious");
        CHECK(*find_emotion("happy_for") == Emotion::happy_for && abi_version() == DMN_ABI_VERSION);
        CHECK(*world.archetype_count() == 3 && *world.archetype_name(0) == "default" && *guard.id() == 2);
        CHECK(*world.action_name(threaten) == "threaten" && world.actions()->size() >= 8);
        CHECK(*world.reload_config("preset = 'paper'") > 0 && !world.migration_report()->empty());
        CHECK(Corner{world.classify({0.9f, 0.1f, 0.8f}, Classifier::corners)->point} == Corner::joy);
        CHECK(guard.set_chemistry({0.25f, 0.5f, 0.75f}) && world.skip(100) && *world.time() == 100);
        CHECK(guard.chemistry()->dopamine > 0.749f && guard.chemistry()->dopamine < 0.751f);
        CHECK(guard.set_mood({-0.5f, 0.5f, 0.5f}) && guard.mood()->strength == Strength::moderate);
        CHECK(guard.set_personality({0, 0, 0, 0, 0.5f}) && guard.personality()->neuroticism == 0.5f);
        const World adopted(world.release());
        CHECK(adopted && !world && guard.destroy() && guard.id().status().code() == Code::invalid_npc);
    }

    void fear_shows_in_the_body() {
        CHECK(merchant.set_body(walker) && merchant.feel(Emotion::fear, 1, player));
        CHECK(merchant.sustain(Emotion::fear, 1, player) && world.step(0.5f));
        const Expression shown = *merchant.expression();
        CHECK(shown.speed_multiplier < 1 && shown.speed_multiplier == *merchant.movement());
        CHECK(merchant.gaze()->yaw_degrees > 0 && merchant.look_direction()->x > 0);
        CHECK(merchant.posture()->mood < 0 && merchant.pose_weights()->fear > 0);
        CHECK(merchant.joint_weights()->weights[0] > 0 && *merchant.tremble() == shown.tremble_degrees);
        CHECK(merchant.feeling()->toward == player_id && merchant.emotion_center()->octant == Octant::anxious);
        const Event change = last(EventKind::feeling_changed);
        CHECK(change.label() == shown.feeling_label && change.previous_label() == FeelingLabel::neutral);
        CHECK(merchant.set_expression_frozen(true) && merchant.set_expression_scale(0) && world.step(1));
        CHECK(*merchant.movement() == shown.speed_multiplier);
        CHECK(world.set_expression_scale(1) && guard.perceive(1, 1, Source::at({1, 0, 1})) && guard.clear_body());
    }

    void society() {
        const Deed deed = {threaten, 1, player, 1};
        const Npc listener = *world.create_npc(3, "guard");
        CHECK(merchant.set_trace(8) && merchant.feed_action(threaten, 1, player) && !merchant.trace()->empty());
        CHECK(merchant.memories()->at(0).origin == Origin::experienced && *merchant.attitude(player_id) < 0);
        CHECK(guard.witness(deed) && guard.gossip(listener)->origin == Origin::heard && listener.hear(deed));
        CHECK(merchant.meet(player) && merchant.forget(player_id) && merchant.memories()->empty());
        const Faction traders = *merchant.faction(), watch = *world.find_faction("watch");
        CHECK(*world.faction_name(traders) == "traders" && world.factions()->size() == 2);
        CHECK(world.set_faction_liking(traders, watch, -0.5f) && *world.faction_liking(traders, watch) == -0.5f);
        CHECK(world.set_actor_faction(player_id, watch) && world.actor_faction(player_id)->bits == watch.bits);
        CHECK(guard.set_faction(traders) && guard.set_liking(player_id, 1) && guard.clear_liking(player_id));
        CHECK(*guard.liking(player_id) == -0.5f);
        const Goal peace = *world.define_goal("peace");
        CHECK(*world.goal_name(peace) == "peace" && guard.set_goal(peace, 0.5f, GoalFlags::maintenance));
        CHECK(world.appraise({0.5f, BeliefFlags::none}, peace, 1) && guard.goals()->at(0).likelihood == 0.75f);
        CHECK(*guard.emotion(Emotion::hope) > 0 && guard.remove_goal(peace));
        CHECK(world.set_calendar_rate(60) && world.step(1) && *world.calendar() == 60);
    }

    void an_old_save_goes_on_with_its_dialogue() {
        const auto old = read_file<std::vector<std::uint8_t>>("village-v1.save");
        CHECK(world.load(old) && *world.epoch() == 1);
        merchant = *world.find_npc(1);
        CHECK(*merchant.blackboard("purse") == 12.5 && merchant.set_blackboard("purse", 0));
        CHECK(merchant.resend_request() && merchant.set_partner(player_id));
        const Event choice = last(EventKind::choice);
        CHECK(*world.read_text(choice.text) == "Nothing." && merchant.choose(choice.ticket, 0));
        CHECK(merchant.tick_tree() && !merchant.tree_branch()->empty());
        const Event task = last(EventKind::task_started);
        CHECK(task.key.bits == world.find_text("pour")->bits && merchant.report_task(task.ticket, true));
        CHECK(merchant.tick_tree() && last(EventKind::tree_ended).tree_state() == TreeState::succeeded);
        const Tree patrol = *world.find_tree("patrol");
        CHECK(*world.tree_name(patrol) == "patrol" && world.trees()->size() == 2);
        CHECK(merchant.start_tree(patrol) && merchant.stop_tree() && merchant.tree()->state == TreeState::aborted);
        const std::uint64_t hash = *world.state_hash();
        const std::vector<std::uint8_t> whole = *world.save(), one = *merchant.save();
        CHECK(merchant.destroy() && *world.load_npc(one)->archetype() == "merchant");
        CHECK(world.load(whole) && *world.state_hash() == hash);
    }

    void batches_and_areas() {
        const Id ids[] = {10, 11};
        const std::vector<Body> bodies = {walker, {{20, 0, 0}, {0, 0, 1}, {}}};
        const EmotionInput emotions[] = {{Emotion::joy, 1, player}, {Emotion::anger, 1, player}};
        const Perception perceptions[] = {{0, 1, player}, {1, 1, player}};
        const ActionInput actions[] = {{threaten, 1, player}, {threaten, -1, player}};
        const Source actors[] = {player};
        const Deed deed = {threaten, 1, player, 1};
        const Area area = {{10, 0, 0}, 2, 0};
        std::vector<NpcHandle> npcs(2);
        Expression shown[2];
        Feeling feelings[2];
        Mood moods[2];
        Vec3 looks[2];
        Code each[2];
        CHECK(world.reserve("guard", 2) && world.reserve_memories("guard", 2) && world.create_npcs(npcs, {}, ids));
        CHECK(world.set_actors(actors) && world.set_bodies(npcs, bodies));
        CHECK(world.feel(npcs, emotions) && world.sustain(npcs, emotions));
        SplitStep step = *world.begin_step(0.25f, 2);
        CHECK(step.run_part(0) && step.run_part(1) && step.end());
        CHECK(world.expressions(npcs, shown) && world.feelings(npcs, feelings) && world.moods(npcs, moods));
        CHECK(feelings[0].valence > 0 && feelings[1].valence < 0 && shown[1].feeling_label == feelings[1].label);
        CHECK(world.look_directions(npcs, looks) && looks[1].x < 0 && moods[0].pleasure > moods[1].pleasure);
        CHECK(world.perceive(npcs, perceptions) && world.witness(deed, npcs) && world.tick_trees(npcs));
        CHECK(world.feed_actions(npcs, actions, each).code() == Code::partial && each[1] == Code::out_of_range);
        CHECK(world.shift_origin({10, 0, 0}) && world.area_npcs(area)->at(0).id == 10);
        CHECK(*world.area_feel(area, Emotion::fear, 1) == 1 && *world.area_feed_action(area, threaten) == 1);
        CHECK(*world.area_witness(area, deed) == 1 && guard.set_susceptibility(2) && *guard.susceptibility() == 2);
        CHECK(world.npcs()->size() == 4 && world.destroy_npcs(npcs) && world.counters()->npcs == 2);
    }
};

int main() {
    Village().names_and_refusals();
    Village().fear_shows_in_the_body();
    Village().society();
    Village().an_old_save_goes_on_with_its_dialogue();
    Village().batches_and_areas();
}
