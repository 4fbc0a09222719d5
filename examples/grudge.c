// A robbed shopkeeper, her friend who saw it, and a neighbour who heard: now, three days on, and two months on.
#include <stdio.h>
#include <stdlib.h>

#include "demeanor.h"

enum { THIEF = 1, COMPANION = 2, KEEPER = 10, FRIEND = 11, NEIGHBOUR = 12 };
#define DAY 86400.0

static DmnWorld world;
static DmnNpc keeper, friend, neighbour;

static void require(DmnStatus status) {
    if (status != DMN_OK) {
        fprintf(stderr, "%s\n", dmn_status_message(status));
        exit(EXIT_FAILURE);
    }
}

// Someone walks up to an NPC. A shop would set its prices by the attitude.
static void visit(const char *scene, DmnNpc npc, DmnId visitor) {
    DmnSource who = {visitor, {0.0f, 0.0f, 0.0f}, 0};
    DmnFeeling feeling;
    float attitude;
    require(dmn_npc_meet(world, npc, &who));
    require(dmn_npc_feeling(world, npc, &feeling));
    require(dmn_npc_attitude(world, npc, visitor, &attitude));
    printf("  %-36s attitude %+.2f, feels %s%s\n", scene, attitude, dmn_feeling_name(feeling.label),
           feeling.toward == THIEF && feeling.label != DMN_FEELING_NEUTRAL ? " toward the thief" : "");
}

static void make_the_rounds(void) {
    visit("The thief enters the shop:", keeper, THIEF);
    visit("His companion is served next:", keeper, COMPANION);
    visit("He meets her friend, who saw it:", friend, THIEF);
    visit("He meets a neighbour, who heard:", neighbour, THIEF);
}

int main(void) {
    DmnDeed theft = {{0}, 1.0f, {THIEF, {0.0f, 0.0f, 0.0f}, 0}, KEEPER};
    char why[2048];
    require(dmn_world_create(NULL, &world, NULL, 0));
    require(dmn_npc_create(world, KEEPER, NULL, &keeper));
    require(dmn_npc_create(world, FRIEND, NULL, &friend));
    require(dmn_npc_create(world, NEIGHBOUR, NULL, &neighbour));
    require(dmn_npc_set_liking(world, friend, KEEPER, 0.8f));
    require(dmn_npc_set_liking(world, neighbour, KEEPER, 0.3f));
    require(dmn_npc_set_trace(world, keeper, 8));

    puts("The player robs the shopkeeper. Her friend sees it, and tells a neighbour.");
    require(dmn_action_find(world, "steal_item", &theft.action));
    require(dmn_npc_feed_action(world, keeper, theft.action, theft.scale, &theft.doer));
    require(dmn_npc_witness(world, friend, &theft));
    require(dmn_npc_gossip(world, friend, neighbour, 0, NULL));

    puts("\nThree days later.");
    require(dmn_world_skip(world, 3 * DAY));
    make_the_rounds();

    require(dmn_npc_trace(world, keeper, why, sizeof why, NULL));
    printf("\nWhy is she angry?\n%s", why);

    puts("\nTwo months after the theft.");
    require(dmn_world_skip(world, 57 * DAY));
    make_the_rounds();

    require(dmn_world_destroy(world));
    return EXIT_SUCCESS;
}
