#include "../game.h"

int main(void) {
    DmnWorld world = new_world(NULL);
    const char *text = "[actions.threaten]\nemotions = { faer = 0.7 }";

#include SAMPLE

    EXPECT(status == DMN_INVALID_CONFIG);
    OK(dmn_world_destroy(world));
}
