// Memory, factions, goals and the trace through the wrapper.
#include "support.hpp"

static void a_deed_is_felt_seen_heard_told_and_forgotten() {
    World world = VALUE(World::create());
    OK(world.reserve_memories({}, 4));
    const Npc victim = VALUE(world.create_npc(1)), onlooker = VALUE(world.create_npc(2));
    const Npc listener = VALUE(world.create_npc(3)), reader = VALUE(world.create_npc(4));
    Deed theft;
    theft.action = VALUE(world.find_action("steal_item"));
    theft.doer = Source::of(player);
    theft.victim = 1;
    OK(victim.feed_action(theft.action, theft.scale, theft.doer));
    OK(onlooker.witness(theft));
    OK(reader.hear(theft));
    EXPECT(VALUE(onlooker.memories()).at(0).origin == Origin::witnessed);
    EXPECT(VALUE(reader.memories()).at(0).origin == Origin::heard);

    EXPECT(VALUE(onlooker.gossip(listener, player + 1)).actor == 0);
    const Memory told = VALUE(onlooker.gossip(listener));
    EXPECT(told.actor == player && told.victim == 1 && told.emotion == Emotion::reproach);
    EXPECT(same_bytes(VALUE(listener.memories()).at(0), told));

    EXPECT_NEAR(VALUE(victim.attitude(player)), -0.6, 1e-6);
    OK(victim.forget(player));
    EXPECT(VALUE(victim.memories()).empty() && VALUE(victim.attitude(player)) == 0);
}

static void a_meeting_brings_back_a_feeling_and_the_trace_says_why() {
    World world = VALUE(World::create());
    const Npc npc = VALUE(world.create_npc(1));
    OK(npc.feel(Emotion::fear, 0.9f, Source::of(player)));
    OK(world.set_calendar_rate(72));
    OK(world.step(1200));
    EXPECT(VALUE(world.calendar()) == 86400 && VALUE(npc.trace()).empty());
    OK(npc.set_trace(4));
    OK(npc.meet(Source::of(player)));
    EXPECT(VALUE(npc.emotion(Emotion::fear)) > 0.8f);
    EXPECT_CONTAINS(VALUE(npc.trace()).c_str(), "recalled");
}

static void a_liking_is_the_npcs_own_or_else_its_factions() {
    World world = VALUE(World::create({"[factions.watch]\n[factions.thieves]"}));
    const Faction watch = VALUE(world.find_faction("watch")), thieves = VALUE(world.factions()).at(1);
    const Npc guard = VALUE(world.create_npc());
    OK(guard.set_faction(watch));
    OK(world.set_actor_faction(player, thieves));
    OK(world.set_faction_liking(watch, thieves, -0.75f));
    EXPECT(VALUE(world.faction_name(VALUE(guard.faction()))) == "watch");
    EXPECT(VALUE(world.faction_name(VALUE(world.actor_faction(player)))) == "thieves");
    EXPECT(VALUE(world.faction_liking(watch, thieves)) == -0.75f);
    EXPECT(VALUE(world.faction_liking(thieves, watch)) == 0);

    OK(guard.set_liking(player, 0.25f));
    EXPECT(VALUE(guard.liking(player)) == 0.25f);
    OK(guard.clear_liking(player));
    EXPECT(VALUE(guard.liking(player)) == -0.75f);
    EXPECT_CODE(world.faction_name({}), Code::invalid_faction);
}

static void a_belief_touches_one_goal_or_several() {
    World world = VALUE(World::create());
    const Goal harvest = VALUE(world.define_goal("Harvest")), peace = VALUE(world.define_goal("peace"));
    const Npc farmer = VALUE(world.create_npc(1));
    OK(farmer.set_goal(harvest, 0.8f));
    OK(farmer.set_goal(peace, 0.4f, GoalFlags::maintenance));

    OK(world.appraise({}, peace, -1));
    EXPECT_NEAR(VALUE(farmer.emotion(Emotion::distress)), 0.2, 1e-6);
    const GoalEffect truce[] = {{harvest, 0.5f}, {peace, 1}};
    OK(world.appraise({0.5f, BeliefFlags::incremental, player, 1}, truce));
    EXPECT(VALUE(farmer.attitude(player)) > 0);

    const auto goals = VALUE(farmer.goals());
    EXPECT(goals.size() == 2 && VALUE(world.goal_name(goals[0].goal)) == "harvest");
    EXPECT(goals[0].likelihood == 0.75f && goals[0].flags == GoalFlags::none);
    EXPECT(goals[1].likelihood == 0.5f && goals[1].flags == GoalFlags::maintenance);
    OK(farmer.remove_goal(harvest));
    EXPECT(VALUE(farmer.goals()).size() == 1);
    EXPECT_CODE(world.appraise({}, Goal{}, 1), Code::invalid_goal);
}

static void a_stance_morale_and_conditions_read_back() {
    World world = VALUE(World::create());
    const Npc mother = VALUE(world.create_npc(1));
    OK(mother.set_coping(0.25f));
    EXPECT(VALUE(mother.coping()) == 0.25f && VALUE(mother.morale()) == 0);
    OK(mother.feed_action(VALUE(world.find_action("attack")), 1, Source::of(player)));
    const Stance stance = VALUE(mother.stance(player));
    EXPECT(stance.liking < 0 && stance.fear > 0.7f && stance.trust < 0 && stance.familiarity > 0);

    const Condition grief = VALUE(world.find_condition("grief"));
    OK(mother.set_condition(grief, 0.5f, 9));
    const HeldCondition held = VALUE(mother.conditions()).at(0);
    EXPECT(VALUE(world.condition_name(held.condition)) == "grief" && held.about == 9 && held.pleasure < 0);
    EXPECT(VALUE(mother.condition(grief)) == 0.5f);
}

int main() {
    RUN(a_stance_morale_and_conditions_read_back);
    RUN(a_deed_is_felt_seen_heard_told_and_forgotten);
    RUN(a_meeting_brings_back_a_feeling_and_the_trace_says_why);
    RUN(a_liking_is_the_npcs_own_or_else_its_factions);
    RUN(a_belief_touches_one_goal_or_several);
}
