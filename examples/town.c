// A masked thief robs a stall. Some see it, one behind a wall only hears a cry, and word reaches the watch.
// Unmasked later, he is blamed until he pays his fine.
#include <stdio.h>
#include <stdlib.h>

#include "demeanor.h"

enum { MARA = 1, TOM, NELL, HILDA, ROOK, MASK, WREN };
enum { RAYS_PER_FRAME = 16 };

static const char *const NAMES[] = {"someone", "Mara", "Tom", "Nell", "Hilda", "Rook", "the masked man", "Wren"};
static const char CONFIG[] = "preset = 'town'\n"
                             "[factions.watch]\n"
                             "[archetypes.guard]\n"
                             "faction = 'watch'\n"
                             "values.steal_item = { reproach = 0.7 }\n";

static DmnWorld world;

static void require(DmnStatus status) {
    if (status != DMN_OK) {
        fprintf(stderr, "%s\n", dmn_status_message(status));
        exit(EXIT_FAILURE);
    }
}

// Puts an NPC somewhere, facing the stall at the origin.
static void stand(DmnNpc npc, float x, float z) {
    require(dmn_npc_set_body(world, npc, &(DmnBody){.position = {x, 1.6f, z}, .forward = {-x, 0, -z}}));
}

static DmnNpc add_npc(DmnId id, const char *archetype, float x, float z) {
    DmnNpc npc;
    require(dmn_npc_create(world, id, archetype, &npc));
    stand(npc, x, z);
    return npc;
}

// Puts someone who is no NPC somewhere.
static void place(DmnId actor, float x, float z) {
    require(dmn_world_set_actors(world, &(DmnSource){actor, {x, 1.6f, z}, 1}, 1, NULL));
}

// A real game casts rays. This town has one wall, where x is -2.
static void test_sight_lines(void) {
    DmnSightLine lines[RAYS_PER_FRAME];
    DmnSightAnswer answers[RAYS_PER_FRAME];
    uint32_t count;
    require(dmn_world_poll_sight_lines(world, lines, RAYS_PER_FRAME, &count));
    for (uint32_t i = 0; i < count; i++) {
        answers[i] = (DmnSightAnswer){lines[i].ticket, (lines[i].from.x < -2) == (lines[i].to.x < -2), 0};
    }
    require(dmn_world_answer_sight_lines(world, answers, count, NULL));
}

static void narrate(const DmnSocialEvent *event) {
    const char *who = NAMES[event->id], *other = NAMES[event->toward];
    if (event->kind == DMN_SOCIAL_SOUND_HEARD) {
        printf("  %s hears a cry.\n", who);
    } else if (event->kind == DMN_SOCIAL_ATTITUDE_CHANGED) {
        printf("  %s is now %s toward %s.\n", who, dmn_band_name(event->band), other);
    } else if (event->teller != 0) {
        printf("  %s tells %s what %s did.\n", NAMES[event->teller], who, other);
    } else {
        printf("  %s knows that %s did it.\n", who, other);
    }
}

static void play(int seconds) {
    for (int frame = 0; frame < 30 * seconds; frame++) {
        DmnSocialEvent event;
        uint32_t count;
        require(dmn_world_step(world, 1.0f / 30));
        test_sight_lines();
        while (dmn_world_poll_social_events(world, &event, 1, &count) == DMN_OK && count > 0) {
            narrate(&event);
        }
    }
}

static void describe(DmnNpc npc, DmnId toward, DmnDescriptionFormat format, uint32_t max_bytes) {
    char text[1024];
    require(dmn_npc_describe(world, npc, toward, format, max_bytes, text, sizeof text, NULL));
    puts(text);
}

int main(void) {
    require(dmn_world_create(&(DmnWorldDef){.config = CONFIG}, &world, NULL, 0));
    require(dmn_world_set_tests_sight_lines(world, 1));
    for (DmnId id = MARA; id <= WREN; id++) {
        require(dmn_actor_set_name(world, id, NAMES[id]));
    }
    add_npc(MARA, NULL, 0, 1);
    add_npc(NELL, NULL, -5, 0);
    const DmnNpc tom = add_npc(TOM, NULL, 5, 0), hilda = add_npc(HILDA, "guard", 60, 0);

    puts("Rook puts on a mask and robs Mara's stall. Tom is in the square, and Nell is behind a wall.");
    DmnDeed theft = {.scale = 1, .doer = {.actor = ROOK}, .victim = MARA};
    require(dmn_action_find(world, "steal_item", &theft.action));
    require(dmn_actor_set_disguise(world, ROOK, MASK));
    place(ROOK, 0, 0);
    require(dmn_world_report_deed(world, &theft, NULL));
    play(1);

    puts("\nRook runs off. Tom walks to the gate, where Hilda stands guard.");
    place(ROOK, 0, -100);
    stand(tom, 61, 1);
    play(90);

    puts("\nAn hour later Rook is unmasked, and comes to the gate.");
    require(dmn_world_skip(world, 3600));
    require(dmn_world_reveal(world, &(DmnRevelation){.alias = MASK, .culprit = ROOK}, NULL));
    place(ROOK, 58, 0);
    play(2);
    puts("\nWhy she is cold to him:");
    describe(hilda, ROOK, DMN_FORMAT_SENTENCES, 300);
    puts("\nThe same, for a language model's prompt:");
    describe(hilda, ROOK, DMN_FORMAT_JSON, 1000);

    puts("\nHe leaves, and Wren is next:");
    place(ROOK, 0, -100);
    place(WREN, 58, 0);
    play(180);
    describe(hilda, WREN, DMN_FORMAT_SENTENCES, 60);

    puts("\nRook pays his fine. The watch forgives him, and Mara and Tom need not.");
    DmnFaction watch;
    require(dmn_faction_find(world, "watch", &watch));
    require(dmn_world_forgive(world, watch, ROOK, theft.action, 1));
    place(ROOK, 58, 0);
    play(120);
    describe(hilda, ROOK, DMN_FORMAT_SENTENCES, 60);
    require(dmn_world_destroy(world));
    return 0;
}
