//! What someone may have meant by an unknown name.

use super::{MAX_NAME_BYTES, canonical};

/// A failed look-up considers this many of the known names, so its time does not grow with their number.
pub const MAX_CANDIDATES: usize = 512;
/// The edit distance is worked out for only this many of them, the likeliest.
const MAX_MEASURED: usize = 12;
const MAX_EDITS: usize = 3;

/// Each emotion or family of feelings, and the everyday words for it. The first known one is offered.
const EVERYDAY_WORDS: &[(&str, &str)] = &[
    ("joy", "happy happiness glad delight pleasure cheer cheerful amusement excitement ecstasy serenity"),
    ("satisfaction", "content contentment satisfied"),
    ("relief", "relieved calm"),
    ("pride", "proud confidence"),
    ("gloating", "schadenfreude smug smugness"),
    ("admiration", "trust respect awe"),
    ("liking", "like fondness friendship friendliness"),
    ("love", "affection adoration"),
    ("gratitude", "grateful thanks thankful thankfulness"),
    ("gratification", "triumph"),
    ("hope", "anticipation optimism interest curiosity vigilance"),
    ("distress", "grief sad sadness sorrow misery despair pain unhappiness loneliness pensiveness"),
    ("sadness", "sad sorrow misery despair distress unhappiness"),
    ("pity", "sympathy compassion empathy"),
    ("disappointment", "frustration"),
    ("remorse", "guilt guilty regret"),
    ("shame", "embarrassment embarrassed humiliation ashamed"),
    ("anger", "angry rage fury wrath mad annoyance irritation outrage"),
    ("reproach", "contempt scorn disapproval blame"),
    ("resentment", "envy jealousy jealous bitterness"),
    ("disliking", "disgust dislike distaste revulsion boredom distrust"),
    ("hate", "hatred loathing"),
    ("disgust", "dislike disliking hate hatred distaste revulsion"),
    ("fear", "afraid scared fright terror panic anxiety worry dread horror apprehension"),
    ("surprise", "shock astonishment amazement startled"),
];

/// Says that `name` is no known `kind` of thing, and which known name was probably meant, if any is near.
pub fn unknown<'a>(kind: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    describe(kind, name, &mut known.into_iter())
}

fn describe(kind: &str, name: &str, known: &mut dyn Iterator<Item = &str>) -> String {
    let name: String = name.chars().take(MAX_NAME_BYTES).collect();
    let (spelling, known) = (canonical(&name), known.take(MAX_CANDIDATES).collect::<Vec<_>>());
    let is_feeling = kind.ends_with("emotion") || kind == "feeling";
    let translated = is_feeling.then(|| by_meaning(&spelling, &known)).flatten();
    match translated.or_else(|| by_spelling(&spelling, &known)).or_else(|| by_part(&spelling, &known)) {
        Some(meant) => format!("unknown {kind} {name:?}; did you mean {meant:?}?"),
        None if known.is_empty() => format!("unknown {kind} {name:?}; none is defined"),
        None => format!("unknown {kind} {name:?}"),
    }
}

fn by_meaning(word: &str, known: &[&str]) -> Option<&'static str> {
    let means = |words: &str| words.split(' ').any(|everyday| everyday == word);
    EVERYDAY_WORDS.iter().find(|(ours, words)| means(words) && known.contains(ours)).map(|(ours, _)| *ours)
}

/// The name that the fewest slips of typing turn into `name`: about one in three letters, at most.
fn by_spelling<'a>(name: &str, known: &[&'a str]) -> Option<&'a str> {
    let own_letters = letters(name);
    // The likeliest names, in order, each with how many letters only one of the two has.
    let mut likeliest = Vec::with_capacity(MAX_MEASURED + 1);
    for &candidate in known {
        let longer_by = candidate.len().abs_diff(name.len());
        if longer_by > MAX_EDITS {
            continue;
        }
        let differing = (letters(candidate) ^ own_letters).count_ones() as usize;
        if differing <= 2 * MAX_EDITS {
            let rank = (differing + longer_by, usize::MAX - shared_start(name, candidate));
            likeliest.insert(likeliest.partition_point(|&(other, _)| other <= rank), (rank, candidate));
            likeliest.truncate(MAX_MEASURED);
        }
    }
    let measured = likeliest.into_iter().filter_map(|(_, candidate)| {
        let length = name.chars().count().max(candidate.chars().count());
        // People seldom get the start of a word wrong, so a right start is worth one more slip.
        let allowed = ((length + 1) / 3).max(1) + usize::from(shared_start(name, candidate) >= 2);
        let edits = strsim::osa_distance(name, &canonical(candidate));
        (edits <= allowed.min(MAX_EDITS) && edits < length).then_some((edits, candidate))
    });
    measured.min_by_key(|&(edits, _)| edits).map(|(_, candidate)| candidate)
}

/// The name that starts as most of `name` does, or that is `name` with words added or dropped at one end.
fn by_part<'a>(name: &str, known: &[&'a str]) -> Option<&'a str> {
    let is_related = |candidate: &&str| {
        let shared = shared_start(name, candidate);
        (shared >= 4 && 3 * shared >= 2 * name.len())
            || is_words_of(name, candidate)
            || is_words_of(candidate, name)
    };
    known.iter().copied().filter(is_related).min_by_key(|candidate| candidate.len().abs_diff(name.len()))
}

/// Whether `part` is the first words of `whole`, or the last.
fn is_words_of(part: &str, whole: &str) -> bool {
    let (part, whole) = (part.as_bytes(), whole.as_bytes());
    let Some(rest) = whole.len().checked_sub(part.len() + 1).filter(|_| part.len() >= 3) else {
        return false;
    };
    let is_joint = |index: usize| matches!(whole[index], b'_' | b'.' | b':');
    (is_joint(part.len()) && whole[..part.len()].eq_ignore_ascii_case(part))
        || (is_joint(rest) && whole[rest + 1..].eq_ignore_ascii_case(part))
}

/// The bytes in a name as a set, in which letter case does not count.
fn letters(name: &str) -> u64 {
    name.bytes().fold(0, |set, byte| set | 1 << (byte.to_ascii_lowercase() % 64))
}

fn shared_start(one: &str, other: &str) -> usize {
    one.bytes().zip(other.bytes()).take_while(|(one, other)| one.eq_ignore_ascii_case(other)).count()
}
