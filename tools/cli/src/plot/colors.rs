//! The colours of lines and of feelings.

use demeanor::cube::{Family, Label};
use plotters::style::{Color, RGBAColor, RGBColor};

use super::canvas::RULE;

const LINES: [RGBColor; 5] = [
    RGBColor(0x00, 0x72, 0xb2),
    RGBColor(0xd5, 0x5e, 0x00),
    RGBColor(0x00, 0x9e, 0x73),
    RGBColor(0xcc, 0x79, 0xa7),
    RGBColor(0x44, 0x44, 0x44),
];

/// After Plutchik's wheel.
fn hue(family: Family) -> RGBColor {
    match family {
        Family::Joy => RGBColor(0xe8, 0xb4, 0x00),
        Family::Sadness => RGBColor(0x40, 0x70, 0xd0),
        Family::Anger => RGBColor(0xe0, 0x40, 0x30),
        Family::Fear => RGBColor(0x20, 0x98, 0x50),
        Family::Disgust => RGBColor(0xa0, 0x50, 0xc0),
        Family::Anticipation => RGBColor(0xf0, 0x88, 0x20),
        Family::Surprise => RGBColor(0x20, 0xb0, 0xd0),
    }
}

/// Deeper for a stronger label.
pub fn shade(label: Label) -> RGBAColor {
    label.family().map_or(RULE, hue).mix([0.5, 0.25, 0.5, 0.75][label.level()])
}

/// A colour for each line of a panel. An emotion has its family's, darker for each that came before it.
pub fn of_lines(families: &[Option<Family>]) -> impl Iterator<Item = RGBColor> {
    families.iter().zip(LINES).enumerate().map(|(index, (family, plain))| {
        let RGBColor(red, green, blue) = family.map_or(plain, hue);
        let kin = families[..index].iter().filter(|earlier| family.is_some() && *earlier == family).count();
        let darken = |level: u8| (u32::from(level) * 2 / (2 + kin as u32)) as u8;
        RGBColor(darken(red), darken(green), darken(blue))
    })
}
