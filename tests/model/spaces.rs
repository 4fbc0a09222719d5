//! Each engine's axes and units, and shifting the origin.

use demeanor::affect::Emotion::Fear;
use demeanor::math::Vec3;
use demeanor::world::{Body, Handedness, Source, Space, UpAxis, World};

use crate::support::*;

/// A space, and which ways are right, up and forward for a character in it.
struct Engine {
    space: (UpAxis, Handedness, f32),
    axes: [Vec3; 3],
}

const X: Vec3 = xyz(1.0, 0.0, 0.0);
const Y: Vec3 = xyz(0.0, 1.0, 0.0);
const Z: Vec3 = xyz(0.0, 0.0, 1.0);

impl Engine {
    fn direction(&self, right: f32, up: f32, forward: f32) -> Vec3 {
        self.axes[0] * right + self.axes[1] * up + self.axes[2] * forward
    }

    /// The place that is this many metres from the NPC, which stands away from the origin.
    fn place(&self, right: f32, up: f32, forward: f32) -> Source {
        Source::at((xyz(3.0, -2.0, 0.0) + self.direction(right, up, forward)) * self.space.2)
    }

    fn scene(&self) -> Scene {
        let (up, handedness, units) = self.space;
        let mut world = World::new(PAPER, 0, Space::new(up, handedness, units).unwrap()).unwrap();
        let npc = world.create_npc(0, None).unwrap();
        let position = self.place(0.0, 0.0, 0.0).position.unwrap();
        world.set_body(npc, &Body { position, forward: self.axes[2], movement: self.axes[2] }).unwrap();
        Scene { world, npc }
    }

    /// Checks the worked speed, and the angles and look direction for each target.
    #[track_caller]
    fn assert_behaves(&self, targets: &[(Vec3, [f32; 2])]) {
        let mut scene = self.scene();
        assert_near(scene.perceive(-0.64, 0.25, self.place(0.0, 0.0, 4.0)).settle().speed(), 0.78752, 1e-5);
        for &(target, angles) in targets {
            let Vec3 { x, y, z } = target;
            let gaze = scene.watch(self.place(x, y, z)).settle().gaze();
            assert_all_near([gaze.yaw_degrees, gaze.pitch_degrees], angles, 1e-3);
            let look = scene.world.look_direction(scene.npc).unwrap();
            assert_point(look, self.direction(x, y, z) * (1.0 / target.length()));
        }
    }
}

const IN_3D: &[(Vec3, [f32; 2])] =
    &[(xyz(1.0, 1.0, 1.0), [45.0, 35.2644]), (xyz(-3.0, -2.0, 4.0), [-36.8699, -21.8014])];
const FROM_ABOVE: &[(Vec3, [f32; 2])] =
    &[(xyz(1.0, 0.0, 1.0), [45.0, 0.0]), (xyz(-3.0, 0.0, 4.0), [-36.8699, 0.0])];
const FROM_THE_SIDE: &[(Vec3, [f32; 2])] =
    &[(xyz(0.0, 1.0, 1.0), [0.0, 45.0]), (xyz(0.0, -3.0, 4.0), [0.0, -36.8699])];

#[test]
fn unity_s_axes_give_the_worked_values() {
    Engine { space: (UpAxis::Y, Handedness::Left, 1.0), axes: [X, Y, Z] }.assert_behaves(IN_3D);
}

#[test]
fn godot_s_axes_give_the_worked_values_for_a_camera_and_for_an_imported_model() {
    for axes in [[X, Y, Z * -1.0], [X * -1.0, Y, Z]] {
        Engine { space: (UpAxis::Y, Handedness::Right, 1.0), axes }.assert_behaves(IN_3D);
    }
}

#[test]
fn unreal_s_axes_and_centimeters_give_the_worked_values() {
    Engine { space: (UpAxis::Z, Handedness::Left, 100.0), axes: [Y, Z, X] }.assert_behaves(IN_3D);
}

#[test]
fn seen_from_above_with_y_down_the_screen_an_npc_facing_east_has_south_on_its_right() {
    Engine { space: (UpAxis::Z, Handedness::Left, 32.0), axes: [Y, Z, X] }.assert_behaves(FROM_ABOVE);
}

#[test]
fn seen_from_above_with_y_up_the_screen_an_npc_facing_north_has_east_on_its_right() {
    Engine { space: (UpAxis::Z, Handedness::Right, 32.0), axes: [X, Z, Y] }.assert_behaves(FROM_ABOVE);
}

#[test]
fn a_side_view_pitches_toward_its_target_whichever_way_y_points_and_the_npc_faces() {
    for (up_axis, up) in [(UpAxis::Y, Y), (UpAxis::NegativeY, Y * -1.0)] {
        for handedness in [Handedness::Left, Handedness::Right] {
            for forward in [X, X * -1.0] {
                Engine { space: (up_axis, handedness, 64.0), axes: [STILL, up, forward] }
                    .assert_behaves(FROM_THE_SIDE);
            }
        }
    }
}

#[test]
fn with_y_down_the_handedness_still_decides_which_way_is_right() {
    for (handedness, right) in [(Handedness::Right, X), (Handedness::Left, X * -1.0)] {
        Engine { space: (UpAxis::NegativeY, handedness, 1.0), axes: [right, Y * -1.0, Z] }
            .assert_behaves(IN_3D);
    }
}

#[test]
fn shifting_the_origin_moves_bodies_places_and_actors_together() {
    for source in [at(3.0, 1.0, 4.0), actor_at(WOLF, 3.0, 1.0, 4.0)] {
        for passive in [false, true] {
            let [kept, shifted] = [STILL, xyz(-1024.0, 64.0, 512.0)].map(|translation| {
                let mut scene = Scene::new(GAME);
                scene.walk(AHEAD).feel_from(Fear, 0.9, source);
                if passive {
                    scene.perceive(1.0, 1.0, source).set_chemistry(Vec3::all(0.5));
                }
                scene.play(0.1).world.shift_origin(translation).unwrap();
                scene.play(0.5).expression()
            });
            assert!(kept.gaze.yaw_degrees > 30.0);
            assert_eq!(shifted, kept);
        }
    }
}

#[test]
fn after_a_shift_the_game_s_new_coordinates_agree_with_what_the_world_kept() {
    let unreal = Engine { space: (UpAxis::Z, Handedness::Left, 100.0), axes: [Y, Z, X] };
    let mut scene = unreal.scene();
    let translation = xyz(-20_000.0, 5000.0, 300.0);
    scene.place(Source { actor: WOLF, ..unreal.place(2.0, 0.0, 2.0) });
    scene.world.shift_origin(translation).unwrap();

    let position = unreal.place(4.0, 0.0, 0.0).position.unwrap() + translation;
    scene.world.set_body(scene.npc, &Body { position, ..Body::default() }).unwrap();
    assert_near(scene.watch(Source::actor(WOLF)).settle().yaw(), -45.0, 1e-2);
}

#[test]
fn a_shift_does_not_bring_back_what_is_absent() {
    let mut scene = Scene::new(GAME);
    scene.watch(Source::actor(WOLF)).feel(Fear, 0.9).world.shift_origin(xyz(-1e9, 0.0, 0.0)).unwrap();
    assert_eq!(scene.settle().gaze().weight, 0.0);
}
