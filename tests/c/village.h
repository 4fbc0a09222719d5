// A world with a shopkeeper in it, and readings of what its people think.
#ifndef VILLAGE_H
#define VILLAGE_H

#include "support.h"

#define DAY 86400.0

enum {
    KEEPER = 1,
    FRIEND,
    NEIGHBOUR,
    COMPANION = PLAYER + 1
};

static DmnWorld world;
static DmnNpc keeper;

static inline void open_village(const char *config) {
    world = new_world(config);
    keeper = new_npc(world, KEEPER, NULL);
}

/// Runs a test in a village of its own.
#define RUN_IN(config, test) (open_village(config), RUN(test), OK(dmn_world_destroy(world)))

static inline DmnNpc new_villager(DmnId id, float liking_for_keeper) {
    const DmnNpc npc = new_npc(world, id, NULL);
    OK(dmn_npc_set_liking(world, npc, KEEPER, liking_for_keeper));
    return npc;
}

static inline DmnDeed do_to_keeper(DmnId doer, const char *action) {
    const DmnDeed deed = {action_named(world, action), 1, {.actor = doer}, KEEPER};
    OK(dmn_npc_feed_action(world, keeper, deed.action, deed.scale, &deed.doer));
    return deed;
}

static inline DmnDeed rob_keeper(void) { return do_to_keeper(PLAYER, "steal_item"); }

static inline float attitude_of(DmnNpc npc, DmnId toward) {
    float attitude;
    OK(dmn_npc_attitude(world, npc, toward, &attitude));
    return attitude;
}

static inline float intensity_of(DmnNpc npc, DmnEmotion emotion) {
    float intensity;
    OK(dmn_npc_emotion(world, npc, emotion, &intensity));
    return intensity;
}

static inline uint32_t memory_count(DmnNpc npc) {
    uint32_t count;
    OK(dmn_npc_memories(world, npc, NULL, 0, &count));
    return count;
}

static inline DmnFeeling on_meeting(DmnNpc npc, DmnId visitor) {
    DmnFeeling feeling;
    OK(dmn_npc_meet(world, npc, &(DmnSource){.actor = visitor}));
    OK(dmn_npc_feeling(world, npc, &feeling));
    return feeling;
}

#endif
