// From an action to a moving body, in every engine's axes.
#include "snapshot.h"

static DmnWorld world;
static DmnNpc npc;

/// An NPC at the origin who walks along +z, and the player 45 degrees to its right.
static void begin(void) {
    const DmnBody body = walker_at(0);
    world = new_world(NULL);
    npc = new_npc(world, 1, NULL);
    OK(dmn_npc_set_body(world, npc, &body));
    OK(dmn_world_set_actors(world, &(DmnSource){PLAYER, {2, 0, 2}, 1}, 1, NULL));
}

static const DmnSource player = {.actor = PLAYER};

static DmnExpression after(int seconds) {
    play(world, seconds);
    return expression_of(world, npc);
}

static void a_gift_brings_joy_that_shows_in_the_body_and_fades(void) {
    DmnFeeling feeling;
    DmnMood mood;
    float gratitude;
    EXPECT(is_resting(after(1)));
    OK(dmn_npc_feed_action(world, npc, action_named(world, "give_item"), 1, &player));

    OK(dmn_npc_feeling(world, npc, &feeling));
    OK(dmn_npc_mood(world, npc, &mood));
    OK(dmn_npc_emotion(world, npc, DMN_EMOTION_GRATITUDE, &gratitude));
    EXPECT(feeling.label == DMN_FEELING_JOY && feeling.toward == PLAYER && feeling.valence > 0);
    EXPECT(mood.pleasure > 0 && mood.strength == DMN_STRENGTH_SLIGHT);
    EXPECT_NEAR(gratitude, 0.5, 1e-6);
    EXPECT(expression_of(world, npc).speed_multiplier == 1);

    const DmnExpression shown = after(2);
    EXPECT(shown.speed_multiplier > 1.1f && shown.posture.mood > 0 && shown.tremble_degrees == 0);
    EXPECT_NEAR(shown.gaze.yaw_degrees, 45, 0.5);

    OK(dmn_world_skip(world, 86400));
    EXPECT(is_resting(after(1)));
}

static void fear_slows_an_approach_speeds_a_flight_and_trembles(void) {
    float widest = 0;
    for (int frame = 0; frame < 120; frame++) {
        OK(dmn_npc_sustain(world, npc, DMN_EMOTION_FEAR, 0.9f, &player));
        OK(dmn_world_step(world, 1.0f / 60));
        widest = fmaxf(widest, fabsf(expression_of(world, npc).tremble_degrees));
    }
    EXPECT(widest > 0.5f && widest <= 3);
    EXPECT(expression_of(world, npc).feeling_label == DMN_FEELING_TERROR);
    EXPECT(expression_of(world, npc).speed_multiplier < 0.9f);
    OK(dmn_npc_set_body(world, npc, &(DmnBody){.movement = {-1, 0, -1}}));
    EXPECT(after(1).speed_multiplier > 1.1f);
}

static void the_single_queries_agree_with_the_expression(void) {
    DmnExpression parts;
    DmnJointWeights joints;
    DmnPoseWeights poses;
    OK(dmn_npc_feel(world, npc, DMN_EMOTION_FEAR, 0.9f, &player));
    const DmnExpression whole = after(1);
    parts.feeling_label = whole.feeling_label;
    parts.feeling_magnitude = whole.feeling_magnitude;
    OK(dmn_npc_movement(world, npc, &parts.speed_multiplier));
    OK(dmn_npc_gaze(world, npc, &parts.gaze));
    OK(dmn_npc_posture(world, npc, &parts.posture));
    OK(dmn_npc_tremble(world, npc, &parts.tremble_degrees));
    EXPECT_SAME(parts, whole);

    OK(dmn_npc_joint_weights(world, npc, &joints));
    OK(dmn_npc_pose_weights(world, npc, &poses));
    EXPECT(whole.gaze.weight > 0.5f && poses.fear > 0.5f);
    EXPECT_NEAR(joints.weights[1], 0.5 * whole.gaze.weight, 1e-6);
    EXPECT_NEAR(poses.relief + poses.distress + poses.hope + poses.fear, 1, 1e-6);
}

static void the_gaze_follows_its_actor_through_a_shift_of_origin(void) {
    OK(dmn_npc_perceive(world, npc, 0, 0, &player));
    EXPECT_NEAR(after(2).gaze.yaw_degrees, 45, 0.5);
    OK(dmn_world_shift_origin(world, &(DmnVec3){100, 0, 0}));
    EXPECT_NEAR(after(2).gaze.yaw_degrees, 45, 0.5);
    OK(dmn_world_set_actors(world, &(DmnSource){PLAYER, {98, 0, 2}, 1}, 1, NULL));
    EXPECT_NEAR(after(2).gaze.yaw_degrees, -45, 0.5);
    OK(dmn_npc_clear_body(world, npc));
    EXPECT_NEAR(after(3).gaze.weight, 0, 1e-3);
}

static void a_frozen_body_holds_still_while_its_feeling_fades(void) {
    OK(dmn_npc_feel(world, npc, DMN_EMOTION_FEAR, 0.9f, &player));
    const DmnExpression before = after(1);
    OK(dmn_npc_set_expression_frozen(world, npc, 1));
    const DmnExpression held = after(5);
    EXPECT(held.speed_multiplier == before.speed_multiplier &&
           held.tremble_degrees == before.tremble_degrees);
    EXPECT_SAME(held.posture, before.posture);
    EXPECT(held.feeling_magnitude < before.feeling_magnitude);
    OK(dmn_npc_set_expression_frozen(world, npc, 0));
    EXPECT(after(1).speed_multiplier > held.speed_multiplier);
}

static void either_scale_at_zero_stills_the_body(void) {
    OK(dmn_npc_feel(world, npc, DMN_EMOTION_FEAR, 0.9f, &player));
    OK(dmn_npc_set_expression_scale(world, npc, 0));
    EXPECT_NEAR(after(3).speed_multiplier, 1, 1e-3);
    OK(dmn_npc_set_expression_scale(world, npc, 1));
    EXPECT(after(3).speed_multiplier < 0.9f);
    OK(dmn_world_set_expression_scale(world, 0));
    EXPECT_NEAR(after(3).speed_multiplier, 1, 1e-3);
}

static void what_a_game_sets_it_reads_back(void) {
    const DmnPersonality traits = {0.1f, -0.2f, 0.3f, -0.4f, 0.5f};
    const DmnChemistry levels = {1, 0, 1};
    DmnPersonality personality;
    DmnChemistry chemistry;
    DmnMood mood;
    DmnClassification nearest;
    OK(dmn_npc_set_personality(world, npc, &traits));
    OK(dmn_npc_set_chemistry(world, npc, &levels));
    OK(dmn_npc_set_mood(world, npc, &(DmnMood){-0.5f, 0.25f, 0.5f, UINT32_MAX, UINT32_MAX}));
    OK(dmn_npc_personality(world, npc, &personality));
    OK(dmn_npc_chemistry(world, npc, &chemistry));
    OK(dmn_npc_mood(world, npc, &mood));
    EXPECT_SAME(personality, traits);
    EXPECT_SAME(chemistry, levels);
    EXPECT_NEAR(mood.pleasure, -0.5, 1e-6);
    EXPECT(mood.octant == DMN_OCTANT_HOSTILE && mood.strength == DMN_STRENGTH_MODERATE);
    OK(dmn_world_classify(world, &chemistry, DMN_CLASSIFIER_CORNERS, &nearest));
    EXPECT(nearest.point == DMN_CORNER_JOY && nearest.count == DMN_CORNER_COUNT);
}

static void a_step_of_no_time_changes_nothing(void) {
    OK(dmn_npc_feel(world, npc, DMN_EMOTION_FEAR, 0.9f, &player));
    const Snapshot before = snapshot_of(world);
    OK(dmn_world_step(world, 0));
    EXPECT(snapshots_match(before, snapshot_of(world)));
}

static float dot(DmnVec3 a, DmnVec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

/// The table of docs/c-and-cpp.md.
static void every_space_gives_the_same_expression_from_its_default_forward(void) {
    static const struct Space {
        DmnUpAxis up_axis;
        DmnHandedness handedness;
        float units;
        DmnVec3 right, up, forward;
    } spaces[] = {
        {DMN_UP_Y, DMN_HANDEDNESS_LEFT, 1, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
        {DMN_UP_Y, DMN_HANDEDNESS_RIGHT, 1, {1, 0, 0}, {0, 1, 0}, {0, 0, -1}},
        {DMN_UP_Z, DMN_HANDEDNESS_LEFT, 100, {0, 1, 0}, {0, 0, 1}, {1, 0, 0}},
        {DMN_UP_Z, DMN_HANDEDNESS_RIGHT, 32, {1, 0, 0}, {0, 0, 1}, {0, 1, 0}},
        {DMN_UP_NEGATIVE_Y, DMN_HANDEDNESS_RIGHT, 32, {1, 0, 0}, {0, -1, 0}, {0, 0, 1}},
        {DMN_UP_NEGATIVE_Y, DMN_HANDEDNESS_LEFT, 32, {1, 0, 0}, {0, -1, 0}, {0, 0, -1}},
    };
    OK(dmn_npc_feel(world, npc, DMN_EMOTION_FEAR, 0.9f, &(DmnSource){0, {2, 1, 2}, 1}));
    const float speed = after(2).speed_multiplier;

    for (const struct Space *space = spaces; space < spaces + COUNT_OF(spaces); space++) {
        DESCRIBE_CASE("%s up, %s-handed", dmn_up_axis_name(space->up_axis),
                      dmn_handedness_name(space->handedness));
#define COORDINATE(axis) space->units * (2 * space->right.axis + space->up.axis + 2 * space->forward.axis)
        const DmnSource threat = {0, {COORDINATE(x), COORDINATE(y), COORDINATE(z)}, 1};
        const DmnWorldDef def = {NULL, 0, space->up_axis, space->handedness, space->units};
        DmnVec3 look;
        OK(dmn_world_destroy(world));
        OK(dmn_world_create(&def, &world, NULL, 0));
        npc = new_npc(world, 1, NULL);
        OK(dmn_npc_set_body(world, npc, &(DmnBody){.movement = space->forward}));
        OK(dmn_npc_feel(world, npc, DMN_EMOTION_FEAR, 0.9f, &threat));

        const DmnExpression shown = after(2);
        OK(dmn_npc_look_direction(world, npc, &look));
        EXPECT_NEAR(shown.speed_multiplier, speed, 1e-5);
        EXPECT_NEAR(shown.gaze.yaw_degrees, 45, 0.1);
        EXPECT_NEAR(shown.gaze.pitch_degrees, 19.47, 0.1);
        EXPECT_NEAR(dot(look, threat.position), 3 * space->units, 1e-3 * space->units);
    }
}

#define RUN_IN_SCENE(test) (begin(), RUN(test), OK(dmn_world_destroy(world)))

int main(void) {
    RUN_IN_SCENE(a_gift_brings_joy_that_shows_in_the_body_and_fades);
    RUN_IN_SCENE(fear_slows_an_approach_speeds_a_flight_and_trembles);
    RUN_IN_SCENE(the_single_queries_agree_with_the_expression);
    RUN_IN_SCENE(the_gaze_follows_its_actor_through_a_shift_of_origin);
    RUN_IN_SCENE(a_frozen_body_holds_still_while_its_feeling_fades);
    RUN_IN_SCENE(either_scale_at_zero_stills_the_body);
    RUN_IN_SCENE(what_a_game_sets_it_reads_back);
    RUN_IN_SCENE(a_step_of_no_time_changes_nothing);
    RUN_IN_SCENE(every_space_gives_the_same_expression_from_its_default_forward);
    return 0;
}
