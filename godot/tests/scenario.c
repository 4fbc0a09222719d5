// Plays the scenario of cases/parity.gd through the C interface, and prints what that compares.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "demeanor.h"

enum { SHOPKEEPER = 1, GUARD = 2, THIEF = 3 };

static DmnWorld world;

static void require(DmnStatus status) {
    if (status != DMN_OK) {
        fprintf(stderr, "%s\n", dmn_status_message(status));
        exit(EXIT_FAILURE);
    }
}

static void print_bits(float value) {
    int32_t bits;
    memcpy(&bits, &value, sizeof bits);
    printf(" %" PRId32, bits);
}

static void print_state(DmnNpc npc) {
    DmnExpression shown;
    uint64_t hash;
    require(dmn_npc_expression(world, npc, &shown));
    require(dmn_world_state_hash(world, &hash));
    printf("%" PRId64 " %s", (int64_t)hash, dmn_feeling_name(shown.feeling_label));
    print_bits(shown.speed_multiplier);
    print_bits(shown.gaze.yaw_degrees);
    print_bits(shown.posture.mood);
    print_bits(shown.tremble_degrees);
    printf("\n");
}

int main(int count, char **arguments) {
    static char config[1 << 16];
    FILE *file = count == 2 ? fopen(arguments[1], "rb") : NULL;
    if (!file || fread(config, 1, sizeof config - 1, file) == 0 || fclose(file) != 0) {
        return EXIT_FAILURE;
    }
    DmnWorldDef def = {.config = config, .seed = 42, .handedness = DMN_HANDEDNESS_RIGHT};
    DmnNpc shopkeeper, guard;
    DmnAction steal;
    require(dmn_world_create(&def, &world, NULL, 0));
    require(dmn_npc_create(world, SHOPKEEPER, "coward", &shopkeeper));
    require(dmn_npc_create(world, GUARD, "guard", &guard));
    require(dmn_action_find(world, "steal_item", &steal));
    require(dmn_npc_set_body(world, guard, &(DmnBody){.position = {2, 1.5f, 0}, .forward = {0, 0, -1}}));
    require(dmn_npc_tick_tree(world, guard));

    DmnSource thief = {.actor = THIEF, .has_position = 1};
    for (int frame = 0; frame < 480; frame++) {
        thief.position = (DmnVec3){(float)frame / 64, 1.5f, -3};
        DmnBody body = {{0, 1.5f, (float)frame / -128}, {0, 0, -1}, {0, 0, frame > 0 ? -1 / 128.0f : 0}};
        if (frame == 0) {
            require(dmn_npc_set_body(world, shopkeeper, &body));
            require(dmn_npc_feed_action(world, shopkeeper, steal, 1, &thief));
            DmnDeed deed = {.action = steal, .scale = 1, .doer = thief, .victim = SHOPKEEPER};
            require(dmn_area_witness(world, &(DmnArea){.radius = 8}, &deed, NULL));
        } else if (frame == 120) {
            require(dmn_npc_feel(world, shopkeeper, DMN_EMOTION_FEAR, 0.75f, &thief));
        } else if (frame == 360) {
            require(dmn_npc_meet(world, shopkeeper, &thief));
        }
        require(dmn_npc_set_body(world, shopkeeper, &body));
        require(dmn_world_set_actors(world, &thief, 1, NULL));
        if (frame == 359) {
            require(dmn_world_skip(world, 86400));
        } else {
            require(dmn_world_step(world, 1 / 64.0f));
            require(dmn_npc_tick_tree(world, guard));
        }
        if (frame % 40 == 39) {
            print_state(shopkeeper);
            print_state(guard);
        }
    }
    require(dmn_world_destroy(world));
    return EXIT_SUCCESS;
}
