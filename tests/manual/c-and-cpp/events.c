#include "../game.h"

/// More than the sample polls at once.
enum { CROWD = 100 };
static int screams[CROWD + 1];

static void scream(DmnId id) { screams[id]++; }

int main(void) {
    DmnWorld world = new_world(NULL);
    for (DmnId id = 1; id <= CROWD; id++) {
        OK(dmn_npc_feel(world, new_npc(world, id, 0), id % 2 ? DMN_EMOTION_FEAR : DMN_EMOTION_JOY, 1, NULL));
    }

#include SAMPLE

    for (int id = 1; id <= CROWD; id++) {
        EXPECT(screams[id] == id % 2);
    }
    finish(world);
}
