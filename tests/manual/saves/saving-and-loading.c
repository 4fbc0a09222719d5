#include "../game.h"

int main(void) {
    DmnWorld world = new_world(NULL), other = new_world(NULL);
    DmnNpc keeper = new_npc(world, KEEPER_ID, 0);
    OK(dmn_npc_feel(world, keeper, DMN_EMOTION_FEAR, 0.5f, NULL));

#include SAMPLE

    EXPECT_NEAR(emotion_of(other, keeper, DMN_EMOTION_FEAR), 0.5, 0.001);
    finish(world);
    finish(other);
}
