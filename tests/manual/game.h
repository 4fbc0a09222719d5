// The game that the manual's fragments take for granted. tools/xtask/src/manual/programs.rs says how a
// fragment finds its harness.
#ifndef GAME_H
#define GAME_H

#include "../c/expect.h"
#include "demeanor.h"

enum { PLAYER_ID = 1, KEEPER_ID, GUARD_ID };

#define OK(call) EXPECT_TEXT(dmn_status_name(call), "ok")

static inline DmnWorld new_world(const char *config) {
    DmnWorldDef def = {config, 0, DMN_UP_Y, DMN_HANDEDNESS_LEFT, 1};
    DmnWorld world;
    OK(dmn_world_create(&def, &world, NULL, 0));
    return world;
}

/// It stands on the x axis.
static inline DmnNpc new_npc(DmnWorld world, DmnId id, float x) {
    DmnBody body = {{x, 0, 0}, {0, 0, 1}, {0, 0, 0}};
    DmnNpc npc;
    OK(dmn_npc_create(world, id, NULL, &npc));
    OK(dmn_npc_set_body(world, npc, &body));
    return npc;
}

static inline float emotion_of(DmnWorld world, DmnNpc npc, DmnEmotion emotion) {
    float intensity;
    OK(dmn_npc_emotion(world, npc, emotion, &intensity));
    return intensity;
}

/// Most fragments ignore statuses, so this checks that no call on the world has failed.
static inline void finish(DmnWorld world) {
    char detail[256];
    OK(dmn_world_last_error(world, NULL, detail, sizeof detail));
    EXPECT_TEXT(detail, "");
    OK(dmn_world_destroy(world));
}

#endif
