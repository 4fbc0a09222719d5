//! The colours of the plots.

use demeanor::cube::{Family, Label};
use demeanor::memory::Origin;

#[derive(Clone, Copy)]
pub struct Color {
    pub rgb: u32,
    pub opacity: f64,
}

const fn rgb(rgb: u32) -> Color {
    Color { rgb, opacity: 1.0 }
}

impl Color {
    pub fn faint(self, opacity: f64) -> Self {
        Self { opacity, ..self }
    }
}

pub const WHITE: Color = rgb(0xffffff);
pub const INK: Color = rgb(0x222222);
pub const FAINT_INK: Color = rgb(0x666666);
pub const RULE: Color = rgb(0xd0d0d0);
pub const GROUND: Color = rgb(0xf8f8f8);
pub const TASK: Color = rgb(0xd4e2f0);

const LINES: [Color; 5] = [rgb(0x0072b2), rgb(0xd55e00), rgb(0x009e73), rgb(0xcc79a7), rgb(0x444444)];

/// After Plutchik's wheel.
fn hue(family: Family) -> Color {
    match family {
        Family::Joy => rgb(0xe8b400),
        Family::Sadness => rgb(0x4070d0),
        Family::Anger => rgb(0xe04030),
        Family::Fear => rgb(0x209850),
        Family::Disgust => rgb(0xa050c0),
        Family::Anticipation => rgb(0xf08820),
        Family::Surprise => rgb(0x20b0d0),
    }
}

/// Deeper for a stronger label.
pub fn shade(label: Label) -> Color {
    label.family().map_or(RULE, hue).faint([0.5, 0.25, 0.5, 0.75][label.level()])
}

/// A colour for each line of a panel. An emotion has its family's, darker for each that came before it.
pub fn of_lines(families: &[Option<Family>]) -> impl Iterator<Item = Color> {
    families.iter().zip(LINES).enumerate().map(|(index, (family, plain))| {
        let [_, red, green, blue] = family.map_or(plain, hue).rgb.to_be_bytes();
        let kin = families[..index].iter().filter(|earlier| family.is_some() && *earlier == family).count();
        let darken = |level: u8| (u32::from(level) * 2 / (2 + kin as u32)) as u8;
        rgb(u32::from_be_bytes([0, darken(red), darken(green), darken(blue)]))
    })
}

pub fn of_origin(origin: Origin) -> Color {
    match origin {
        Origin::Experienced => rgb(0xd55e00),
        Origin::Witnessed => rgb(0x0072b2),
        Origin::Heard => rgb(0x9ccbe8),
    }
}
