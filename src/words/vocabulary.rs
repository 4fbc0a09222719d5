//! The everyday word for each of the model's terms.

use crate::affect::{Emotion, MoodName, Octant, Strength};

/// An adjective that follows "is", for an intensity in 0..1.
pub fn feeling(emotion: Emotion, intensity: f32) -> &'static str {
    let [mild, plain, strong] = match emotion {
        Emotion::Joy | Emotion::HappyFor => ["pleased", "happy", "overjoyed"],
        Emotion::Gloating => ["amused", "smug", "gleeful"],
        Emotion::Satisfaction | Emotion::Gratification => ["content", "satisfied", "delighted"],
        Emotion::Relief => ["reassured", "relieved", "deeply relieved"],
        Emotion::Pride => ["flattered", "proud", "triumphant"],
        Emotion::Admiration => ["approving", "impressed", "in awe"],
        Emotion::Liking => ["pleased", "glad", "delighted"],
        Emotion::Love => ["fond", "affectionate", "adoring"],
        Emotion::Gratitude => ["thankful", "grateful", "deeply grateful"],
        Emotion::Hope => ["expectant", "hopeful", "eager"],
        Emotion::Distress | Emotion::FearsConfirmed => ["upset", "distressed", "devastated"],
        Emotion::Pity => ["sympathetic", "saddened", "appalled"],
        Emotion::Disappointment => ["let down", "disappointed", "crushed"],
        Emotion::Remorse => ["sorry", "guilty", "racked with guilt"],
        Emotion::Shame => ["embarrassed", "ashamed", "humiliated"],
        Emotion::Anger => ["annoyed", "angry", "furious"],
        Emotion::Reproach => ["displeased", "indignant", "outraged"],
        Emotion::Resentment => ["envious", "resentful", "bitter"],
        Emotion::Disliking => ["put off", "disgusted", "revolted"],
        Emotion::Hate => ["spiteful", "hateful", "full of hatred"],
        Emotion::Fear => ["nervous", "afraid", "terrified"],
        Emotion::Surprise => ["startled", "surprised", "astonished"],
    };
    match intensity {
        ..0.35 => mild,
        ..0.7 => plain,
        _ => strong,
    }
}

/// An adjective that follows "is feeling".
pub fn mood(mood: MoodName) -> &'static str {
    let [slight, marked] = match mood.octant {
        Octant::Exuberant => ["cheerful", "elated"],
        Octant::Dependent => ["sociable", "warm-hearted"],
        Octant::Relaxed => ["at ease", "serene"],
        Octant::Docile => ["peaceful", "dreamy"],
        Octant::Hostile => ["irritable", "fuming"],
        Octant::Anxious => ["uneasy", "on edge"],
        Octant::Disdainful => ["sour", "scornful"],
        Octant::Bored => ["downcast", "miserable"],
    };
    match mood.strength {
        Strength::Neutral => "even-tempered",
        Strength::Slight => slight,
        Strength::Moderate | Strength::Full => marked,
    }
}

/// How long ago something happened.
pub fn age(seconds: f64) -> String {
    let units = [
        (31_536_000.0, "a year"),
        (2_592_000.0, "a month"),
        (86_400.0, "a day"),
        (3600.0, "an hour"),
        (60.0, "a minute"),
    ];
    let Some((length, one)) = units.into_iter().find(|&(length, _)| seconds >= length) else {
        return "just now".into();
    };
    match (seconds / length) as u64 {
        1 => format!("{one} ago"),
        count => format!("{count} {}s ago", one.rsplit(' ').next().unwrap_or(one)),
    }
}
