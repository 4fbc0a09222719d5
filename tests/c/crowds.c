// Areas, contagion, rest and counters.
#include "support.h"

enum {
    ROW = 10
};

static DmnWorld world;
static DmnNpc row[ROW];

/// NPCs with the ids 1, 2, ... stand along x, the first at the origin.
static void line_up(DmnWorld made, float spacing) {
    world = made;
    for (int place = 0; place < ROW; place++) {
        const DmnBody body = {{(float)place * spacing, 0, 0}, {1, 0, 0}, {1, 0, 0}};
        row[place] = new_npc(world, place + 1, NULL);
        OK(dmn_npc_set_body(world, row[place], &body));
    }
}

static float fear_at(int place) {
    float fear;
    OK(dmn_npc_emotion(world, row[place], DMN_EMOTION_FEAR, &fear));
    return fear;
}

static DmnCounters counters(void) {
    DmnCounters now;
    OK(dmn_world_counters(world, &now));
    return now;
}

static void an_area_fades_evenly_to_its_edge_in_any_units(void) {
    for (float meter = 1; meter <= 100; meter *= 100) {
        DmnWorld made;
        uint32_t reached;
        OK(dmn_world_create(&(DmnWorldDef){.up_axis = DMN_UP_Z, .units_per_meter = meter}, &made, NULL, 0));
        line_up(made, meter);
        const DmnArea area = {{0, 0, 0}, 4.5f * meter, 0.9f};
        OK(dmn_area_feel(world, &area, DMN_EMOTION_FEAR, 0.8f, NULL, &reached));
        EXPECT(reached == 5);
        for (int place = 0; place < ROW; place++) {
            EXPECT_NEAR(fear_at(place), place < 5 ? 0.8 * (1 - 0.2 * place) : 0, 1e-5);
        }
        OK(dmn_world_destroy(world));
    }
}

static void an_area_lists_only_the_bodies_that_are_now_in_its_ball(void) {
    const DmnBody upstairs = {.position = {2, 3, 0}}, arrived = walker_at(-1);
    DmnNpcEntry found[ROW];
    uint32_t count;
    line_up(new_world(NULL), 1);
    OK(dmn_npc_clear_body(world, row[1]));
    OK(dmn_npc_set_body(world, row[2], &upstairs));
    OK(dmn_npc_destroy(world, row[3]));
    OK(dmn_npc_set_body(world, row[9], &arrived));
    OK(dmn_area_npcs(world, &(DmnArea){.radius = 3.5f}, found, ROW, &count));
    EXPECT(count == 2 && found[0].id == 1 && found[1].npc.bits == row[9].bits);
    OK(dmn_world_destroy(world));
}

static void an_action_in_an_area_spares_its_doer_and_is_held_against_him(void) {
    uint32_t reached;
    float attitude;
    line_up(new_world("actions.roar.emotions.fear = 0.4"), 1);
    OK(dmn_area_feed_action(world, &(DmnArea){.radius = 2.5f}, action_named(world, "roar"), 2,
                            &(DmnSource){.actor = 1}, &reached));
    EXPECT(reached == 2 && fear_at(0) == 0 && fear_at(3) == 0);
    EXPECT_NEAR(fear_at(2), 0.8, 1e-5);
    OK(dmn_npc_attitude(world, row[2], 1, &attitude));
    EXPECT(attitude < 0);
    OK(dmn_world_destroy(world));
}

static void a_deed_is_seen_by_all_in_its_area_but_the_doer_and_the_victim(void) {
    uint32_t reached, memories;
    line_up(new_world(NULL), 1);
    for (int place = 0; place < ROW; place++) {
        OK(dmn_npc_set_liking(world, row[place], 2, 0.8f));
    }
    const DmnDeed theft = {action_named(world, "steal_item"), 1, {.actor = 1}, 2};
    OK(dmn_area_witness(world, &(DmnArea){.radius = 4.5f}, &theft, &reached));
    EXPECT(reached == 3);
    for (int place = 0; place < ROW; place++) {
        OK(dmn_npc_memories(world, row[place], NULL, 0, &memories));
        EXPECT(memories == (place >= 2 && place <= 4));
    }
    OK(dmn_world_destroy(world));
}

static void fear_runs_down_a_row_as_far_as_one_who_is_immune_and_then_ends(void) {
    line_up(new_world("contagion.emotions = ['fear']"), 3);
    OK(dmn_npc_set_susceptibility(world, row[5], 0));
    OK(dmn_area_feel(world, &(DmnArea){.radius = 1}, DMN_EMOTION_FEAR, 1, NULL, NULL));
    play(world, 5);
    EXPECT(fear_at(4) > 0.4f && fear_at(4) < fear_at(3) && fear_at(5) == 0 && fear_at(6) == 0);
    EXPECT(counters().awake == 5);

    // It flees the center of the area, which it never saw.
    const DmnExpression shown = expression_of(world, row[4]);
    EXPECT(shown.speed_multiplier > 1.1f && fabsf(shown.gaze.yaw_degrees) > 60);
    play(world, 150);
    EXPECT(counters().awake == 0 && expression_of(world, row[4]).feeling_label == DMN_FEELING_NEUTRAL);
    OK(dmn_world_destroy(world));
}

static void the_counters_follow_creation_rousing_and_destruction(void) {
    static DmnNpc npcs[10000];
    world = new_world(NULL);
    const DmnCounters empty = counters();
    OK(dmn_world_create_npcs(world, NULL, NULL, npcs, COUNT_OF(npcs), NULL));
    OK(dmn_world_step(world, 0.1f));
    const DmnCounters full = counters();
    EXPECT(empty.npcs == 0 && full.npcs == COUNT_OF(npcs) && full.awake == 0);
    EXPECT(full.bytes - empty.bytes > 100 * COUNT_OF(npcs) && full.bytes <= 448 * COUNT_OF(npcs));

    for (size_t index = 0; index < COUNT_OF(npcs); index += 10) {
        OK(dmn_npc_feel(world, npcs[index], DMN_EMOTION_JOY, 0.5f, NULL));
    }
    EXPECT(counters().awake == 1000);
    OK(dmn_world_destroy_npcs(world, npcs, 4000, NULL));
    EXPECT(counters().npcs == 6000 && counters().awake == 600);
    OK(dmn_world_destroy(world));
}

int main(void) {
    RUN(an_area_fades_evenly_to_its_edge_in_any_units);
    RUN(an_area_lists_only_the_bodies_that_are_now_in_its_ball);
    RUN(an_action_in_an_area_spares_its_doer_and_is_held_against_him);
    RUN(a_deed_is_seen_by_all_in_its_area_but_the_doer_and_the_victim);
    RUN(fear_runs_down_a_row_as_far_as_one_who_is_immune_and_then_ends);
    RUN(the_counters_follow_creation_rousing_and_destruction);
    return 0;
}
