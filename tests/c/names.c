// The header's constants against the library's names for them.
#include <ctype.h>

#include "support.h"

static const char *status_name(uint32_t status) { return dmn_status_name((DmnStatus)status); }

/// The first prefix that fits a constant gives its enum, so statuses come last.
static struct Enum {
    const char *prefix;
    const char *(*name)(uint32_t);
    /// How many constants the header has.
    uint32_t count;
} enums[] = {
    {"EMOTION_", dmn_emotion_name, 0},
    {"FEELING_", dmn_feeling_name, 0},
    {"OCTANT_", dmn_octant_name, 0},
    {"STRENGTH_", dmn_strength_name, 0},
    {"CLASSIFIER_", dmn_classifier_name, 0},
    {"CORNER_", dmn_corner_name, 0},
    {"UP_", dmn_up_axis_name, 0},
    {"HANDEDNESS_", dmn_handedness_name, 0},
    {"EVENT_", dmn_event_kind_name, 0},
    {"TREE_", dmn_tree_state_name, 0},
    {"ORIGIN_", dmn_origin_name, 0},
    {"ROLE_", dmn_bone_role_name, 0},
    {"BODY_", dmn_body_kind_name, 0},
    {"CHANNEL_", dmn_rig_channel_name, 0},
    {"RIG_", dmn_rig_kind_name, 0},
    {"UNIT_", dmn_action_unit_name, 0},
    {"BREATH_", dmn_breath_kind_name, 0},
    {"OVERRIDE_", dmn_vrm_override_name, 0},
    {"INTENT_", dmn_intent_name, 0},
    {"BAND_", dmn_band_name, 0},
    {"SOCIAL_", dmn_social_event_kind_name, 0},
    {"CAUSE_", dmn_cause_kind_name, 0},
    {"FORMAT_", dmn_description_format_name, 0},
    {"", status_name, 0},
};

static const char *const NOT_ENUMS =
    " ABI_VERSION JOINT_COUNT POINT_COUNT NAME_CAPACITY GOAL_MAINTENANCE BELIEF_INCREMENTAL ";

static void check_constant(char *constant, uint32_t value) {
    struct Enum *owner = enums;
    while (strncmp(constant, owner->prefix, strlen(owner->prefix)) != 0) {
        owner++;
    }
    char *name = constant + strlen(owner->prefix);
    if (strcmp(name, "COUNT") == 0) {
        EXPECT(value == owner->count);
        return;
    }
    for (char *letter = name; *letter; letter++) {
        *letter = (char)tolower((unsigned char)*letter);
    }
    EXPECT_TEXT(owner->name(value), name);
    EXPECT(value == owner->count++);
}

static void each_constant_matches_its_name_and_no_other_value_has_one(void) {
    FILE *header = open_from_root("include/demeanor.h");
    char line[256], constant[64], word[68];
    unsigned value;
    while (fgets(line, sizeof line, header)) {
        if (sscanf(line, "#define DMN_%63s %u", constant, &value) == 2) {
            DESCRIBE_CASE("%s", line);
            snprintf(word, sizeof word, " %s ", constant);
            if (!strstr(NOT_ENUMS, word)) {
                check_constant(constant, value);
            }
        }
    }
    fclose(header);
    for (const struct Enum *owner = enums; owner < enums + COUNT_OF(enums); owner++) {
        DESCRIBE_CASE("DMN_%s*", owner->prefix);
        EXPECT(owner->count >= 2);
        EXPECT_TEXT(owner->name(owner->count), "unknown");
        EXPECT_TEXT(owner->name(UINT32_MAX), "unknown");
    }
}

static void each_status_has_a_message_of_its_own(void) {
    DmnStatus status = DMN_OK;
    for (; strcmp(dmn_status_name(status), "unknown") != 0; status++) {
        EXPECT(*dmn_status_message(status) != '\0');
        for (DmnStatus other = -1; other < status; other++) {
            EXPECT(strcmp(dmn_status_message(status), dmn_status_message(other)) != 0);
        }
    }
    EXPECT(status > DMN_NEWER_SAVE);
    EXPECT_TEXT(dmn_status_message(status), "unknown status");
}

static void each_emotion_is_found_by_its_name(void) {
    DmnEmotion found;
    for (DmnEmotion emotion = 0; emotion < DMN_EMOTION_COUNT; emotion++) {
        OK(dmn_emotion_find(dmn_emotion_name(emotion), &found));
        EXPECT(found == emotion);
    }
    OK(dmn_emotion_find("Happy-For", &found));
    EXPECT(found == DMN_EMOTION_HAPPY_FOR);
}

int main(void) {
    RUN(each_constant_matches_its_name_and_no_other_value_has_one);
    RUN(each_status_has_a_message_of_its_own);
    RUN(each_emotion_is_found_by_its_name);
    return 0;
}
