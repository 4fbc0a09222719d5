#include "../game.h"

int main(void) {
    DmnWorld world = new_world(NULL);
    DmnVec3 center = {0, 0, 0};
    DmnNpc inside = new_npc(world, 0, 0), at_edge = new_npc(world, 0, 6), outside = new_npc(world, 0, 7);

#include SAMPLE

    EXPECT(reached == 2);
    EXPECT_NEAR(emotion_of(world, inside, DMN_EMOTION_FEAR), 1, 0.001);
    EXPECT_NEAR(emotion_of(world, at_edge, DMN_EMOTION_FEAR), 0.5, 0.001);
    EXPECT(emotion_of(world, outside, DMN_EMOTION_FEAR) == 0);
    finish(world);
}
