// Polling for changes of feeling and of mood.
#include "support.h"

static const DmnChemistry JOYFUL = {1, 0, 1}, CALM = {0.5f, 0.5f, 0.5f};

static DmnEvent events[4];

static uint32_t take_events(DmnWorld world) {
    uint32_t count;
    memset(events, UNWRITTEN, sizeof events);
    OK(dmn_world_poll_events(world, events, COUNT_OF(events), &count));
    EXPECT(is_unwritten(events + count, (COUNT_OF(events) - count) * sizeof *events));
    return count;
}

static void a_fright_and_its_end_are_each_reported_once(void) {
    const DmnWorld world = new_world(NULL);
    const DmnNpc npc = new_npc(world, 7, NULL);
    EXPECT(take_events(world) == 0);

    OK(dmn_npc_feel(world, npc, DMN_EMOTION_FEAR, 0.9f, &(DmnSource){.actor = PLAYER}));
    const DmnEvent fright[] = {
        {.kind = DMN_EVENT_FEELING_CHANGED,
         .value = DMN_FEELING_TERROR,
         .previous = DMN_FEELING_NEUTRAL,
         .magnitude = expression_of(world, npc).feeling_magnitude,
         .npc = npc,
         .id = 7,
         .toward = PLAYER},
        {.kind = DMN_EVENT_MOOD_CHANGED,
         .value = DMN_OCTANT_ANXIOUS,
         .strength = DMN_STRENGTH_SLIGHT,
         .npc = npc,
         .id = 7},
    };
    EXPECT(take_events(world) == 2);
    EXPECT_SAME(events[0], fright[0]);
    EXPECT_SAME(events[1], fright[1]);
    EXPECT(take_events(world) == 0);

    OK(dmn_world_skip(world, 86400));
    EXPECT(take_events(world) == 2);
    EXPECT(events[0].value == DMN_FEELING_NEUTRAL && events[0].previous == DMN_FEELING_TERROR);
    EXPECT(events[1].strength == DMN_STRENGTH_NEUTRAL && events[1].previous_strength == DMN_STRENGTH_SLIGHT);
    EXPECT(events[1].previous == DMN_OCTANT_ANXIOUS);
    OK(dmn_world_destroy(world));
}

static void changes_between_polls_coalesce(void) {
    const DmnWorld world = new_world(NULL);
    const DmnNpc npc = new_npc(world, 1, NULL);
    OK(dmn_npc_set_chemistry(world, npc, &JOYFUL));
    OK(dmn_npc_set_chemistry(world, npc, &CALM));
    EXPECT(take_events(world) == 0);

    OK(dmn_npc_set_chemistry(world, npc, &(DmnChemistry){0, 0, 1}));
    OK(dmn_npc_set_chemistry(world, npc, &JOYFUL));
    EXPECT(take_events(world) == 1);
    EXPECT(events[0].value == DMN_FEELING_ECSTASY && events[0].previous == DMN_FEELING_NEUTRAL);
    OK(dmn_world_destroy(world));
}

static void a_small_buffer_gets_every_event_oldest_first(void) {
    enum {
        CROWD = 1001
    };
    const DmnWorld world = new_world(NULL);
    DmnId next = CROWD;
    uint32_t count;
    for (DmnId id = 1; id <= CROWD; id++) {
        new_npc(world, id, NULL);
    }
    for (DmnId id = CROWD; id > 0; id--) {
        DmnNpc npc;
        OK(dmn_npc_find(world, id, &npc));
        OK(dmn_npc_set_chemistry(world, npc, &JOYFUL));
    }
    OK(dmn_world_poll_events(world, NULL, 0, &count));
    EXPECT(count == 0);
    do {
        count = take_events(world);
        for (uint32_t index = 0; index < count; index++) {
            EXPECT(events[index].id == next--);
        }
    } while (count == COUNT_OF(events));
    EXPECT(next == 0);
    OK(dmn_world_destroy(world));
}

static void a_destroyed_npc_leaves_no_event_to_its_successor(void) {
    const DmnWorld world = new_world(NULL);
    const DmnNpc npc = new_npc(world, 1, NULL);
    OK(dmn_npc_feel(world, npc, DMN_EMOTION_JOY, 1, NULL));
    OK(dmn_npc_destroy(world, npc));
    new_npc(world, 1, NULL);
    EXPECT(take_events(world) == 0);
    OK(dmn_world_destroy(world));
}

int main(void) {
    RUN(a_fright_and_its_end_are_each_reported_once);
    RUN(changes_between_polls_coalesce);
    RUN(a_small_buffer_gets_every_event_oldest_first);
    RUN(a_destroyed_npc_leaves_no_event_to_its_successor);
    return 0;
}
