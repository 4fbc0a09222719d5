//! One frame's pose: the clip in the body's frame, and the change that acting makes to each link.

use crate::acting::skeleton::{Layout, ROOT};
use crate::acting::{Refusal, Transform};
use crate::math::{Quat, Vec3};

/// No bone of an animated pose lies further away, or is scaled up more, in units of the skeleton's size.
const FURTHEST: f32 = 1e6;

/// An engine's bones. Each transform is in the space of the bone's parent.
pub trait Bones {
    fn get(&self, bone: usize) -> Transform;
    fn rotation(&self, bone: usize) -> Quat;
    fn set_rotation(&mut self, bone: usize, rotation: Quat);
    fn set_position(&mut self, bone: usize, position: Vec3);
}

impl Bones for &mut [Transform] {
    fn get(&self, bone: usize) -> Transform {
        self[bone]
    }
    fn rotation(&self, bone: usize) -> Quat {
        self[bone].rotation
    }
    fn set_rotation(&mut self, bone: usize, rotation: Quat) {
        self[bone].rotation = rotation;
    }
    fn set_position(&mut self, bone: usize, position: Vec3) {
        self[bone].position = position;
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Place {
    /// The clip's, in the body's frame.
    pub clip: Transform,
    /// The clip's, in the parent's space. The rotation is of length 1.
    pub local_position: Vec3,
    pub local_rotation: Quat,
    /// What takes the clip's rotation to the acted one, in the body's frame.
    pub turn: Quat,
    /// The acted position.
    pub position: Vec3,
}

#[derive(Clone, Debug)]
pub struct Pose {
    pub places: Vec<Place>,
}

impl Place {
    /// A bone where the clip has it. `local` is regular.
    #[inline(always)]
    fn new(parent: &Transform, local: &Transform) -> Self {
        let clip = parent.then(local);
        Self {
            clip,
            local_position: local.position,
            local_rotation: local.rotation,
            turn: Quat::IDENTITY,
            position: clip.position,
        }
    }

    /// The same for a bone that is not regular. The engine keeps its scale, so the local rotation leaves out
    /// the half turn that stands for a scale of mixed signs.
    #[cold]
    fn set_irregular(&mut self, parent: Transform, local: Transform) -> Result<(), Refusal> {
        if !local.reach().is_finite() {
            return Err(not_finite());
        }
        *self = Self { local_rotation: local.rotation.normalized(), ..Self::new(&parent, &local.regular()) };
        Ok(())
    }
}

fn not_finite() -> Refusal {
    Refusal::NotFinite("a bone's transform is NaN or infinite".into())
}

impl Pose {
    pub fn new(layout: &Layout) -> Self {
        Self { places: vec![Place { clip: layout.root, ..Place::default() }; layout.links.len()] }
    }

    /// Reads the clip, with no change made to it yet.
    #[inline]
    pub fn read(&mut self, layout: &Layout, bones: &impl Bones) -> Result<(), Refusal> {
        let places = &mut self.places[..layout.links.len()];
        for (index, link) in layout.links.iter().enumerate().skip(1) {
            let local = bones.get(link.bone);
            if local.is_regular() {
                places[index] = Place::new(&places[link.parent].clip, &local);
            } else {
                let parent = places[link.parent].clip;
                places[index].set_irregular(parent, bones.get(link.bone))?;
            }
        }
        let (mut distances, mut sizes) = (0.0, 0.0);
        for Place { clip, .. } in &places[1..] {
            distances += clip.position.reach();
            sizes += clip.scale.reach();
        }
        // A NaN or an infinity in a position or a scale has reached these sums, and fails this test too.
        if distances + sizes / layout.root.scale.x < FURTHEST * layout.links.len() as f32 {
            Ok(())
        } else if layout.links.iter().skip(1).all(|link| bones.get(link.bone).reach().is_finite()) {
            Err(Refusal::OutOfRange("a bone is over a million times too far away or too large".into()))
        } else {
            Err(not_finite())
        }
    }

    /// Writes the bones that acting has changed, and leaves the others untouched.
    #[inline]
    pub fn write(&self, layout: &Layout, bones: &mut impl Bones) {
        for joint in &layout.driven {
            let link = layout.links[joint.link];
            let (place, parent) = (&self.places[joint.link], &self.places[link.parent].clip);
            let carried = self.places[joint.carrier].turn;
            let undo = carried.inverse();
            if place.turn != carried {
                let turn = (undo * place.turn).seen_outside(parent.rotation.inverse());
                bones.set_rotation(link.bone, (turn * place.local_rotation).renormalized());
            }
            if joint.moves {
                let offset = (place.position - self.carried(joint.link, joint.carrier)).snap(1e-6);
                if offset != Vec3::ZERO {
                    bones.set_position(link.bone, place.local_position + parent.vector_inside(undo * offset));
                }
            }
        }
    }

    /// The clip's position of a link.
    #[inline(always)]
    pub fn animated(&self, link: usize) -> Vec3 {
        self.places[link].clip.position
    }

    /// The clip's rotation of a joint's standard frame.
    #[inline(always)]
    pub fn frame(&self, link: usize, fit: Quat) -> Quat {
        self.places[link].clip.rotation * fit
    }

    /// Where a link is if it stays fixed to `leader`.
    #[inline(always)]
    pub fn carried(&self, link: usize, leader: usize) -> Vec3 {
        let (own, from) = (self.animated(link), &self.places[leader]);
        if leader == ROOT { own } else { from.position + from.turn * (own - from.clip.position) }
    }

    /// Turns a link, and keeps it joined to the link that it grows from.
    #[inline(always)]
    pub fn set(&mut self, link: usize, leader: usize, turn: Quat) {
        (self.places[link].position, self.places[link].turn) = (self.carried(link, leader), turn);
    }

    /// Keeps a link fixed to the link that it grows from.
    #[inline(always)]
    pub fn follow(&mut self, link: usize, leader: usize) {
        self.set(link, leader, self.places[leader].turn);
    }
}
