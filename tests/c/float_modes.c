// Whole scenes in each floating-point mode. refusals.c tries every function by itself.
#include "figure.h"
#include "float_mode.h"
#include "support.h"

enum {
    COUNT = 60,
    FRAMES = 40
};

#define FOR_EACH_MODE(mode)                                                                                  \
    for (const FloatMode *mode = float_modes; mode < float_modes + COUNT_OF(float_modes); mode++)

static DmnBody bodies[FRAMES][COUNT];

/// Creates a town, moves and frightens it, and gives its hash. Every NPC must be found where it stands.
static uint64_t play_town(void) {
    const DmnWorld world = new_world("preset = 'town'\ncontagion = { emotions = ['fear'], strength = 0.93 }");
    DmnNpc npcs[COUNT];
    for (int index = 0; index < COUNT; index++) {
        npcs[index] = new_npc(world, (DmnId)index + 1, NULL);
    }
    const DmnSource doer = {.actor = 1};
    for (int frame = 0; frame < FRAMES; frame++) {
        const DmnArea everyone = {{0, 0, 0}, 100, 0}, one = {bodies[frame][frame].position, 0.001f, 0};
        uint32_t all, near_by;
        OK(dmn_world_set_bodies(world, npcs, bodies[frame], COUNT, NULL));
        OK(dmn_area_npcs(world, &everyone, NULL, 0, &all));
        OK(dmn_area_feel(world, &one, DMN_EMOTION_FEAR, 0.9f, NULL, &near_by));
        EXPECT(all == COUNT && near_by == 1);
        OK(dmn_npc_feed_action(world, npcs[frame], action_named(world, "attack"), 0.7f, &doer));
        OK(dmn_world_step_begin(world, 0.07f, 2));
        OK(dmn_world_step_part(world, 0));
        OK(dmn_world_step_part(world, 1));
        OK(dmn_world_step_end(world));
    }
    const uint64_t hash = hash_of(world);
    OK(dmn_world_destroy(world));
    return hash;
}

static void a_town_has_the_same_state_in_every_mode(void) {
    for (int frame = 0; frame < FRAMES; frame++) {
        for (int index = 0; index < COUNT; index++) {
            const DmnVec3 place = {(float)index * 0.41f - 12, 1.6f,
                                   (float)((index * 7 + frame) % 31) * 0.7f - 9};
            bodies[frame][index] = (DmnBody){place, {1, 0, 0.3f}, {0, 0, 0}};
        }
    }
    const uint64_t usual = play_town();
    FOR_EACH_MODE(mode) {
        uint64_t hash;
        DESCRIBE_CASE("%s", mode->name);
        IN_FLOAT_MODE(*mode, hash = play_town());
        EXPECT(hash == usual);
    }
}

static void a_rig_has_the_same_pose_and_face_in_every_mode(void) {
    Figure usual, figure;
    EXPECT(figure_play(&usual));
    FOR_EACH_MODE(mode) {
        DESCRIBE_CASE("%s", mode->name);
        IN_FLOAT_MODE(*mode, EXPECT(figure_play(&figure)));
        EXPECT_SAME(figure, usual);
    }
}

static void a_bad_number_is_refused_and_described_in_every_mode(void) {
    const DmnWorld world = new_world(NULL);
    FOR_EACH_MODE(mode) {
        char detail[256];
        DESCRIBE_CASE("%s", mode->name);
        IN_FLOAT_MODE(*mode, EXPECT_STATUS(dmn_world_step(world, NAN), DMN_NOT_FINITE));
        IN_FLOAT_MODE(*mode, EXPECT_STATUS(dmn_world_skip(world, -0.1), DMN_OUT_OF_RANGE));
        IN_FLOAT_MODE(*mode, OK(dmn_world_last_error(world, NULL, detail, sizeof detail)));
        EXPECT_CONTAINS(detail, "seconds is -0.1;");
    }
    OK(dmn_world_destroy(world));
}

int main(void) {
    RUN(a_town_has_the_same_state_in_every_mode);
    RUN(a_rig_has_the_same_pose_and_face_in_every_mode);
    RUN(a_bad_number_is_refused_and_described_in_every_mode);
    return 0;
}
