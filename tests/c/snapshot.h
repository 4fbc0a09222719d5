// Everything that can be read of a world, to show that a call changed nothing. A new query belongs here.
#ifndef SNAPSHOT_H
#define SNAPSHOT_H

#include "support.h"

enum {
    SNAPSHOT_ITEMS = 32
};

/// It holds no NPC handle, so those of two worlds can be compared.
typedef struct Snapshot {
    size_t size;
    unsigned char bytes[32768];
} Snapshot;

static inline void keep(Snapshot *snapshot, const void *bytes, size_t size) {
    EXPECT(size <= sizeof snapshot->bytes - snapshot->size);
    memcpy(snapshot->bytes + snapshot->size, bytes, size);
    snapshot->size += size;
}

#define KEEP(Type, function, ...)                                                                            \
    do {                                                                                                     \
        Type value;                                                                                          \
        OK(function(__VA_ARGS__, &value));                                                                   \
        keep(snapshot, &value, sizeof value);                                                                \
    } while (0)

#define KEEP_TEXT(function, ...)                                                                             \
    do {                                                                                                     \
        char text[2048];                                                                                     \
        OK(function(__VA_ARGS__, text, sizeof text, NULL));                                                  \
        keep(snapshot, text, strlen(text) + 1);                                                              \
    } while (0)

#define KEEP_LIST(Type, function, ...)                                                                       \
    do {                                                                                                     \
        Type items[SNAPSHOT_ITEMS];                                                                          \
        uint32_t length;                                                                                     \
        OK(function(__VA_ARGS__, items, SNAPSHOT_ITEMS, &length));                                           \
        keep(snapshot, &length, sizeof length);                                                              \
        keep(snapshot, items, length * sizeof *items);                                                       \
    } while (0)

static inline void keep_opinion(Snapshot *snapshot, DmnWorld world, DmnNpc npc, DmnId toward) {
    KEEP(float, dmn_npc_attitude, world, npc, toward);
    KEEP(float, dmn_npc_liking, world, npc, toward);
}

static inline void keep_npc(Snapshot *snapshot, DmnWorld world, DmnNpc npc) {
    // Field by field, because padding follows the label.
    DmnFeeling feeling;
    OK(dmn_npc_feeling(world, npc, &feeling));
    keep(snapshot, &feeling, offsetof(DmnFeeling, label) + sizeof feeling.label);
    keep(snapshot, &feeling.toward, sizeof feeling.toward);

    KEEP(DmnId, dmn_npc_id, world, npc);
    KEEP_TEXT(dmn_npc_archetype, world, npc);
    KEEP(DmnMood, dmn_npc_mood, world, npc);
    KEEP(DmnMood, dmn_npc_emotion_center, world, npc);
    KEEP(DmnChemistry, dmn_npc_chemistry, world, npc);
    KEEP(DmnPersonality, dmn_npc_personality, world, npc);
    KEEP(DmnExpression, dmn_npc_expression, world, npc);
    KEEP(DmnVec3, dmn_npc_look_direction, world, npc);
    KEEP(DmnJointWeights, dmn_npc_joint_weights, world, npc);
    KEEP(DmnPoseWeights, dmn_npc_pose_weights, world, npc);
    for (DmnEmotion emotion = 0; emotion < DMN_EMOTION_COUNT; emotion++) {
        KEEP(float, dmn_npc_emotion, world, npc, emotion);
    }
    KEEP_LIST(DmnMemory, dmn_npc_memories, world, npc);
    KEEP_LIST(DmnGoalState, dmn_npc_goals, world, npc);
    KEEP(DmnFaction, dmn_npc_faction, world, npc);
    KEEP_TEXT(dmn_npc_trace, world, npc);
    KEEP(DmnTreeRun, dmn_npc_tree, world, npc);
    KEEP_TEXT(dmn_npc_tree_branch, world, npc);
    KEEP(double, dmn_npc_blackboard, world, npc, "gold");
    KEEP(float, dmn_npc_susceptibility, world, npc);
    keep_opinion(snapshot, world, npc, PLAYER);
}

static inline void keep_factions(Snapshot *snapshot, DmnWorld world) {
    DmnFaction factions[SNAPSHOT_ITEMS];
    uint32_t count;
    KEEP(DmnFaction, dmn_actor_faction, world, PLAYER);
    OK(dmn_world_factions(world, factions, SNAPSHOT_ITEMS, &count));
    for (uint32_t index = 0; index < count; index++) {
        KEEP_TEXT(dmn_faction_name, world, factions[index]);
        for (uint32_t toward = 0; toward < count; toward++) {
            KEEP(float, dmn_faction_liking, world, factions[index], factions[toward]);
        }
    }
}

static inline void keep_trees(Snapshot *snapshot, DmnWorld world) {
    DmnTree trees[SNAPSHOT_ITEMS];
    uint32_t count;
    OK(dmn_world_trees(world, trees, SNAPSHOT_ITEMS, &count));
    for (uint32_t index = 0; index < count; index++) {
        KEEP_TEXT(dmn_tree_name, world, trees[index]);
    }
}

static inline void keep_crowd(Snapshot *snapshot, DmnWorld world) {
    // Not the bytes, which a reservation may raise.
    DmnCounters counters;
    OK(dmn_world_counters(world, &counters));
    keep(snapshot, &counters, offsetof(DmnCounters, bytes));

    DmnNpcEntry inside[SNAPSHOT_ITEMS];
    uint32_t count;
    OK(dmn_area_npcs(world, &(DmnArea){.radius = 3}, inside, SNAPSHOT_ITEMS, &count));
    for (uint32_t index = 0; index < count; index++) {
        keep(snapshot, &inside[index].id, sizeof(DmnId));
    }
}

static inline void keep_world(Snapshot *snapshot, DmnWorld world) {
    DmnNpcEntry npcs[SNAPSHOT_ITEMS];
    DmnAction actions[SNAPSHOT_ITEMS];
    uint32_t count;
    KEEP(uint64_t, dmn_world_state_hash, world);
    KEEP(uint64_t, dmn_world_epoch, world);
    KEEP(double, dmn_world_time, world);
    KEEP(double, dmn_world_calendar, world);
    keep_factions(snapshot, world);
    keep_trees(snapshot, world);
    keep_crowd(snapshot, world);
    KEEP_TEXT(dmn_actor_name, world, PLAYER);
    KEEP_TEXT(dmn_world_migration_report, world);
    OK(dmn_world_archetype_count(world, &count));
    for (uint32_t index = 0; index < count; index++) {
        KEEP_TEXT(dmn_world_archetype_name, world, index);
    }
    OK(dmn_world_actions(world, actions, SNAPSHOT_ITEMS, &count));
    for (uint32_t index = 0; index < count; index++) {
        KEEP_TEXT(dmn_action_name, world, actions[index]);
    }
    OK(dmn_world_npcs(world, npcs, SNAPSHOT_ITEMS, &count));
    for (uint32_t index = 0; index < count; index++) {
        keep_npc(snapshot, world, npcs[index].npc);
        for (uint32_t other = 0; other < count; other++) {
            keep_opinion(snapshot, world, npcs[index].npc, npcs[other].id);
        }
    }
}

static inline Snapshot snapshot_of(DmnWorld world) {
    Snapshot snapshot = {0};
    keep_world(&snapshot, world);
    return snapshot;
}

static inline int snapshots_match(Snapshot a, Snapshot b) {
    return a.size == b.size && memcmp(a.bytes, b.bytes, a.size) == 0;
}

/// Plays on, to bring out what no query shows: bodies, actors, habits, answers, waiting events and the generator.
static inline Snapshot future_of(DmnWorld world) {
    Snapshot snapshot = snapshot_of(world);
    DmnEvent events[2 * SNAPSHOT_ITEMS];
    uint32_t count;
    OK(dmn_npc_feel(world, new_npc(world, 0, NULL), DMN_EMOTION_FEAR, 1, NULL));
    OK(dmn_world_step(world, 0.25f));
    OK(dmn_world_poll_events(world, events, COUNT_OF(events), &count));
    for (uint32_t index = 0; index < count; index++) {
        events[index].npc.bits = 0;
    }
    keep(&snapshot, events, count * sizeof *events);
    keep_world(&snapshot, world);

    // A shift of the origin shows only against a position given afterwards.
    OK(dmn_world_set_actors(world, &(DmnSource){PLAYER, {-2, 1, 5}, 1}, 1, NULL));
    OK(dmn_world_step(world, 0.25f));

    // A habit shows only in the effect of a repeat, and a recall only in the next one's effect on the mood.
    const DmnSource player = {.actor = PLAYER};
    DmnNpcEntry npcs[SNAPSHOT_ITEMS];
    OK(dmn_world_npcs(world, npcs, SNAPSHOT_ITEMS, &count));
    keep_world(&snapshot, world);
    for (uint32_t index = 0; index < count; index++) {
        OK(dmn_npc_meet(world, npcs[index].npc, &player));
        OK(dmn_npc_feed_action(world, npcs[index].npc, action_named(world, "give_item"), 1, &player));
        OK(dmn_npc_tick_tree(world, npcs[index].npc));
    }
    keep_world(&snapshot, world);
    return snapshot;
}

/// Whether two worlds read the same, now and after a step. It advances both.
static inline int are_twins(DmnWorld a, DmnWorld b) { return snapshots_match(future_of(a), future_of(b)); }

#endif
