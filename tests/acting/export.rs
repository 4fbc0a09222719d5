//! A figure as some exporter would write it: in a game's axes and units, with its own bone orientations.

use demeanor::acting::{Bone, Skeleton, SkeletonDef, Transform};
use demeanor::math::{Quat, Vec3, mix_bits};
use demeanor::world::{Handedness, Space, UpAxis};

use super::figures::Figure;

/// A joint's position, and its turn from rest, in the figure's own frame.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub position: Vec3,
    pub turn: Quat,
}

#[derive(Clone)]
pub struct Export {
    pub figure: Figure,
    pub space: Space,
    /// The skeleton's place in the world.
    pub model: Transform,
    /// Where the figure's left, up and forward lie in the world.
    axes: [Vec3; 3],
    units_per_meter: f32,
    /// Each bone's rotation in the world, at rest.
    orientations: Vec<Quat>,
}

impl Export {
    /// In the figure's own axes and in metres, with no bone turned.
    pub fn plain(figure: Figure) -> Self {
        Self {
            space: Space::new(UpAxis::Y, Handedness::Right, 1.0).unwrap(),
            model: Transform::IDENTITY,
            axes: [Vec3::X, Vec3::Y, Vec3::Z],
            units_per_meter: 1.0,
            orientations: vec![Quat::IDENTITY; figure.joints.len()],
            figure,
        }
    }

    /// With axes, units, a heading, an armature's rotation and scale, and bone orientations chosen by a seed.
    pub fn random(figure: Figure, seed: u64) -> Self {
        let number = |topic: u64| (mix_bits(seed, topic) >> 40) as f32 / (1 << 23) as f32 - 1.0;
        let rotation = |topic: u64| {
            let [x, y, z, w] = [0, 1, 2, 3].map(|part| number(100 + 4 * topic + part));
            Quat::new(x, y, z, w).normalized()
        };
        let up_axis = [UpAxis::Y, UpAxis::Z, UpAxis::NegativeY][seed as usize % 3];
        let (handedness, sign) = [(Handedness::Left, -1.0), (Handedness::Right, 1.0)][seed as usize / 3 % 2];
        let units_per_meter = 100_f32.powf(number(0));
        let space = Space::new(up_axis, handedness, units_per_meter).unwrap();
        let up = space.axes().up;
        let forward = Quat::about(up, 180.0 * number(1)) * Vec3::X;
        // An armature is usually turned by right angles, and now and then by any.
        let right_angles = Quat::from_angles(Vec3::new(90.0 * (2.0 * number(2)).round(), 90.0, 0.0));
        let model = Transform {
            position: Vec3::new(number(3), number(4), number(5)) * (3.0 * units_per_meter),
            rotation: if seed.is_multiple_of(5) { rotation(0) } else { right_angles },
            scale: Vec3::all(100_f32.powf(number(6))),
        };
        let orientations = (0..figure.joints.len() as u64).map(|bone| rotation(1 + bone)).collect();
        let axes = [up.cross(forward) * sign, up, forward];
        Self { figure, space, model, axes, units_per_meter, orientations }
    }

    pub fn direction_to_world(&self, Vec3 { x, y, z }: Vec3) -> Vec3 {
        self.axes[0] * x + self.axes[1] * y + self.axes[2] * z
    }

    pub fn direction_from_world(&self, vector: Vec3) -> Vec3 {
        Vec3::new(self.axes[0].dot(vector), self.axes[1].dot(vector), self.axes[2].dot(vector))
    }

    pub fn to_world(&self, point: Vec3) -> Vec3 {
        self.model.position + self.direction_to_world(point) * self.units_per_meter
    }

    /// −1 if the world's axes mirror the figure's. A mirror reverses the axis of a rotation.
    fn mirror_sign(&self) -> f32 {
        self.axes[1].cross(self.axes[2]).dot(self.axes[0]).signum()
    }

    pub fn rest(&self) -> Vec<Place> {
        self.figure
            .joints
            .iter()
            .map(|joint| Place { position: joint.position, turn: Quat::IDENTITY })
            .collect()
    }

    /// Each bone in its parent's space.
    pub fn locals(&self, places: &[Place]) -> Vec<Transform> {
        let global = |bone: usize| {
            let Place { position, turn } = places[bone];
            let turn = Quat::from_parts(self.direction_to_world(turn.vector()) * self.mirror_sign(), turn.w);
            Transform {
                position: self.to_world(position),
                rotation: turn * self.orientations[bone],
                ..self.model
            }
        };
        let local = |bone: usize| {
            let (own, parent) = (global(bone), self.figure.joints[bone].parent.map_or(self.model, global));
            let position = parent.vector_inside(own.position - parent.position);
            Transform { position, rotation: parent.rotation.inverse() * own.rotation, ..Transform::IDENTITY }
        };
        (0..places.len()).map(local).collect()
    }

    fn global(&self, locals: &[Transform], bone: usize) -> Transform {
        let parent = self.figure.joints[bone].parent;
        parent.map_or(self.model, |parent| self.global(locals, parent)).then(&locals[bone])
    }

    /// The opposite of [`Self::locals`].
    pub fn places(&self, locals: &[Transform]) -> Vec<Place> {
        let place = |bone: usize| {
            let global = self.global(locals, bone);
            let (offset, turn) =
                (global.position - self.model.position, global.rotation * self.orientations[bone].inverse());
            Place {
                position: self.direction_from_world(offset) * (1.0 / self.units_per_meter),
                turn: Quat::from_parts(self.direction_from_world(turn.vector()) * self.mirror_sign(), turn.w),
            }
        };
        (0..locals.len()).map(place).collect()
    }

    pub fn bones(&self) -> Vec<Bone<'_>> {
        let joints = self.figure.joints.iter().zip(self.locals(&self.rest()));
        joints.map(|(joint, rest)| Bone { name: &joint.name, parent: joint.parent, rest }).collect()
    }

    /// The world's up in the skeleton's space, which is what an engine knows.
    pub fn up(&self) -> Vec3 {
        self.model.rotation.inverse() * self.axes[1]
    }

    pub fn skeleton(&self) -> Skeleton {
        let def = SkeletonDef { bones: &self.bones(), up: self.up(), ..SkeletonDef::default() };
        Skeleton::new(&def, self.space.axes()).unwrap()
    }
}
