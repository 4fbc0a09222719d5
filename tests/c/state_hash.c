// A busy village, and the hashes of its state. The suites for other platforms compare what it prints.
#include <inttypes.h>

#include "support.h"

enum {
    COUNT = 70,
    FRAMES = 240
};

static char config[4096];

/// Whole numbers and a division by a power of two, so that no C compiler can round it differently.
static float spread(int index, int salt) { return (float)((index * 37 + salt * 101) % 161 - 80) / 8; }

static void answer_trees(DmnWorld world) {
    for (DmnEvent event; (event = next_tree_event(world)).tree.bits != 0;) {
        if (event.kind == DMN_EVENT_TASK_STARTED && event.id % 2 == 0) {
            OK(dmn_npc_report_task(world, event.npc, event.ticket, 1));
        }
    }
}

static void play_frame(DmnWorld world, const DmnNpc *npcs, int frame) {
    DmnBody bodies[COUNT];
    for (int i = 0; i < COUNT; i++) {
        bodies[i] = (DmnBody){{spread(i, 1) + (float)frame / 64, 1.5f, spread(i, i)},
                              {spread(i, 2), 0, 1},
                              {spread(i, 3), 0, spread(i, 4)}};
    }
    OK(dmn_world_set_bodies(world, npcs, bodies, COUNT, NULL));

    const DmnNpc npc = npcs[frame % COUNT];
    const DmnSource doer = {.actor = (DmnId)(1 + (frame + 5) % COUNT)};
    const DmnArea area = {bodies[frame % COUNT].position, 4, 0.5f};
    const DmnDeed deed = {action_named(world, frame % 3 ? "steal_item" : "give_item"), 1, doer, 0};
    OK(dmn_npc_feed_action(world, npc, deed.action, deed.scale, &doer));
    OK(dmn_npc_gossip(world, npc, npcs[(frame + 1) % COUNT], 0, NULL));
    if (frame % 50 == 0) {
        OK(dmn_area_witness(world, &area, &deed, NULL));
        OK(dmn_area_feel(world, &area, DMN_EMOTION_FEAR, 0.875f, &doer, NULL));
        OK(dmn_world_skip(world, frame));
    }
    OK(dmn_world_tick_trees(world, npcs, COUNT, NULL));
    answer_trees(world);
    OK(dmn_world_step(world, 1.0f / 64));
}

/// Chains the hash of every tenth frame, so that a difference cannot fade before the end.
static uint64_t village(uint64_t seed) {
    DmnWorld world;
    DmnNpc npcs[COUNT];
    uint64_t chain = 0;
    OK(dmn_world_create(&(DmnWorldDef){.config = config, .seed = seed}, &world, NULL, 0));
    for (int i = 0; i < COUNT; i++) {
        npcs[i] = new_npc(world, (DmnId)i + 1, i % 3 ? NULL : "guard");
    }
    for (int frame = 0; frame < FRAMES; frame++) {
        play_frame(world, npcs, frame);
        chain = frame % 10 == 9 ? chain * 31 + hash_of(world) : chain;
    }
    OK(dmn_world_destroy(world));
    return chain;
}

static void the_seed_and_the_calls_decide_the_hash(void) {
    const uint64_t first = village(1), second = village(2);
    EXPECT(first == village(1) && first != second);
    printf("hash %016" PRIx64 "\nhash %016" PRIx64 "\n", first, second);
}

int main(void) {
    FILE *file = open_from_root("tests/data/village.toml");
    EXPECT(fread(config, 1, sizeof config - 1, file) > 0 && feof(file));
    fclose(file);
    RUN(the_seed_and_the_calls_decide_the_hash);
    return 0;
}
