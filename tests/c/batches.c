// A batch does what its single calls do, and goes on past a bad entry.
#include "snapshot.h"

enum {
    CROWD = 5
};

typedef struct Crowd {
    DmnWorld world;
    DmnNpc npcs[CROWD], stale;
    /// Not yet set.
    DmnBody bodies[CROWD];
    DmnSource actors[CROWD];
} Crowd;

/// Each NPC fears an actor of its own.
static Crowd new_crowd(void) {
    Crowd crowd = {.world = new_world(NULL)};
    crowd.stale = new_npc(crowd.world, 0, NULL);
    OK(dmn_npc_destroy(crowd.world, crowd.stale));
    for (int index = 0; index < CROWD; index++) {
        const DmnBody body = walker_at(0);
        const DmnSource actor = {PLAYER + index, {1, 0, 3}, 1};
        crowd.npcs[index] = new_npc(crowd.world, index + 1, NULL);
        OK(dmn_npc_set_body(crowd.world, crowd.npcs[index], &body));
        OK(dmn_npc_feel(crowd.world, crowd.npcs[index], DMN_EMOTION_FEAR, 0.5f + 0.1f * (float)index, &actor));
        crowd.bodies[index] = walker_at(2.0f + (float)index);
        crowd.actors[index] = (DmnSource){actor.actor, {-1.0f - (float)index, 0, 2}, 1};
    }
    play(crowd.world, 1);
    return crowd;
}

static void expect_twins_and_destroy(const Crowd *crowd, const Crowd *twin) {
    EXPECT(are_twins(crowd->world, twin->world));
    OK(dmn_world_destroy(crowd->world));
    OK(dmn_world_destroy(twin->world));
}

/// The entries that the tests spoil.
static int is_bad(int index) { return index == 1 || index == 3; }

static void expect_marks(DmnWorld world, const DmnStatus *each, DmnStatus status) {
    for (int index = 0; index < CROWD; index++) {
        EXPECT_STATUS(each[index], is_bad(index) ? status : DMN_OK);
    }
    EXPECT_CONTAINS(detail_of(world, DMN_PARTIAL), "entry 1: ");
}

/// Spoils a field of the bad entries, and runs a check on the crowd and an unspoilt twin.
#define TRY(check, array, field, value, status)                                                              \
    do {                                                                                                     \
        Crowd crowd = new_crowd(), twin = new_crowd();                                                       \
        DESCRIBE_CASE("%s%s = %s", #array, #field, #value);                                                  \
        crowd.array[1] field = crowd.array[3] field = value;                                                 \
        check(&crowd, &twin, status);                                                                        \
        expect_twins_and_destroy(&crowd, &twin);                                                             \
    } while (0)

#define TRY_BAD_HANDLES(check)                                                                               \
    TRY(check, npcs, .bits, 0, DMN_INVALID_NPC);                                                             \
    TRY(check, npcs, .bits, crowd.stale.bits, DMN_INVALID_NPC);                                              \
    TRY(check, npcs, .bits, twin.npcs[1].bits, DMN_INVALID_NPC)

static void check_bodies(const Crowd *crowd, const Crowd *twin, DmnStatus status) {
    DmnStatus each[CROWD];
    EXPECT_STATUS(dmn_world_set_bodies(crowd->world, crowd->npcs, crowd->bodies, CROWD, each), DMN_PARTIAL);
    expect_marks(crowd->world, each, status);
    for (int index = 0; index < CROWD; index++) {
        if (!is_bad(index)) {
            OK(dmn_npc_set_body(twin->world, twin->npcs[index], &twin->bodies[index]));
        }
    }
}

static void a_bad_body_is_marked_and_its_npc_keeps_the_last(void) {
    TRY_BAD_HANDLES(check_bodies);
    TRY(check_bodies, bodies, .position.x, NAN, DMN_NOT_FINITE);
    TRY(check_bodies, bodies, .position.y, 2e9f, DMN_OUT_OF_RANGE);
    TRY(check_bodies, bodies, .forward.z, INFINITY, DMN_NOT_FINITE);
    TRY(check_bodies, bodies, .movement.y, NAN, DMN_NOT_FINITE);
}

static void check_actors(const Crowd *crowd, const Crowd *twin, DmnStatus status) {
    DmnStatus each[CROWD];
    EXPECT_STATUS(dmn_world_set_actors(crowd->world, crowd->actors, CROWD, each), DMN_PARTIAL);
    expect_marks(crowd->world, each, status);
    for (int index = 0; index < CROWD; index++) {
        if (!is_bad(index)) {
            OK(dmn_world_set_actors(twin->world, &twin->actors[index], 1, NULL));
        }
    }
}

static void a_bad_actor_is_marked_and_stays_where_it_was(void) {
    TRY(check_actors, actors, .actor, 0, DMN_OUT_OF_RANGE);
    TRY(check_actors, actors, .position.x, NAN, DMN_NOT_FINITE);
    TRY(check_actors, actors, .position.y, -INFINITY, DMN_NOT_FINITE);
    TRY(check_actors, actors, .position.z, -2e9f, DMN_OUT_OF_RANGE);
}

static void check_expressions(const Crowd *crowd, const Crowd *twin, DmnStatus status) {
    DmnStatus each[CROWD];
    DmnExpression shown[CROWD + 1];
    memset(shown, UNWRITTEN, sizeof shown);
    EXPECT_STATUS(dmn_world_expressions(crowd->world, crowd->npcs, shown, CROWD, each), DMN_PARTIAL);
    expect_marks(crowd->world, each, status);
    for (int index = 0; index < CROWD; index++) {
        const DmnExpression single = expression_of(twin->world, twin->npcs[index]);
        EXPECT(is_resting(shown[index]) == is_bad(index));
        if (!is_bad(index)) {
            EXPECT_SAME(shown[index], single);
        }
    }
    EXPECT(is_unwritten(&shown[CROWD], sizeof *shown));
}

static void a_bad_handle_is_marked_and_gets_a_resting_expression(void) { TRY_BAD_HANDLES(check_expressions); }

static void a_sound_batch_marks_every_entry_ok(void) {
    const Crowd crowd = new_crowd();
    const DmnStatus all_ok[3][CROWD] = {{DMN_OK}};
    DmnStatus each[3][CROWD];
    DmnExpression shown[CROWD];
    memset(each, UNWRITTEN, sizeof each);
    OK(dmn_world_set_bodies(crowd.world, crowd.npcs, crowd.bodies, CROWD, each[0]));
    OK(dmn_world_set_actors(crowd.world, crowd.actors, CROWD, each[1]));
    OK(dmn_world_expressions(crowd.world, crowd.npcs, shown, CROWD, each[2]));
    EXPECT_SAME(each, all_ok);
    OK(dmn_world_destroy(crowd.world));
}

static void a_batch_is_partial_even_when_nobody_asks_for_the_marks(void) {
    Crowd crowd = new_crowd();
    DmnExpression shown[CROWD];
    crowd.npcs[0] = crowd.stale;
    crowd.actors[0].actor = 0;
    EXPECT_STATUS(dmn_world_set_bodies(crowd.world, crowd.npcs, crowd.bodies, CROWD, NULL), DMN_PARTIAL);
    EXPECT_STATUS(dmn_world_set_actors(crowd.world, crowd.actors, CROWD, NULL), DMN_PARTIAL);
    EXPECT_STATUS(dmn_world_expressions(crowd.world, crowd.npcs, shown, CROWD, NULL), DMN_PARTIAL);
    EXPECT(is_resting(shown[0]) && !is_resting(shown[CROWD - 1]));
    OK(dmn_world_destroy(crowd.world));
}

static void an_empty_batch_needs_no_pointers(void) {
    const Crowd crowd = new_crowd(), twin = new_crowd();
    OK(dmn_world_set_bodies(crowd.world, NULL, NULL, 0, NULL));
    OK(dmn_world_set_actors(crowd.world, NULL, 0, NULL));
    OK(dmn_world_expressions(crowd.world, NULL, NULL, 0, NULL));
    expect_twins_and_destroy(&crowd, &twin);
}

int main(void) {
    RUN(a_bad_body_is_marked_and_its_npc_keeps_the_last);
    RUN(a_bad_actor_is_marked_and_stays_where_it_was);
    RUN(a_bad_handle_is_marked_and_gets_a_resting_expression);
    RUN(a_sound_batch_marks_every_entry_ok);
    RUN(a_batch_is_partial_even_when_nobody_asks_for_the_marks);
    RUN(an_empty_batch_needs_no_pointers);
    return 0;
}
