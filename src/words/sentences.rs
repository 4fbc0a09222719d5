//! A description as plain sentences, one to a line. Each names its people, and so makes sense alone.

use super::{
    CauseKind, Condition, Deed, Description, Feeling, Opinion, Person, Recollection, spaced, vocabulary,
};
use crate::affect::Emotion;
use crate::memory::{Band, Origin};

/// A weaker fear, distrust or familiarity is not worth a word.
const NOTABLE: f32 = 0.25;

/// The sentences in order of importance, leaving out each that no longer fits.
pub fn within(description: &Description, max_bytes: usize) -> String {
    let words = Words { npc: description.npc };
    let Description { feeling, mood, opinion, memories, conditions, .. } = description;
    let mut memories = memories.iter().map(|memory| words.memory(memory));
    let sentences =
        [
            Some(feeling.as_ref().map_or_else(
                || format!("{} is calm", words.subject(description.npc)),
                |own| words.feeling(own),
            )),
            opinion.as_ref().map(|opinion| words.stance(opinion)),
            memories.next(),
            opinion.as_ref().and_then(|opinion| words.standing(opinion)),
            Some(format!("{} has been feeling {}", words.subject(description.npc), vocabulary::mood(*mood))),
        ];
    let conditions = conditions.iter().map(|condition| words.condition(condition));
    let mut text = String::new();
    for sentence in sentences.into_iter().flatten().chain(conditions).chain(memories) {
        let line = format!("{}{}.", if text.is_empty() { "" } else { "\n" }, on_one_line(&sentence));
        if text.len() + line.len() <= max_bytes {
            text += &line;
        }
    }
    text
}

/// The sentence with a space for whatever in a name could break a line or turn the text round.
fn on_one_line(sentence: &str) -> String {
    let is_gap = |letter: char| {
        letter.is_control()
            || letter.is_whitespace()
            || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    sentence.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// A deed as a clause, such as "Rook stole from Ann".
pub fn deed(npc: Person, deed: &Deed, emotion: Emotion) -> String {
    Words { npc }.deed(deed, emotion)
}

struct Words<'a> {
    npc: Person<'a>,
}

impl Words<'_> {
    fn own_name(&self) -> &str {
        self.npc.name.unwrap_or("this person")
    }

    fn name(&self, person: Person) -> String {
        match person {
            Person { name: Some(name), .. } => name.into(),
            Person { id: 0, .. } => "someone".into(),
            Person { id, .. } if id == self.npc.id => self.own_name().into(),
            Person { id, .. } => format!("person {id}"),
        }
    }

    /// A person at the start of a sentence. The game's own name for them keeps its case.
    fn subject(&self, person: Person) -> String {
        match person {
            Person { name: Some(name), .. } => name.into(),
            Person { id, .. } if id == self.npc.id => "This person".into(),
            Person { id, .. } => format!("Person {id}"),
        }
    }

    /// A whole clause. `emotion` stands in for the action of a bare emotion.
    fn deed(&self, deed: &Deed, emotion: Emotion) -> String {
        let (doer, victim) = (self.name(deed.doer), self.name(deed.victim));
        match (deed.phrase, deed.action) {
            (Some(phrase), _) => format!("{doer} {}", phrase.replace("{victim}", &victim)),
            (None, Some(action)) => format!("{doer} did \"{}\" to {victim}", spaced(action)),
            (None, None) => format!("{doer} made {} {}", self.own_name(), vocabulary::feeling(emotion, 0.5)),
        }
    }

    fn feeling(&self, feeling: &Feeling) -> String {
        let (what, who) = (self.deed(&feeling.deed, feeling.emotion), self.name(feeling.toward));
        let reason = match feeling.cause {
            CauseKind::Experienced | CauseKind::Witnessed => format!(" because {what}"),
            CauseKind::Heard => format!(" on hearing that {what}"),
            CauseKind::Recalled => format!(" on remembering that {what}"),
            CauseKind::Met => format!(" at the sight of {who}"),
            CauseKind::Sound => " after a noise nearby".into(),
            CauseKind::Caught => " because others are".into(),
            _ if feeling.toward.id != 0 => format!(" because of {who}"),
            _ => String::new(),
        };
        format!(
            "{} is {}{reason}",
            self.subject(self.npc),
            vocabulary::feeling(feeling.emotion, feeling.intensity)
        )
    }

    fn stance(&self, Opinion { of, stance, band, .. }: &Opinion) -> String {
        let (npc, other) = (self.subject(self.npc), self.name(*of));
        let liking = match band {
            Band::Hostile => Some("resents"),
            Band::Cold => Some("dislikes"),
            Band::Neutral => None,
            Band::Warm => Some("likes"),
            Band::Friendly => Some("is fond of"),
        };
        let trust = (stance.trust.abs() >= NOTABLE).then_some(if stance.trust < 0.0 {
            "distrusts"
        } else {
            "trusts"
        });
        let verbs: Vec<_> =
            [liking, trust, (stance.fear >= NOTABLE).then_some("fears")].into_iter().flatten().collect();
        match verbs.split_last() {
            Some((only, [])) => format!("{npc} {only} {other}"),
            Some((last, first)) => format!("{npc} {} and {last} {other}", first.join(", ")),
            None if stance.familiarity >= NOTABLE => {
                format!("{npc} knows {other}, and has no strong opinion")
            }
            None => format!("{npc} has no opinion of {other}"),
        }
    }

    fn standing(&self, opinion: &Opinion) -> Option<String> {
        let (faction, _, band) = opinion.standing?;
        let name = match band {
            Band::Hostile => "a very bad",
            Band::Cold => "a bad",
            Band::Neutral => return None,
            Band::Warm => "a good",
            Band::Friendly => "a very good",
        };
        let faction = spaced(faction);
        Some(format!(
            "{} has {name} name with the {}",
            self.subject(opinion.of),
            faction.trim_start_matches("the ")
        ))
    }

    fn memory(&self, memory: &Recollection) -> String {
        let how = match memory.origin {
            Origin::Experienced => "remembers",
            Origin::Witnessed => "saw",
            Origin::Heard => "has heard",
        };
        let again = if memory.times > 1 { " more than once, the last time" } else { "" };
        let (what, when) = (self.deed(&memory.deed, memory.emotion), vocabulary::age(memory.age_seconds));
        format!("{} {how} that {what}{again} {when}", self.subject(self.npc))
    }

    fn condition(&self, condition: &Condition) -> String {
        let degree = if condition.strength < 0.3 { "slightly " } else { "" };
        let state =
            condition.phrase.map_or_else(|| format!("affected by {}", spaced(condition.name)), String::from);
        let cause = match condition.about.id {
            0 => String::new(),
            _ if condition.name == crate::affect::GRIEF => format!(" for {}", self.name(condition.about)),
            _ => format!(" because of {}", self.name(condition.about)),
        };
        format!("{} is {degree}{state}{cause}", self.subject(self.npc))
    }
}
