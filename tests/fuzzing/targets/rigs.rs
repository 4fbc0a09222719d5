//! Skeletons, blend shapes and glTF files, and then the frames of a rig. No call may panic, and a finite clip must
//! give a finite pose.

#![allow(clippy::undocumented_unsafe_blocks, reason = "every pointer is null, or to as many items as stated")]
#![allow(unsafe_op_in_unsafe_fn)]

use std::ffi::{CStr, CString};
use std::ptr::{null, null_mut};

use demeanor::ffi::*;

use super::input::Input;

/// What follows this in the input is a glTF file.
pub const GLTF_MARK: &[u8] = b"GLTF";

/// Each bone's name, its parent and its place in a T-pose.
const TRUNK: [(&str, i32, [f32; 3]); 6] = [
    ("Hips", -1, [0.0, 0.95, 0.0]),
    ("Spine", 0, [0.0, 0.1, 0.0]),
    ("Chest", 1, [0.0, 0.3, 0.0]),
    ("Neck", 2, [0.0, 0.15, 0.0]),
    ("Head", 3, [0.0, 0.08, 0.0]),
    ("Jaw", 4, [0.0, 0.0, 0.05]),
];
/// A parent, and a chain of bones from it, for the left side.
type Limb = (i32, &'static [(&'static str, [f32; 3])]);
const LIMBS: [Limb; 3] = [
    (4, &[("Eye", [0.03, 0.07, 0.08])]),
    (
        2,
        &[
            ("Shoulder", [0.04, 0.09, 0.0]),
            ("UpperArm", [0.14, 0.0, 0.0]),
            ("LowerArm", [0.28, 0.0, -0.01]),
            ("Hand", [0.26, 0.0, 0.01]),
            ("Index1", [0.08, 0.0, 0.02]),
            ("Index2", [0.03, 0.0, 0.0]),
        ],
    ),
    (
        0,
        &[
            ("UpperLeg", [0.1, -0.05, 0.0]),
            ("LowerLeg", [0.0, -0.4, 0.02]),
            ("Foot", [0.0, -0.42, -0.02]),
            ("Toes", [0.0, -0.07, 0.14]),
        ],
    ),
];
const SHAPES: [&CStr; 12] = [
    c"browInnerUp",
    c"eyeBlinkLeft",
    c"eyeBlink_R",
    c"eyeLookUpLeft",
    c"jawOpen",
    c"mouthSmile",
    c"viseme_aa",
    c"Fcl_ALL_Joy",
    c"AU12",
    c"blink",
    c"happy",
    c"morph_0",
];

struct Figure {
    names: Vec<CString>,
    bones: Vec<DmnBoneDef>,
}

impl Figure {
    /// A person, an animal on four legs or nothing, with some bones changed.
    fn new(input: &mut Input) -> Self {
        let (mut figure, kind) = (Self { names: Vec::new(), bones: Vec::new() }, input.below(8));
        let on_all_fours = kind >= 6;
        for (name, parent, [x, y, z]) in TRUNK {
            figure.add(name.into(), parent, if on_all_fours && parent >= 0 { [x, z, y] } else { [x, y, z] });
        }
        for (side, sign) in [("Left", 1.0), ("Right", -1.0)] {
            for (mut parent, bones) in LIMBS {
                let hangs = on_all_fours && parent == 2;
                for (place, &(name, [x, y, z])) in bones.iter().enumerate() {
                    let position = if hangs && place > 0 { [0.0, -1.3 * x, z] } else { [sign * x, y, z] };
                    parent = figure.add(format!("{side}{name}").into(), parent, position);
                }
            }
        }
        figure.bones.truncate(if kind == 5 { input.below(8) as usize } else { usize::MAX });
        (0..input.below(6)).for_each(|_| figure.change(input));
        figure
    }

    fn add(&mut self, name: Vec<u8>, parent: i32, [x, y, z]: [f32; 3]) -> i32 {
        self.names.push(CString::new(name).unwrap_or_default());
        let rest = DmnBoneTransform { position: DmnVec3 { x, y, z }, ..Default::default() };
        self.bones.push(DmnBoneDef { name: self.names[self.names.len() - 1].as_ptr(), parent, rest });
        self.bones.len() as i32 - 1
    }

    /// Mostly a bone, and now and then none, or one that does not exist.
    fn any_bone(&self, input: &mut Input) -> i32 {
        input.below(self.bones.len() + 3) as i32 - 2
    }

    fn change(&mut self, input: &mut Input) {
        let (place, other) = (self.any_bone(input) as usize, self.any_bone(input));
        match (input.below(6), self.bones.get_mut(place)) {
            (0, Some(bone)) => bone.parent = other,
            (1, Some(bone)) => bone.rest = transform(input),
            (2, Some(bone)) => bone.rest.position = DmnVec3::default(),
            (3, Some(bone)) => {
                bone.name = input.name(&[c"", c"head", c"spine_01", c"tail", c"arm_twist.L", c"IK_foot"])
            }
            (4, _) => self.bones.iter_mut().for_each(|bone| bone.name = null()),
            _ => _ = self.add(input.text(), other, [(); 3].map(|()| input.signed())),
        }
    }
}

fn transform(input: &mut Input) -> DmnBoneTransform {
    let [x, y, z, w] = [(); 4].map(|()| input.signed());
    let scale = if input.below(4) == 0 { input.vector() } else { DmnVec3::default() };
    DmnBoneTransform { position: input.vector(), rotation: DmnQuat { x, y, z, w }, scale }
}

fn is_finite(DmnBoneTransform { position: p, rotation: r, scale: s }: &DmnBoneTransform) -> bool {
    [p.x, p.y, p.z, r.x, r.y, r.z, r.w, s.x, s.y, s.z].iter().all(|number| number.is_finite())
}

/// The skeleton and the number of its shapes, unless it is refused.
unsafe fn skeleton(
    world: DmnWorld,
    figure: &Figure,
    gltf: &[u8],
    input: &mut Input,
) -> Option<(DmnSkeleton, usize)> {
    let typed = CString::new(input.text()).unwrap_or_default();
    let shape = |input: &mut Input| if input.below(8) == 7 { typed.as_ptr() } else { input.name(&SHAPES) };
    let names: Vec<_> = (0..input.below(9)).map(|_| shape(input)).collect();
    let mapping = |input: &mut Input| DmnShapeMapping {
        shape: names.get(input.below(4) as usize).copied().unwrap_or(null()),
        acts_as: shape(input),
        gain: input.number(0.0, 2.0),
    };
    let mappings: Vec<_> = (0..input.below(8).saturating_sub(5)).map(|_| mapping(input)).collect();
    let bind = |input: &mut Input| DmnVrmBind {
        expression: input.name(&[c"happy", c"blink", c"aa", c"lookUp", c"angry"]),
        shape: input.below(names.len() + 1),
        weight: input.unit(),
        is_binary: input.below(2),
        override_blink: input.below(3),
        override_look_at: input.below(3),
        override_mouth: input.below(4),
    };
    let binds: Vec<_> = (0..input.below(8).saturating_sub(5)).map(|_| bind(input)).collect();
    let choice = |input: &mut Input| DmnBoneChoice { role: input.below(24), bone: figure.any_bone(input) };
    let choices: Vec<_> = (0..input.below(8).saturating_sub(4)).map(|_| choice(input)).collect();
    let shapes = DmnShapesDef {
        names: names.as_ptr(),
        mappings: mappings.as_ptr(),
        vrm_binds: binds.as_ptr(),
        gltf: gltf.as_ptr(),
        gltf_size: gltf.len() as u64,
        name_count: names.len() as u32,
        mapping_count: mappings.len() as u32,
        vrm_bind_count: binds.len() as u32,
    };
    let [up, forward] =
        [(); 2].map(|()| if input.below(8) == 7 { input.vector() } else { DmnVec3::default() });
    let def = DmnSkeletonDef {
        bones: figure.bones.as_ptr(),
        choices: choices.as_ptr(),
        shapes: &shapes,
        bone_count: figure.bones.len() as u32,
        choice_count: choices.len() as u32,
        up,
        forward,
        crown: if input.below(4) == 3 { input.number(0.0, 2.0) } else { 0.0 },
    };
    let mut skeleton = DmnSkeleton::default();
    let status = dmn_skeleton_create(world, &def, &mut skeleton);
    assert_ne!(status, DMN_PANICKED);
    (status == DMN_OK).then_some((skeleton, names.len()))
}

unsafe fn describe(world: DmnWorld, skeleton: DmnSkeleton, input: &mut Input) {
    let statuses = [
        dmn_skeleton_info(world, skeleton, &mut Default::default()),
        dmn_skeleton_bone(world, skeleton, input.below(DMN_ROLE_COUNT as usize), &mut 0),
        dmn_skeleton_input_bones(world, skeleton, [0; 64].as_mut_ptr(), 64, &mut 0),
        dmn_skeleton_posed_bones(world, skeleton, [0; 64].as_mut_ptr(), 64, &mut 0),
        dmn_skeleton_used_shapes(world, skeleton, [0; 64].as_mut_ptr(), 64, &mut 0),
        dmn_skeleton_report(world, skeleton, null_mut(), 0, &mut 0),
        dmn_skeleton_warnings(world, skeleton, null_mut(), 0, &mut 0),
    ];
    assert_eq!(statuses, [DMN_OK; 7]);
}

unsafe fn direct(
    world: DmnWorld,
    rig: DmnRig,
    npc: DmnNpc,
    weights: &mut [f32],
    input: &mut Input,
) -> DmnStatus {
    match input.below(16) {
        0 => dmn_rig_set_weight(world, rig, input.below(14), input.unit(), input.unit()),
        1 => dmn_rig_set_holding(world, rig, input.below(2), input.below(2)),
        2 => dmn_rig_set_lean(world, rig, input.number(-90.0, 90.0)),
        3 => dmn_rig_flinch(world, rig, input.unit()),
        4 => dmn_rig_set_speaking(world, rig, input.below(2)),
        5 => dmn_rig_set_exertion(world, rig, input.unit()),
        6 => dmn_rig_remove_face(world, rig, weights.as_mut_ptr(), weights.len() as u32),
        7 => dmn_rig_may_skip(world, rig, npc, &mut 0),
        8 => dmn_rig_weight(world, rig, input.below(14), &mut 0.0),
        9 => dmn_npc_set_body(world, npc, &input.body()),
        10 => dmn_npc_perceive(world, npc, input.signed(), input.unit(), &input.source()),
        11..=13 => dmn_npc_feel(world, npc, input.below(26), input.unit(), &input.source()),
        _ => dmn_world_step(world, input.unit()),
    }
}

unsafe fn assert_readings_are_finite(world: DmnWorld, rig: DmnRig) {
    let (mut sight, mut aim, mut face, mut breath) = Default::default();
    let statuses = [
        dmn_rig_sight(world, rig, &mut sight),
        dmn_rig_aim(world, rig, &mut aim),
        dmn_rig_face(world, rig, &mut face),
        dmn_rig_breath(world, rig, &mut breath),
    ];
    assert_eq!(statuses, [DMN_OK; 4]);
    let vectors =
        [sight.eyes, sight.forward, sight.look, aim.direction].into_iter().flat_map(|v| [v.x, v.y, v.z]);
    let others = [sight.turn_degrees, face.blink, face.eye_yaw_degrees, face.eye_pitch_degrees, breath.fill];
    let mut numbers = vectors.chain(others).chain(face.left_units).chain(face.right_units);
    assert!(numbers.all(f32::is_finite), "{sight:?} {aim:?} {face:?} {breath:?}");
}

unsafe fn play(
    world: DmnWorld,
    figure: &Figure,
    (skeleton, shapes): (DmnSkeleton, usize),
    input: &mut Input,
) {
    let (mut npc, mut rig, mut model) = Default::default();
    describe(world, skeleton, input);
    assert_eq!(dmn_npc_create(world, 1, null(), &mut npc), DMN_OK);
    assert_eq!(dmn_rig_create(world, skeleton, u32::from(input.below(4) == 3), &mut rig), DMN_OK);
    assert_eq!(dmn_skeleton_destroy(world, skeleton), DMN_OK);
    let (mut clip, mut weights) =
        (figure.bones.iter().map(|bone| bone.rest).collect::<Vec<_>>(), vec![0.0; shapes]);
    while !input.0.is_empty() {
        assert_ne!(direct(world, rig, npc, &mut weights, input), DMN_PANICKED);
        match (input.below(16), input.below(clip.len().max(1)) as usize) {
            (0, bone) if bone < clip.len() => clip[bone] = transform(input),
            (1, bone) if bone < clip.len() => clip[bone] = figure.bones[bone].rest,
            (2, _) => model = transform(input),
            (3, shape) if shapes > 0 => weights[shape % shapes] = input.unit(),
            _ => {}
        }
        let (mut pose, were_finite) = (clip.clone(), weights.iter().all(|weight: &f32| weight.is_finite()));
        let frame = DmnRigFrame {
            npc,
            bones: pose.as_mut_ptr(),
            weights: weights.as_mut_ptr(),
            bone_count: pose.len() as u32,
            weight_count: shapes as u32,
            seconds: input.number(0.0, 0.3),
            model,
        };
        let status = match input.below(2) {
            0 => dmn_rig_pose(world, rig, &frame),
            _ => dmn_world_pose_rigs(world, &rig, &frame, 1, null_mut()),
        };
        assert_ne!(status, DMN_PANICKED);
        for (before, after) in clip.iter().zip(&pose).filter(|(before, _)| is_finite(before)) {
            assert!(is_finite(after) && (status == DMN_OK || after == before), "{before:?} became {after:?}");
        }
        assert!(!were_finite || weights.iter().all(|weight| weight.is_finite()), "{weights:?}");
        assert_readings_are_finite(world, rig);
    }
    assert_eq!(dmn_rig_destroy(world, rig), DMN_OK);
}

/// Returns whether the skeleton was taken.
pub fn run(data: &[u8]) -> bool {
    let mark = data.windows(GLTF_MARK.len()).position(|bytes| bytes == GLTF_MARK);
    let (calls, gltf) = mark.map_or((data, &[][..]), |mark| (&data[..mark], &data[mark + GLTF_MARK.len()..]));
    let (input, mut world) = (&mut Input(calls), DmnWorld::default());
    let def = DmnWorldDef {
        up_axis: input.pick(&[0, 0, 0, 1, 2]),
        handedness: input.below(2),
        units_per_meter: input.pick(&[1.0, 1.0, 100.0, 1e-3, 1e6]),
        ..Default::default()
    };
    let figure = Figure::new(input);
    unsafe {
        assert_eq!(dmn_world_create(&def, &mut world, null_mut(), 0), DMN_OK);
        let skeleton =
            skeleton(world, &figure, gltf, input).inspect(|&skeleton| play(world, &figure, skeleton, input));
        assert_eq!(dmn_world_destroy(world), DMN_OK);
        skeleton.is_some()
    }
}
