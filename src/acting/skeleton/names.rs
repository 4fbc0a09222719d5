//! What a bone's name says of it.

use super::roles::{Role, Roles};

/// Bones that steer an animator's rig, or mark a place, and bend no skin.
const HELPERS: &[&str] =
    &["ik", "fk", "pole", "target", "control", "ctrl", "mch", "org", "fake", "pt", "camera", "footsteps"];
/// Bones that hold something.
const PROPS: &[&str] = &["weapon", "gun", "sword", "shield", "prop", "item", "socket", "slot", "handslot"];
/// The tip of a chain.
const ENDS: &[&str] = &["end", "top", "nub", "tip", "site"];
/// Bones that sit beside a joint and are not that joint.
const EXTRAS: &[&str] =
    &["twist", "roll", "share", "helper", "corrective", "breast", "bust", "skirt", "hair"];

/// A name as lower-case words. `mixamorig:LeftUpLeg.001` is mixamorig, left, up and leg.
#[derive(Clone, Debug, Default)]
pub struct Words {
    words: Vec<String>,
    side: Option<usize>,
    role: Option<Role>,
}

impl Words {
    pub fn of(name: &str) -> Self {
        let letters: Vec<char> = name.chars().collect();
        let mut words: Vec<String> = Vec::new();
        for (index, letter) in letters.iter().enumerate().filter(|(_, letter)| letter.is_ascii_alphabetic()) {
            let before = index.checked_sub(1).map(|index| letters[index]).filter(char::is_ascii_alphabetic);
            let precedes_lower = letters.get(index + 1).is_some_and(char::is_ascii_lowercase);
            let goes_on = before
                .is_some_and(|before| letter.is_lowercase() || (before.is_uppercase() && !precedes_lower));
            match words.last_mut().filter(|_| goes_on) {
                Some(word) => word.push(letter.to_ascii_lowercase()),
                None => words.push(letter.to_ascii_lowercase().into()),
            }
        }
        let mut name = Self { words, side: None, role: None };
        let (left, right) = (name.has(&["l", "left"]), name.has(&["r", "right"]));
        (name.side, name.role) = ((left != right).then_some(right.into()), name.claim());
        name
    }

    /// Whether any of these stands in the name, as one word or split over two.
    pub fn has(&self, wanted: &[&str]) -> bool {
        wanted.iter().any(|wanted| {
            let follows = |(index, word): (usize, &String)| {
                wanted.strip_prefix(word.as_str()).is_some_and(|rest| {
                    rest.is_empty() || self.words.get(index + 1).is_some_and(|next| next == rest)
                })
            };
            self.words.iter().enumerate().any(follows)
        })
    }

    /// 0 for left and 1 for right.
    pub fn side(&self) -> Option<usize> {
        self.side
    }

    /// Whether the two names differ only in their sides and numbers.
    pub fn mirrors(&self, other: &Self) -> bool {
        let unsided = |word: &&String| !["l", "left", "r", "right"].contains(&word.as_str());
        self.side().zip(other.side()).is_some_and(|(own, other)| own != other)
            && self.words.iter().filter(unsided).eq(other.words.iter().filter(unsided))
    }

    pub fn is_helper(&self) -> bool {
        self.has(HELPERS)
    }

    pub fn is_prop(&self) -> bool {
        self.has(PROPS)
    }

    pub fn is_end(&self) -> bool {
        self.has(ENDS)
    }

    pub fn is_extra(&self) -> bool {
        self.has(EXTRAS)
    }

    /// The role that the name claims. For a role that comes in pairs it is the left one, whatever the side.
    pub fn role(&self) -> Option<Role> {
        self.role
    }

    fn claim(&self) -> Option<Role> {
        const CLAIMS: &[(&[&str], Role)] = &[
            (&["eye", "eyeball"], Role::LeftEye),
            (&["jaw"], Role::Jaw),
            (&["hand", "wrist"], Role::LeftHand),
            (&["forearm", "lowerarm", "elbow"], Role::LeftLowerArm),
            (&["upperarm", "uparm", "arm"], Role::LeftUpperArm),
            (&["clavicle", "collar", "shoulder"], Role::LeftShoulder),
            (&["foot", "ankle"], Role::LeftFoot),
            (&["thigh", "upleg", "upperleg"], Role::LeftUpperLeg),
            (&["shin", "calf", "lowerleg", "knee", "leg"], Role::LeftLowerLeg),
            (&["head"], Role::Head),
            (&["neck"], Role::Neck),
            (&["upperchest"], Role::UpperChest),
            (&["chest"], Role::Chest),
            (&["spine", "waist", "abdomen", "torso"], Role::Spine),
            (&["hips", "hip", "pelvis"], Role::Hips),
        ];
        const LESSER_PARTS: &[&str] = &[
            "thumb", "index", "middle", "ring", "pinky", "little", "finger", "lid", "brow", "lash", "blink",
            "fore",
        ];
        let is_lesser = self.has(LESSER_PARTS) && !self.has(&["forearm"]);
        let claim = CLAIMS.iter().find(|(words, _)| self.has(words)).map(|&(_, role)| role);
        claim.filter(|&role| !is_lesser && !self.is_end() && (role == Role::Neck || !self.is_extra()))
    }
}

/// The first of `bones` to claim each role. It serves a skeleton whose shape says too little.
pub fn roles_by_name(words: &[Words], bones: impl Iterator<Item = usize>) -> Roles {
    let mut roles = Roles::default();
    for bone in bones {
        let role = words[bone].role().and_then(|role| {
            match (Role::lefts().any(|left| left == role), words[bone].side()) {
                (true, Some(side)) => Some(role.on(side)),
                (false, None) => Some(role),
                _ => None,
            }
        });
        if let Some(role) = role {
            roles[role].get_or_insert(bone);
        }
    }
    roles
}
