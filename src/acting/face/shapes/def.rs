//! What a game says about a character's blend shapes.

use crate::acting::Refusal;
use crate::names::named_enum;

/// The most shapes of one character, counting each mesh's copy, and the most VRM binds.
pub const MAX_SHAPES: usize = 4096;
pub const MAX_SHAPE_MAPPINGS: usize = 1024;
pub const MAX_SHAPE_GAIN: f32 = 4.0;
/// The longest glTF JSON, in bytes.
pub const MAX_GLTF_BYTES: usize = 16 << 20;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ShapesDef<'a> {
    /// Every mesh's shapes, mesh after mesh. A name may repeat.
    pub names: Vec<String>,
    pub mappings: Vec<ShapeMapping>,
    /// A VRM's expressions, as an engine's importer has read them.
    pub vrm_binds: Vec<VrmBind>,
    /// The character's .vrm, .glb or .gltf file, or only its JSON, or nothing.
    pub gltf: &'a [u8],
}

/// What the game says that every shape of one name does.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ShapeMapping {
    pub shape: String,
    /// Any name that is understood, such as `mouthSmileLeft` or `angry`. If it is empty, the shape keeps
    /// its own meaning.
    pub acts_as: String,
    /// A factor on the weight. At 0 the shape is left alone.
    pub gain: f32,
}

named_enum! {
    /// What a VRM expression does to blinks, gaze or speech while it shows.
    #[derive(Default)]
    VrmOverride, "override" {
        #[default]
        None = "none",
        Block = "block",
        Blend = "blend",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct VrmRules {
    /// The expression shows fully above 0.5, and otherwise not at all.
    pub is_binary: bool,
    pub blink: VrmOverride,
    pub look_at: VrmOverride,
    pub mouth: VrmOverride,
}

/// One shape of one VRM expression.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct VrmBind {
    /// A preset of VRM 0 or 1, or a custom expression's name.
    pub expression: String,
    /// A position in [`ShapesDef::names`].
    pub shape: usize,
    /// 0..1.
    pub weight: f32,
    /// The expression's. Its first bind decides.
    pub rules: VrmRules,
}

pub(super) fn check_count(what: &str, count: usize, limit: usize) -> Result<(), Refusal> {
    if count > limit {
        return Err(Refusal::LimitReached(format!("there can be at most {limit} {what}").into()));
    }
    Ok(())
}

fn check_number(what: &str, owner: &str, value: f32, most: f32) -> Result<(), Refusal> {
    if (0.0..=most).contains(&value) {
        return Ok(());
    }
    let text = format!("the {what} of {owner:?} must lie in 0..{most}").into();
    Err(if value.is_finite() { Refusal::OutOfRange(text) } else { Refusal::NotFinite(text) })
}

impl ShapesDef<'_> {
    /// Checks the counts and the numbers. Names are checked as they are matched.
    pub(super) fn check(&self) -> Result<(), Refusal> {
        check_count("blend shapes", self.names.len(), MAX_SHAPES)?;
        check_count("shape mappings", self.mappings.len(), MAX_SHAPE_MAPPINGS)?;
        check_count("VRM binds", self.vrm_binds.len(), MAX_SHAPES)?;
        for mapping in &self.mappings {
            check_number("gain", &mapping.shape, mapping.gain, MAX_SHAPE_GAIN)?;
        }
        for VrmBind { expression, shape, weight, .. } in &self.vrm_binds {
            check_number("weight", expression, *weight, 1.0)?;
            if *shape >= self.names.len() {
                let message =
                    format!("{expression:?} is bound to shape {shape}, and there are {}", self.names.len());
                return Err(Refusal::OutOfRange(message.into()));
            }
        }
        Ok(())
    }
}
