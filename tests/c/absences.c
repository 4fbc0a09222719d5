// Whoever or whatever is unknown or gone gives a status or a neutral answer, and never another's feelings.
#include "village.h"

static const char *const FEUD = "[factions.guild]\nlikes = { thieves = -0.75 }\n[factions.thieves]";

static DmnFaction faction_of(DmnId actor) {
    DmnFaction faction;
    OK(dmn_actor_faction(world, actor, &faction));
    return faction;
}

static void the_successor_of_a_destroyed_npc_inherits_nothing(void) {
    const DmnGoal trade = goal_named(world, "trade");
    const DmnNpc friend = new_villager(FRIEND, 0.8f);
    OK(dmn_npc_set_goal(world, keeper, trade, 1, 0));
    OK(dmn_npc_set_goal(world, friend, trade, 1, 0));
    OK(dmn_npc_set_liking(world, keeper, FRIEND, 1));
    OK(dmn_npc_set_faction(world, keeper, faction_named(world, "guild")));
    OK(dmn_npc_set_trace(world, keeper, 8));
    rob_keeper();
    OK(dmn_npc_destroy(world, keeper));

    const DmnNpc successor = new_npc(world, KEEPER, NULL);
    float attitude;
    uint32_t goals, trace_size;
    EXPECT_STATUS(dmn_npc_attitude(world, keeper, PLAYER, &attitude), DMN_INVALID_NPC);
    EXPECT_STATUS(dmn_npc_gossip(world, keeper, friend, 0, NULL), DMN_INVALID_NPC);
    OK(dmn_world_appraise(world, &(DmnBelief){.likelihood = 1}, &(DmnGoalEffect){trade, -1}, 1));
    EXPECT(intensity_of(friend, DMN_EMOTION_DISTRESS) > 0 && intensity_of(friend, DMN_EMOTION_PITY) == 0);
    EXPECT(on_meeting(successor, PLAYER).magnitude == 0 && memory_count(successor) == 0);
    EXPECT(attitude_of(successor, PLAYER) == 0 && attitude_of(successor, FRIEND) == 0);
    OK(dmn_npc_goals(world, successor, NULL, 0, &goals));
    OK(dmn_npc_trace(world, successor, NULL, 0, &trace_size));
    EXPECT(goals == 0 && trace_size == 1 && faction_of(KEEPER).bits == 0);
}

static void a_grudge_against_a_destroyed_npc_stays_with_its_id(void) {
    const DmnNpc culprit = new_npc(world, NEIGHBOUR, NULL);
    do_to_keeper(NEIGHBOUR, "steal_item");
    OK(dmn_npc_destroy(world, culprit));
    new_npc(world, FRIEND, NULL);
    EXPECT(attitude_of(keeper, NEIGHBOUR) < -0.5f && attitude_of(keeper, FRIEND) == 0);
}

static void an_unknown_actor_is_a_stranger(void) {
    const DmnId strangers[] = {0, COMPANION, UINT64_MAX};
    OK(dmn_npc_set_faction(world, keeper, faction_named(world, "guild")));
    OK(dmn_npc_set_faction(world, new_npc(world, 0, NULL), faction_named(world, "thieves")));
    do_to_keeper(0, "attack");
    rob_keeper();
    OK(dmn_world_skip(world, DAY));
    for (const DmnId *id = strangers; id < strangers + COUNT_OF(strangers); id++) {
        EXPECT(attitude_of(keeper, *id) == 0 && faction_of(*id).bits == 0);
        EXPECT(on_meeting(keeper, *id).magnitude == 0);
    }
    OK(dmn_npc_meet(world, keeper, NULL));
    OK(dmn_npc_forget(world, keeper, COMPANION));
    EXPECT(intensity_of(keeper, DMN_EMOTION_ANGER) == 0 && memory_count(keeper) == 1);
}

static void a_faction_that_is_gone_is_neutral_until_it_returns(void) {
    const DmnFaction guild = faction_named(world, "guild"), thieves = faction_named(world, "thieves");
    float liking;
    OK(dmn_npc_set_faction(world, keeper, guild));
    OK(dmn_actor_set_faction(world, PLAYER, thieves));
    EXPECT(attitude_of(keeper, PLAYER) == -0.75f);

    // Another faction takes its place in the list.
    OK(dmn_world_reload_config(world, "[factions.guild]\nlikes = { nobles = 1 }\n[factions.nobles]", NULL));
    EXPECT(attitude_of(keeper, PLAYER) == 0 && faction_of(PLAYER).bits == 0);
    EXPECT_STATUS(dmn_faction_liking(world, guild, thieves, &liking), DMN_INVALID_FACTION);
    EXPECT_CONTAINS(detail_of(world, DMN_INVALID_FACTION), "thieves");

    OK(dmn_world_reload_config(world, FEUD, NULL));
    EXPECT(attitude_of(keeper, PLAYER) == -0.75f && faction_of(PLAYER).bits == thieves.bits);
    OK(dmn_actor_set_faction(world, PLAYER, (DmnFaction){0}));
    EXPECT(attitude_of(keeper, PLAYER) == 0);
}

static void a_goal_is_unknown_until_a_call_to_define_it_succeeds(void) {
    const DmnWorld other = new_world(NULL);
    const DmnGoal trade = goal_named(other, "trade");
    EXPECT_STATUS(dmn_goal_define(world, "trade", NULL), DMN_NULL_POINTER);
    EXPECT_STATUS(dmn_npc_set_goal(world, keeper, trade, 1, 0), DMN_INVALID_GOAL);
    EXPECT(goal_named(world, "Trade").bits == trade.bits);
    OK(dmn_npc_set_goal(world, keeper, trade, 1, 0));
    OK(dmn_world_destroy(other));
}

int main(void) {
    RUN_IN(FEUD, the_successor_of_a_destroyed_npc_inherits_nothing);
    RUN_IN(NULL, a_grudge_against_a_destroyed_npc_stays_with_its_id);
    RUN_IN(FEUD, an_unknown_actor_is_a_stranger);
    RUN_IN(FEUD, a_faction_that_is_gone_is_neutral_until_it_returns);
    RUN_IN(NULL, a_goal_is_unknown_until_a_call_to_define_it_succeeds);
    return 0;
}
