// Skeletons and rigs through the wrapper, and on several threads.
#include <array>

#include "../c/figure.h"
#include "in_threads.hpp"
#include "support.hpp"

static World new_world() { return VALUE(World::create({nullptr, 0, UpAxis::y, Handedness::right})); }

static SkeletonDef figure_def() {
    SkeletonDef def;
    def.bones = figure_bones;
    def.shapes = figure_shapes;
    return def;
}

static Npc frightened(World &world) {
    const Npc npc = VALUE(world.create_npc(1));
    OK(npc.set_body({{0, 1.65f, 0.08f}, {0, 0, 1}, {}}));
    OK(npc.feel(Emotion::fear, 0.9f, Source::at(figure_threat.position)));
    return npc;
}

static void pose(Rig &rig, Npc npc, Figure &figure) {
    const RigFrame frame = figure_frame(&figure, npc.handle());
    OK(rig.pose(npc, frame.seconds, frame.model, figure.bones, figure.weights));
}

static void the_wrapper_gives_the_pose_of_c() {
    World world = new_world();
    const Npc npc = frightened(world);
    Rig rig = VALUE(VALUE(world.create_skeleton(figure_def())).create_rig());
    Figure ours{}, theirs{};
    for (int frame = 0; frame < FIGURE_FRAMES; frame++) {
        OK(world.step(1.0f / 60));
        pose(rig, npc, ours);
    }
    EXPECT(figure_play(&theirs) && same_bytes(ours, theirs));
    EXPECT(rig.face()->plain.brow > 0.2f && rig.breath()->seconds > 1 && rig.sight()->eyes.y < 1.5f);
    OK(rig.remove_face(ours.weights));
    EXPECT(ours.weights[0] == 0);
}

static void choices_and_mappings_reach_the_skeleton() {
    World world = new_world();
    const BoneChoice choices[] = {{BoneRole::neck}};
    const ShapeMapping mappings[] = {{"viseme_aa", "mouthFrown"}};
    SkeletonDef def = figure_def();
    def.choices = choices;
    def.mappings = mappings;
    const Skeleton skeleton = VALUE(world.create_skeleton(def));
    EXPECT(VALUE(skeleton.info()).kind == BodyKind::humanoid && VALUE(skeleton.bone(BoneRole::neck)) == -1);
    EXPECT(VALUE(skeleton.used_shapes()).size() == FIGURE_SHAPES && VALUE(skeleton.warnings()).empty());
    EXPECT(VALUE(skeleton.posed_bones()).size() <= VALUE(skeleton.input_bones()).size());
    EXPECT_CONTAINS(skeleton.report()->c_str(), "lip_corner_depressor: viseme_aa");
}

static void an_owner_destroys_its_handle_once_and_may_outlive_the_world() {
    World world = new_world();
    Skeleton skeleton = VALUE(world.create_skeleton(figure_def()));
    Rig rig = VALUE(skeleton.create_rig(RigKind::gaze));
    const RigHandle first = rig.handle();
    Rig moved = std::move(rig);
    EXPECT_CODE(rig.flinch(), Code::invalid_rig);
    EXPECT(VALUE(moved.weight(RigChannel::legs)) == 0);
    moved = VALUE(skeleton.create_rig());
    EXPECT(dmn_rig_flinch(world.handle(), first, 1) == DMN_INVALID_RIG);
    world = World();
    EXPECT_CODE(moved.flinch(), Code::invalid_world);
}

/// Each thread's rig must end as one that was posed alone, while the others make and destroy skeletons.
static void threads_pose_rigs_of_one_world_at_once() {
    constexpr int threads = 4, frames = 100;
    World world = new_world();
    const Npc npc = frightened(world);
    const Skeleton shared = VALUE(world.create_skeleton(figure_def()));
    std::array<Figure, threads + 1> figures{};
    const auto work = [&](std::uint64_t index) {
        Rig rig = VALUE(shared.create_rig());
        for (int frame = 0; frame < frames; frame++) {
            pose(rig, npc, figures[index]);
            if (frame % 25 == 0) {
                OK(world.create_skeleton(figure_def()));
            }
        }
    };
    work(0);
    in_threads(threads, work);
    for (const Figure &figure : figures) {
        EXPECT(same_bytes(figure, figures[0]) && figure.bones[0].position.y < 0.85f);
    }
}

int main() {
    RUN(the_wrapper_gives_the_pose_of_c);
    RUN(choices_and_mappings_reach_the_skeleton);
    RUN(an_owner_destroys_its_handle_once_and_may_outlive_the_world);
    RUN(threads_pose_rigs_of_one_world_at_once);
}
