// Configs, their errors, and reloading one into a live world.
#include "snapshot.h"

static const char *const VILLAGE = "[archetypes.coward]\n"
                                   "personality.neuroticism = 0.8\n"
                                   "[actions.threaten]\n"
                                   "emotions.fear = 0.7\n";

/// A config, and what its error must hold.
static const struct BadConfig {
    const char *text, *place, *advice;
} bad_configs[] = {
    {"\npresett = \"game\"", "line 2, presett:", "\"preset\""},
    {"preset = \"papr\"", "line 1, preset:", "\"paper\""},
    {"[archetypes.coward]\r\n\r\ntremble.amplitude_degres = 5",
     "line 3, archetypes.coward.tremble.amplitude_degres:", "\"amplitude_degrees\""},
    {"[actions.threaten]\nemotions = { faer = 0.7 }", "line 2, actions.threaten.emotions.faer:", "\"fear\""},
    {"{\"actions\": {\n\"wave\": {\n\"emotion\": {}}}}", "line 3, actions.wave.emotion:", "\"emotions\""},
    {"[actions.threaten]\nemotions.fear = 7", "line 2, actions.threaten.emotions.fear:", "0 to 1"},
    {"[actions.threaten]\nemotions.fear = nan", "line 2, actions.threaten.emotions.fear:", "0 to 1"},
    {"[actions.threaten]\nemotions.fear = \"much\"", "line 2, actions.threaten.emotions.fear:", "number"},
    {"\n\n[actions", "line 3:", "]"},
    {"\n# caf\xe9", "line 2:", "UTF-8"},
};

#define FOR_EACH_BAD_CONFIG                                                                                  \
    for (const struct BadConfig *bad = bad_configs; bad < bad_configs + COUNT_OF(bad_configs); bad++)

static DmnWorld new_village(DmnNpc *coward) {
    const DmnWorld world = new_world(VILLAGE);
    *coward = new_npc(world, 1, "coward");
    OK(dmn_npc_feed_action(world, *coward, action_named(world, "threaten"), 1, NULL));
    play(world, 1);
    return world;
}

static float emotion_from(DmnWorld world, DmnAction action, DmnEmotion emotion) {
    const DmnNpc npc = new_npc(world, 0, NULL);
    float intensity;
    OK(dmn_npc_feed_action(world, npc, action, 1, NULL));
    OK(dmn_npc_emotion(world, npc, emotion, &intensity));
    return intensity;
}

static void a_bad_config_is_refused_with_its_line_key_and_nearest_name(void) {
    FOR_EACH_BAD_CONFIG {
        DmnWorld world = {0};
        char error[256];
        DESCRIBE_CASE("%s", bad->text);
        EXPECT_STATUS(dmn_world_create(&(DmnWorldDef){.config = bad->text}, &world, error, sizeof error),
                      DMN_INVALID_CONFIG);
        EXPECT(world.bits == 0);
        EXPECT_CONTAINS(error, bad->place);
        EXPECT_CONTAINS(error, bad->advice);
    }
}

static void a_failed_reload_keeps_the_old_config(void) {
    FOR_EACH_BAD_CONFIG {
        DmnNpc coward;
        const DmnWorld world = new_village(&coward), twin = new_village(&coward);
        DESCRIBE_CASE("%s", bad->text);
        EXPECT_STATUS(dmn_world_reload_config(world, bad->text, NULL), DMN_INVALID_CONFIG);
        EXPECT_CONTAINS(detail_of(world, DMN_INVALID_CONFIG), bad->place);
        EXPECT(are_twins(world, twin));
        EXPECT_NEAR(emotion_from(world, action_named(world, "threaten"), DMN_EMOTION_FEAR), 0.7, 1e-6);
        OK(dmn_world_destroy(world));
        OK(dmn_world_destroy(twin));
    }
}

static void json_and_toml_as_people_save_them_mean_the_same(void) {
    const DmnWorld worlds[] = {
        new_world("{\"archetypes\": {\"coward\": {\"personality\": {\"neuroticism\": 1}}}}"),
        new_world("\xef\xbb\xbf[archetypes.Coward]\r\npersonality.Neuroticism = 1.0\r\n"),
    };
    for (size_t index = 0; index < COUNT_OF(worlds); index++) {
        DmnPersonality personality;
        OK(dmn_npc_personality(worlds[index], new_npc(worlds[index], 1, "COWARD"), &personality));
        EXPECT(personality.neuroticism == 1);
        OK(dmn_world_destroy(worlds[index]));
    }
}

static void reloading_the_same_config_changes_nothing(void) {
    DmnNpc coward;
    const DmnWorld world = new_village(&coward), twin = new_village(&coward);
    uint32_t losses = 9;
    OK(dmn_world_reload_config(world, VILLAGE, &losses));
    EXPECT(losses == 0 && are_twins(world, twin));
    OK(dmn_world_destroy(world));
    OK(dmn_world_destroy(twin));
}

static void a_reload_keeps_the_npcs_and_reports_what_is_gone(void) {
    DmnNpc coward;
    const DmnWorld world = new_village(&coward);
    const DmnExpression before = expression_of(world, coward);
    DmnPersonality personality;
    uint32_t losses;
    char text[256];
    OK(dmn_world_reload_config(world, "", &losses));
    EXPECT(losses == 2);
    OK(dmn_world_migration_report(world, text, sizeof text, NULL));
    EXPECT_CONTAINS(text, "archetype \"coward\" is gone");
    EXPECT_CONTAINS(text, "\naction \"threaten\" is gone");

    const DmnExpression now = expression_of(world, coward);
    EXPECT_SAME(now, before);
    OK(dmn_npc_archetype(world, coward, text, sizeof text, NULL));
    EXPECT_TEXT(text, "default");
    OK(dmn_npc_personality(world, coward, &personality));
    EXPECT(personality.neuroticism == 0.8f);
    OK(dmn_world_destroy(world));
}

static void an_action_handle_follows_its_name_across_reloads(void) {
    DmnNpc coward;
    const DmnWorld world = new_village(&coward);
    const DmnAction threaten = action_named(world, "threaten");

    OK(dmn_world_reload_config(world, "actions.wave.emotions.joy = 1\nactions.threaten.emotions.anger = 0.4", NULL));
    EXPECT_NEAR(emotion_from(world, threaten, DMN_EMOTION_ANGER), 0.4, 1e-6);

    OK(dmn_world_reload_config(world, "actions.wave.emotions.joy = 1", NULL));
    EXPECT_STATUS(dmn_npc_feed_action(world, coward, threaten, 1, NULL), DMN_INVALID_ACTION);
    EXPECT_CONTAINS(detail_of(world, DMN_INVALID_ACTION), "\"threaten\"");

    OK(dmn_world_reload_config(world, VILLAGE, NULL));
    EXPECT_NEAR(emotion_from(world, threaten, DMN_EMOTION_FEAR), 0.7, 1e-6);
    OK(dmn_world_destroy(world));
}

static void a_name_is_found_in_any_spelling_and_a_typo_gets_the_nearest(void) {
    const DmnWorld world = new_world(VILLAGE);
    DmnAction action;
    DmnNpc npc;
    EXPECT(action_named(world, "Steal Item").bits == action_named(world, "steal-item").bits);
    EXPECT_STATUS(dmn_action_find(world, "steel_item", &action), DMN_UNKNOWN_NAME);
    EXPECT_CONTAINS(detail_of(world, DMN_UNKNOWN_NAME), "\"steal_item\"");
    EXPECT_STATUS(dmn_npc_create(world, 1, "cowerd", &npc), DMN_UNKNOWN_NAME);
    EXPECT_CONTAINS(detail_of(world, DMN_UNKNOWN_NAME), "\"coward\"");
    OK(dmn_world_destroy(world));
}

int main(void) {
    RUN(a_bad_config_is_refused_with_its_line_key_and_nearest_name);
    RUN(a_failed_reload_keeps_the_old_config);
    RUN(json_and_toml_as_people_save_them_mean_the_same);
    RUN(reloading_the_same_config_changes_nothing);
    RUN(a_reload_keeps_the_npcs_and_reports_what_is_gone);
    RUN(an_action_handle_follows_its_name_across_reloads);
    RUN(a_name_is_found_in_any_spelling_and_a_typo_gets_the_nearest);
    return 0;
}
