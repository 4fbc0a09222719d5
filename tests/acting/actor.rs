//! One NPC with a rig, playing a clip. Everything that a test gives or reads is in the figure's own frame.

use std::sync::Arc;

use demeanor::acting::{Rig, Role, Transform};
use demeanor::affect::Emotion;
use demeanor::math::{Quat, Vec3};
use demeanor::world::{Body, NpcHandle, Source, World};

use super::clips::{self, Clip};
use super::export::{Export, Place};
use super::figures::Figure;

/// One emotion for each built-in posture of a family, and pride, shame and relief.
pub const FEELINGS: [Emotion; 10] = {
    use Emotion::*;
    [Fear, Anger, Distress, Joy, Disliking, Surprise, Hope, Pride, Shame, Relief]
};

pub struct Actor {
    pub export: Export,
    pub world: World,
    pub npc: NpcHandle,
    pub rig: Rig,
    pub clip: Clip,
    pub frames_per_second: f32,
    frames: u32,
    /// The last frame before and after acting, as the engine has it.
    pub given: Vec<Transform>,
    pub posed: Vec<Transform>,
}

impl Actor {
    pub fn new(figure: Figure, clip: Clip) -> Self {
        Self::of(Export::plain(figure), clip, "", 7)
    }

    pub fn of(export: Export, clip: Clip, config: &str, id: u64) -> Self {
        let mut world = World::new(config, 0, export.space).unwrap();
        let npc = world.create_npc(id, None).unwrap();
        let head = export.figure.joints[export.figure.bone(Role::Head)].position;
        let (position, forward) = (export.to_world(head), export.direction_to_world(Vec3::Z));
        world.set_body(npc, &Body { position, forward, movement: Vec3::ZERO }).unwrap();
        let rig = Rig::new(Arc::new(export.skeleton()));
        Self {
            export,
            world,
            npc,
            rig,
            clip,
            frames_per_second: 60.0,
            frames: 0,
            given: vec![],
            posed: vec![],
        }
    }

    /// A point 4 m from the head at rest, this many degrees to the left and up.
    pub fn toward(&self, left: f32, up: f32) -> Vec3 {
        let head = self.export.figure.joints[self.export.figure.bone(Role::Head)].position;
        head + Quat::from_angles(Vec3::new(-up, left, 0.0)).forward() * 4.0
    }

    fn source(&self, point: Vec3) -> Source {
        Source { actor: 0, position: Some(self.export.to_world(point)) }
    }

    /// Raises a feeling to an intensity, from which it then fades. Its source lies
    /// this many degrees to the left.
    pub fn feel(&mut self, emotion: Emotion, intensity: f32, left: f32) -> &mut Self {
        self.world.sustain(self.npc, emotion, intensity, self.source(self.toward(left, 0.0))).unwrap();
        self
    }

    /// Perceives something that stirs no feeling.
    pub fn watch(&mut self, point: Vec3) -> &mut Self {
        self.world.perceive(self.npc, 0.0, 0.5, self.source(point)).unwrap();
        self
    }

    pub fn frame(&mut self) -> &mut Self {
        let seconds = 1.0 / self.frames_per_second;
        self.frames += 1;
        self.world.step(seconds).unwrap();
        self.given =
            self.export.locals(&clips::sample(&self.export.figure, self.clip, self.frames as f32 * seconds));
        self.posed.clone_from(&self.given);
        let cue = self.world.cue(self.npc).unwrap();
        self.rig.pose(&cue, seconds, self.export.model, &mut &mut self.posed[..]).unwrap();
        self
    }

    pub fn play(&mut self, seconds: f32) -> &mut Self {
        for _ in 0..(seconds * self.frames_per_second).round() as u32 {
            self.frame();
        }
        self
    }

    pub fn places(&self) -> Vec<Place> {
        self.export.places(&self.posed)
    }

    pub fn acted(&self, role: Role) -> Place {
        self.places()[self.export.figure.bone(role)]
    }

    pub fn animated(&self, role: Role) -> Place {
        self.export.places(&self.given)[self.export.figure.bone(role)]
    }

    /// How far acting has moved a joint from the clip's place for it.
    pub fn shift(&self, role: Role) -> Vec3 {
        self.acted(role).position - self.animated(role).position
    }
}

pub fn degrees_between(a: Vec3, b: Vec3) -> f32 {
    a.cross(b).length().atan2(a.dot(b)).to_degrees()
}

pub fn degrees_apart(a: Quat, b: Quat) -> f32 {
    2.0 * (a * b.inverse()).vector().length().min(1.0).asin().to_degrees()
}

/// The greatest distance and the greatest angle between the same joint in two poses.
pub fn difference(a: &[Place], b: &[Place]) -> (f32, f32) {
    let gaps =
        a.iter().zip(b).map(|(a, b)| ((a.position - b.position).length(), degrees_apart(a.turn, b.turn)));
    gaps.inspect(|gap| assert!((gap.0 + gap.1).is_finite()))
        .fold((0.0, 0.0), |most, gap| (gap.0.max(most.0), gap.1.max(most.1)))
}
