// A gift, a theft and a threat, and how a shopkeeper's feelings and body rise and fade.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "demeanor.h"

enum { PLAYER = 1, KEEPER = 2, WOLF = 3, FRAMES_PER_SECOND = 60 };

static DmnWorld world;
static DmnNpc keeper;
static DmnSource wolf = {WOLF, {-3.0f, 0.8f, 4.0f}, 1};
static int wolf_in_sight;

static void check(DmnStatus status) {
    if (status != DMN_OK) {
        char detail[256] = "";
        dmn_world_last_error(world, NULL, detail, sizeof detail);
        fprintf(stderr, "%s: %s\n", dmn_status_message(status), detail);
        exit(EXIT_FAILURE);
    }
}

// She stands at the origin, faces +z, and walks along (x, z).
static void walk(float x, float z) {
    DmnBody body = {{0.0f, 1.6f, 0.0f}, {0.0f, 0.0f, 1.0f}, {x, 0.0f, z}};
    check(dmn_npc_set_body(world, keeper, &body));
}

static void player_does(const char *name) {
    DmnAction action;
    DmnSource player = {PLAYER, {0.0f, 0.0f, 0.0f}, 0};
    check(dmn_action_find(world, name, &action));
    check(dmn_npc_feed_action(world, keeper, action, 1.0f, &player));
}

static void print_row(const DmnExpression *shown, float tremble) {
    static const char *const names[] = {"", "player", "herself", "wolf"};
    double time;
    DmnFeeling feeling;
    DmnMood mood;
    check(dmn_world_time(world, &time));
    check(dmn_npc_feeling(world, keeper, &feeling));
    check(dmn_npc_mood(world, keeper, &mood));
    printf("%5.0f  %-12s %.2f %-6s  %-8s %-9s  x%.2f  %+4.0f %+4.0f  %+.2f %.2f  %4.1f\n", time,
           dmn_feeling_name(feeling.label), feeling.magnitude, names[feeling.toward],
           dmn_strength_name(mood.strength),
           mood.strength == DMN_STRENGTH_NEUTRAL ? "" : dmn_octant_name(mood.octant), shown->speed_multiplier,
           shown->gaze.yaw_degrees, shown->gaze.pitch_degrees, shown->posture.mood, shown->posture.magnitude,
           tremble);
}

// Runs the game's loop, and prints the last frame with the widest tremble of the last two seconds.
static void play(int seconds) {
    DmnExpression shown = {0};
    float tremble = 0.0f;
    for (int left = seconds * FRAMES_PER_SECOND; left > 0; left--) {
        if (wolf_in_sight) {
            check(dmn_npc_sustain(world, keeper, DMN_EMOTION_FEAR, 0.9f, &wolf));
        }
        check(dmn_world_step(world, 1.0f / FRAMES_PER_SECOND));
        check(dmn_npc_expression(world, keeper, &shown));
        if (left <= 2 * FRAMES_PER_SECOND) {
            tremble = fmaxf(tremble, fabsf(shown.tremble_degrees));
        }
    }
    print_row(&shown, tremble);
}

int main(void) {
    DmnSource player = {PLAYER, {2.0f, 1.8f, 3.0f}, 1};
    check(dmn_world_create(NULL, &world, NULL, 0));
    check(dmn_npc_create(world, KEEPER, NULL, &keeper));
    check(dmn_world_set_actors(world, &player, 1, NULL));

    puts("Gaze is yaw (+ to her right) and pitch, and tremble its widest swing, in degrees.");
    puts("Posture is the blend tree's mood and magnitude.\n");
    puts(" time  feeling      size toward  mood                speed       gaze     posture  tremble");
    puts("\nA shopkeeper walks toward the player, who stands ahead and to her right.");
    walk(2.0f, 3.0f);
    play(1);

    puts("\nThe player gives her a gift. She looks over, brightens and quickens her step.");
    player_does("give_item");
    play(1);
    play(13);
    play(15);

    puts("\nThe player steals from her shelf. She slumps, and her approach slows.");
    player_does("steal_item");
    play(1);
    play(14);
    play(15);

    puts("\nA wolf threatens her from the left. She stares, trembles and can hardly walk toward it.");
    wolf_in_sight = 1;
    walk(-3.0f, 4.0f);
    play(3);

    puts("\nShe backs away, and now fear speeds her up.");
    walk(3.0f, -4.0f);
    play(2);

    puts("\nThe wolf leaves. The fear fades in a minute or so, and the bad mood stays in her posture.");
    wolf_in_sight = 0;
    wolf.has_position = 0;
    check(dmn_world_set_actors(world, &wolf, 1, NULL));
    play(10);
    play(15);
    play(20);
    play(50);

    puts("\nAn hour later she is herself again.");
    check(dmn_world_skip(world, 3600.0));
    play(1);

    check(dmn_world_destroy(world));
    return EXIT_SUCCESS;
}
