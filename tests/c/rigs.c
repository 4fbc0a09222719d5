// Skeletons, rigs and faces through the C interface.
#include <inttypes.h>

#include "figure.h"
#include "support.h"

typedef struct Stage {
    DmnWorld world;
    DmnNpc npc;
    DmnSkeleton skeleton;
    DmnRig rig;
    Figure figure;
} Stage;

enum {
    BROW_INNER_UP,
    JAW_OPEN = 4,
    VISEME = 7
};

static Stage new_stage(DmnRigKind kind) {
    Stage stage = {0};
    OK(dmn_world_create(&(DmnWorldDef){.handedness = DMN_HANDEDNESS_RIGHT}, &stage.world, NULL, 0));
    stage.npc = new_npc(stage.world, 1, NULL);
    OK(dmn_npc_set_body(stage.world, stage.npc, &(DmnBody){.position = {0, 1.65f, 0}, .forward = {0, 0, 1}}));
    OK(figure_skeleton(stage.world, &stage.skeleton));
    OK(dmn_rig_create(stage.world, stage.skeleton, kind, &stage.rig));
    return stage;
}

static void act(Stage *stage, int frames) {
    for (int count = 0; count < frames; count++) {
        const DmnRigFrame frame = figure_frame(&stage->figure, stage->npc);
        OK(dmn_world_step(stage->world, frame.seconds));
        OK(dmn_rig_pose(stage->world, stage->rig, &frame));
    }
}

static void frighten(const Stage *stage) {
    OK(dmn_npc_feel(stage->world, stage->npc, DMN_EMOTION_FEAR, 0.9f, &figure_threat));
}

static void a_skeleton_says_what_was_found(void) {
    const Stage stage = new_stage(DMN_RIG_ACTING);
    DmnSkeletonInfo info;
    int32_t head, jaw;
    uint32_t used[FIGURE_SHAPES], count;
    char text[4096];
    OK(dmn_skeleton_info(stage.world, stage.skeleton, &info));
    EXPECT(info.kind == DMN_BODY_HUMANOID && info.forward.z > 0.999f && info.up.y > 0.999f);
    EXPECT(info.bone_count == FIGURE_BONES && info.shape_count == FIGURE_SHAPES);
    OK(dmn_skeleton_bone(stage.world, stage.skeleton, DMN_ROLE_HEAD, &head));
    OK(dmn_skeleton_bone(stage.world, stage.skeleton, DMN_ROLE_JAW, &jaw));
    EXPECT(head == FIGURE_HEAD && jaw == -1);
    OK(dmn_skeleton_used_shapes(stage.world, stage.skeleton, used, FIGURE_SHAPES, &count));
    EXPECT(count == FIGURE_SHAPES - 1 && used[count - 1] == VISEME - 1);
    OK(dmn_skeleton_report(stage.world, stage.skeleton, text, sizeof text, NULL));
    EXPECT_CONTAINS(text, "left_hand: \"LeftHand\"");
    EXPECT_CONTAINS(text, "not used: viseme_aa");
    OK(dmn_skeleton_warnings(stage.world, stage.skeleton, text, sizeof text, NULL));
    EXPECT_TEXT(text, "");
    OK(dmn_world_destroy(stage.world));
}

static void fear_shows_in_the_body_the_face_and_the_breath_and_changes_no_state(void) {
    Stage stage = new_stage(DMN_RIG_ACTING);
    DmnBreath breath;
    DmnFace face;
    DmnSight sight;
    act(&stage, 10);
    frighten(&stage);
    act(&stage, 10);
    OK(dmn_rig_breath(stage.world, stage.rig, &breath));
    EXPECT(breath.kind == DMN_BREATH_GASP && breath.fill > 0.3f);
    act(&stage, 60);
    OK(dmn_rig_face(stage.world, stage.rig, &face));
    OK(dmn_rig_sight(stage.world, stage.rig, &sight));
    EXPECT(stage.figure.bones[0].position.y < 0.85f && sight.eyes.y < 1.5f && sight.gaze_weight > 0.9f);
    EXPECT(stage.figure.weights[BROW_INNER_UP] > 0.5f && face.left_units[DMN_UNIT_INNER_BROW_RAISER] > 0.5f);
    EXPECT(face.plain.brow > 0.2f && face.plain.smile < 0);

    const uint64_t hash = hash_of(stage.world);
    const DmnRigFrame frame = figure_frame(&stage.figure, stage.npc);
    OK(dmn_rig_pose(stage.world, stage.rig, &frame));
    EXPECT(hash_of(stage.world) == hash);
    OK(dmn_world_destroy(stage.world));
}

static void speech_takes_the_mouth_and_the_games_weights_come_back_whole(void) {
    Stage stage = new_stage(DMN_RIG_ACTING);
    const float own[FIGURE_SHAPES] = {[BROW_INNER_UP] = 0.125f, [VISEME] = 0.75f};
    memcpy(stage.figure.weights, own, sizeof own);
    frighten(&stage);
    act(&stage, 40);
    EXPECT(stage.figure.weights[JAW_OPEN] > 0.1f);
    OK(dmn_rig_set_speaking(stage.world, stage.rig, 1));
    act(&stage, 40);
    EXPECT(stage.figure.weights[JAW_OPEN] < 0.01f && stage.figure.weights[BROW_INNER_UP] > 0.5f);
    OK(dmn_rig_remove_face(stage.world, stage.rig, stage.figure.weights, FIGURE_SHAPES));
    EXPECT_SAME(stage.figure.weights, own);
    OK(dmn_world_destroy(stage.world));
}

static void a_skeleton_with_no_bones_gives_a_face_to_draw(void) {
    Stage stage = new_stage(DMN_RIG_ACTING);
    DmnFace face;
    DmnPlainFace plain, of_batch;
    OK(dmn_skeleton_create(stage.world, &(DmnSkeletonDef){0}, &stage.skeleton));
    OK(dmn_rig_create(stage.world, stage.skeleton, DMN_RIG_ACTING, &stage.rig));
    OK(dmn_npc_feel(stage.world, stage.npc, DMN_EMOTION_JOY, 0.9f, NULL));
    OK(dmn_rig_pose(stage.world, stage.rig, &(DmnRigFrame){.npc = stage.npc, .seconds = 1}));
    OK(dmn_rig_face(stage.world, stage.rig, &face));
    OK(dmn_npc_plain_face(stage.world, stage.npc, &plain));
    OK(dmn_world_plain_faces(stage.world, &stage.npc, &of_batch, 1, NULL));
    EXPECT(face.plain.smile > 0.5f && plain.smile > 0.5f);
    EXPECT_SAME(plain, of_batch);
    OK(dmn_world_destroy(stage.world));
}

static void a_batch_poses_past_a_bad_entry_which_keeps_its_clip(void) {
    Stage stage = new_stage(DMN_RIG_ACTING);
    Figure broken = {0}, clip = {0};
    DmnRig rigs[2] = {stage.rig};
    DmnStatus each[2];
    OK(dmn_rig_create(stage.world, stage.skeleton, DMN_RIG_ACTING, &rigs[1]));
    frighten(&stage);
    DmnRigFrame frames[] = {figure_frame(&broken, stage.npc), figure_frame(&stage.figure, stage.npc)};
    frames[1].seconds = 1;
    figure_frame(&clip, stage.npc);
    broken.bones[FIGURE_HEAD].position.x = clip.bones[FIGURE_HEAD].position.x = NAN;
    EXPECT_STATUS(dmn_world_pose_rigs(stage.world, rigs, frames, 2, each), DMN_PARTIAL);
    EXPECT(each[0] == DMN_NOT_FINITE && each[1] == DMN_OK && stage.figure.bones[0].position.y < 0.85f);
    EXPECT_SAME(broken, clip);
    OK(dmn_world_destroy(stage.world));
}

static void a_rig_outlives_its_skeleton_and_a_load(void) {
    Stage stage = new_stage(DMN_RIG_ACTING);
    frighten(&stage);
    const Save save = save_of(stage.world);
    OK(dmn_skeleton_destroy(stage.world, stage.skeleton));
    OK(dmn_world_load(stage.world, save.bytes, save.size));
    act(&stage, 60);
    EXPECT(stage.figure.bones[0].position.y < 0.85f);
    OK(dmn_world_destroy(stage.world));
}

static void a_gaze_rig_only_looks_and_may_be_skipped_at_rest(void) {
    Stage stage = new_stage(DMN_RIG_GAZE);
    const float no_face[FIGURE_SHAPES] = {0};
    uint32_t may_skip;
    DmnRigAim aim;
    act(&stage, 1);
    OK(dmn_rig_may_skip(stage.world, stage.rig, stage.npc, &may_skip));
    EXPECT(may_skip);
    frighten(&stage);
    act(&stage, 90);
    OK(dmn_rig_may_skip(stage.world, stage.rig, stage.npc, &may_skip));
    OK(dmn_rig_aim(stage.world, stage.rig, &aim));
    EXPECT(!may_skip && aim.joint_weights.weights[0] > 0.5f);
    EXPECT_NEAR(aim.direction.x / aim.direction.z, 2.0 / 3, 0.05);
    EXPECT_SAME(stage.figure.bones[0], figure_bones[0].rest);
    EXPECT_SAME(stage.figure.weights, no_face);
    OK(dmn_world_destroy(stage.world));
}

/// The suites for other platforms compare what this prints.
static void the_same_calls_give_the_same_pose(void) {
    Figure first, second;
    uint64_t hash = 0;
    EXPECT(figure_play(&first) && figure_play(&second));
    EXPECT_SAME(first, second);
    for (size_t byte = 0; byte < sizeof first; byte++) {
        hash = hash * 31 + ((const uint8_t *)&first)[byte];
    }
    printf("hash %016" PRIx64 "\n", hash);
}

int main(void) {
    RUN(a_skeleton_says_what_was_found);
    RUN(fear_shows_in_the_body_the_face_and_the_breath_and_changes_no_state);
    RUN(speech_takes_the_mouth_and_the_games_weights_come_back_whole);
    RUN(a_skeleton_with_no_bones_gives_a_face_to_draw);
    RUN(a_batch_poses_past_a_bad_entry_which_keeps_its_clip);
    RUN(a_rig_outlives_its_skeleton_and_a_load);
    RUN(a_gaze_rig_only_looks_and_may_be_skipped_at_rest);
    RUN(the_same_calls_give_the_same_pose);
    return 0;
}
