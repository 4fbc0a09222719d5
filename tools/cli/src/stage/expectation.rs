//! Testing an expectation, and saying what was wanted and what was found.

use std::ops::RangeInclusive;

use anyhow::Result;
use demeanor::world::{FactionHandle, Town, World};

use super::event::{name, with};
use super::measure::Reading;
use super::{Cast, Measure, NONE, Party, Who};

pub struct Expectation {
    pub subject: Subject,
    pub wanted: Wanted,
}

pub enum Subject {
    Npc(Who, Measure),
    /// With how many of its members must be as wanted.
    Group(Party, Measure, RangeInclusive<usize>),
    Standing(FactionHandle, Who),
}

/// All of it must hold.
#[derive(Default)]
pub struct Wanted {
    /// Any of these, or with none, any word.
    pub words: Vec<&'static str>,
    pub other_than: Vec<&'static str>,
    pub bounds: Vec<Bound>,
    /// `Some(None)` wants nobody.
    pub toward: Option<Option<Who>>,
}

#[derive(Clone, Copy)]
pub enum Bound {
    AtLeast(f32),
    Above(f32),
    AtMost(f32),
    Below(f32),
}

#[derive(Clone)]
pub struct Verdict {
    pub is_met: bool,
    pub wanted: String,
    pub found: String,
}

impl Verdict {
    pub fn words(&self) -> String {
        format!("wanted {}; found {}", self.wanted, self.found)
    }
}

impl Bound {
    fn holds(self, number: f32) -> bool {
        match self {
            Self::AtLeast(limit) => number >= limit,
            Self::Above(limit) => number > limit,
            Self::AtMost(limit) => number <= limit,
            Self::Below(limit) => number < limit,
        }
    }

    fn words(self) -> String {
        match self {
            Self::AtLeast(limit) => format!("at least {limit}"),
            Self::Above(limit) => format!("above {limit}"),
            Self::AtMost(limit) => format!("at most {limit}"),
            Self::Below(limit) => format!("below {limit}"),
        }
    }
}

impl Wanted {
    fn holds(&self, reading: Reading) -> bool {
        let is_among = |words: &[&str]| reading.word.is_some_and(|word| words.contains(&word));
        (self.words.is_empty() || is_among(&self.words))
            && !is_among(&self.other_than)
            && reading.number.is_none_or(|number| self.is_within(number))
            && self.toward.is_none_or(|toward| toward == reading.toward)
    }

    fn is_within(&self, number: f32) -> bool {
        self.bounds.iter().all(|bound| bound.holds(number))
    }

    fn words(&self, cast: &Cast) -> String {
        let mut parts = Vec::new();
        parts.extend((!self.words.is_empty()).then(|| self.words.join(" or ")));
        parts.extend(match self.other_than[..] {
            [] => None,
            [NONE] => Some("present".to_owned()),
            _ => Some(format!("other than {}", self.other_than.join(" or "))),
        });
        parts.extend(self.bounds.iter().map(|bound| bound.words()));
        parts.extend(self.toward.map(|toward| format!("toward {}", name(cast, toward))));
        parts.join(" and ")
    }

    /// A number has two places, unless that would put it on the other side of a bound.
    fn reading_words(&self, reading: Reading, cast: &Cast) -> String {
        let number = reading.number.filter(|_| reading.word != Some(NONE)).map(|number| {
            let rounded = (number * 100.0).round() / 100.0 + 0.0;
            let misleads = self.is_within(rounded) != self.is_within(number);
            if misleads { number.to_string() } else { format!("{rounded:.2}") }
        });
        let parts: Vec<_> = reading.word.map(str::to_owned).into_iter().chain(number).collect();
        parts.join(" ") + &with(" toward ", cast, reading.toward)
    }
}

impl Expectation {
    pub fn test(&self, world: &World, cast: &Cast) -> Result<Verdict> {
        let wanted = self.wanted.words(cast);
        let single = |what: String, reading| Verdict {
            is_met: self.wanted.holds(reading),
            wanted: format!("{what} to be {wanted}"),
            found: self.wanted.reading_words(reading, cast),
        };
        match self.subject {
            Subject::Npc(who, measure) => Ok(single(
                format!("{}'s {}", cast[who].name, measure.words(world, cast)?),
                measure.read(world, cast, cast.handle(who)?)?,
            )),
            Subject::Standing(faction, toward) => Ok(single(
                format!("{}'s standing toward {}", world.faction_name(faction)?, cast[toward].name),
                Reading::number(Town(world).standing(faction, toward.id())?),
            )),
            Subject::Group(group, measure, ref count) => {
                let (mut fitting, mut others) = (Vec::new(), Vec::new());
                for who in cast.members(group) {
                    let reading = measure.read(world, cast, cast.handle(who)?)?;
                    if self.wanted.holds(reading) { &mut fitting } else { &mut others }.push((who, reading));
                }
                let (size, is_met) = (fitting.len() + others.len(), count.contains(&fitting.len()));
                let at_fault = if fitting.len() < *count.start() { &others } else { &fitting };
                let example = at_fault.first().filter(|_| !is_met).map(|&(who, reading)| {
                    format!(" ({} has {})", cast[who].name, self.wanted.reading_words(reading, cast))
                });
                let (what, count) = (measure.words(world, cast)?, count_words(count, size));
                Ok(Verdict {
                    is_met,
                    wanted: format!("{what} to be {wanted} in {count} of {}", cast.name(group)),
                    found: format!("{} of {size}{}", fitting.len(), example.unwrap_or_default()),
                })
            }
        }
    }
}

fn count_words(count: &RangeInclusive<usize>, size: usize) -> String {
    match (*count.start(), *count.end()) {
        (least, _) if least == size => "all".to_owned(),
        (least, most) if least == most => format!("exactly {least}"),
        (least, most) if most == size => format!("at least {least}"),
        (0, most) => format!("at most {most}"),
        (least, most) => format!("{least} to {most}"),
    }
}
