#include "../game.h"

int main(void) {
    DmnWorld world = new_world(NULL);
    DmnNpc keeper = new_npc(world, KEEPER_ID, 0), npcs[] = {keeper};
    DmnBody bodies[] = {{.position = {0, 1.6f, 0}}};
    DmnExpression expressions[1];
    uint32_t count = 1;
    DmnVec3 player_head = {0, 1.6f, 2};
    DmnSource wolf = {.position = {3, 1.6f, 3}, .has_position = 1};
    DmnAction steal_item;
    OK(dmn_action_find(world, "steal_item", &steal_item));
    int player_stole = 1, wolf_in_sight = 1;
    float frame_seconds = 1.0f / 60;

#include SAMPLE

    EXPECT(emotion_of(world, keeper, DMN_EMOTION_ANGER) > 0.5f);
    EXPECT(expressions[0].feeling_label == DMN_FEELING_TERROR && expressions[0].gaze.yaw_degrees > 0);
    finish(world);
}
