#include "../game.h"

int main(void) {
    DmnWorld world = new_world(NULL);
    DmnNpc farmer = new_npc(world, 10, 0);

#include SAMPLE

    DmnMemory grudge;
    uint32_t count;
    OK(dmn_npc_memories(world, farmer, &grudge, 1, &count));
    EXPECT(count == 1 && grudge.actor == PLAYER_ID && grudge.emotion == DMN_EMOTION_ANGER);
    EXPECT_NEAR(emotion_of(world, farmer, DMN_EMOTION_DISTRESS), 0.4, 0.005);
    EXPECT_NEAR(emotion_of(world, farmer, DMN_EMOTION_ANGER), 0.4, 0.005);
    finish(world);
}
