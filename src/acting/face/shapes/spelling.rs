//! What a blend shape does, as told by its name.

use super::control::{Control, Look, Side, Vowel};
use super::vroid::PARTS;
use crate::acting::face::{ActionUnit, Whole};
use crate::names::Named;

/// What a name means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Meaning {
    pub control: Control,
    pub side: Side,
    /// Where a face has several shapes for one control, those of the lowest rank are used.
    pub rank: u32,
}

/// The spellings of each unit, best first: ARKit's, Character Creator's, and then others.
const UNITS: [(ActionUnit, &[&str]); 20] = {
    use ActionUnit::*;
    [
        (InnerBrowRaiser, &["browinnerup", "browraiseinner"]),
        (OuterBrowRaiser, &["browouterup", "browraiseouter", "browraise", "browsup", "browup"]),
        (BrowLowerer, &["browdown", "browdrop", "browsdown"]),
        (UpperLidRaiser, &["eyewide", "eyeswide"]),
        (CheekRaiser, &["cheeksquint", "cheekraise"]),
        (LidTightener, &["eyesquint", "squint"]),
        (NoseWrinkler, &["nosesneer", "noseflankraise", "nosescrunch"]),
        (EyesClosed, &["eyeblink", "eyesblink", "fcleyeclose", "eyeclose", "eyeclosed", "blink"]),
        (UpperLipRaiser, &["mouthupperup", "mouthupupper", "mouthsnarlupper"]),
        (LipCornerPuller, &["mouthsmile", "smile"]),
        (Dimpler, &["mouthdimple"]),
        (LipCornerDepressor, &["mouthfrown", "frown"]),
        (LowerLipDepressor, &["mouthlowerdown", "mouthdownlower", "mouthsnarllower"]),
        (ChinRaiser, &["mouthshruglower"]),
        (LipPucker, &["mouthpucker"]),
        (LipStretcher, &["mouthstretch", "mouthwiden"]),
        (LipPressor, &["mouthpress", "mouthlipstight"]),
        (LipsPart, &[]),
        (JawDrop, &["jawopen", "mergedopenmouth", "mouthopen"]),
        (LipSuck, &["mouthrolllower", "mouthrollinlower"]),
    ]
};

/// Words that are a whole name, or end one after a dot or a known prefix: "Fun" is a face, "Hat_Fun" is not.
const WORDS: [(Control, &[&str]); 12] = [
    (Control::Whole(Whole::Happy), &["happy", "joy"]),
    (Control::Whole(Whole::Angry), &["angry", "anger"]),
    (Control::Whole(Whole::Sad), &["sad", "sorrow", "sadness"]),
    (Control::Whole(Whole::Relaxed), &["relaxed", "fun"]),
    (Control::Whole(Whole::Surprised), &["surprised", "surprise"]),
    (Control::Whole(Whole::Afraid), &["afraid", "fear", "scared", "fearful"]),
    (Control::Whole(Whole::Disgusted), &["disgusted", "disgust"]),
    (Control::Vowel(Vowel::Aa), &["aa", "a", "ah"]),
    (Control::Vowel(Vowel::Ih), &["ih", "i"]),
    (Control::Vowel(Vowel::Ou), &["ou", "u"]),
    (Control::Vowel(Vowel::Ee), &["ee", "e"]),
    (Control::Vowel(Vowel::Oh), &["oh", "o"]),
];
const WORD_PREFIXES: [&str; 8] = ["fcl", "all", "mth", "face", "expression", "emotion", "viseme", "v"];

/// The words of a name in lower case, split at punctuation, at capitals and around numbers.
fn words(name: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut last = ' ';
    for letter in name.chars() {
        let continues = last.is_alphanumeric()
            && last.is_numeric() == letter.is_numeric()
            && !(last.is_lowercase() && letter.is_uppercase());
        match words.last_mut() {
            _ if !letter.is_alphanumeric() => {}
            Some(word) if continues => word.push(letter.to_ascii_lowercase()),
            _ => words.push(letter.to_ascii_lowercase().into()),
        }
        last = letter;
    }
    words
}

/// What the shape of this name does. Any prefix is passed over, such as `blendShape1.` or `AK_09_`.
pub fn meaning(name: &str) -> Option<Meaning> {
    let words = words(name);
    // The longest ending that is a known name counts. No known name has more than six words.
    let by_ending = (words.len().saturating_sub(6)..words.len()).find_map(|first| {
        let meaning = unprefixed(&words[first..].concat())?;
        let prefix = &words[..first];
        // "Eye_Smile" and "Brow_Frown" are not shapes of the mouth.
        let is_upper =
            prefix.last().is_some_and(|word| matches!(word.as_str(), "eye" | "eyes" | "brow" | "brows"));
        let is_misread = is_upper && meaning.control.is_of_mouth();
        (!is_misread).then(|| Meaning { rank: meaning.rank + 100 * set_rank(prefix), ..meaning })
    });
    by_ending.or_else(|| single_word(name))
}

/// Character Creator and Rocketbox number their ARKit shapes (`A14`, `AK_09`), and ship them beside older
/// shapes of the same meaning and other numbered sets.
fn set_rank(prefix: &[String]) -> u32 {
    match prefix {
        [.., set, number] if number.len() == 2 && number.parse::<u8>().is_ok() && set.len() <= 2 => {
            if matches!(set.as_str(), "a" | "ak") { 0 } else { 2 }
        }
        _ => 1,
    }
}

/// `name` has only lower-case letters and digits.
fn unprefixed(name: &str) -> Option<Meaning> {
    if let Some(part) = PARTS.iter().position(|part| is_spelt(part.name, name)) {
        return Some(Meaning { control: Control::Vroid(part), side: Side::Both, rank: 0 });
    }
    const ENDINGS: [(&str, Side, u32); 5] = [
        ("left", Side::Left, 0),
        ("right", Side::Right, 0),
        ("l", Side::Left, 1),
        ("r", Side::Right, 1),
        ("", Side::Both, 2),
    ];
    ENDINGS.into_iter().find_map(|(ending, side, order)| {
        let stem = name.strip_suffix(ending)?;
        let (control, side, spelling) = unit(stem, side).or_else(|| look(stem, side))?;
        Some(Meaning { control, side, rank: 3 * spelling + order })
    })
}

fn is_spelt(with_underscores: &str, name: &str) -> bool {
    with_underscores.bytes().filter(|&letter| letter != b'_').eq(name.bytes())
}

fn unit(stem: &str, side: Side) -> Option<(Control, Side, u32)> {
    UNITS.iter().find_map(|&(unit, spellings)| {
        let spelling = spellings.iter().position(|&spelling| spelling == stem);
        let spelling = spelling.or_else(|| is_spelt(unit.name(), stem).then_some(spellings.len()))?;
        Some((Control::Unit(unit), side, spelling as u32))
    })
}

fn look(stem: &str, side: Side) -> Option<(Control, Side, u32)> {
    let starts = [("eye", side), ("eyel", Side::Left), ("eyer", Side::Right), ("eyes", side), ("", side)];
    starts.into_iter().zip(0..).find_map(|((start, side), spelling)| {
        let way = match (stem.strip_prefix(start)?.strip_prefix("look")?, side) {
            ("left" | "l", _) | ("out", Side::Left) | ("in", Side::Right) => Look::Left,
            ("right" | "r", _) | ("in", Side::Left) | ("out", Side::Right) => Look::Right,
            ("up", _) => Look::Up,
            ("down", _) => Look::Down,
            _ => return None,
        };
        Some((Control::Look(way), side, spelling))
    })
}

fn single_word(name: &str) -> Option<Meaning> {
    let words = words(name.rsplit('.').next()?);
    let (word, prefix) = words.split_last()?;
    if prefix.last().is_some_and(|last| !WORD_PREFIXES.contains(&last.as_str())) {
        return None;
    }
    WORDS.iter().find_map(|&(control, spellings)| {
        let spelling = spellings.iter().position(|spelling| spelling == word)?;
        Some(Meaning { control, side: Side::Both, rank: spelling as u32 })
    })
}

/// Whether this is a name that only Character Creator uses. Its eye and jaw shapes move the skin alone,
/// and need the bones turned as well.
pub fn is_character_creator(name: &str) -> bool {
    name.contains("Brow_Drop_") || name.contains("A02_Brow_Down")
}
