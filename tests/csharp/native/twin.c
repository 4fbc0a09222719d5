// What the C# scenario and the C# benchmark's frame do, done in C.
#include <stdio.h>
#include <stdlib.h>

#include "../../c/figure.h"
#include "demeanor.h"

#define OK(call)                                                                                             \
    do {                                                                                                     \
        if ((call) != DMN_OK) {                                                                              \
            fprintf(stderr, "%s:%d: refused\n", __FILE__, __LINE__);                                         \
            exit(1);                                                                                         \
        }                                                                                                    \
    } while (0)

// The twin of Scenario.Play.
uint64_t twin_scenario(const char *config) {
    DmnWorldDef def = {config, 7, DMN_UP_Z, DMN_HANDEDNESS_RIGHT, 2};
    DmnWorld world;
    DmnNpc guard, witness;
    DmnAction steal;
    DmnGoal goal;
    OK(dmn_world_create(&def, &world, NULL, 0));
    OK(dmn_npc_create(world, 1, "guard", &guard));
    OK(dmn_npc_create(world, 2, NULL, &witness));
    OK(dmn_action_find(world, "steal_money", &steal));
    OK(dmn_goal_define(world, "peace", &goal));

    DmnSource thief = {99, {3, 4, 1}, 1}, bang = {0, {-2, 1, 0}, 1};
    DmnDeed deed = {steal, 1.5f, thief, 1};
    DmnBelief belief = {0.25f, DMN_BELIEF_INCREMENTAL, 99, 2};
    DmnGoalEffect effect = {goal, -0.75f};
    DmnArea area = {{0, 0, 0}, 30, 0.5f};
    DmnPersonality traits = {0.1f, 0.2f, 0.3f, 0.4f, 0.5f};
    DmnChemistry chemistry = {0.9f, 0.1f, 0.8f};
    DmnMood mood = {0.5f, -0.25f, 0.125f, 0, 0};
    OK(dmn_npc_set_personality(world, witness, &traits));
    OK(dmn_npc_set_chemistry(world, witness, &chemistry));
    OK(dmn_npc_set_mood(world, witness, &mood));
    OK(dmn_npc_set_liking(world, witness, 1, 0.5f));
    OK(dmn_npc_set_goal(world, witness, goal, 0.75f, DMN_GOAL_MAINTENANCE));
    OK(dmn_npc_set_blackboard(world, guard, "coins", 12.5));
    OK(dmn_world_set_calendar_rate(world, 72));

    for (int frame = 0; frame < 120; frame++) {
        DmnNpc npcs[] = {guard, witness};
        DmnBody bodies[] = {{{(float)frame / 16, 0, 3}, {0, 1, 0}, {1, 0, 0}},
                            {{5, 5, 3}, {1, 0, 0}, {0, 0, 0}}};
        OK(dmn_world_set_bodies(world, npcs, bodies, 2, NULL));
        if (frame == 10) {
            OK(dmn_npc_feed_action(world, guard, steal, 1.5f, &thief));
            OK(dmn_npc_witness(world, witness, &deed));
            OK(dmn_world_appraise(world, &belief, &effect, 1));
        } else if (frame == 50) {
            OK(dmn_area_feel(world, &area, DMN_EMOTION_SURPRISE, 0.5f, &bang, NULL));
            OK(dmn_npc_perceive(world, witness, -0.5f, 0.25f, &bang));
            OK(dmn_world_skip(world, 2.5));
        } else if (frame > 90) {
            OK(dmn_npc_sustain(world, witness, DMN_EMOTION_FEAR, 0.75f, &thief));
        }
        OK(dmn_world_step(world, 1.0f / 64));
        OK(dmn_world_tick_trees(world, npcs, 2, NULL));
    }
    uint64_t hash;
    OK(dmn_world_state_hash(world, &hash));
    OK(dmn_world_destroy(world));
    return hash;
}

// The twin of Rigs.GivesTheSamePoseAndFaceAsC.
int twin_figure(char *text) { return figure_describe(text); }

// The twin of Crowd.Calls. Gives the number of events.
uint32_t twin_calls(DmnWorld world, const DmnNpc *npcs, const DmnBody *bodies, DmnExpression *shown,
                    uint32_t count) {
    OK(dmn_world_set_bodies(world, npcs, bodies, count, NULL));
    OK(dmn_world_step(world, 1.0f / 60));
    OK(dmn_world_expressions(world, npcs, shown, count, NULL));
    DmnEvent event;
    uint32_t events = 0, taken;
    do {
        OK(dmn_world_poll_events(world, &event, 1, &taken));
        events += taken;
    } while (taken > 0);
    return events;
}

// The twin of Crowd.Move.
void twin_move(DmnBody *bodies, const DmnExpression *shown, uint32_t count, float stride) {
    for (uint32_t index = 0; index < count; index++) {
        DmnBody *body = &bodies[index];
        float distance = stride * shown[index].speed_multiplier;
        body->position.x += body->movement.x * distance;
        body->position.z += body->movement.z * distance;
    }
}
