// A game loop drives a baker's behaviour tree: she kneads, serves a rude customer, and runs from a fire.
#include <stdio.h>
#include <stdlib.h>

#include "demeanor.h"

static const char CONFIG[] =
    "archetypes.default.tree = 'bakery'\n"
    "actions.insult.emotions = { anger = 0.5 }\n"
    "[trees.bakery]\n"
    "root = { repeat = 'forever', child.reactive_selector = ['flee', 'serve', { task = 'knead' }] }\n"
    "flee.reactive_sequence = [{ condition.feeling = 'fear' }, { say = 'Fire!' }, 'hide']\n"
    "hide = { repeat = 'forever', child.task = 'hide' }\n"
    "serve.sequence = [{ condition.blackboard.bell = true }, 'chat', 'price', { set.bell = false }]\n"
    "chat.dialogue = [{ text = 'A loaf, please.' }, { text = 'Is it stale?', child.action = 'insult' }]\n"
    "price.e_selector = [{ when.attitude.below = 0, child = 'dear' }, { child = 'fair' }]\n"
    "dear.sequence = [{ say = 'For you, ten gold.' }, { task = 'charge', argument = 10 }]\n"
    "fair.sequence = [{ say = 'Five gold.' }, { task = 'charge', argument = 5 }]\n";

enum { PLAYER = 1, FRAMES_PER_SECOND = 10 };

static DmnWorld world;
static DmnNpc baker;
static DmnText charge;
static int frame;

static void require(DmnStatus status) {
    if (status != DMN_OK) {
        fprintf(stderr, "%s\n", dmn_status_message(status));
        exit(EXIT_FAILURE);
    }
}

static void print(const char *what, DmnText text) {
    char words[256];
    require(dmn_text_read(world, text, words, sizeof words, NULL));
    printf("%4.1f s  %s%s\n", (double)frame / FRAMES_PER_SECOND, what, words);
}

static void handle(const DmnEvent *event) {
    switch (event->kind) {
    case DMN_EVENT_LINE:
        print("She says: ", event->text);
        break;
    case DMN_EVENT_CHOICE: // This player always picks the second.
        print(event->value == 1 ? "  > " : "    ", event->text);
        if (event->value == 1) {
            require(dmn_npc_choose(world, event->npc, event->ticket, event->value));
        }
        break;
    case DMN_EVENT_TASK_STARTED: // Kneading and hiding go on until the tree aborts them.
        print("She starts a task: ", event->key);
        if (event->key.bits == charge.bits) {
            printf("        The player pays %g gold.\n", event->argument);
            require(dmn_npc_report_task(world, event->npc, event->ticket, 1));
        }
        break;
    case DMN_EVENT_TASK_ABORTED:
        print("Her task is aborted: ", event->key);
        break;
    }
}

int main(void) {
    const DmnWorldDef def = {.config = CONFIG};
    const DmnText no_text = {0};
    char error[256];
    if (dmn_world_create(&def, &world, error, sizeof error) != DMN_OK) {
        fprintf(stderr, "%s\n", error);
        return EXIT_FAILURE;
    }
    require(dmn_npc_create(world, 0, NULL, &baker));
    require(dmn_text_find(world, "charge", &charge));

    for (frame = 0; frame < 60 * FRAMES_PER_SECOND; frame++) {
        DmnEvent event;
        uint32_t count;
        if (frame == 2 * FRAMES_PER_SECOND) {
            print("The player rings the bell.", no_text);
            require(dmn_npc_set_partner(world, baker, PLAYER));
            require(dmn_npc_set_blackboard(world, baker, "bell", 1));
        } else if (frame == 10 * FRAMES_PER_SECOND) {
            print("The oven catches fire.", no_text);
            require(dmn_npc_feel(world, baker, DMN_EMOTION_FEAR, 0.9f, NULL));
        }
        require(dmn_world_step(world, 1.0f / FRAMES_PER_SECOND));
        require(dmn_npc_tick_tree(world, baker));
        while (dmn_world_poll_events(world, &event, 1, &count) == DMN_OK && count > 0) {
            handle(&event);
        }
    }
    require(dmn_world_destroy(world));
    return EXIT_SUCCESS;
}
