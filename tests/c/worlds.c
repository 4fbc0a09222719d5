// The lives of worlds and NPCs, and their limits.
#include "snapshot.h"

static void the_library_has_the_version_of_its_header(void) { EXPECT(dmn_abi_version() == DMN_ABI_VERSION); }

static void a_null_def_means_a_zeroed_one(void) {
    DmnWorld from_null, from_zeros;
    OK(dmn_world_create(NULL, &from_null, NULL, 0));
    OK(dmn_world_create(&(DmnWorldDef){0}, &from_zeros, NULL, 0));
    EXPECT(are_twins(from_null, from_zeros));
    OK(dmn_world_destroy(from_null));
    OK(dmn_world_destroy(from_zeros));
}

static Snapshot villager_from(uint64_t seed) {
    const DmnWorldDef def = {.config = "archetypes.default.personality.randomness = 1", .seed = seed};
    DmnWorld world;
    OK(dmn_world_create(&def, &world, NULL, 0));
    new_npc(world, 1, NULL);
    const Snapshot snapshot = snapshot_of(world);
    OK(dmn_world_destroy(world));
    return snapshot;
}

static void the_seed_decides_a_random_personality(void) {
    EXPECT(snapshots_match(villager_from(1), villager_from(1)));
    EXPECT(!snapshots_match(villager_from(1), villager_from(2)));
}

static void an_id_is_free_again_once_its_npc_is_destroyed(void) {
    const DmnWorld world = new_world(NULL);
    const DmnNpc first = new_npc(world, 5, NULL);
    DmnNpc found;
    OK(dmn_npc_destroy(world, first));
    const DmnNpc second = new_npc(world, 5, NULL);
    OK(dmn_npc_find(world, 5, &found));
    EXPECT(found.bits == second.bits && found.bits != first.bits);
    OK(dmn_world_destroy(world));
}

static void a_world_past_the_limit_is_refused_until_another_is_destroyed(void) {
    static DmnWorld worlds[1024];
    DmnWorld extra = {0};
    char error[256];
    for (size_t index = 0; index < COUNT_OF(worlds); index++) {
        worlds[index] = new_world(NULL);
    }
    EXPECT_STATUS(dmn_world_create(NULL, &extra, error, sizeof error), DMN_LIMIT_REACHED);
    EXPECT_CONTAINS(error, "1024");
    EXPECT(extra.bits == 0);

    const DmnWorld former = worlds[500];
    OK(dmn_world_destroy(former));
    worlds[500] = new_world(NULL);
    EXPECT_STATUS(dmn_world_destroy(former), DMN_INVALID_WORLD);
    for (size_t index = 0; index < COUNT_OF(worlds); index++) {
        OK(dmn_world_destroy(worlds[index]));
    }
}

static void the_clock_adds_steps_and_skips_until_its_end(void) {
    const DmnWorld world = new_world(NULL);
    double seconds;
    OK(dmn_world_step(world, 0.25f));
    OK(dmn_world_skip(world, 9e11));
    EXPECT_STATUS(dmn_world_skip(world, 9e11), DMN_LIMIT_REACHED);
    EXPECT_CONTAINS(detail_of(world, DMN_LIMIT_REACHED), "clock");
    OK(dmn_world_time(world, &seconds));
    EXPECT(seconds == 9e11 + 0.25);
    OK(dmn_world_destroy(world));
}

int main(void) {
    RUN(the_library_has_the_version_of_its_header);
    RUN(a_null_def_means_a_zeroed_one);
    RUN(the_seed_decides_a_random_personality);
    RUN(an_id_is_free_again_once_its_npc_is_destroyed);
    RUN(a_world_past_the_limit_is_refused_until_another_is_destroyed);
    RUN(the_clock_adds_steps_and_skips_until_its_end);
    return 0;
}
