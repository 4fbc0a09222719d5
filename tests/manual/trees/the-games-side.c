#include "../game.h"

static void frame(DmnWorld world, DmnNpc npc, float seconds) {
#include SAMPLE
}

int main(void) {
    // It ends only if the game answers both its dialogue and its task.
    DmnWorld world = new_world("[archetypes.default]\n"
                               "tree = 'toll'\n"
                               "[trees.toll]\n"
                               "root = { sequence = [{ say = 'Halt.' }, 'ask', { task = 'charge' }] }\n"
                               "ask = { dialogue = [{ text = 'Good day.' }] }\n");
    DmnNpc guard = new_npc(world, GUARD_ID, 0);
    for (int count = 0; count < 3; count++) {
        frame(world, guard, 1.0f / 60);
    }

    DmnTreeRun run;
    OK(dmn_npc_tree(world, guard, &run));
    EXPECT(run.state == DMN_TREE_SUCCEEDED);
    finish(world);
}
