#include "../game.h"

int main(void) {
    DmnWorld world = new_world(NULL);
    DmnNpc keeper = new_npc(world, KEEPER_ID, 0);
    DmnNpc bystander = new_npc(world, 10, 1), neighbour = new_npc(world, 11, 2);
    DmnSource player = {.actor = PLAYER_ID};
    DmnAction steal_item;
    OK(dmn_action_find(world, "steal_item", &steal_item));

#include SAMPLE

    float seen, heard;
    OK(dmn_npc_attitude(world, bystander, PLAYER_ID, &seen));
    OK(dmn_npc_attitude(world, neighbour, PLAYER_ID, &heard));
    EXPECT_NEAR(attitude, -0.6, 0.005);
    EXPECT(attitude < seen && seen < heard && heard < 0);
    finish(world);
}
