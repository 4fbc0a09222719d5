// A C game written against release 0.1.0. It calls every function of that release. Frozen: see README.md.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "demeanor.h"

static void check(int holds, const char *claim, int line) {
    if (!holds) {
        fprintf(stderr, "game.c:%d: expected %s\n", line, claim);
        exit(EXIT_FAILURE);
    }
}

#define CHECK(...) check((__VA_ARGS__) ? 1 : 0, #__VA_ARGS__, __LINE__)
#define OK(...) check((__VA_ARGS__) == DMN_OK, #__VA_ARGS__ " to succeed", __LINE__)
#define NEAR(a, b) (fabs((double)(a) - (double)(b)) < 1e-3)
#define SAME(a, b) (strcmp(a, b) == 0)
/// Calls a function whose last argument is its result, and checks a claim about `it`.
#define READ(Type, claim, function, ...)                                                                     \
    do {                                                                                                     \
        Type it;                                                                                             \
        OK(function(world, __VA_ARGS__, &it));                                                               \
        CHECK(claim);                                                                                        \
    } while (0)
/// Calls a function that writes a text, and checks that the text holds these words.
#define READ_TEXT(words, function, ...)                                                                      \
    (OK(function(__VA_ARGS__, text, sizeof text, NULL)), CHECK(strstr(text, words) != NULL))

enum { MERCHANT = 1, GUARD = 2, PLAYER = 100 };

static const DmnSource player = {PLAYER, {2, 0, 2}, 1};
static const DmnBody walker = {{0, 0, 0}, {0, 0, 1}, {0, 0, 1}};
static char config[4096], text[8192];
static uint8_t bytes[65536];
static DmnWorld world;
static DmnNpc merchant, guard;
static DmnAction threaten;
static uint32_t count;

static uint64_t read_file(const char *path, void *buffer, size_t capacity) {
    FILE *file = fopen(path, "rb");
    CHECK(file != NULL);
    const size_t size = fread(buffer, 1, capacity - 1, file);
    fclose(file);
    return size;
}

static void play(int frames) {
    while (frames-- > 0) {
        OK(dmn_world_step(world, 1.0f / 64));
    }
}

/// Polls until an event of this kind comes.
static DmnEvent next_event(DmnEventKind kind) {
    DmnEvent event;
    do {
        OK(dmn_world_poll_events(world, &event, 1, &count));
        CHECK(count == 1);
    } while (event.kind != kind);
    return event;
}

static void names_and_refusals(void) {
    DmnEmotion emotion;
    DmnStatus status;
    DmnWorld unmade;
    DmnNpc npc;
    OK(dmn_emotion_find("happy_for", &emotion));
    CHECK(emotion == DMN_EMOTION_HAPPY_FOR && SAME(dmn_emotion_name(DMN_EMOTION_SURPRISE), "surprise"));
    CHECK(SAME(dmn_feeling_name(DMN_FEELING_TERROR), "terror") && SAME(dmn_up_axis_name(DMN_UP_Z), "z"));
    CHECK(SAME(dmn_octant_name(DMN_OCTANT_BORED), "bored") && SAME(dmn_status_name(DMN_BUSY), "busy"));
    CHECK(SAME(dmn_strength_name(DMN_STRENGTH_FULL), "full") && *dmn_status_message(DMN_NEWER_SAVE));
    CHECK(SAME(dmn_event_kind_name(DMN_EVENT_LINE), "line") && SAME(dmn_origin_name(DMN_ORIGIN_HEARD), "heard"));
    CHECK(SAME(dmn_tree_state_name(DMN_TREE_FAILED), "failed") && SAME(dmn_corner_name(DMN_CORNER_JOY), "joy"));
    CHECK(SAME(dmn_classifier_name(DMN_CLASSIFIER_POINTS), "points"));
    CHECK(SAME(dmn_handedness_name(DMN_HANDEDNESS_RIGHT), "right"));

    CHECK(dmn_world_create(&(DmnWorldDef){.config = "nonsense = 1"}, &unmade, text, 200) == DMN_INVALID_CONFIG);
    CHECK(strstr(text, "nonsense") != NULL);
    CHECK(dmn_npc_create(world, MERCHANT, NULL, &npc) == DMN_DUPLICATE_ID);
    CHECK(dmn_npc_feel(world, guard, DMN_EMOTION_JOY, NAN, NULL) == DMN_NOT_FINITE);
    CHECK(dmn_npc_archetype(world, merchant, text, 2, &count) == DMN_BUFFER_TOO_SMALL && count == 9);
    CHECK(dmn_npc_create(world, 9, "dragon", &npc) == DMN_UNKNOWN_NAME);
    OK(dmn_world_last_error(world, &status, text, 200));
    CHECK(status == DMN_UNKNOWN_NAME && strstr(text, "dragon") != NULL);

    READ(DmnId, it == GUARD, dmn_npc_id, guard);
    READ_TEXT("threaten", dmn_action_name, world, threaten);
    READ_TEXT("default", dmn_world_archetype_name, world, 0);
    OK(dmn_world_archetype_count(world, &count));
    CHECK(count == 3);
    READ(uint32_t, it >= 8, dmn_world_actions, NULL, 0);
    READ(uint32_t, it > 0, dmn_world_reload_config, "");
    READ_TEXT("threaten", dmn_world_migration_report, world);
    OK(dmn_npc_destroy(world, guard));
    CHECK(dmn_npc_clear_body(world, guard) == DMN_INVALID_NPC);
}

static void fear_shows_in_the_body(void) {
    DmnExpression shown;
    OK(dmn_npc_set_body(world, merchant, &walker));
    OK(dmn_npc_feel(world, merchant, DMN_EMOTION_FEAR, 1, &player));
    OK(dmn_npc_sustain(world, merchant, DMN_EMOTION_FEAR, 1, &player));
    OK(dmn_world_set_actors(world, &player, 1, NULL));
    play(64);
    OK(dmn_npc_expression(world, merchant, &shown));
    CHECK(shown.feeling_label >= DMN_FEELING_APPREHENSION && shown.feeling_label <= DMN_FEELING_TERROR);
    CHECK(shown.speed_multiplier < 1 && shown.gaze.yaw_degrees > 0 && shown.posture.mood < 0);
    CHECK(next_event(DMN_EVENT_FEELING_CHANGED).id == MERCHANT);
    READ(DmnFeeling, it.toward == PLAYER && it.label == shown.feeling_label, dmn_npc_feeling, merchant);
    READ(float, it > 0.5f, dmn_npc_emotion, merchant, DMN_EMOTION_FEAR);
    READ(DmnMood, it.octant == DMN_OCTANT_ANXIOUS, dmn_npc_emotion_center, merchant);
    READ(float, it == shown.speed_multiplier, dmn_npc_movement, merchant);
    READ(float, it == shown.tremble_degrees, dmn_npc_tremble, merchant);
    READ(DmnGaze, it.weight == shown.gaze.weight, dmn_npc_gaze, merchant);
    READ(DmnPosture, it.magnitude == shown.posture.magnitude, dmn_npc_posture, merchant);
    READ(DmnVec3, it.x > 0 && it.z > 0, dmn_npc_look_direction, merchant);
    READ(DmnJointWeights, it.weights[0] > 0, dmn_npc_joint_weights, merchant);
    READ(DmnPoseWeights, it.fear > it.relief, dmn_npc_pose_weights, merchant);

    OK(dmn_npc_set_expression_frozen(world, merchant, 1));
    OK(dmn_npc_set_expression_scale(world, merchant, 0));
    play(8);
    READ(float, it == shown.speed_multiplier, dmn_npc_movement, merchant);
    OK(dmn_npc_set_expression_frozen(world, merchant, 0));
    OK(dmn_world_set_expression_scale(world, 0));
    play(640);
    READ(float, NEAR(it, 1), dmn_npc_movement, merchant);
}

static void the_paper_preset_keeps_its_figures(void) {
    DmnAction attack;
    DmnClassification nearest;
    READ(uint32_t, it > 0, dmn_world_reload_config, "preset = 'paper'");
    OK(dmn_action_find(world, "attack", &attack));
    OK(dmn_npc_set_personality(world, guard, &(DmnPersonality){0}));
    OK(dmn_npc_set_chemistry(world, guard, &(DmnChemistry){0.5f, 0.5f, 0.5f}));
    OK(dmn_npc_feed_action(world, guard, attack, 1, NULL));
    OK(dmn_world_skip(world, 1000));
    READ(DmnChemistry, NEAR(it.serotonin, 0.2) && NEAR(it.noradrenaline, 0.8) && NEAR(it.dopamine, 0.5),
         dmn_npc_chemistry, guard);
    OK(dmn_npc_set_mood(world, guard, &(DmnMood){.pleasure = -0.5f, .arousal = 0.5f, .dominance = 0.5f}));
    READ(DmnMood, it.octant == DMN_OCTANT_HOSTILE && it.strength == DMN_STRENGTH_MODERATE, dmn_npc_mood, guard);
    OK(dmn_world_classify(world, &(DmnChemistry){0.9f, 0.1f, 0.8f}, DMN_CLASSIFIER_CORNERS, &nearest));
    CHECK(nearest.point == DMN_CORNER_JOY && nearest.count == 8);
    OK(dmn_npc_perceive(world, guard, 1, 1, NULL));
    OK(dmn_world_skip(world, 10));
    READ(DmnPosture, NEAR(it.mood, 1) && NEAR(it.magnitude, 1), dmn_npc_posture, guard);
}

static void a_threat_is_remembered_and_told(void) {
    const DmnDeed deed = {threaten, 1, player, MERCHANT};
    DmnMemory memory;
    DmnNpc listener;
    double time, calendar;
    OK(dmn_world_reserve_memories(world, "guard", 4));
    OK(dmn_npc_set_trace(world, merchant, 8));
    OK(dmn_npc_feed_action(world, merchant, threaten, 1, &player));
    READ_TEXT("threaten", dmn_npc_trace, world, merchant);
    OK(dmn_npc_memories(world, merchant, &memory, 1, &count));
    CHECK(memory.actor == PLAYER && memory.victim == MERCHANT && memory.action.bits == threaten.bits);
    CHECK(memory.origin == DMN_ORIGIN_EXPERIENCED && memory.times == 1);
    OK(dmn_npc_witness(world, guard, &deed));
    READ(float, it < 0, dmn_npc_attitude, guard, PLAYER);
    OK(dmn_npc_create(world, 3, "guard", &listener));
    READ(DmnMemory, it.origin == DMN_ORIGIN_HEARD, dmn_npc_gossip, guard, listener, PLAYER);
    OK(dmn_npc_hear(world, listener, &deed));

    OK(dmn_world_set_calendar_rate(world, 60));
    play(64);
    OK(dmn_world_time(world, &time));
    OK(dmn_world_calendar(world, &calendar));
    CHECK(time == 1 && calendar == 60);
    OK(dmn_world_skip(world, 600));
    OK(dmn_npc_meet(world, merchant, &player));
    READ(float, it > 0.01f, dmn_npc_emotion, merchant, DMN_EMOTION_FEAR);
    OK(dmn_npc_forget(world, merchant, PLAYER));
    READ(float, it == 0, dmn_npc_attitude, merchant, PLAYER);
}

static void factions_and_goals(void) {
    DmnFaction traders, watch;
    DmnGoal goal;
    DmnGoalState state;
    OK(dmn_faction_find(world, "watch", &watch));
    OK(dmn_npc_faction(world, merchant, &traders));
    READ_TEXT("traders", dmn_faction_name, world, traders);
    READ(uint32_t, it == 2, dmn_world_factions, NULL, 0);
    READ(float, it == 0.4f, dmn_faction_liking, traders, watch);
    OK(dmn_faction_set_liking(world, traders, watch, -0.5f));
    OK(dmn_actor_set_faction(world, PLAYER, watch));
    READ(DmnFaction, it.bits == watch.bits, dmn_actor_faction, PLAYER);
    OK(dmn_npc_set_liking(world, merchant, PLAYER, 0.25f));
    READ(float, it == 0.25f, dmn_npc_liking, merchant, PLAYER);
    OK(dmn_npc_clear_liking(world, merchant, PLAYER));
    READ(float, it == -0.5f, dmn_npc_liking, merchant, PLAYER);
    OK(dmn_npc_set_faction(world, guard, traders));
    READ(float, it == -0.5f, dmn_npc_liking, guard, PLAYER);

    OK(dmn_goal_define(world, "peace", &goal));
    READ_TEXT("peace", dmn_goal_name, world, goal);
    OK(dmn_npc_set_goal(world, guard, goal, 0.5f, DMN_GOAL_MAINTENANCE));
    OK(dmn_world_appraise(world, &(DmnBelief){.likelihood = 0.5f}, &(DmnGoalEffect){goal, 1}, 1));
    OK(dmn_npc_goals(world, guard, &state, 1, &count));
    CHECK(state.utility == 0.5f && state.likelihood == 0.75f && state.flags == DMN_GOAL_MAINTENANCE);
    READ(float, it > 0, dmn_npc_emotion, guard, DMN_EMOTION_HOPE);
    OK(dmn_npc_remove_goal(world, guard, goal));
    READ(uint32_t, it == 0, dmn_npc_goals, guard, NULL, 0);
}

static void a_tree_asks_and_is_answered(void) {
    DmnTree shop;
    OK(dmn_tree_find(world, "shop", &shop));
    READ_TEXT("shop", dmn_tree_name, world, shop);
    READ(uint32_t, it == 2, dmn_world_trees, NULL, 0);
    OK(dmn_npc_set_partner(world, merchant, PLAYER));
    OK(dmn_npc_tick_tree(world, merchant));
    READ_TEXT("Welcome.", dmn_text_read, world, next_event(DMN_EVENT_LINE).text);
    const DmnEvent dialogue = next_event(DMN_EVENT_DIALOGUE_STARTED);
    CHECK(dialogue.count == 2 && dialogue.toward == PLAYER && dialogue.tree.bits == shop.bits);
    OK(dmn_npc_choose(world, merchant, dialogue.ticket, 0));
    OK(dmn_world_tick_trees(world, &merchant, 1, NULL));
    const DmnEvent task = next_event(DMN_EVENT_TASK_STARTED);
    READ(DmnText, it.bits == task.key.bits && task.argument == 3, dmn_text_find, "pour");
    READ_TEXT("task", dmn_npc_tree_branch, world, merchant);
    OK(dmn_npc_report_task(world, merchant, task.ticket, 1));
    OK(dmn_npc_tick_tree(world, merchant));
    CHECK(next_event(DMN_EVENT_TREE_ENDED).value == DMN_TREE_SUCCEEDED);
    CHECK(dmn_npc_report_task(world, merchant, task.ticket, 1) == DMN_INVALID_TICKET);
    OK(dmn_npc_start_tree(world, guard, shop, PLAYER));
    OK(dmn_npc_stop_tree(world, guard));
    READ(DmnTreeRun, it.state == DMN_TREE_ABORTED && it.tree.bits == shop.bits, dmn_npc_tree, guard);
    OK(dmn_npc_set_blackboard(world, guard, "coins", 7));
    READ(double, it == 7, dmn_npc_blackboard, guard, "coins");
}

/// The batches use arrays of two, so that a struct whose size has changed misplaces the second entry.
static void batches_and_areas(void) {
    const DmnArea area = {{10, 0, 0}, 2, 0};
    const DmnDeed deed = {threaten, 1, player, MERCHANT};
    const DmnBody bodies[] = {walker, {{20, 0, 0}, {0, 0, 1}, {0, 0, 0}}};
    const DmnEmotionInput emotions[] = {{DMN_EMOTION_JOY, 1, player}, {DMN_EMOTION_ANGER, 1, player}};
    DmnNpc npcs[2];
    DmnStatus each[2];
    DmnExpression shown[2];
    DmnFeeling feelings[2];
    DmnMood moods[2];
    DmnVec3 looks[2];
    DmnNpcEntry entries[4];
    DmnCounters counters;
    OK(dmn_world_reserve(world, NULL, 2));
    OK(dmn_world_create_npcs(world, NULL, (DmnId[]){10, 11}, npcs, 2, NULL));
    OK(dmn_world_set_bodies(world, npcs, bodies, 2, NULL));
    OK(dmn_world_feel_batch(world, npcs, emotions, 2, NULL));
    OK(dmn_world_sustain_batch(world, npcs, emotions, 2, NULL));
    OK(dmn_world_step_begin(world, 0.25f, 2));
    OK(dmn_world_step_part(world, 1));
    OK(dmn_world_step_part(world, 0));
    OK(dmn_world_step_end(world));
    OK(dmn_world_expressions(world, npcs, shown, 2, NULL));
    OK(dmn_world_feelings(world, npcs, feelings, 2, NULL));
    OK(dmn_world_moods(world, npcs, moods, 2, NULL));
    OK(dmn_world_look_directions(world, npcs, looks, 2, NULL));
    CHECK(feelings[0].valence > 0 && feelings[1].valence < 0 && shown[1].feeling_label == feelings[1].label);
    CHECK(moods[0].pleasure > moods[1].pleasure && looks[0].x > 0 && looks[1].x < 0);
    OK(dmn_world_perceive_batch(world, npcs, (DmnPerception[]){{0, 1, player}, {1, 1, player}}, 2, NULL));
    OK(dmn_world_witness_batch(world, &deed, npcs, 2, NULL));
    const DmnActionInput actions[] = {{threaten, 1, player}, {threaten, NAN, player}};
    CHECK(dmn_world_feed_actions(world, npcs, actions, 2, each) == DMN_PARTIAL);
    CHECK(each[0] == DMN_OK && each[1] == DMN_NOT_FINITE);

    OK(dmn_world_shift_origin(world, &(DmnVec3){10, 0, 0}));
    OK(dmn_area_npcs(world, &area, entries, 4, &count));
    CHECK(count == 1 && entries[0].id == 10);
    READ(uint32_t, it == 1, dmn_area_feed_action, &area, threaten, 1, &player);
    READ(uint32_t, it == 1, dmn_area_feel, &area, DMN_EMOTION_FEAR, 1, &player);
    READ(uint32_t, it == 1, dmn_area_witness, &area, &deed);
    OK(dmn_npc_set_susceptibility(world, npcs[0], 2));
    READ(float, it == 2, dmn_npc_susceptibility, npcs[0]);
    OK(dmn_world_npcs(world, entries, 4, &count));
    OK(dmn_world_destroy_npcs(world, npcs, 2, NULL));
    OK(dmn_world_counters(world, &counters));
    CHECK(count == 4 && entries[3].id != 0 && counters.npcs == 2 && counters.bytes > 0);
}

static void old_and_new_saves_open(void) {
    uint64_t size = read_file("tests/data/village-v1.save", bytes, sizeof bytes), saved, loaded, epoch;
    OK(dmn_world_load(world, bytes, size));
    OK(dmn_npc_find(world, MERCHANT, &merchant));
    READ(double, it == 12.5, dmn_npc_blackboard, merchant, "purse");
    READ(float, it < 0, dmn_npc_attitude, merchant, PLAYER);
    READ(DmnPersonality, it.agreeableness == 0.5f, dmn_npc_personality, merchant);
    const DmnTicket ticket = next_event(DMN_EVENT_DIALOGUE_STARTED).ticket;
    OK(dmn_npc_resend_request(world, merchant));
    CHECK(next_event(DMN_EVENT_DIALOGUE_STARTED).ticket == ticket);

    OK(dmn_world_state_hash(world, &saved));
    OK(dmn_world_save(world, bytes, sizeof bytes, &size));
    play(8);
    CHECK(dmn_world_load(world, bytes, size - 1) == DMN_DAMAGED_SAVE);
    OK(dmn_world_load(world, bytes, size));
    OK(dmn_world_state_hash(world, &loaded));
    OK(dmn_world_epoch(world, &epoch));
    CHECK(loaded == saved && epoch == 2);

    OK(dmn_npc_save(world, merchant, bytes, sizeof bytes, &size));
    OK(dmn_npc_destroy(world, merchant));
    OK(dmn_npc_load(world, bytes, size, &merchant));
    OK(dmn_npc_destroy(world, merchant));
    OK(dmn_npc_load(world, bytes, read_file("tests/data/merchant-v1.save", bytes, sizeof bytes), &merchant));
    READ_TEXT("merchant", dmn_npc_archetype, world, merchant);
}

int main(void) {
    void (*const scenes[])(void) = {
        names_and_refusals, fear_shows_in_the_body,      the_paper_preset_keeps_its_figures,
        factions_and_goals, a_tree_asks_and_is_answered, a_threat_is_remembered_and_told,
        batches_and_areas,  old_and_new_saves_open,
    };
    const DmnWorldDef def = {config, 7, DMN_UP_Y, DMN_HANDEDNESS_LEFT, 1};
    CHECK(dmn_abi_version() == DMN_ABI_VERSION);
    read_file("tests/data/village-v1.toml", config, sizeof config);
    for (size_t scene = 0; scene < sizeof scenes / sizeof *scenes; scene++) {
        OK(dmn_world_create(&def, &world, NULL, 0));
        OK(dmn_npc_create(world, MERCHANT, "merchant", &merchant));
        OK(dmn_npc_create(world, GUARD, "guard", &guard));
        OK(dmn_action_find(world, "threaten", &threaten));
        scenes[scene]();
        OK(dmn_world_destroy(world));
    }
    return 0;
}
