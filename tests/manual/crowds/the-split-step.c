#include "../game.h"

int main(void) {
    DmnWorld world = new_world(NULL);
    float seconds = 0.25f;
    uint32_t parts = 4, part = 3;

#include SAMPLE

    double now;
    OK(dmn_world_time(world, &now));
    EXPECT(now == seconds);
    finish(world);
}
