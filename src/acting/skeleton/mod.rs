//! A skeleton's description: its bones, and what was found among them. Many rigs can share one.

mod builder;
mod facing;
mod hands;
mod layout;
mod limbs;
mod names;
mod report;
mod rest;
mod roles;
mod search;
mod tree;

pub(super) use layout::{ArmJoints, Layout, LegJoints, ROOT};
pub use roles::{ROLE_COUNT, Role, Roles};

use super::face::{FaceBones, Shapes, ShapesDef};
use super::{Axes, Refusal, Transform};
use crate::math::{Quat, Vec3};
use crate::names::{Named, named_enum};
use names::Words;
use rest::Rest;
use tree::Tree;

/// The most bones in one skeleton.
pub const MAX_BONES: usize = 4096;

named_enum! {
    /// The sort of body that a skeleton was taken for.
    BodyKind, "body kind" {
        /// No head was found, so only a face can act.
        None = "none",
        /// A head, and perhaps a spine and arms, with no legs.
        Bust = "bust",
        Humanoid = "humanoid",
        Quadruped = "quadruped",
    }
}

#[derive(Clone, Debug, Default)]
pub struct Bone<'a> {
    pub name: &'a str,
    pub parent: Option<usize>,
    /// In its parent's space.
    pub rest: Transform,
}

/// What a game says of a skeleton. Vectors and lengths are in the space of its root bones' parent.
#[derive(Clone, Debug, Default)]
pub struct SkeletonDef<'a> {
    /// In any order.
    pub bones: &'a [Bone<'a>],
    /// Each replaces what is found for a role. None leaves the role empty.
    pub roles: &'a [(Role, Option<usize>)],
    /// Zero means the world's up. If the bones plainly stand another way, they decide.
    pub up: Vec3,
    /// Zero means that it is found from the bones.
    pub forward: Vec3,
    /// How high the top of the head's skin is along up. 0 means a guess from the proportions.
    pub crown: f32,
}

#[derive(Debug)]
pub struct Skeleton {
    pub kind: BodyKind,
    pub roles: Roles,
    /// Unit vectors in the skeleton's space.
    pub up: Vec3,
    pub forward: Vec3,
    /// The distance between its furthest bones, which for a humanoid is about its height.
    pub size: f32,
    pub bone_count: usize,
    pub shapes: Shapes,
    pub(super) layout: Layout,
    is_facing_assumed: bool,
    /// A line for each role that has a bone.
    role_lines: String,
    /// A line for each part that was found but cannot be used.
    unusable: Vec<String>,
}

impl Skeleton {
    /// Its own size, and what it holds on the heap.
    pub fn bytes(&self) -> usize {
        use crate::heap::{bytes, text_bytes};
        let Layout { links, driven, spine, neck, arms, followers, .. } = &self.layout;
        let fingers: usize = arms.iter().flatten().map(|arm| bytes(&arm.fingers)).sum();
        let layout = bytes(links) + bytes(driven) + bytes(spine) + bytes(neck) + bytes(followers) + fingers;
        size_of::<Self>()
            + layout
            + self.shapes.bytes()
            + self.role_lines.capacity()
            + text_bytes(&self.unusable)
    }

    pub fn new(def: &SkeletonDef<'_>, axes: Axes) -> Result<Self, Refusal> {
        let words: Vec<Words> = def.bones.iter().take(MAX_BONES).map(|bone| Words::of(bone.name)).collect();
        let mut rest = Rest::new(def, &words)?;
        let given = given_roles(def)?;
        let positions: Vec<Vec3> = rest.globals.iter().map(|bone| bone.position).collect();
        let plain = Tree::new(&words, &positions, &rest.parents, &rest.order);
        let joined = plain.joined_up();
        let (mut reading, tree) =
            search::read(&plain, joined.as_ref(), def.up.direction().unwrap_or(axes.up));

        reading.roles[Role::Head] = given[Role::Head].or(reading.roles[Role::Head]);
        facing::find_face(tree, &mut reading.roles);
        let left_sign = if axes.left_handed { -1.0 } else { 1.0 };
        let told = facing::Given { forward: def.forward.direction(), roles: &given, left_sign };
        let (forward, is_facing_known) = facing::find_forward(tree, &mut reading, &told);
        let mut roles = overridden(reading.roles, def.roles, tree);

        rest.turn(Quat::from_axes(reading.up, forward).unwrap_or_default().inverse());
        let unusable = rest.drop_unusable(&mut roles);
        let kind = match roles[Role::Head] {
            None => BodyKind::None,
            _ if roles[Role::Hips].is_some() && roles.pair(Role::LeftFoot).is_some() => BodyKind::Humanoid,
            _ if reading.heading.is_some() => BodyKind::Quadruped,
            _ => BodyKind::Bust,
        };
        let crown = (def.crown != 0.0).then(|| def.crown / rest.size);
        Ok(Self {
            kind,
            roles,
            up: reading.up,
            forward,
            size: rest.size,
            bone_count: def.bones.len(),
            shapes: Shapes::new(&ShapesDef::default(), face_bones(&roles))?,
            layout: Layout::new(&rest, tree, &roles, kind, left_sign, crown),
            is_facing_assumed: !is_facing_known,
            role_lines: report::role_lines(&roles, def.bones),
            unusable,
        })
    }

    /// Gives the skeleton the blend shapes of its meshes.
    pub fn with_shapes(self, def: &ShapesDef<'_>) -> Result<Self, Refusal> {
        Ok(Self { shapes: Shapes::new(def, face_bones(&self.roles))?, ..self })
    }

    /// The bones that posing reads, in ascending order.
    pub fn input_bones(&self) -> Vec<usize> {
        self.layout.bones(self.layout.links.iter().skip(1).map(|link| link.bone))
    }

    /// The bones that posing may change, in ascending order.
    pub fn posed_bones(&self) -> Vec<usize> {
        self.layout.bones(self.layout.driven.iter().map(|joint| self.layout.links[joint.link].bone))
    }
}

fn face_bones(roles: &Roles) -> FaceBones {
    let has_head = roles[Role::Head].is_some();
    FaceBones {
        eyes: has_head && roles.pair(Role::LeftEye).is_some(),
        jaw: has_head && roles[Role::Jaw].is_some(),
    }
}

/// The roles that the game gave, checked.
fn given_roles(def: &SkeletonDef<'_>) -> Result<Roles, Refusal> {
    let mut roles = Roles::default();
    for &(role, bone) in def.roles {
        if let Some(bone) = bone.filter(|&bone| bone >= def.bones.len()) {
            let count = def.bones.len();
            return Err(Refusal::OutOfRange(
                format!("{} is given as bone {bone}, of {count}", role.name()).into(),
            ));
        }
        if let Some((other, bone)) =
            roles.filled().find(|&(other, taken)| other != role && Some(taken) == bone)
        {
            let (name, first, second) = (def.bones[bone].name, other.name(), role.name());
            return Err(Refusal::OutOfRange(
                format!("bone {name:?} is given as both {first} and {second}").into(),
            ));
        }
        roles[role] = bone;
    }
    Ok(roles)
}

/// The roles found, with the game's own in their place.
fn overridden(mut roles: Roles, given: &[(Role, Option<usize>)], tree: &Tree<'_>) -> Roles {
    for &role in Role::ALL {
        roles[role] = roles[role].filter(|&bone| given.iter().all(|&(_, taken)| taken != Some(bone)));
    }
    given.iter().for_each(|&(role, bone)| roles[role] = bone);
    // A head that the game chose may not sit on the neck and the spine that were found.
    if let Some(&(_, Some(head))) = given.iter().find(|(role, _)| *role == Role::Head) {
        let is_under_head = |bone: usize| tree.upward(bone).any(|above| above == head);
        for role in Role::SPINE.into_iter().chain([Role::Neck]) {
            roles[role] = roles[role].filter(|&bone| !is_under_head(bone));
        }
    }
    roles
}
