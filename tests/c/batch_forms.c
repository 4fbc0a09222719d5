// Every batch over NPCs against its single calls, at lengths around the 32 entries that it takes at a time.
#include "snapshot.h"

enum {
    CROWD = 70
};

static const uint32_t LENGTHS[] = {1, 31, 32, 33, 64, CROWD};

typedef struct Crowd {
    DmnWorld world;
    DmnNpc made[CROWD], stale;
    DmnDeed deed;
    /// The entries. The NPCs are out of order, and one is listed twice.
    DmnNpc npcs[CROWD];
    DmnBody bodies[CROWD];
    DmnPerception seen[CROWD];
    DmnActionInput done[CROWD];
    DmnEmotionInput felt[CROWD];
} Crowd;

/// One gets the batch, and the other the single calls.
static Crowd crowd, twin;

/// Two archetypes, each with NPCs that are awake and NPCs that rest in a fading mood.
static void gather(Crowd *own) {
    const DmnWorld world = own->world = new_world(
        "archetypes.default.personality.randomness = 0.5\narchetypes.crier.tree = 'cry'\n"
        "trees.cry.root.sequence = [{ emotion_adder.joy = 0.3 }, { task = 'shout' }]");
    own->deed = (DmnDeed){action_named(world, "steal_item"), 1, {.actor = PLAYER}, 3};
    own->stale = new_npc(world, 0, NULL);
    OK(dmn_npc_destroy(world, own->stale));
    for (int index = 0; index < CROWD; index++) {
        const DmnBody body = walker_at((float)index);
        own->made[index] = new_npc(world, index + 1, index % 2 ? NULL : "crier");
        OK(dmn_npc_set_body(world, own->made[index], &body));
        OK(dmn_npc_set_mood(world, own->made[index], &(DmnMood){.pleasure = (float)index / 100}));
    }
    OK(dmn_world_skip(world, 30));
    for (int index = 0; index < CROWD; index++) {
        const DmnSource source = {PLAYER + index % 4, {(float)index, 1, 3}, 1};
        const float amount = 0.2f + (float)index / 100;
        if (index % 3 == 0) {
            OK(dmn_npc_feel(world, own->made[index], DMN_EMOTION_FEAR, amount, &source));
        }
        own->npcs[index] = own->made[index * 11 % CROWD];
        own->bodies[index] = walker_at((float)-index);
        own->seen[index] = (DmnPerception){-amount, amount, source};
        own->done[index] = (DmnActionInput){own->deed.action, 2 * amount, source};
        own->felt[index] = (DmnEmotionInput){index % DMN_EMOTION_COUNT, amount, source};
    }
    own->npcs[CROWD - 2] = own->npcs[CROWD - 4];
    OK(dmn_world_step(world, 0.2f));
}

/// Everything about one NPC, or nothing if it is gone.
static Snapshot reading_of(const Crowd *own, int index) {
    Snapshot snapshot = {0};
    DmnId id;
    if (dmn_npc_id(own->world, own->made[index], &id) == DMN_OK) {
        keep_npc(&snapshot, own->world, own->made[index]);
    }
    return snapshot;
}

static void expect_alike_and_disperse(void) {
    OK(dmn_world_step(crowd.world, 0.2f));
    OK(dmn_world_step(twin.world, 0.2f));
    for (int index = 0; index < CROWD; index++) {
        EXPECT(snapshots_match(reading_of(&crowd, index), reading_of(&twin, index)));
    }
    OK(dmn_world_destroy(crowd.world));
    OK(dmn_world_destroy(twin.world));
}

// ---- The forms --------------------------------------------------------------------------------------------

/// A batch on the crowd, and the call that one of its entries stands for on the twin.
typedef struct Form {
    const char *name;
    DmnStatus (*batch)(uint32_t count, DmnStatus *each);
    DmnStatus (*single)(uint32_t at);
} Form;

#define FORM(name, batch_call, single_call)                                                                  \
    static DmnStatus name##_batch(uint32_t count, DmnStatus *each) { return batch_call; }                    \
    static DmnStatus name##_single(uint32_t at) { return single_call; }                                      \
    static const Form name = {#name, name##_batch, name##_single}
#define ALL crowd.world, crowd.npcs
#define ONE twin.world, twin.npcs[at]

FORM(destroying, dmn_world_destroy_npcs(ALL, count, each), dmn_npc_destroy(ONE));
FORM(placing, dmn_world_set_bodies(ALL, crowd.bodies, count, each), dmn_npc_set_body(ONE, &twin.bodies[at]));
FORM(perceiving, dmn_world_perceive_batch(ALL, crowd.seen, count, each),
     dmn_npc_perceive(ONE, twin.seen[at].mood, twin.seen[at].magnitude, &twin.seen[at].source));
FORM(feeding, dmn_world_feed_actions(ALL, crowd.done, count, each),
     dmn_npc_feed_action(ONE, twin.done[at].action, twin.done[at].scale, &twin.done[at].source));
FORM(feeling, dmn_world_feel_batch(ALL, crowd.felt, count, each),
     dmn_npc_feel(ONE, twin.felt[at].emotion, twin.felt[at].intensity, &twin.felt[at].source));
FORM(sustaining, dmn_world_sustain_batch(ALL, crowd.felt, count, each),
     dmn_npc_sustain(ONE, twin.felt[at].emotion, twin.felt[at].intensity, &twin.felt[at].source));
FORM(witnessing, dmn_world_witness_batch(crowd.world, &crowd.deed, crowd.npcs, count, each),
     dmn_npc_witness(ONE, &twin.deed));
FORM(ticking, dmn_world_tick_trees(ALL, count, each), dmn_npc_tick_tree(ONE));

static const Form *const FORMS[] = {&destroying, &placing,    &perceiving, &feeding,
                                    &feeling,    &sustaining, &witnessing, &ticking};

/// Runs a form on both crowds. Each entry must be marked as its single call ends.
static void compare(const Form *form, uint32_t count, DmnStatus each[CROWD + 1]) {
    DmnStatus wanted = DMN_OK;
    memset(each, UNWRITTEN, (CROWD + 1) * sizeof *each);
    const DmnStatus status = form->batch(count, each);
    for (uint32_t at = 0; at < count; at++) {
        EXPECT_STATUS(each[at], form->single(at));
        wanted = each[at] == DMN_OK ? wanted : DMN_PARTIAL;
    }
    EXPECT_STATUS(status, wanted);
    EXPECT(is_unwritten(&each[count], sizeof *each));
    expect_alike_and_disperse();
}

/// The ends of the batch, and both sides of a boundary.
static const int BAD[] = {0, 31, 32, CROWD - 1};

#define TRY(form, array, field, value, status)                                                               \
    do {                                                                                                     \
        DmnStatus each[CROWD + 1];                                                                           \
        DESCRIBE_CASE("%s with %s.%s = %s", (form).name, #array, #field, #value);                            \
        gather(&crowd), gather(&twin);                                                                       \
        for (size_t bad = 0; bad < COUNT_OF(BAD); bad++) {                                                   \
            crowd.array[BAD[bad]].field = twin.array[BAD[bad]].field = value;                                \
        }                                                                                                    \
        compare(&(form), CROWD, each);                                                                       \
        for (size_t bad = 0; bad < COUNT_OF(BAD); bad++) {                                                   \
            EXPECT_STATUS(each[BAD[bad]], status);                                                           \
        }                                                                                                    \
        OK(each[33]);                                                                                        \
    } while (0)

// ---- The tests --------------------------------------------------------------------------------------------

static void a_batch_of_any_length_does_what_its_single_calls_do(void) {
    DmnStatus each[CROWD + 1];
    for (size_t form = 0; form < COUNT_OF(FORMS); form++) {
        for (size_t length = 0; length < COUNT_OF(LENGTHS); length++) {
            DESCRIBE_CASE("%s %u", FORMS[form]->name, (unsigned)LENGTHS[length]);
            gather(&crowd), gather(&twin);
            compare(FORMS[form], LENGTHS[length], each);
            OK(each[LENGTHS[length] - 1]);
        }
    }
}

static void a_bad_handle_is_marked_and_the_batch_goes_on(void) {
    for (size_t form = 0; form < COUNT_OF(FORMS); form++) {
        TRY(*FORMS[form], npcs, bits, 0, DMN_INVALID_NPC);
        TRY(*FORMS[form], npcs, bits, UINT64_MAX, DMN_INVALID_NPC);
        TRY(*FORMS[form], npcs, bits, crowd.stale.bits, DMN_INVALID_NPC);
    }
}

#define TRY_NUMBER(form, array, field, below, above)                                                         \
    TRY(form, array, field, NAN, DMN_NOT_FINITE);                                                            \
    TRY(form, array, field, below, DMN_OUT_OF_RANGE);                                                        \
    TRY(form, array, field, above, DMN_OUT_OF_RANGE)

static void a_bad_input_is_marked_and_the_batch_goes_on(void) {
    TRY_NUMBER(placing, bodies, position.z, -2e9f, 2e9f);
    TRY_NUMBER(perceiving, seen, mood, -1.01f, 1.01f);
    TRY_NUMBER(perceiving, seen, magnitude, -0.01f, 1.01f);
    TRY_NUMBER(perceiving, seen, source.position.x, -2e9f, 2e9f);
    TRY(feeding, done, action.bits, 0, DMN_INVALID_ACTION);
    TRY_NUMBER(feeding, done, scale, -0.01f, 4.01f);
    TRY_NUMBER(feeding, done, source.position.y, -2e9f, 2e9f);
    for (int lasting = 0; lasting < 2; lasting++) {
        const Form *form = lasting ? &sustaining : &feeling;
        TRY(*form, felt, emotion, DMN_EMOTION_COUNT, DMN_UNKNOWN_ENUM);
        TRY_NUMBER(*form, felt, intensity, -0.01f, 1.01f);
        TRY_NUMBER(*form, felt, source.position.z, -2e9f, 2e9f);
    }
}

#define EXPECT_READINGS(Type, batch, single, ...)                                                            \
    do {                                                                                                     \
        Type got[CROWD + 1];                                                                                 \
        DmnStatus each[CROWD];                                                                               \
        DESCRIBE_CASE("%s %u", #batch, (unsigned)count);                                                     \
        memset(got, UNWRITTEN, sizeof got);                                                                  \
        EXPECT_STATUS(batch(ALL, got, count, each), count > 31 ? DMN_PARTIAL : DMN_OK);                      \
        for (uint32_t at = 0; at < count; at++) {                                                            \
            Type wanted = __VA_ARGS__;                                                                       \
            EXPECT_STATUS(each[at], single(crowd.world, crowd.npcs[at], &wanted));                           \
            EXPECT_SAME(got[at], wanted);                                                                    \
        }                                                                                                    \
        EXPECT(is_unwritten(&got[count], sizeof *got));                                                      \
    } while (0)

static void a_batch_reads_what_single_calls_do_and_a_neutral_value_for_a_bad_handle(void) {
    gather(&crowd);
    crowd.npcs[31] = crowd.npcs[32] = crowd.stale;
    for (size_t length = 0; length < COUNT_OF(LENGTHS); length++) {
        const uint32_t count = LENGTHS[length];
        EXPECT_READINGS(DmnExpression, dmn_world_expressions, dmn_npc_expression, {.speed_multiplier = 1});
        EXPECT_READINGS(DmnVec3, dmn_world_look_directions, dmn_npc_look_direction, {0});
        EXPECT_READINGS(DmnFeeling, dmn_world_feelings, dmn_npc_feeling, {0});
        EXPECT_READINGS(DmnMood, dmn_world_moods, dmn_npc_mood, {0});
    }
    OK(dmn_world_destroy(crowd.world));
}

static void a_batch_creates_what_single_calls_do_and_marks_a_duplicate_id(void) {
    const char *config = "archetypes.odd.personality.randomness = 1";
    DmnId ids[CROWD];
    DmnStatus each[CROWD];
    crowd.world = new_world(config), twin.world = new_world(config);
    for (int at = 0; at < CROWD; at++) {
        ids[at] = at % 10 == 0 ? 0 : at % 60;
    }
    EXPECT_STATUS(dmn_world_create_npcs(crowd.world, "odd", ids, crowd.made, CROWD, each), DMN_PARTIAL);
    EXPECT_CONTAINS(detail_of(crowd.world, DMN_PARTIAL), "entry 61: ");
    for (int at = 0; at < CROWD; at++) {
        twin.made[at].bits = 0;
        EXPECT_STATUS(each[at], dmn_npc_create(twin.world, ids[at], "odd", &twin.made[at]));
        EXPECT((crowd.made[at].bits == 0) == (at > 60));
    }
    expect_alike_and_disperse();
}

static void an_empty_batch_needs_no_arrays(void) {
    gather(&crowd), gather(&twin);
    OK(dmn_world_create_npcs(crowd.world, NULL, NULL, NULL, 0, NULL));
    OK(dmn_world_destroy_npcs(crowd.world, NULL, 0, NULL));
    OK(dmn_world_perceive_batch(crowd.world, NULL, NULL, 0, NULL));
    OK(dmn_world_feed_actions(crowd.world, NULL, NULL, 0, NULL));
    OK(dmn_world_feel_batch(crowd.world, NULL, NULL, 0, NULL));
    OK(dmn_world_sustain_batch(crowd.world, NULL, NULL, 0, NULL));
    OK(dmn_world_witness_batch(crowd.world, &crowd.deed, NULL, 0, NULL));
    OK(dmn_world_tick_trees(crowd.world, NULL, 0, NULL));
    OK(dmn_world_look_directions(crowd.world, NULL, NULL, 0, NULL));
    OK(dmn_world_feelings(crowd.world, NULL, NULL, 0, NULL));
    OK(dmn_world_moods(crowd.world, NULL, NULL, 0, NULL));
    expect_alike_and_disperse();
}

int main(void) {
    RUN(a_batch_of_any_length_does_what_its_single_calls_do);
    RUN(a_bad_handle_is_marked_and_the_batch_goes_on);
    RUN(a_bad_input_is_marked_and_the_batch_goes_on);
    RUN(a_batch_reads_what_single_calls_do_and_a_neutral_value_for_a_bad_handle);
    RUN(a_batch_creates_what_single_calls_do_and_marks_a_duplicate_id);
    RUN(an_empty_batch_needs_no_arrays);
    return 0;
}
