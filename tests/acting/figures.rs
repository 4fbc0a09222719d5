//! Skeletons in the conventions that games use. Each is in metres, with x to its left, y up and z forward.

use demeanor::acting::Role;
use demeanor::math::Vec3;

#[derive(Clone, Debug)]
pub struct Joint {
    pub name: String,
    pub parent: Option<usize>,
    pub position: Vec3,
    /// The role that should be found for it.
    pub role: Option<Role>,
}

#[derive(Clone, Debug, Default)]
pub struct Figure {
    pub name: &'static str,
    pub joints: Vec<Joint>,
}

/// The names of a convention's bones. In those of limbs, `#` stands for the side.
struct Names {
    sides: [&'static str; 2],
    /// Hips, three spine bones, neck and head.
    trunk: [&'static str; 6],
    arm: [&'static str; 4],
    /// With `%` for the finger and its joint's number.
    finger: &'static str,
    /// Thigh, shin, foot and toes.
    leg: [&'static str; 4],
}

const FINGERS: [&str; 5] = ["Thumb", "Index", "Middle", "Ring", "Pinky"];

impl Figure {
    pub fn find(&self, role: Role) -> Option<usize> {
        self.joints.iter().position(|joint| joint.role == Some(role))
    }

    pub fn bone(&self, role: Role) -> usize {
        self.find(role).unwrap_or_else(|| panic!("{} has no {role:?}", self.name))
    }

    fn add(&mut self, name: &str, parent: Option<usize>, [x, y, z]: [f32; 3], role: Option<Role>) -> usize {
        self.joints.push(Joint { name: name.into(), parent, position: Vec3::new(x, y, z), role });
        self.joints.len() - 1
    }

    /// Adds a bone with no role, this far from its parent.
    fn grow(&mut self, name: &str, parent: usize, [x, y, z]: [f32; 3]) -> usize {
        self.add(name, Some(parent), (self.joints[parent].position + Vec3::new(x, y, z)).to_array(), None)
    }

    /// Puts a new bone halfway between a role's bone and its parent.
    fn split_above(&mut self, name: &str, role: Role) {
        let Joint { parent, position, .. } = self.joints[self.bone(role)];
        let halfway = (position + self.joints[parent.unwrap()].position) * 0.5;
        let new = self.add(name, parent, halfway.to_array(), None);
        self.attach(role, new);
    }

    fn attach(&mut self, role: Role, parent: usize) {
        let bone = self.bone(role);
        self.joints[bone].parent = Some(parent);
    }

    fn add_root(&mut self, name: &str) -> usize {
        let root = self.add(name, None, [0.0; 3], None);
        self.attach(Role::Hips, root);
        root
    }

    fn add_face(&mut self, eyes: [&str; 2], jaw: &str) {
        let head = Some(self.bone(Role::Head));
        self.add(eyes[0], head, [0.03, 1.68, 0.09], Some(Role::LeftEye));
        self.add(eyes[1], head, [-0.03, 1.68, 0.09], Some(Role::RightEye));
        self.add(jaw, head, [0.0, 1.62, 0.03], Some(Role::Jaw));
    }

    pub fn nameless(mut self) -> Self {
        for joint in &mut self.joints {
            joint.name.clear();
            // Only a name tells an eye from an ear.
            joint.role = joint.role.filter(|role| ![Role::LeftEye, Role::RightEye, Role::Jaw].contains(role));
        }
        self
    }

    /// An adult in a T pose.
    fn adult(name: &'static str, names: &Names, finger_joints: usize) -> Self {
        let mut figure = Self { name, joints: Vec::new() };
        let roles = [Role::Hips, Role::Spine, Role::Chest, Role::UpperChest, Role::Neck, Role::Head];
        for (index, height) in [1.0, 1.1, 1.22, 1.34, 1.5, 1.6].into_iter().enumerate() {
            figure.add(names.trunk[index], index.checked_sub(1), [0.0, height, 0.0], Some(roles[index]));
        }
        for (side, sign) in [1.0, -1.0].into_iter().enumerate() {
            let named = |name: &str| name.replace('#', names.sides[side]);
            let mut parent = figure.bone(Role::UpperChest);
            for (index, x) in [0.05, 0.18, 0.46, 0.72].into_iter().enumerate() {
                let role = Some(Role::ARM[index].on(side));
                parent = figure.add(&named(names.arm[index]), Some(parent), [x * sign, 1.44, 0.0], role);
            }
            for (index, finger) in FINGERS.into_iter().enumerate() {
                let knuckle = [0.09 * sign, 0.0, 0.05 - 0.02 * index as f32];
                let steps = match index {
                    0 => [[0.025 * sign, -0.01, 0.025], [0.022 * sign, -0.005, 0.02]],
                    _ => [knuckle, [0.03 * sign, 0.0, 0.0]],
                };
                (0..finger_joints).fold(parent, |parent, joint| {
                    let name = named(names.finger).replace('%', &format!("{finger}{}", joint + 1));
                    figure.grow(&name, parent, steps[joint.min(1)])
                });
            }
            let mut parent = figure.bone(Role::Hips);
            for (index, [y, z]) in
                [[0.94, 0.0], [0.52, 0.02], [0.09, 0.0], [0.01, 0.13]].into_iter().enumerate()
            {
                let role = Role::LEG.get(index).map(|role| role.on(side));
                parent = figure.add(&named(names.leg[index]), Some(parent), [0.09 * sign, y, z], role);
            }
        }
        figure
    }
}

/// It has 65 bones, some of which only mark the end of a chain.
pub fn mixamo() -> Figure {
    let names = Names {
        sides: ["Left", "Right"],
        trunk: ["Hips", "Spine", "Spine1", "Spine2", "Neck", "Head"],
        arm: ["#Shoulder", "#Arm", "#ForeArm", "#Hand"],
        finger: "#Hand%",
        leg: ["#UpLeg", "#Leg", "#Foot", "#ToeBase"],
    };
    let mut figure = Figure::adult("Mixamo", &names, 4);
    figure.grow("HeadTop_End", figure.bone(Role::Head), [0.0, 0.2, 0.0]);
    for (side, name) in ["LeftToe_End", "RightToe_End"].into_iter().enumerate() {
        figure.grow(name, figure.bone(Role::LeftFoot.on(side)) + 1, [0.0, 0.0, 0.07]);
    }
    figure.joints.iter_mut().for_each(|joint| joint.name.insert_str(0, "mixamorig:"));
    figure
}

const UNREAL: Names = Names {
    sides: ["l", "r"],
    trunk: ["pelvis", "spine_01", "spine_02", "spine_03", "neck_01", "head"],
    arm: ["clavicle_#", "upperarm_#", "lowerarm_#", "hand_#"],
    finger: "%_#",
    leg: ["thigh_#", "calf_#", "foot_#", "ball_#"],
};

/// It has a root on the floor, IK helpers, and twist bones beside the limbs.
pub fn unreal() -> Figure {
    let mut figure = Figure::adult("Unreal", &UNREAL, 3);
    let root = figure.add_root("root");
    for (side, (letter, sign)) in [("l", 1.0), ("r", -1.0)].into_iter().enumerate() {
        let (arm, thigh) =
            (figure.bone(Role::LeftLowerArm.on(side)), figure.bone(Role::LeftUpperLeg.on(side)));
        figure.grow(&format!("lowerarm_twist_01_{letter}"), arm, [0.14 * sign, 0.0, 0.0]);
        figure.grow(&format!("thigh_twist_01_{letter}"), thigh, [0.0, -0.2, 0.0]);
        figure.grow(&format!("ik_foot_{letter}"), root, [0.09 * sign, 0.09, 0.0]);
        figure.grow(&format!("ik_hand_{letter}"), root, [0.72 * sign, 1.44, 0.0]);
    }
    figure
}

/// Its head is called a spine, its limbs are split in two, and they hang from bones that bend no skin.
pub fn rigify() -> Figure {
    let names = Names {
        sides: ["L", "R"],
        trunk: [
            "DEF-spine",
            "DEF-spine.001",
            "DEF-spine.002",
            "DEF-spine.003",
            "DEF-spine.004",
            "DEF-spine.006",
        ],
        arm: ["DEF-shoulder.#", "DEF-upper_arm.#", "DEF-forearm.#", "DEF-hand.#"],
        finger: "DEF-f_%.#",
        leg: ["DEF-thigh.#", "DEF-shin.#", "DEF-foot.#", "DEF-toe.#"],
    };
    let mut figure = Figure::adult("Rigify", &names, 3);
    let root = figure.add_root("root");
    figure.split_above("DEF-spine.005", Role::Head);
    for (side, letter) in names.sides.into_iter().enumerate() {
        let halves =
            [("upper_arm", Role::LeftLowerArm), ("forearm", Role::LeftHand), ("thigh", Role::LeftLowerLeg)];
        for (name, below) in halves {
            figure.split_above(&format!("DEF-{name}.{letter}.001"), below.on(side));
        }
        let helper = figure.grow(&format!("ORG-shoulder.{letter}"), root, [0.0, 1.4, 0.0]);
        figure.attach(Role::LeftShoulder.on(side), helper);
    }
    figure
}

/// Its thighs hang from the spine, and its clavicles from the neck.
pub fn biped() -> Figure {
    let names = Names {
        sides: ["L", "R"],
        trunk: ["Pelvis", "Spine", "Spine1", "Spine2", "Neck", "Head"],
        arm: ["# Clavicle", "# UpperArm", "# Forearm", "# Hand"],
        finger: "# %",
        leg: ["# Thigh", "# Calf", "# Foot", "# Toe0"],
    };
    let mut figure = Figure::adult("Biped", &names, 3);
    figure.add_face(["LEye", "REye"], "MJaw");
    for side in 0..2 {
        figure.attach(Role::LeftUpperLeg.on(side), figure.bone(Role::Spine));
        figure.attach(Role::LeftShoulder.on(side), figure.bone(Role::Neck));
    }
    for (bone, role) in [(1, None), (2, Some(Role::Spine)), (3, Some(Role::Chest))] {
        figure.joints[bone].role = role;
    }
    figure.joints.iter_mut().for_each(|joint| joint.name.insert_str(0, "Bip01 "));
    figure
}

/// Its legs have a pelvis of their own, and its neck's bones are called twists.
pub fn character_creator() -> Figure {
    let names = Names {
        sides: ["L", "R"],
        trunk: ["Hip", "Waist", "Spine01", "Spine02", "NeckTwist01", "Head"],
        arm: ["#_Clavicle", "#_Upperarm", "#_Forearm", "#_Hand"],
        finger: "#_%",
        leg: ["#_Thigh", "#_Calf", "#_Foot", "#_ToeBase"],
    };
    let mut figure = Figure::adult("Character Creator", &names, 3);
    figure.add_root("BoneRoot");
    figure.split_above("NeckTwist02", Role::Head);
    figure.add_face(["L_Eye", "R_Eye"], "JawRoot");
    let pelvis = figure.grow("Pelvis", figure.bone(Role::Hips), [0.0; 3]);
    (0..2).for_each(|side| figure.attach(Role::LeftUpperLeg.on(side), pelvis));
    figure.joints.iter_mut().for_each(|joint| joint.name.insert_str(0, "CC_Base_"));
    figure
}

/// It has long hair, in twin chains that could pass for limbs.
pub fn vrm() -> Figure {
    let names = Names {
        sides: ["L", "R"],
        trunk: ["C_Hips", "C_Spine", "C_Chest", "C_UpperChest", "C_Neck", "C_Head"],
        arm: ["#_Shoulder", "#_UpperArm", "#_LowerArm", "#_Hand"],
        finger: "#_%",
        leg: ["#_UpperLeg", "#_LowerLeg", "#_Foot", "#_ToeBase"],
    };
    let mut figure = Figure::adult("VRM", &names, 3);
    figure.joints.iter_mut().for_each(|joint| joint.name.insert_str(0, "J_Bip_"));
    figure.add_root("Root");
    figure.add_face(["J_Adj_L_FaceEye", "J_Adj_R_FaceEye"], "J_Adj_Jaw");
    for sign in [1.0, -1.0] {
        let top = figure.grow("J_Sec_Hair1", figure.bone(Role::Head), [0.1 * sign, 0.15, -0.05]);
        (0..5).fold(top, |parent, _| figure.grow("J_Sec_Hair2", parent, [0.01 * sign, -0.16, -0.02]));
    }
    figure
}

/// Its feet hang from the root, with pole targets that are named for knees, and it has no fingers.
pub fn loose_feet() -> Figure {
    let mut figure = Figure::adult("loose feet", &UNREAL, 0);
    let root = figure.add_root("root");
    for (side, (letter, sign)) in [("l", 1.0), ("r", -1.0)].into_iter().enumerate() {
        figure.attach(Role::LeftFoot.on(side), root);
        figure.grow(&format!("knee_{letter}"), root, [0.09 * sign, 0.52, 0.7]);
    }
    figure
}

/// A cartoon with short legs, no neck, no clavicles and no fingers.
pub fn neckless() -> Figure {
    let mut figure = Figure { name: "neckless", joints: Vec::new() };
    let hips = figure.add("hips", None, [0.0, 0.4, 0.0], Some(Role::Hips));
    let spine = figure.add("spine", Some(hips), [0.0, 0.6, 0.0], Some(Role::Spine));
    let chest = figure.add("chest", Some(spine), [0.0, 0.95, 0.0], Some(Role::Chest));
    figure.add("head", Some(chest), [0.0, 1.24, 0.0], Some(Role::Head));
    for (side, (letter, sign)) in [("l", 1.0), ("r", -1.0)].into_iter().enumerate() {
        let arm =
            [("upperarm", [0.21, 1.1, 0.0]), ("lowerarm", [0.45, 1.1, -0.01]), ("hand", [0.71, 1.1, 0.0])];
        let leg =
            [("upperleg", [0.17, 0.5, 0.0]), ("lowerleg", [0.17, 0.29, 0.01]), ("foot", [0.17, 0.12, 0.0])];
        for (mut parent, limb, roles) in [(chest, arm, &Role::ARM[1..]), (hips, leg, &Role::LEG)] {
            for ((name, [x, y, z]), role) in limb.into_iter().zip(roles) {
                parent = figure.add(
                    &format!("{name}.{letter}"),
                    Some(parent),
                    [x * sign, y, z],
                    Some(role.on(side)),
                );
            }
        }
        figure.grow(&format!("toes.{letter}"), figure.bone(Role::LeftFoot.on(side)), [0.0, -0.1, 0.1]);
    }
    figure
}

pub fn humanoids() -> Vec<Figure> {
    let nameless = Figure { name: "nameless", ..mixamo().nameless() };
    vec![
        mixamo(),
        unreal(),
        rigify(),
        biped(),
        character_creator(),
        vrm(),
        loose_feet(),
        neckless(),
        nameless,
    ]
}

/// A head and a spine, as in a dialogue portrait.
pub fn bust() -> Figure {
    let mut figure = Figure { name: "bust", joints: Vec::new() };
    let spine = figure.add("Spine", None, [0.0, 1.2, 0.0], Some(Role::Spine));
    let neck = figure.add("Neck", Some(spine), [0.0, 1.5, 0.0], Some(Role::Neck));
    figure.add("Head", Some(neck), [0.0, 1.6, 0.0], Some(Role::Head));
    figure.add_face(["LeftEye", "RightEye"], "Jaw");
    figure
}

/// A fox, whose paws are called hands and feet, and whose tail is longer than its neck.
pub fn quadruped() -> Figure {
    let mut figure = Figure { name: "quadruped", joints: Vec::new() };
    let hips = figure.add("Hip", None, [0.0, 0.45, -0.25], None);
    let waist = figure.grow("Spine01", hips, [0.0, 0.05, 0.15]);
    let chest = figure.grow("Spine02", waist, [0.0, 0.0, 0.25]);
    let neck = figure.add("Neck", Some(chest), [0.0, 0.55, 0.3], Some(Role::Neck));
    figure.add("Head", Some(neck), [0.0, 0.64, 0.42], Some(Role::Head));
    (0..3).fold(hips, |parent, _| figure.grow("Tail", parent, [0.0, -0.04, -0.17]));
    for (side, sign) in [("Left", 1.0), ("Right", -1.0)] {
        for (parent, [upper, lower, paw]) in
            [(chest, ["UpperArm", "ForeArm", "Hand"]), (hips, ["Leg01", "Leg02", "Foot"])]
        {
            let top = figure.grow(&format!("{side}{upper}"), parent, [0.07 * sign, -0.03, 0.02]);
            let middle = figure.grow(&format!("{side}{lower}"), top, [0.0, -0.21, -0.02]);
            figure.grow(&format!("{side}{paw}"), middle, [0.0, -0.2, 0.02]);
        }
    }
    figure
}
