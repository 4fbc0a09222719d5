//! Reading an `expect` step.

use std::ops::RangeInclusive;

use demeanor::config::document::{Node, Value};
use demeanor::names::{self, canonical};

use super::keys::{self, COUNT, EXPECTATIONS, Keys, Shape};
use super::values::{at, has, required};
use super::{Parsed, Reader};
use crate::stage::{Bound, Expectation, Measure, NONE, Party, Subject, Wanted};

type MakeBound = fn(f32) -> Bound;

const BOUNDS: [(&str, MakeBound); 4] = [
    ("at_least", Bound::AtLeast),
    ("above", Bound::Above),
    ("at_most", Bound::AtMost),
    ("below", Bound::Below),
];

/// What an `expect` step measures, and the keys that it then takes.
pub fn kind_of(node: &Node) -> Parsed<(&'static str, Keys)> {
    let kinds = EXPECTATIONS.iter().filter_map(|&keys| match keys[0][0].shape {
        Shape::Exactly(measure) => Some((measure, keys)),
        _ => None,
    });
    required(node, "expect", |name| {
        let (written, known) = (name.text()?, kinds.clone().map(|(measure, _)| measure));
        let kind = kinds.clone().find(|(measure, _)| *measure == canonical(written));
        kind.ok_or_else(|| name.error(names::unknown("measure", written, known)))
    })
}

impl Reader<'_> {
    pub(super) fn expectation(&self, node: &Node) -> Parsed<Expectation> {
        let (kind, keys) = kind_of(node)?;
        let toward = || required(node, "toward", |name| self.member(name));
        if kind == "standing" {
            let subject = Subject::Standing(required(node, "faction", |name| self.faction(name))?, toward()?);
            return Ok(Expectation { subject, wanted: self.wanted(node, kind, keys)? });
        }
        let person = |key| node.read_key(key, |name| self.member_or_nobody(name));
        let measure = match kind {
            "feeling" => Measure::Feeling,
            "cause" => Measure::Cause,
            "emotion" => Measure::Emotion(required(node, "name", Node::named)?),
            "mood" => Measure::Mood,
            "pleasure" => Measure::Pleasure,
            "arousal" => Measure::Arousal,
            "dominance" => Measure::Dominance,
            "attitude" => Measure::Attitude(toward()?),
            "trust" => Measure::Trust(toward()?),
            "fear" => Measure::Fear(toward()?),
            "familiarity" => Measure::Familiarity(toward()?),
            "morale" => Measure::Morale,
            "condition" => Measure::Condition(required(node, "name", |name| self.condition(name))?),
            "steering" => Measure::Steering,
            _ => Measure::Memory {
                by: person("by")?,
                action: node.read_key("action", |name| self.action_named(name))?,
                victim: person("victim")?,
            },
        };
        let subject = match self.subject(node)? {
            Party::One(_) if has(node, "count") => {
                return Err(node.error("a count is of a group's members, so npc must name a group"));
            }
            Party::One(who) => Subject::Npc(who, measure),
            group => {
                let size = self.cast.members(group).len();
                let count = node.read_key("count", |count| head_count(count, size))?;
                Subject::Group(group, measure, count.unwrap_or(size..=size))
            }
        };
        Ok(Expectation { subject, wanted: self.wanted(node, kind, keys)? })
    }

    fn wanted(&self, node: &Node, kind: &str, keys: Keys) -> Parsed<Wanted> {
        let (mut wanted, mut tests) = (Wanted::default(), Vec::new());
        for key in keys::each(keys) {
            match (key.name, &key.shape, BOUNDS.iter().find(|(name, _)| *name == key.name)) {
                (name, Shape::Words(known), _) => {
                    let list = if name == "is" { &mut wanted.words } else { &mut wanted.other_than };
                    *list = node.read_key(name, |list| words(list, kind, &known()))?.unwrap_or_default();
                }
                (name, Shape::Number(range), Some((_, bound))) => {
                    wanted.bounds.extend(node.read_key(name, |limit| limit.number(range))?.map(bound));
                }
                ("toward", ..) if !key.is_required => {
                    wanted.toward = node.read_key("toward", |name| self.member_or_nobody(name))?;
                }
                _ => continue,
            }
            tests.push(key.name);
        }
        if kind == "memory" && wanted.words.is_empty() && wanted.bounds.is_empty() {
            if !wanted.other_than.contains(&NONE) {
                wanted.other_than.push(NONE);
            }
        } else if !tests.iter().any(|key| has(node, key)) {
            return Err(node.error(format!("say what is expected, with any of: {}", tests.join(", "))));
        }
        Ok(wanted)
    }
}

/// One of `known`, or a list of them.
fn words(node: &Node, kind: &str, known: &[&'static str]) -> Parsed<Vec<&'static str>> {
    let word = |node: &Node| {
        let written = node.text()?;
        let found = known.iter().copied().find(|&word| word == canonical(written));
        at(
            node,
            found.ok_or_else(|| format!("unknown {kind} {written:?}; it is one of: {}", known.join(", "))),
        )
    };
    match &node.value {
        Value::List(items) if items.is_empty() => Err(node.expected("at least one name")),
        Value::List(_) => node.read_items(word),
        _ => Ok(vec![word(node)?]),
    }
}

fn head_count(node: &Node, size: usize) -> Parsed<RangeInclusive<usize>> {
    let count = |node: &Node| node.count(&(0..=size as u32)).map(|count| count as usize);
    if !matches!(node.value, Value::Table(_)) {
        return count(node).map(|exact| exact..=exact);
    }
    node.refuse_other_keys(&keys::names(COUNT))?;
    match (node.read_key("at_least", count)?, node.read_key("at_most", count)?) {
        (None, None) => Err(node.error("give at_least, at_most or both")),
        (Some(least), Some(most)) if least > most => Err(node.error("at_least is more than at_most")),
        (least, most) => Ok(least.unwrap_or(0)..=most.unwrap_or(size)),
    }
}
