// A person with a face, and one scene for it. The tests of every binding compare their pose with this one.
#ifndef FIGURE_H
#define FIGURE_H

#include <stdio.h>
#include <string.h>

#include "demeanor.h"

enum {
    FIGURE_BONES = 24,
    FIGURE_SHAPES = 8,
    FIGURE_HEAD = 5,
    /// The scene's length, in frames of a sixtieth of a second.
    FIGURE_FRAMES = 75
};

#define BONE(name, parent, x, y, z)                                                                          \
    {                                                                                                        \
        name, parent, { {x, y, z}, {0, 0, 0, 1}, {1, 1, 1} }                                                 \
    }
#define SIDE(name, first, x)                                                                                 \
    BONE(name "Eye", 5, 0.03f * x, 0.07f, 0.08f), BONE(name "Shoulder", 3, 0.04f * x, 0.09f, 0),             \
        BONE(name "UpperArm", first + 1, 0.14f * x, 0, 0),                                                   \
        BONE(name "LowerArm", first + 2, 0.28f * x, 0, -0.01f),                                              \
        BONE(name "Hand", first + 3, 0.26f * x, 0, 0.01f), BONE(name "UpperLeg", 0, 0.1f * x, -0.05f, 0),    \
        BONE(name "LowerLeg", first + 5, 0, -0.4f, 0.02f), BONE(name "Foot", first + 6, 0, -0.42f, -0.02f),  \
        BONE(name "Toes", first + 7, 0, -0.07f, 0.14f)

/// It stands in a T-pose and faces +z, in right-handed axes with y up. Parents come first.
static const DmnBoneDef figure_bones[FIGURE_BONES] = {
    BONE("Hips", -1, 0, 0.95f, 0),
    BONE("Spine", 0, 0, 0.1f, 0),
    BONE("Chest", 1, 0, 0.15f, 0),
    BONE("UpperChest", 2, 0, 0.15f, 0),
    BONE("Neck", 3, 0, 0.15f, 0),
    BONE("Head", 4, 0, 0.08f, 0),
    SIDE("Left", 6, 1),
    SIDE("Right", 15, -1),
};

#undef SIDE
#undef BONE

static const char *const figure_shapes[FIGURE_SHAPES] = {
    "browInnerUp", "browDownLeft",     "eyeWideLeft",    "eyeBlinkLeft",
    "jawOpen",     "mouthStretchLeft", "mouthSmileLeft", "viseme_aa",
};

static const DmnSource figure_threat = {0, {2, 1.6f, 3}, 1};

typedef struct Figure {
    DmnBoneTransform bones[FIGURE_BONES];
    float weights[FIGURE_SHAPES];
} Figure;

static inline DmnStatus figure_skeleton(DmnWorld world, DmnSkeleton *out) {
    const DmnShapesDef shapes = {figure_shapes, NULL, NULL, NULL, 0, FIGURE_SHAPES, 0, 0};
    const DmnSkeletonDef def = {figure_bones, NULL, &shapes, FIGURE_BONES, 0, {0, 0, 0}, {0, 0, 0}, 0};
    return dmn_skeleton_create(world, &def, out);
}

/// Puts the bones at rest, as a clip would, and gives the frame that poses them at the origin.
static inline DmnRigFrame figure_frame(Figure *figure, DmnNpc npc) {
    for (int bone = 0; bone < FIGURE_BONES; bone++) {
        figure->bones[bone] = figure_bones[bone].rest;
    }
    const DmnRigFrame frame = {npc,
                               figure->bones,
                               figure->weights,
                               FIGURE_BONES,
                               FIGURE_SHAPES,
                               1.0f / 60,
                               {{0, 0, 0}, {0, 0, 0, 1}, {1, 1, 1}}};
    return frame;
}

/// The scene: NPC 1 is frightened by the threat, and is then stepped and posed in each frame. Returns 0 if a
/// call was refused.
static inline int figure_play(Figure *figure) {
    const DmnWorldDef def = {NULL, 0, DMN_UP_Y, DMN_HANDEDNESS_RIGHT, 1};
    const DmnBody body = {{0, 1.65f, 0.08f}, {0, 0, 1}, {0, 0, 0}};
    DmnWorld world;
    DmnNpc npc;
    DmnSkeleton skeleton;
    DmnRig rig;
    memset(figure, 0, sizeof *figure);
    int refused = dmn_world_create(&def, &world, NULL, 0) || dmn_npc_create(world, 1, NULL, &npc) ||
                  figure_skeleton(world, &skeleton) ||
                  dmn_rig_create(world, skeleton, DMN_RIG_ACTING, &rig) ||
                  dmn_npc_set_body(world, npc, &body) ||
                  dmn_npc_feel(world, npc, DMN_EMOTION_FEAR, 0.9f, &figure_threat);
    for (int count = 0; count < FIGURE_FRAMES && !refused; count++) {
        const DmnRigFrame frame = figure_frame(figure, npc);
        refused = dmn_world_step(world, frame.seconds) || dmn_rig_pose(world, rig, &frame);
    }
    return !refused && dmn_world_destroy(world) == DMN_OK;
}

/// Plays the scene and describes its end, a line each: `bone NAME PARENT`, the rest position, the posed
/// position and the posed rotation; then `shape NAME WEIGHT`. Returns 0 if a call was refused.
static inline int figure_describe(char text[8192]) {
    Figure figure;
    if (!figure_play(&figure)) {
        return 0;
    }
    for (int bone = 0; bone < FIGURE_BONES; bone++) {
        const DmnVec3 rest = figure_bones[bone].rest.position, at = figure.bones[bone].position;
        const DmnQuat turn = figure.bones[bone].rotation;
        text += snprintf(text, 256, "bone %s %d %.9g %.9g %.9g %.9g %.9g %.9g %.9g %.9g %.9g %.9g\n",
                         figure_bones[bone].name, (int)figure_bones[bone].parent, rest.x, rest.y, rest.z,
                         at.x, at.y, at.z, turn.x, turn.y, turn.z, turn.w);
    }
    for (int shape = 0; shape < FIGURE_SHAPES; shape++) {
        text += snprintf(text, 64, "shape %s %.9g\n", figure_shapes[shape], figure.weights[shape]);
    }
    return 1;
}

#endif
