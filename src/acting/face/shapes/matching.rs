//! Choosing the shapes that a face uses, and what stands in for those that it lacks.

use super::control::{CONTROL_COUNT, Control, Side, Vowel};
use super::def::{ShapesDef, VrmBind, VrmOverride, VrmRules};
use super::eye_range::EyeRange;
use super::gltf::Gltf;
use super::spelling::{Meaning, is_character_creator, meaning};
use super::vroid::{PARTS, Region};
use super::{Binding, FaceBones, FaceStyle, LidShape, Shapes, Substitute};
use crate::acting::Refusal;
use crate::acting::face::{ActionUnit, Whole};
use crate::names::{self, Named};

const EYES_CLOSED: Control = Control::Unit(ActionUnit::EyesClosed);
const SMILE: Control = Control::Unit(ActionUnit::LipCornerPuller);
const JAW_DROP: Control = Control::Unit(ActionUnit::JawDrop);
/// Added to the rank of a shape's name, because what a VRM says of its shapes comes first.
const BY_NAME: u32 = 10_000;

/// What shows a control that has no shape. An entry's substitutes come later in the list, if at all.
const SUBSTITUTES: [(Control, &[(Control, f32)]); 7] = {
    use ActionUnit::*;
    use Control::{Unit, Vowel as Mouth, Whole as Face};
    use Whole::*;
    [
        (Unit(LipsPart), &[(JAW_DROP, 0.08), (Unit(LowerLipDepressor), 0.3), (Unit(UpperLipRaiser), 0.15)]),
        (JAW_DROP, &[(Mouth(Vowel::Aa), 1.0)]),
        (Face(Afraid), &[(Face(Sad), 0.55), (Face(Surprised), 0.45), (Mouth(Vowel::Ih), 0.3)]),
        (Face(Disgusted), &[(Face(Angry), 0.6), (Face(Sad), 0.25), (Mouth(Vowel::Ih), 0.4)]),
        (Face(Surprised), &[(Mouth(Vowel::Oh), 0.8)]),
        (Face(Relaxed), &[(Face(Happy), 0.5)]),
        (Face(Happy), &[(Face(Relaxed), 1.0)]),
    ]
};

/// A shape, or a VRM expression, that could show a control.
struct Candidate {
    meaning: Meaning,
    binds: Vec<(usize, f32)>,
    rules: VrmRules,
    /// A happy shape often shuts the eyes, and only VRM 1 says whether it does.
    may_shut_eyes: bool,
}

impl Candidate {
    fn of_shape(meaning: Meaning, shape: usize, gain: f32) -> Self {
        let may_shut_eyes = meaning.control == Control::Whole(Whole::Happy);
        Self { meaning, binds: vec![(shape, gain)], rules: VrmRules::default(), may_shut_eyes }
    }

    /// How far its shapes shut the lids when the clip plays them.
    fn closes(&self) -> f32 {
        match self.meaning.control {
            EYES_CLOSED => 1.0,
            Control::Whole(_) if self.rules.blink != VrmOverride::None => 1.0,
            Control::Vroid(part) => match PARTS[part].region {
                Region::Eyes(closes) => closes,
                _ => 0.0,
            },
            _ => 0.0,
        }
    }
}

fn has(candidates: &[Candidate], control: Control) -> bool {
    candidates.iter().any(|candidate| candidate.meaning.control == control)
}

/// For each of `count` shapes, whether it shows a control of some kind.
fn shapes_of(candidates: &[Candidate], count: usize, is_of_kind: impl Fn(Control) -> bool) -> Vec<bool> {
    let mut marks = vec![false; count];
    let of_kind = candidates.iter().filter(|candidate| is_of_kind(candidate.meaning.control));
    of_kind.flat_map(|candidate| &candidate.binds).for_each(|&(shape, _)| marks[shape] = true);
    marks
}

pub fn match_shapes(def: &ShapesDef<'_>, bones: FaceBones) -> Result<Shapes, Refusal> {
    def.check()?;
    let gltf = Gltf::read(def.gltf, &def.names)?;
    let mut names: Vec<&str> = def.names.iter().map(String::as_str).collect();
    gltf.names.iter().for_each(|(shape, name)| names[*shape] = name);

    let (mapped, gains) = read_mappings(def, &names)?;
    let binds = if def.vrm_binds.is_empty() { &gltf.binds } else { &def.vrm_binds };
    let mut found = expressions(binds);
    found.extend(names.iter().enumerate().filter_map(|(shape, name)| {
        let meaning = meaning(name)?;
        Some(Candidate::of_shape(Meaning { rank: meaning.rank + BY_NAME, ..meaning }, shape, 1.0))
    }));
    let mouth_shapes = shapes_of(&found, names.len(), Control::is_of_mouth);
    let lidless = shapes_of(&found, names.len(), |control| {
        control.is_of_mouth() || matches!(control, Control::Look(_))
    });
    for candidate in found.iter_mut().filter(|candidate| candidate.may_shut_eyes) {
        if candidate.binds.iter().any(|&(shape, _)| !lidless[shape]) {
            candidate.rules.blink = VrmOverride::Blend;
        }
    }
    let mut lid_shapes = lid_shapes(found.iter().chain(&mapped));
    lid_shapes.retain(|lid| !lidless[lid.shape]);
    let is_anime =
        !binds.is_empty() || found.iter().any(|one| matches!(one.meaning.control, Control::Vroid(_)));
    found.retain_mut(|candidate| {
        candidate.binds.iter_mut().for_each(|(shape, weight)| *weight *= gains[*shape]);
        candidate.binds.retain(|&(_, weight)| weight > 0.0);
        !candidate.binds.is_empty()
    });

    // Most faces turn their eyeballs by bones or by shapes, and both at once would turn them twice.
    let needs_both = names.iter().any(|name| is_character_creator(name));
    let can_look = found.iter().chain(&mapped).any(|one| matches!(one.meaning.control, Control::Look(_)));
    let vrm_range = |uses_shapes| {
        gltf.look_at.as_ref().filter(|look| look.uses_shapes == uses_shapes).map(|look| look.range)
    };
    let turns_eye_bones = bones.eyes && !(can_look && vrm_range(true).is_some());
    let bone_range =
        vrm_range(false).unwrap_or(if is_anime { EyeRange::ANIME_BONES } else { EyeRange::BONES });

    let style = style(&found);
    let mut used = choose(found, style, !turns_eye_bones || needs_both);
    used.extend(mapped);
    let turns_jaw_bone =
        bones.jaw && (needs_both || !(has(&used, JAW_DROP) || used.iter().any(shows_open_mouth)));
    let substitutes = substitutes(&used, style, turns_jaw_bone);
    let is_fed = |control: Control| substitutes.iter().any(|substitute| substitute.to == control);
    used.retain(|one| {
        !matches!(one.meaning.control, Control::Vowel(_) | Control::Vroid(_)) || is_fed(one.meaning.control)
    });

    Ok(Shapes {
        names: names.into_iter().map(str::to_owned).collect(),
        style,
        lids_follow_gaze: turns_eye_bones
            && !used.iter().any(|one| matches!(one.meaning.control, Control::Look(_))),
        bindings: bindings(used, &mouth_shapes),
        substitutes,
        lid_shapes,
        shape_range: vrm_range(true).unwrap_or(EyeRange::SHAPES),
        bone_range: turns_eye_bones.then_some(bone_range),
        turns_jaw_bone,
        lost_binds: gltf.lost_binds,
    })
}

/// Whether it is a shape that opens the mouth by itself, so that a jaw bone must keep still.
fn shows_open_mouth(candidate: &Candidate) -> bool {
    matches!(candidate.meaning.control, Control::Whole(_) | Control::Vroid(_))
}

/// The shapes that the game has given a meaning, and a factor on what each shape's own name would do.
fn read_mappings(def: &ShapesDef<'_>, names: &[&str]) -> Result<(Vec<Candidate>, Vec<f32>), Refusal> {
    let (mut mapped, mut gains) = (Vec::new(), vec![1.0; names.len()]);
    let unknown = |kind, name: &str, known: &mut dyn Iterator<Item = &str>| {
        Refusal::UnknownName(names::unknown(kind, name, known).into())
    };
    for mapping in &def.mappings {
        let is_named = |&shape: &usize| def.names[shape] == mapping.shape || names[shape] == mapping.shape;
        let shapes: Vec<usize> = (0..names.len()).filter(is_named).collect();
        if shapes.is_empty() {
            return Err(unknown("blend shape", &mapping.shape, &mut names.iter().copied()));
        }
        let keeps_meaning = mapping.acts_as.is_empty();
        shapes.iter().for_each(|&shape| gains[shape] = if keeps_meaning { mapping.gain } else { 0.0 });
        if keeps_meaning {
            continue;
        }
        let meaning = meaning(&mapping.acts_as).ok_or_else(|| {
            let units = ActionUnit::ALL.iter().map(|unit| unit.name());
            unknown(
                "face control",
                &mapping.acts_as,
                &mut units.chain(Whole::ALL.iter().map(|whole| whole.name())),
            )
        })?;
        if mapping.gain > 0.0 {
            let binds = shapes.into_iter().map(|shape| (shape, mapping.gain)).collect();
            mapped.push(Candidate { meaning, binds, rules: VrmRules::default(), may_shut_eyes: false });
        }
    }
    Ok((mapped, gains))
}

/// The VRM expressions whose names are understood.
fn expressions(binds: &[VrmBind]) -> Vec<Candidate> {
    let mut found: Vec<(&str, Candidate)> = Vec::new();
    for bind in binds {
        if let Some((_, candidate)) = found.iter_mut().find(|(name, _)| *name == bind.expression) {
            candidate.binds.push((bind.shape, bind.weight));
        } else if let Some(meaning) = meaning(&bind.expression) {
            // A VRM's one-sided blinks are for winks, and are often binary.
            let rank = meaning.rank + if meaning.side == Side::Both { 0 } else { BY_NAME / 2 };
            let candidate = Candidate {
                meaning: Meaning { rank, ..meaning },
                binds: vec![(bind.shape, bind.weight)],
                rules: bind.rules,
                // Joy is VRM 0's word for happy.
                may_shut_eyes: bind.expression.eq_ignore_ascii_case("joy"),
            };
            found.push((&bind.expression, candidate));
        }
    }
    found.into_iter().map(|(_, candidate)| candidate).collect()
}

fn lid_shapes<'a>(candidates: impl Iterator<Item = &'a Candidate>) -> Vec<LidShape> {
    let mut lid_shapes: Vec<LidShape> = Vec::new();
    for candidate in candidates.filter(|candidate| candidate.closes() > 0.0) {
        let sides = [Side::Right, Side::Left]
            .map(|other| f32::from(candidate.meaning.side != other) * candidate.closes());
        for &(shape, _) in &candidate.binds {
            match lid_shapes.iter_mut().find(|lid_shape| lid_shape.shape == shape) {
                // A VRM's blink binds each eye's shape, and its wink says which eye that is.
                Some(lid_shape) if candidate.meaning.side != Side::Both => lid_shape.sides = sides,
                Some(_) => {}
                None => lid_shapes.push(LidShape { shape, sides }),
            }
        }
    }
    lid_shapes
}

/// The finest way in which these shapes can show a feeling.
fn style(found: &[Candidate]) -> FaceStyle {
    let has_unit = |unit| has(found, Control::Unit(unit));
    let has_part = |region| {
        found
            .iter()
            .any(|one| matches!(one.meaning.control, Control::Vroid(part) if PARTS[part].region == region))
    };
    if has(found, SMILE) && (has_unit(ActionUnit::BrowLowerer) || has_unit(ActionUnit::InnerBrowRaiser)) {
        FaceStyle::ActionUnits
    } else if has_part(Region::Brows) && has_part(Region::Mouth) {
        FaceStyle::Vroid
    } else if Whole::ALL.iter().any(|&whole| has(found, Control::Whole(whole))) {
        FaceStyle::WholeExpressions
    } else {
        FaceStyle::ActionUnits
    }
}

/// The candidates of one style, with a single spelling for each side of each control.
fn choose(mut found: Vec<Candidate>, style: FaceStyle, looks: bool) -> Vec<Candidate> {
    let can_smile =
        [Whole::Happy, Whole::Relaxed].into_iter().any(|whole| has(&found, Control::Whole(whole)));
    found.retain(|candidate| match candidate.meaning.control {
        EYES_CLOSED | Control::Vowel(_) => true,
        Control::Look(_) => looks,
        SMILE if style == FaceStyle::WholeExpressions => !can_smile,
        Control::Unit(_) => style == FaceStyle::ActionUnits,
        Control::Whole(_) => style == FaceStyle::WholeExpressions,
        Control::Vroid(_) => style == FaceStyle::Vroid,
    });
    let mut best = [[u32::MAX; 3]; CONTROL_COUNT];
    for Meaning { control, side, rank } in found.iter().map(|candidate| candidate.meaning) {
        let best = &mut best[control.index()][side as usize];
        *best = rank.min(*best);
    }
    found.retain(|&Candidate { meaning: Meaning { control, side, rank }, .. }| {
        let ranks @ [left, right, both] = best[control.index()];
        rank == ranks[side as usize] && (side == Side::Both) == (both < left.max(right))
    });
    found
}

fn substitutes(used: &[Candidate], style: FaceStyle, turns_jaw_bone: bool) -> Vec<Substitute> {
    let is_shown = |control| has(used, control) || (control == JAW_DROP && turns_jaw_bone);
    let has_wholes =
        style != FaceStyle::Vroid && Whole::ALL.iter().any(|&whole| is_shown(Control::Whole(whole)));
    let mut substitutes = Vec::new();
    for (from, others) in SUBSTITUTES {
        let applies = if let Control::Whole(_) = from { has_wholes } else { style == FaceStyle::ActionUnits };
        if applies && !is_shown(from) {
            substitutes.extend(others.iter().map(|&(to, share)| Substitute::new(from, to, share)));
        }
    }
    for (part, to) in PARTS.iter().zip((0..).map(Control::Vroid)).filter(|&(_, to)| is_shown(to)) {
        substitutes.extend(
            part.shares.iter().map(|&(whole, share)| Substitute::new(Control::Whole(whole), to, share)),
        );
    }
    substitutes
}

/// Joins the candidates that always have one value, and puts whole expressions first.
fn bindings(used: Vec<Candidate>, mouth_shapes: &[bool]) -> Vec<Binding> {
    let mut bindings: [Vec<Binding>; 2] = Default::default();
    for Candidate { meaning: Meaning { control, side, .. }, binds, rules, .. } in used {
        let bindings = &mut bindings[usize::from(!matches!(control, Control::Whole(_)))];
        match bindings
            .iter_mut()
            .find(|binding| (binding.control, binding.side, binding.rules) == (control, side, rules))
        {
            Some(binding) => binding.binds.extend(binds),
            None => bindings.push(Binding::new(control, side, rules, binds)),
        }
    }
    for whole in &mut bindings[0] {
        (whole.mouth_binds, whole.binds) = whole.binds.iter().partition(|&&(shape, _)| mouth_shapes[shape]);
    }
    bindings.into_iter().flatten().collect()
}
