//! A character's blend shapes: which ones do what, and the weights that a face adds to them.

mod control;
mod def;
mod eye_range;
mod gltf;
mod matching;
mod report;
mod spelling;
mod vroid;

pub use def::{
    MAX_GLTF_BYTES, MAX_SHAPE_GAIN, MAX_SHAPE_MAPPINGS, MAX_SHAPES, ShapeMapping, ShapesDef, VrmBind,
    VrmOverride, VrmRules,
};

use super::units::UNIT_COUNT;
use super::{ActionUnit, Angles, FaceState, Whole};
use crate::acting::Refusal;
use crate::math::Real;
use crate::names::named_enum;
use control::{CONTROL_COUNT, Control, Look, Side};
use eye_range::EyeRange;

/// How far a jaw bone turns for a jaw drop of 1.
const JAW_DEGREES: f32 = 24.0;
/// The share of a whole expression that is left while the mouth is the game's.
const KEPT_WITHOUT_MOUTH: f32 = 0.45;
/// A VRM expression that blocks blinks or gaze is not shown below this, or a trace of a feeling would stop
/// them for minutes.
const LEAST_BLOCKING: f32 = 0.25;
/// How far the lids close, or open, for each degree that eye bones turn down, or up.
const LIDS_PER_DEGREE: f32 = 0.01;

named_enum! {
    /// The kind of shapes with which a face shows feelings.
    FaceStyle, "face style" {
        /// One for each movement, as in ARKit and Character Creator.
        ActionUnits = "action_units",
        /// One for each expression of the brows, of the eyes and of the mouth.
        Vroid = "vroid",
        /// One for each expression, as in VRM.
        WholeExpressions = "whole_expressions",
    }
}

/// Which bones of a face the skeleton has.
#[derive(Clone, Copy, Debug, Default)]
pub struct FaceBones {
    pub eyes: bool,
    pub jaw: bool,
}

/// The shapes that one side of one control moves.
#[derive(Clone, Debug)]
struct Binding {
    control: Control,
    side: Side,
    rules: VrmRules,
    /// Each shape, with its weight when the control is at 1.
    binds: Vec<(usize, f32)>,
    /// The binds of a whole expression that move only the mouth, and so give way to speech.
    mouth_binds: Vec<(usize, f32)>,
    /// The control's index.
    value: usize,
    limit: Limit,
}

/// What can hold a binding back. It numbers the rows of [`Limits`].
#[derive(Clone, Copy, Debug)]
enum Limit {
    Nothing,
    Blink,
    OpenLids,
    Look,
    LookDown,
    Vowel,
}

/// A factor for each [`Limit`] and [`Side`].
type Limits = [[f32; 3]; 6];

impl Binding {
    fn new(control: Control, side: Side, rules: VrmRules, binds: Vec<(usize, f32)>) -> Self {
        let limit = match control {
            Control::Unit(ActionUnit::EyesClosed) => Limit::Blink,
            Control::Look(Look::Down) => Limit::LookDown,
            Control::Look(_) => Limit::Look,
            Control::Vowel(_) => Limit::Vowel,
            _ if control.yields_to_closed_lids() => Limit::OpenLids,
            _ => Limit::Nothing,
        };
        Self { control, side, rules, binds, mouth_binds: Vec::new(), value: control.index(), limit }
    }

    /// Every shape that it moves.
    fn shapes(&self) -> impl Iterator<Item = usize> {
        self.binds.iter().chain(&self.mouth_binds).map(|&(shape, _)| shape)
    }

    /// The share of a whole expression's `binds` that is left while the mouth is the game's.
    fn kept_in_speech(&self) -> f32 {
        match self.rules.mouth {
            VrmOverride::None if self.mouth_binds.is_empty() => KEPT_WITHOUT_MOUTH,
            VrmOverride::None => 1.0,
            // An expression that would override lip sync gives way to it instead.
            VrmOverride::Block | VrmOverride::Blend => 0.0,
        }
    }
}

/// A weight only rises, and not past 1. One that is already past 1, or is not a number, stays as it is.
#[inline]
fn add(binds: &[(usize, f32)], value: f32, weights: &mut [f32]) {
    if value > 0.0 {
        for &(shape, gain) in binds {
            let weight = &mut weights[shape];
            *weight = (*weight + value * gain).at_most(1.0).at_least(*weight);
        }
    }
}

/// A share of one control's value that another control shows.
#[derive(Clone, Copy, Debug)]
struct Substitute {
    from: Control,
    to: Control,
    share: f32,
    /// The indices of `from` and `to`.
    values: (usize, usize),
    /// Whether the mouth's weight is still to be applied.
    takes_mouth: bool,
}

impl Substitute {
    fn new(from: Control, to: Control, share: f32) -> Self {
        let takes_mouth = to.is_of_mouth() && !from.is_of_mouth();
        Self { from, to, share, values: (from.index(), to.index()), takes_mouth }
    }
}

/// A shape with which the clip can shut the lids.
#[derive(Clone, Copy, Debug)]
struct LidShape {
    shape: usize,
    /// How far it shuts the left and the right.
    sides: [f32; 2],
}

/// A character's matched shapes. Many rigs can share them.
#[derive(Clone, Debug)]
pub struct Shapes {
    names: Vec<String>,
    style: FaceStyle,
    /// Those of whole expressions come first.
    bindings: Vec<Binding>,
    substitutes: Vec<Substitute>,
    lid_shapes: Vec<LidShape>,
    shape_range: EyeRange,
    /// None if the eye bones are not to turn.
    bone_range: Option<EyeRange>,
    lids_follow_gaze: bool,
    turns_jaw_bone: bool,
    lost_binds: usize,
}

impl Shapes {
    pub fn new(def: &ShapesDef<'_>, bones: FaceBones) -> Result<Self, Refusal> {
        matching::match_shapes(def, bones)
    }

    /// What it holds on the heap.
    pub fn bytes(&self) -> usize {
        use crate::heap::{bytes, text_bytes};
        let binds: usize = self.bindings.iter().map(|one| bytes(&one.binds) + bytes(&one.mouth_binds)).sum();
        text_bytes(&self.names)
            + bytes(&self.bindings)
            + binds
            + bytes(&self.substitutes)
            + bytes(&self.lid_shapes)
    }

    /// How many weights a frame has.
    pub fn count(&self) -> usize {
        self.names.len()
    }

    pub fn style(&self) -> FaceStyle {
        self.style
    }

    /// How far to turn the left and the right eye bone, if this face turns them.
    pub fn eye_bone_angles(&self, face: &FaceState) -> Option<[Angles; 2]> {
        let turns = self.bone_range.as_ref()?.of(face.eyes);
        Some(turns.map(|[left, right, up, down]| Angles { left: left - right, up: up - down }))
    }

    /// How far to open the jaw bone, if this face opens it.
    pub fn jaw_bone_degrees(&self, face: &FaceState) -> Option<f32> {
        let drop = face.pattern[ActionUnit::JawDrop] + 0.1 * face.pattern[ActionUnit::LipsPart];
        self.turns_jaw_bone.then_some(JAW_DEGREES * drop)
    }

    /// Adds a face to the clip's `weights`, of which there must be [`Self::count`].
    pub fn add_face(&self, face: &FaceState, weights: &mut [f32]) {
        if self.bindings.is_empty() {
            return;
        }
        let values = self.values(face);
        let mut shut = [0.0_f32; 2];
        for LidShape { shape, sides } in &self.lid_shapes {
            shut = [0, 1].map(|side| (weights[*shape] * sides[side]).at_least(shut[side]).at_most(1.0));
        }

        let wholes =
            self.bindings.iter().take_while(|binding| matches!(binding.control, Control::Whole(_))).count();
        let mut overridden = [0.0_f32; 3];
        for binding in &self.bindings[..wholes] {
            let value = values[Side::Both as usize][binding.value];
            let shown = whole_value(value, binding, face.mouth, &mut overridden);
            add(&binding.binds, shown, weights);
            add(&binding.mouth_binds, shown * face.mouth, weights);
        }

        let limits = limits(overridden, shut, values[Side::Both as usize][ActionUnit::EyesClosed as usize]);
        for binding in &self.bindings[wholes..] {
            let value = values[binding.side as usize][binding.value];
            if value > 0.0 {
                let (value, limit) =
                    (value.at_most(1.0), limits[binding.limit as usize][binding.side as usize]);
                add(
                    &binding.binds,
                    if binding.rules.is_binary {
                        f32::from(value > 0.5 && limit == 1.0)
                    } else {
                        value * limit
                    },
                    weights,
                );
            }
        }
    }

    /// The value of every control, for each [`Side`].
    #[inline]
    fn values(&self, face: &FaceState) -> [[f32; CONTROL_COUNT]; 3] {
        const LOOKS: usize = Control::Look(Look::Left).index();
        const WHOLES: usize = Control::Whole(Whole::Happy).index();
        let mut values = [[0.0; CONTROL_COUNT]; 3];
        let [left, right] = self.shape_range.of(face.eyes);
        let looks = [left, right, std::array::from_fn(|way| 0.5 * (left[way] + right[way]))];
        let units = [&face.sides[0][..], &face.sides[1][..], &face.pattern.0[..UNIT_COUNT]];
        for ((values, units), looks) in values.iter_mut().zip(units).zip(looks) {
            values[..UNIT_COUNT].copy_from_slice(units);
            values[LOOKS..WHOLES].copy_from_slice(&looks);
            values[WHOLES..][..face.pattern.wholes().len()].copy_from_slice(face.pattern.wholes());
            if self.lids_follow_gaze {
                let opened = face.eyes[0].up * LIDS_PER_DEGREE;
                let closed = &mut values[ActionUnit::EyesClosed as usize];
                *closed = closed.lerp(1.0, (-opened).at_least(0.0));
                values[ActionUnit::UpperLidRaiser as usize] += opened.at_least(0.0);
            }
        }
        for &Substitute { values: (from, to), share, takes_mouth, .. } in &self.substitutes {
            let share = if takes_mouth { share * face.mouth } else { share };
            values.iter_mut().for_each(|values| values[to] += values[from] * share);
        }
        values
    }
}

/// A whole expression's value under VRM's rules. Adds how far it overrides blinks, gaze and vowels.
#[inline]
fn whole_value(value: f32, binding: &Binding, mouth: f32, overridden: &mut [f32; 3]) -> f32 {
    let (rules, kept) = (binding.rules, binding.kept_in_speech());
    let value = value.at_most(1.0);
    let overrides = [rules.blink, rules.look_at, rules.mouth];
    let (shown, blocked) = if rules.is_binary {
        let shown = f32::from(value > 0.5 && kept.lerp(1.0, mouth) > 0.4);
        (shown, shown)
    } else {
        let value = value * kept.lerp(1.0, mouth);
        let blocks = overrides.contains(&VrmOverride::Block);
        // The block is complete before the expression starts to show.
        (if blocks { value.ramp(LEAST_BLOCKING, 1.0) } else { value }, value.ramp(0.15, LEAST_BLOCKING))
    };
    for (sum, rule) in overridden.iter_mut().zip(overrides) {
        *sum += match rule {
            VrmOverride::None => 0.0,
            VrmOverride::Block => blocked,
            VrmOverride::Blend => shown,
        };
    }
    shown
}

/// `shut` is how far the clip shuts each eye, and `closed` how far the face would.
#[inline]
fn limits(overridden: [f32; 3], [left, right]: [f32; 2], closed: f32) -> Limits {
    let [blink, look, vowel] = overridden.map(|sum| sum.at_most(1.0).complement());
    let room = [left, right, left.at_least(right)].map(f32::complement);
    let open = room.map(|room| room * (closed * blink).complement());
    [[1.0; 3], room.map(|room| room * blink), open, [look; 3], open.map(|open| open * look), [vowel; 3]]
}
