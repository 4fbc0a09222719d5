// The tables of refusals.c, and the scene in which they are tried.
//
// A function is one row of CALLS, written with the variables below as its arguments. Every row of FLAWS and
// RANGES that names one of those variables is then tried on it. A function of the header with no row fails.
#ifndef REFUSAL_TABLES_H
#define REFUSAL_TABLES_H

#include <float.h>

#include "snapshot.h"

// ---- The arguments. set_up gives each a good value. -------------------------------------------------------

static DmnWorld world;
static DmnNpc npc;
static DmnAction action;
static DmnId new_id, known_id;
static uint32_t emotion, classifier, archetype_index, extra_npcs, capacity, room;
static float seconds, unit, signed_unit, action_scale;
static double long_seconds;
static const char *config, *archetype, *action_name, *emotion_name;
static DmnWorldDef *def;
static DmnSource *source, *actors;
static DmnBody *body, *bodies;
static DmnNpc *npcs;
static DmnChemistry *chemistry;
static DmnPersonality *personality;
static DmnMood *mood;
static DmnVec3 *translation;
static void *out, *buffer;
static uint32_t *count, *size, *losses;
static DmnStatus *each, *last_status;
static char error[256], *last_detail;

/// The arguments that have no bad value, between commas. Literals need no entry.
static const char *const ALWAYS_GOOD = ", size, losses, each, room, error, last_status, last_detail,";

/// What a call that succeeds does to the scene.
typedef enum Effect {
    KEEPS,
    CHANGES
} Effect;

// clang-format off
#define CALLS(X) \
    X(KEEPS, dmn_world_create, def, out, error, 256) \
    X(CHANGES, dmn_world_destroy, world) \
    X(KEEPS, dmn_world_last_error, world, last_status, last_detail, room) \
    X(CHANGES, dmn_world_step, world, seconds) \
    X(CHANGES, dmn_world_skip, world, long_seconds) \
    X(KEEPS, dmn_world_time, world, out) \
    X(CHANGES, dmn_world_reload, world, config, losses) \
    X(KEEPS, dmn_world_report, world, buffer, capacity, size) \
    X(KEEPS, dmn_world_archetype_count, world, count) \
    X(KEEPS, dmn_world_archetype_name, world, archetype_index, buffer, capacity, size) \
    X(CHANGES, dmn_npc_create, world, new_id, archetype, out) \
    X(CHANGES, dmn_npc_destroy, world, npc) \
    X(KEEPS, dmn_npc_find, world, known_id, out) \
    X(KEEPS, dmn_npc_id, world, npc, out) \
    X(KEEPS, dmn_npc_archetype, world, npc, buffer, capacity, size) \
    X(KEEPS, dmn_world_npcs, world, buffer, capacity, count) \
    X(KEEPS, dmn_world_reserve, world, archetype, extra_npcs) \
    X(KEEPS, dmn_action_find, world, action_name, out) \
    X(KEEPS, dmn_action_name, world, action, buffer, capacity, size) \
    X(KEEPS, dmn_world_actions, world, buffer, capacity, count) \
    X(CHANGES, dmn_npc_feed_action, world, npc, action, action_scale, source) \
    X(CHANGES, dmn_npc_feel, world, npc, emotion, unit, source) \
    X(CHANGES, dmn_npc_sustain, world, npc, emotion, unit, source) \
    X(CHANGES, dmn_npc_perceive, world, npc, signed_unit, unit, source) \
    X(CHANGES, dmn_npc_set_chemistry, world, npc, chemistry) \
    X(CHANGES, dmn_npc_set_personality, world, npc, personality) \
    X(CHANGES, dmn_npc_set_mood, world, npc, mood) \
    X(CHANGES, dmn_npc_set_body, world, npc, body) \
    X(CHANGES, dmn_world_set_bodies, world, npcs, bodies, 1, each) \
    X(CHANGES, dmn_npc_clear_body, world, npc) \
    X(CHANGES, dmn_world_set_actors, world, actors, 1, each) \
    X(CHANGES, dmn_world_shift_origin, world, translation) \
    X(KEEPS, dmn_npc_feeling, world, npc, out) \
    X(KEEPS, dmn_npc_mood, world, npc, out) \
    X(KEEPS, dmn_npc_emotion, world, npc, emotion, out) \
    X(KEEPS, dmn_npc_emotion_centre, world, npc, out) \
    X(KEEPS, dmn_npc_chemistry, world, npc, out) \
    X(KEEPS, dmn_npc_personality, world, npc, out) \
    X(KEEPS, dmn_world_classify, world, chemistry, classifier, out) \
    X(KEEPS, dmn_npc_expression, world, npc, out) \
    X(KEEPS, dmn_world_expressions, world, npcs, out, 1, each) \
    X(KEEPS, dmn_npc_movement, world, npc, out) \
    X(KEEPS, dmn_npc_gaze, world, npc, out) \
    X(KEEPS, dmn_npc_look_direction, world, npc, out) \
    X(KEEPS, dmn_npc_joint_weights, world, npc, out) \
    X(KEEPS, dmn_npc_posture, world, npc, out) \
    X(KEEPS, dmn_npc_pose_weights, world, npc, out) \
    X(KEEPS, dmn_npc_tremble, world, npc, out) \
    X(CHANGES, dmn_npc_set_expression_scale, world, npc, unit) \
    X(CHANGES, dmn_npc_set_expression_frozen, world, npc, 1) \
    X(CHANGES, dmn_world_set_expression_scale, world, unit) \
    X(CHANGES, dmn_world_poll_events, world, out, room, count) \
    X(KEEPS, dmn_emotion_find, emotion_name, out)

// An argument or a field of one, a bad value, and the status for it. Bad entries of batches are in batches.c.
#define FLAWS(X) \
    X(world.bits, 0, DMN_INVALID_WORLD) \
    X(world.bits, UINT64_MAX, DMN_INVALID_WORLD) \
    X(world, stale_world, DMN_INVALID_WORLD) \
    X(npc.bits, 0, DMN_INVALID_NPC) \
    X(npc.bits, UINT64_MAX, DMN_INVALID_NPC) \
    X(npc, scene.stale_npc, DMN_INVALID_NPC) \
    X(npc, twin.npc, DMN_INVALID_NPC) \
    X(action.bits, 0, DMN_INVALID_ACTION) \
    X(action, scene.stale_action, DMN_INVALID_ACTION) \
    X(action, foreign_action, DMN_INVALID_ACTION) \
    X(new_id, GUARD, DMN_DUPLICATE_ID) \
    X(known_id, 0, DMN_UNKNOWN_ID) \
    X(known_id, DEPARTED, DMN_UNKNOWN_ID) \
    X(known_id, PLAYER, DMN_UNKNOWN_ID) \
    X(emotion, DMN_EMOTION_COUNT, DMN_UNKNOWN_ENUM) \
    X(emotion, UINT32_MAX, DMN_UNKNOWN_ENUM) \
    X(classifier, DMN_CLASSIFIER_POINTS + 1, DMN_UNKNOWN_ENUM) \
    X(archetype_index, 2, DMN_OUT_OF_RANGE) \
    X(extra_npcs, UINT32_MAX, DMN_LIMIT_REACHED) \
    X(capacity, 0, DMN_BUFFER_TOO_SMALL) \
    X(capacity, 1, DMN_BUFFER_TOO_SMALL) \
    X(long_seconds, NAN, DMN_NOT_FINITE) \
    X(long_seconds, INFINITY, DMN_NOT_FINITE) \
    X(long_seconds, -INFINITY, DMN_NOT_FINITE) \
    X(long_seconds, -DBL_MIN, DMN_OUT_OF_RANGE) \
    X(long_seconds, DBL_MAX, DMN_OUT_OF_RANGE) \
    X(seconds, NAN, DMN_NOT_FINITE) \
    X(seconds, INFINITY, DMN_NOT_FINITE) \
    X(seconds, -INFINITY, DMN_NOT_FINITE) \
    X(seconds, -FLT_MIN, DMN_OUT_OF_RANGE) \
    X(seconds, FLT_MAX, DMN_OUT_OF_RANGE) \
    X(config, NULL, DMN_NULL_POINTER) \
    X(config, "[actions.wave]\n[archetypes.x]\nbogus = 1", DMN_INVALID_CONFIG) \
    X(config, "# \xff", DMN_INVALID_CONFIG) \
    X(def->config, "bogus = 1", DMN_INVALID_CONFIG) \
    X(def->config, "# \xff", DMN_INVALID_CONFIG) \
    X(def->up_axis, DMN_UP_NEGATIVE_Y + 1, DMN_UNKNOWN_ENUM) \
    X(def->handedness, DMN_HANDEDNESS_RIGHT + 1, DMN_UNKNOWN_ENUM) \
    NAME_FLAWS(X, archetype) \
    NAME_FLAWS(X, action_name) \
    NAME_FLAWS(X, emotion_name) \
    X(action_name, NULL, DMN_NULL_POINTER) \
    X(emotion_name, NULL, DMN_NULL_POINTER) \
    X(actors, NULL, DMN_NULL_POINTER) \
    X(body, NULL, DMN_NULL_POINTER) \
    X(bodies, NULL, DMN_NULL_POINTER) \
    X(npcs, NULL, DMN_NULL_POINTER) \
    X(chemistry, NULL, DMN_NULL_POINTER) \
    X(personality, NULL, DMN_NULL_POINTER) \
    X(mood, NULL, DMN_NULL_POINTER) \
    X(translation, NULL, DMN_NULL_POINTER) \
    X(out, NULL, DMN_NULL_POINTER) \
    X(buffer, NULL, DMN_NULL_POINTER) \
    X(count, NULL, DMN_NULL_POINTER)

#define NAME_FLAWS(X, name) \
    X(name, "", DMN_UNKNOWN_NAME) \
    X(name, "nonesuch", DMN_UNKNOWN_NAME) \
    X(name, "caf\xe9", DMN_INVALID_TEXT) \
    X(name, "\xc0\xaf", DMN_INVALID_TEXT) \
    X(name, "\xed\xa0\x80", DMN_INVALID_TEXT) \
    X(name, endless_name, DMN_INVALID_TEXT)

// A float and its bounds. Both must be taken; their outer neighbours, NaN and the infinities must not.
#define RANGES(X) \
    X(unit, 0, 1) \
    X(signed_unit, -1, 1) \
    X(action_scale, 0, 4) \
    X(def->units_per_meter, 1e-3f, 1e6f) \
    X(chemistry->serotonin, 0, 1) \
    X(chemistry->noradrenaline, 0, 1) \
    X(chemistry->dopamine, 0, 1) \
    X(personality->openness, -1, 1) \
    X(personality->conscientiousness, -1, 1) \
    X(personality->extraversion, -1, 1) \
    X(personality->agreeableness, -1, 1) \
    X(personality->neuroticism, -1, 1) \
    X(mood->pleasure, -1, 1) \
    X(mood->arousal, -1, 1) \
    X(mood->dominance, -1, 1) \
    VECTOR(X, source->position, 1e9f) \
    VECTOR(X, body->position, 1e9f) \
    VECTOR(X, body->forward, FLT_MAX) \
    VECTOR(X, body->movement, FLT_MAX) \
    VECTOR(X, translation[0], 1e9f)

#define VECTOR(X, vector, limit) X(vector.x, -limit, limit) X(vector.y, -limit, limit) X(vector.z, -limit, limit)
// clang-format on

// ---- The scene --------------------------------------------------------------------------------------------

enum {
    GUARD = 1,
    DEPARTED,
    WITNESS,
    NEWCOMER
};

typedef struct Scene {
    DmnWorld world;
    DmnNpc npc, stale_npc;
    DmnAction stale_action;
} Scene;

static Scene scene, twin;
static DmnWorld stale_world;
static DmnAction foreign_action;
static char endless_name[8192];

static struct {
    uint64_t items[512];
    DmnStatus status;
    uint32_t number;
} outputs;

/// NPCs in mid-feeling, with events waiting and a report to read.
static Scene new_scene(void) {
    const DmnBody first = walker_at(0), second = walker_at(2);
    const DmnSource player = {PLAYER, {1, 0, 3}, 1};
    Scene made = {.world = new_world("[actions.retired]\nemotions = { joy = 1 }")};
    made.stale_action = action_named(made.world, "retired");
    OK(dmn_world_reload(made.world, "archetypes.default.personality.randomness = 0.3\n[archetypes.coward]",
                        NULL));
    // The guard takes over the slot of the one that departed.
    made.stale_npc = new_npc(made.world, DEPARTED, NULL);
    OK(dmn_npc_destroy(made.world, made.stale_npc));
    made.npc = new_npc(made.world, GUARD, "coward");
    const DmnNpc witness = new_npc(made.world, WITNESS, NULL);
    OK(dmn_npc_set_body(made.world, made.npc, &first));
    OK(dmn_npc_set_body(made.world, witness, &second));
    OK(dmn_npc_feel(made.world, made.npc, DMN_EMOTION_FEAR, 0.5f, &player));
    OK(dmn_npc_perceive(made.world, witness, -0.5f, 0.5f, &player));
    OK(dmn_world_step(made.world, 0.1f));
    return made;
}

/// Each good value differs from what the scene holds, so that a call that half succeeds shows.
static void set_up(void) {
    static struct Pointees {
        DmnWorldDef def;
        DmnSource source;
        DmnBody body;
        DmnChemistry chemistry;
        DmnPersonality personality;
        DmnMood mood;
        DmnVec3 translation;
    } good;
    good = (struct Pointees){
        .source = {PLAYER, {-4, 1, 2}, 1},
        .body = {{3, 1, -2}, {1, 0, 1}, {-1, 0, 0}},
        .chemistry = {0.9f, 0.2f, 0.8f},
        .personality = {0.1f, 0.2f, 0.3f, 0.4f, 0.5f},
        .mood = {.pleasure = 0.7f, .arousal = -0.6f, .dominance = 0.5f},
        .translation = {1e6f, 1e6f, 1e6f},
    };

    // The scene takes over the slot of the stale world.
    stale_world = new_world("[actions.foreign]\nemotions = { joy = 1 }");
    foreign_action = action_named(stale_world, "foreign");
    OK(dmn_world_destroy(stale_world));
    scene = new_scene();
    twin = new_scene();

    world = scene.world;
    npc = scene.npc;
    action = action_named(world, "give_item");
    new_id = NEWCOMER;
    known_id = GUARD;
    emotion = DMN_EMOTION_ANGER;
    classifier = DMN_CLASSIFIER_POINTS;
    archetype_index = extra_npcs = 1;
    capacity = 256;
    room = 8;
    long_seconds = seconds = unit = signed_unit = action_scale = 0.9f;
    config = "preset = \"paper\"";
    archetype = "coward";
    action_name = "attack";
    emotion_name = "fear";
    def = &good.def;
    source = actors = &good.source;
    body = bodies = &good.body;
    npcs = &scene.npc;
    chemistry = &good.chemistry;
    personality = &good.personality;
    mood = &good.mood;
    translation = &good.translation;

    memset(endless_name, 'a', sizeof endless_name - 1);
    memset(&outputs, UNWRITTEN, sizeof outputs);
    out = buffer = last_detail = (char *)outputs.items;
    count = size = losses = &outputs.number;
    each = last_status = &outputs.status;
    error[0] = '\0';
}

#endif
