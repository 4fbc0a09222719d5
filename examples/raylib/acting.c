// A glTF character acts in raylib 6. The keys 1 to 7 give it an emotion, and Space plays its next clip.
//
//   cc acting.c -ldemeanor -lraylib -lm -o acting
//   ./acting character.glb                    opens a window
//   ./acting character.glb fear fear.png      saves a picture of one emotion, and ends
//
// raylib 6.0 crashes on a file whose first joint has no parent node. Blender's exports have one.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "demeanor.h"
#include "raylib.h"
#include "raymath.h"

/// raylib samples each glTF clip at this rate.
enum {
    CLIP_FPS = 60
};

static const DmnEmotion KEYED_EMOTIONS[] = {DMN_EMOTION_FEAR, DMN_EMOTION_ANGER,   DMN_EMOTION_DISTRESS,
                                            DMN_EMOTION_JOY,  DMN_EMOTION_DISLIKING, DMN_EMOTION_SURPRISE,
                                            DMN_EMOTION_PRIDE};

typedef struct Character {
    Model model;
    ModelAnimation *clips;
    int clip_count, clip;
    float clip_frame;
    DmnNpc npc;
    DmnSkeletonInfo info;
    DmnRig rig;
    int32_t head;
    /// One frame's bones: in their parents' spaces for Demeanor, and in the model's for raylib.
    DmnBoneTransform *local;
    Transform *global;
} Character;

static DmnWorld world;

static void check(DmnStatus status) {
    if (status != DMN_OK) {
        char detail[256] = "";
        dmn_world_last_error(world, NULL, detail, sizeof detail);
        fprintf(stderr, "%s: %s\n", dmn_status_message(status), detail);
        exit(1);
    }
}

static DmnVec3 to_demeanor(Vector3 v) { return (DmnVec3){v.x, v.y, v.z}; }

static Vector3 to_raylib(DmnVec3 v) { return (Vector3){v.x, v.y, v.z}; }

/// A bone of one of raylib's poses, in its parent's space.
static DmnBoneTransform local_of(const Model *model, const Transform *pose, int bone) {
    const int parent = model->skeleton.bones[bone].parent;
    Transform own = pose[bone];
    if (parent >= 0) {
        const Quaternion undo = QuaternionInvert(pose[parent].rotation);
        const Vector3 offset = Vector3Subtract(own.translation, pose[parent].translation);
        own.translation = Vector3Divide(Vector3RotateByQuaternion(offset, undo), pose[parent].scale);
        own.rotation = QuaternionMultiply(undo, own.rotation);
        own.scale = Vector3Divide(own.scale, pose[parent].scale);
    }
    const DmnQuat rotation = {own.rotation.x, own.rotation.y, own.rotation.z, own.rotation.w};
    return (DmnBoneTransform){to_demeanor(own.translation), rotation, to_demeanor(own.scale)};
}

/// A bone in the model's space.
static Transform global_of(const Character *character, int bone) {
    const DmnBoneTransform local = character->local[bone];
    const Quaternion rotation = {local.rotation.x, local.rotation.y, local.rotation.z, local.rotation.w};
    const Transform own = {to_raylib(local.position), rotation, to_raylib(local.scale)};
    const int parent = character->model.skeleton.bones[bone].parent;
    if (parent < 0) {
        return own;
    }
    const Transform above = parent < bone ? character->global[parent] : global_of(character, parent);
    const Vector3 offset =
        Vector3RotateByQuaternion(Vector3Multiply(own.translation, above.scale), above.rotation);
    return (Transform){Vector3Add(above.translation, offset),
                       QuaternionMultiply(above.rotation, own.rotation),
                       Vector3Multiply(above.scale, own.scale)};
}

/// Describes the bones to Demeanor, which finds the body among them.
static void make_rig(Character *character) {
    const ModelSkeleton *source = &character->model.skeleton;
    DmnBoneDef *bones = MemAlloc((unsigned)source->boneCount * sizeof *bones);
    for (int bone = 0; bone < source->boneCount; bone++) {
        bones[bone] = (DmnBoneDef){source->bones[bone].name, source->bones[bone].parent,
                                   local_of(&character->model, source->bindPose, bone)};
    }
    const DmnSkeletonDef def = {.bones = bones,
                                .bone_count = (uint32_t)source->boneCount,
                                .crown = GetModelBoundingBox(character->model).max.y};
    DmnSkeleton skeleton;
    static char report[8192];
    check(dmn_skeleton_create(world, &def, &skeleton));
    check(dmn_skeleton_info(world, skeleton, &character->info));
    check(dmn_skeleton_bone(world, skeleton, DMN_ROLE_HEAD, &character->head));
    check(dmn_skeleton_report(world, skeleton, report, sizeof report, NULL));
    check(dmn_rig_create(world, skeleton, DMN_RIG_ACTING, &character->rig));
    puts(report);
    MemFree(bones);
}

static Character load_character(const char *path) {
    Character character = {.model = LoadModel(path)};
    const unsigned count = (unsigned)character.model.skeleton.boneCount;
    if (count == 0) {
        fprintf(stderr, "%s is no model with a skeleton\n", path);
        exit(1);
    }
    character.clips = LoadModelAnimations(path, &character.clip_count);
    for (int clip = character.clip_count - 1; clip >= 0; clip--) {
        character.clip = strncmp(TextToLower(character.clips[clip].name), "idle", 4) ? character.clip : clip;
    }
    character.local = MemAlloc(count * sizeof *character.local);
    character.global = MemAlloc(count * sizeof *character.global);
    check(dmn_npc_create(world, 1, NULL, &character.npc));
    make_rig(&character);
    return character;
}

/// Plays the clip, lays the acting over it, and skins the result.
static void animate(Character *character, float seconds) {
    const int count = character->model.skeleton.boneCount;
    const Transform *pose = character->model.skeleton.bindPose;
    if (character->clip_count > 0 && character->clips[character->clip].keyframeCount > 0) {
        const ModelAnimation *clip = &character->clips[character->clip];
        character->clip_frame = fmodf(character->clip_frame + seconds * CLIP_FPS, (float)clip->keyframeCount);
        pose = clip->keyframePoses[(int)character->clip_frame];
    }
    for (int bone = 0; bone < count; bone++) {
        character->local[bone] = local_of(&character->model, pose, bone);
    }
    const DmnRigFrame frame = {
        .npc = character->npc, .bones = character->local, .bone_count = (uint32_t)count, .seconds = seconds};
    check(dmn_rig_pose(world, character->rig, &frame));
    for (int bone = 0; bone < count; bone++) {
        character->global[bone] = global_of(character, bone);
    }
    const ModelAnimation acted = {
        .boneCount = count, .keyframeCount = 1, .keyframePoses = &character->global};
    UpdateModelAnimation(character->model, acted, 0);
}

/// A camera ahead of the character and to one side, whatever its size and facing.
static Camera3D camera_for(const DmnSkeletonInfo *info) {
    const Vector3 up = to_raylib(info->up), middle = Vector3Scale(up, 0.55f * info->size);
    const Vector3 aside = Vector3RotateByAxisAngle(to_raylib(info->forward), up, -0.5f);
    return (Camera3D){Vector3Add(middle, Vector3Scale(aside, 2.6f * info->size)), middle, up, 35,
                      CAMERA_PERSPECTIVE};
}

static void draw(const Character *character) {
    DmnFeeling feeling;
    check(dmn_npc_feeling(world, character->npc, &feeling));
    ClearBackground(SKYBLUE);
    BeginMode3D(camera_for(&character->info));
    DrawGrid(8, character->info.size / 4);
    DrawModel(character->model, Vector3Zero(), 1, WHITE);
    EndMode3D();
    DrawText(TextFormat("%s    1-7: an emotion    Space: next clip", dmn_feeling_name(feeling.label)), 12, 12,
             20, BLACK);
}

static void play(Character *character) {
    while (!WindowShouldClose()) {
        const int key = GetKeyPressed();
        if (key >= KEY_ONE && key <= KEY_SEVEN) {
            check(dmn_world_skip(world, 600)); // The last feeling ends.
            check(dmn_npc_feel(world, character->npc, KEYED_EMOTIONS[key - KEY_ONE], 0.9f, NULL));
        } else if (key == KEY_SPACE && character->clip_count > 0) {
            character->clip = (character->clip + 1) % character->clip_count;
        }
        check(dmn_world_step(world, GetFrameTime()));
        animate(character, GetFrameTime());
        BeginDrawing();
        draw(character);
        EndDrawing();
    }
}

static int save_picture(Character *character, const char *emotion_name, const char *path) {
    DmnEmotion emotion;
    check(dmn_emotion_find(emotion_name, &emotion));
    check(dmn_npc_feel(world, character->npc, emotion, 0.9f, NULL));
    for (int frame = 0; frame < 30; frame++) {
        check(dmn_world_step(world, 1.0f / 30));
        animate(character, 1.0f / 30);
    }
    if (character->head >= 0) {
        printf("The head is at %.0f%% of its height at rest.\n",
               100 * character->model.currentPose[character->head].translation.y /
                   character->model.skeleton.bindPose[character->head].translation.y);
    }
    BeginDrawing();
    draw(character);
    return ExportImage(LoadImageFromScreen(), path);
}

int main(int count, char **arguments) {
    if (count != 2 && count != 4) {
        fprintf(stderr, "usage: acting CHARACTER.glb [EMOTION PICTURE.png]\n");
        return 2;
    }
    SetTraceLogLevel(LOG_ERROR);
    SetConfigFlags(FLAG_VSYNC_HINT);
    InitWindow(720, 720, "Demeanor");
    check(dmn_world_create(&(DmnWorldDef){.handedness = DMN_HANDEDNESS_RIGHT}, &world, NULL, 0));
    Character character = load_character(arguments[1]);
    int succeeded = 1;
    if (count == 4) {
        succeeded = save_picture(&character, arguments[2], arguments[3]);
    } else {
        play(&character);
    }
    dmn_world_destroy(world);
    CloseWindow();
    return !succeeded;
}
