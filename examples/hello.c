// The smallest complete program: frighten a villager, and read what her body should do.
#include <stdio.h>

#include "demeanor.h"

int main(void) {
    DmnWorld world;
    DmnNpc villager;
    if (dmn_world_create(NULL, &world, NULL, 0) != DMN_OK ||
        dmn_npc_create(world, 1, NULL, &villager) != DMN_OK) {
        return 1;
    }

    // She faces +z and walks that way. Something growls ahead and to her right.
    DmnBody body = {.position = {0, 1.6f, 0}, .forward = {0, 0, 1}, .movement = {0, 0, 1}};
    DmnSource growl = {.position = {2, 1.6f, 4}, .has_position = 1};
    dmn_npc_set_body(world, villager, &body);
    dmn_npc_feel(world, villager, DMN_EMOTION_FEAR, 0.9f, &growl);

    // Each frame, step the world and read her expression.
    DmnExpression shown;
    for (int frame = 0; frame < 60; frame++) {
        dmn_world_step(world, 1.0f / 60);
        dmn_npc_expression(world, villager, &shown);
    }
    printf("She feels %s, walks at %.0f%% speed and turns her head %.0f degrees.\n",
           dmn_feeling_name(shown.feeling_label), 100 * shown.speed_multiplier, shown.gaze.yaw_degrees);

    dmn_world_destroy(world);
    return 0;
}
