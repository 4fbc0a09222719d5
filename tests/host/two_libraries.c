// A game that links our static library and that of neighbour/, as an iOS player must.
#include "../c/support.h"

int32_t neighbour_digits(int32_t number);

static void two_rust_static_libraries_work_in_one_program(void) {
    const DmnWorld world = new_world(NULL);
    const DmnNpc npc = new_npc(world, 1, NULL);
    EXPECT(neighbour_digits(12345) == 5);
    OK(dmn_npc_feel(world, npc, DMN_EMOTION_FEAR, 1, NULL));
    EXPECT(neighbour_digits(-1) == -1);
    play(world, 1);
    EXPECT(!is_resting(expression_of(world, npc)));
    EXPECT_STATUS(dmn_world_reload_config(world, "bogus = 1", NULL), DMN_INVALID_CONFIG);
    EXPECT_CONTAINS(detail_of(world, DMN_INVALID_CONFIG), "bogus");
    OK(dmn_world_destroy(world));
}

int main(void) {
    RUN(two_rust_static_libraries_work_in_one_program);
    return 0;
}
