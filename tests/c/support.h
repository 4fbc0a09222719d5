// Worlds and readings that the C test programs share.
#ifndef SUPPORT_H
#define SUPPORT_H

#include <stddef.h>

#include "demeanor.h"
#include "expect.h"

static inline void expect_status_at(const char *file, int line, DmnStatus got, DmnStatus wanted) {
    expect_text_at(file, line, dmn_status_name(got), dmn_status_name(wanted));
}

#define EXPECT_STATUS(call, wanted) expect_status_at(__FILE__, __LINE__, call, wanted)
#define OK(call) EXPECT_STATUS(call, DMN_OK)
/// For structs without padding.
#define EXPECT_SAME(a, b) EXPECT(sizeof(a) == sizeof(b) && memcmp(&(a), &(b), sizeof(a)) == 0)

enum {
    PLAYER = 1000
};

/// What an output holds before a call, to show whether it was written.
enum {
    UNWRITTEN = 0x5a
};

static inline int is_unwritten(const void *output, size_t size) {
    const unsigned char *bytes = output;
    while (size > 0 && bytes[size - 1] == UNWRITTEN) {
        size--;
    }
    return size == 0;
}

static inline DmnWorld new_world(const char *config) {
    DmnWorldDef def = {.config = config, .seed = 7};
    DmnWorld world;
    char error[256];
    DmnStatus status = dmn_world_create(&def, &world, error, sizeof error);
    EXPECT_TEXT(error, "");
    OK(status);
    return world;
}

static inline DmnNpc new_npc(DmnWorld world, DmnId id, const char *archetype) {
    DmnNpc npc;
    OK(dmn_npc_create(world, id, archetype, &npc));
    return npc;
}

static inline DmnAction action_named(DmnWorld world, const char *name) {
    DmnAction action;
    OK(dmn_action_find(world, name, &action));
    return action;
}

static inline DmnFaction faction_named(DmnWorld world, const char *name) {
    DmnFaction faction;
    OK(dmn_faction_find(world, name, &faction));
    return faction;
}

static inline DmnGoal goal_named(DmnWorld world, const char *name) {
    DmnGoal goal;
    OK(dmn_goal_define(world, name, &goal));
    return goal;
}

static inline DmnTree tree_named(DmnWorld world, const char *name) {
    DmnTree tree;
    OK(dmn_tree_find(world, name, &tree));
    return tree;
}

static inline DmnText text_named(DmnWorld world, const char *key) {
    DmnText text;
    OK(dmn_text_find(world, key, &text));
    return text;
}

/// The next event of a tree, or a zeroed one if there is none. Other events may be discarded.
static inline DmnEvent next_tree_event(DmnWorld world) {
    DmnEvent event;
    uint32_t count;
    OK(dmn_world_poll_events(world, &event, 1, &count));
    return count == 1 && event.tree.bits != 0 ? event : (DmnEvent){0};
}

/// A body at (x, 0, 0) that faces +z and walks that way.
static inline DmnBody walker_at(float x) { return (DmnBody){{x, 0, 0}, {0, 0, 1}, {0, 0, 1}}; }

static inline void play(DmnWorld world, int seconds) {
    for (int frame = 0; frame < 60 * seconds; frame++) {
        OK(dmn_world_step(world, 1.0f / 60));
    }
}

static inline DmnExpression expression_of(DmnWorld world, DmnNpc npc) {
    DmnExpression shown;
    OK(dmn_npc_expression(world, npc, &shown));
    return shown;
}

static inline int is_resting(DmnExpression shown) {
    const DmnExpression resting = {.speed_multiplier = 1};
    return memcmp(&shown, &resting, sizeof shown) == 0;
}

static inline uint64_t hash_of(DmnWorld world) {
    uint64_t hash;
    OK(dmn_world_state_hash(world, &hash));
    return hash;
}

/// The save of a small world, or of one NPC.
typedef struct Save {
    uint64_t size;
    uint8_t bytes[8192];
} Save;

static inline Save save_of(DmnWorld world) {
    Save save = {0};
    OK(dmn_world_save(world, save.bytes, sizeof save.bytes, &save.size));
    return save;
}

static inline Save save_of_npc(DmnWorld world, DmnNpc npc) {
    Save save = {0};
    OK(dmn_npc_save(world, npc, save.bytes, sizeof save.bytes, &save.size));
    return save;
}

/// The detail of the world's last failure, which must have this status. It lasts until the next call.
static inline const char *detail_of(DmnWorld world, DmnStatus wanted) {
    static char detail[1024];
    DmnStatus status;
    OK(dmn_world_last_error(world, &status, detail, sizeof detail));
    EXPECT_STATUS(status, wanted);
    return detail;
}

#endif
