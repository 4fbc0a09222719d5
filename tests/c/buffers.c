// Lists, texts and error messages in the caller's buffers.
#include "support.h"

/// Characters of two, three and four bytes.
#define WIDE "\xc3\xa9\xe6\x80\x92\xf0\x9f\x98\xa8"

static void the_list_of_npcs_holds_the_living_with_their_ids(void) {
    const DmnWorld world = new_world(NULL);
    DmnNpcEntry entries[3];
    uint32_t count = 9;
    OK(dmn_world_npcs(world, NULL, 0, &count));
    EXPECT(count == 0);

    const DmnNpc named = new_npc(world, UINT64_MAX, NULL), gone = new_npc(world, 5, NULL);
    const DmnNpc anonymous = new_npc(world, 0, NULL);
    OK(dmn_npc_destroy(world, gone));
    OK(dmn_world_npcs(world, NULL, 0, &count));
    EXPECT(count == 2);

    memset(entries, UNWRITTEN, sizeof entries);
    OK(dmn_world_npcs(world, entries, count, &count));
    const DmnNpcEntry *first = &entries[entries[0].id == 0], *second = &entries[entries[0].id != 0];
    EXPECT(first->npc.bits == named.bits && first->id == UINT64_MAX);
    EXPECT(second->npc.bits == anonymous.bits && second->id == 0);
    EXPECT(count == 2 && is_unwritten(&entries[2], sizeof *entries));
    OK(dmn_world_destroy(world));
}

static void every_listed_action_is_found_by_its_name(void) {
    const DmnWorld world = new_world("actions.wave.emotions.joy = 0.2");
    DmnAction actions[8];
    char name[DMN_NAME_CAPACITY];
    uint32_t count;
    EXPECT_STATUS(dmn_world_actions(world, actions, 7, &count), DMN_BUFFER_TOO_SMALL);
    EXPECT(count == 8);
    OK(dmn_world_actions(world, actions, 8, &count));
    for (uint32_t index = 0; index < count; index++) {
        OK(dmn_action_name(world, actions[index], name, sizeof name, NULL));
        EXPECT(action_named(world, name).bits == actions[index].bits);
    }
    EXPECT_TEXT(name, "wave");
    OK(dmn_world_destroy(world));
}

static void archetypes_are_listed_as_written_after_the_default(void) {
    const DmnWorld world = new_world("[archetypes.zealot]\n[archetypes.\"Old Man\"]");
    const char *const wanted[] = {"default", "zealot", "old_man"};
    char name[DMN_NAME_CAPACITY];
    uint32_t count;
    OK(dmn_world_archetype_count(world, &count));
    EXPECT(count == COUNT_OF(wanted));
    for (uint32_t index = 0; index < count; index++) {
        OK(dmn_world_archetype_name(world, index, name, sizeof name, NULL));
        EXPECT_TEXT(name, wanted[index]);
    }
    OK(dmn_world_destroy(world));
}

static void a_text_is_written_whole_or_not_at_all(void) {
    const DmnWorld world = new_world("[archetypes.\"" WIDE "\"]");
    const DmnNpc npc = new_npc(world, 1, WIDE);
    char name[sizeof WIDE + 1];
    uint32_t size;
    OK(dmn_npc_archetype(world, npc, NULL, 0, &size));
    EXPECT(size == sizeof WIDE);

    memset(name, UNWRITTEN, sizeof name);
    EXPECT_STATUS(dmn_npc_archetype(world, npc, name, size - 1, NULL), DMN_BUFFER_TOO_SMALL);
    EXPECT(is_unwritten(name, sizeof name));
    OK(dmn_npc_archetype(world, npc, name, size, NULL));
    EXPECT_TEXT(name, WIDE);
    EXPECT(is_unwritten(name + size, 1));
    OK(dmn_world_destroy(world));
}

static void the_name_capacity_holds_the_longest_name(void) {
    char config[256], name[DMN_NAME_CAPACITY];
    uint32_t size;
    snprintf(config, sizeof config, "[archetypes.%0*d]", DMN_NAME_CAPACITY - 1, 0);
    const DmnWorld world = new_world(config);
    OK(dmn_world_archetype_name(world, 1, name, sizeof name, &size));
    EXPECT(size == DMN_NAME_CAPACITY);
    snprintf(config, sizeof config, "[archetypes.%0*d]", DMN_NAME_CAPACITY, 0);
    EXPECT_STATUS(dmn_world_reload_config(world, config, NULL), DMN_INVALID_CONFIG);
    OK(dmn_world_destroy(world));
}

/// The buffer must hold the longest run of whole characters that fits, and nothing past its capacity.
static void expect_cut(const char *buffer, size_t size, uint32_t capacity, const char *whole) {
    EXPECT(is_unwritten(buffer + capacity, size - capacity));
    if (capacity > 0) {
        size_t length = capacity - 1 < strlen(whole) ? capacity - 1 : strlen(whole);
        while (((unsigned char)whole[length] & 0xc0) == 0x80) {
            length--;
        }
        EXPECT(memcmp(buffer, whole, length) == 0 && buffer[length] == '\0');
    }
}

static void an_error_is_cut_only_between_characters(void) {
    const DmnWorldDef def = {.config = "\"" WIDE WIDE "\" = 1"};
    DmnWorld world = new_world(NULL), unmade;
    EXPECT_STATUS(dmn_world_reload_config(world, def.config, NULL), DMN_INVALID_CONFIG);
    const char *whole = detail_of(world, DMN_INVALID_CONFIG);
    EXPECT_CONTAINS(whole, WIDE WIDE);

    for (uint32_t capacity = 0; capacity <= strlen(whole) + 2; capacity++) {
        char buffer[512];
        DESCRIBE_CASE("capacity %u", (unsigned)capacity);
        memset(buffer, UNWRITTEN, sizeof buffer);
        OK(dmn_world_last_error(world, NULL, buffer, capacity));
        expect_cut(buffer, sizeof buffer, capacity, whole);
        memset(buffer, UNWRITTEN, sizeof buffer);
        EXPECT_STATUS(dmn_world_create(&def, &unmade, buffer, capacity), DMN_INVALID_CONFIG);
        expect_cut(buffer, sizeof buffer, capacity, whole);
    }
    OK(dmn_world_destroy(world));
}

static void the_last_error_outlasts_a_success_and_stays_in_its_world(void) {
    const DmnWorld world = new_world(NULL), other = new_world(NULL);
    EXPECT_STATUS(dmn_world_step(world, -1), DMN_OUT_OF_RANGE);
    OK(dmn_world_step(world, 1));
    OK(dmn_world_last_error(world, NULL, NULL, 0));
    EXPECT_CONTAINS(detail_of(world, DMN_OUT_OF_RANGE), "seconds is -1");
    EXPECT_TEXT(detail_of(other, DMN_OK), "");
    OK(dmn_world_destroy(world));
    OK(dmn_world_destroy(other));
}

int main(void) {
    RUN(the_list_of_npcs_holds_the_living_with_their_ids);
    RUN(every_listed_action_is_found_by_its_name);
    RUN(archetypes_are_listed_as_written_after_the_default);
    RUN(a_text_is_written_whole_or_not_at_all);
    RUN(the_name_capacity_holds_the_longest_name);
    RUN(an_error_is_cut_only_between_characters);
    RUN(the_last_error_outlasts_a_success_and_stays_in_its_world);
    return 0;
}
