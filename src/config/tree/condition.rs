//! Reading a condition.

use super::keys::{BOUNDS, CONDITION, MEMORY, Tone};
use super::{check_keys, position, seconds};
use crate::affect::Emotion;
use crate::config::document::{Node, Value};
use crate::config::{Config, ConfigError};
use crate::names::Named;
use crate::tree::{Bounds, Condition, MemoryFilter, Quantity, StancePart, Test};

pub(super) fn read(node: &Node, config: &Config) -> Result<Condition, ConfigError> {
    check_keys(node, CONDITION)?;
    let mut tests = Vec::new();
    node.read_entries(|key, node| {
        let within =
            |quantity, lowest| Ok::<_, ConfigError>(Test::Within(quantity, feelings_bounds(node, lowest)?));
        let factions = || one_or_more(node, |name| position(&config.factions, "faction", name));
        let test = match key {
            "mood" => Test::NegativeMood(node.named::<Tone>()? == Tone::Negative),
            "octant" => Test::Octant(one_or_more(node, Node::named)?),
            "strength" => Test::Strength(one_or_more(node, Node::named)?),
            "feeling" => Test::Feeling(one_or_more(node, Node::named)?),
            "magnitude" => within(Quantity::Magnitude, 0.0)?,
            "pleasure" => within(Quantity::Mood(0), -1.0)?,
            "arousal" => within(Quantity::Mood(1), -1.0)?,
            "dominance" => within(Quantity::Mood(2), -1.0)?,
            "attitude" => within(Quantity::Stance(StancePart::Liking), -1.0)?,
            "standing" => within(Quantity::Standing(None), -1.0)?,
            "morale" => within(Quantity::Morale, 0.0)?,
            "toward" => Test::Toward(one_or_more(node, Node::named)?),
            "remembers" => Test::Remembers(Box::new(memory_filter(node, config)?)),
            "faction" => Test::Faction(factions()?),
            "partner_faction" => Test::PartnerFaction(factions()?),
            "not" => Test::Not(read(node, config)?),
            "emotions" | "stance" | "standings" | "conditions" => {
                return node.read_entries(|name, node| {
                    let (quantity, lowest) =
                        named_quantity(key, name, config).map_err(|message| node.error(message))?;
                    feelings_bounds(node, lowest).map(|bounds| tests.push(Test::Within(quantity, bounds)))
                });
            }
            _ => return node.read_entries(|name, node| blackboard(name, node).map(|test| tests.push(test))),
        };
        tests.push(test);
        Ok(())
    })?;
    if tests.is_empty() {
        Err(node.error("a condition needs at least one test"))
    } else {
        Ok(Condition(tests))
    }
}

/// What a name stands for in the table under `key`, and the lowest value that it can have.
fn named_quantity(key: &str, name: &str, config: &Config) -> Result<(Quantity, f32), String> {
    Ok(match key {
        "emotions" => (Quantity::Emotion(Emotion::from_name(name)?), 0.0),
        "standings" => (Quantity::Standing(Some(config.factions.find("faction", name)?)), -1.0),
        "conditions" => (Quantity::Condition(config.conditions.find("condition", name)?), 0.0),
        _ => match StancePart::from_name(name)? {
            part @ (StancePart::Liking | StancePart::Trust) => (Quantity::Stance(part), -1.0),
            part => (Quantity::Stance(part), 0.0),
        },
    })
}

fn memory_filter(node: &Node, config: &Config) -> Result<MemoryFilter, ConfigError> {
    check_keys(node, MEMORY)?;
    if node.entries()?.is_empty() {
        return Err(node.error("say what is remembered, such as { action = \"attack\" }"));
    }
    let action = |name: &Node| position(&config.actions, "action", name);
    Ok(MemoryFilter {
        actions: node.read_key("action", |node| one_or_more(node, action))?.unwrap_or_default(),
        origins: node.read_key("learnt", |node| one_or_more(node, Node::named))?.unwrap_or_default(),
        victim: node.read_key("victim", Node::named)?,
        strength: node.read_key("strength", |node| feelings_bounds(node, 0.0))?,
        times: node.read_key("times", |node| bounds(node, Node::any_number))?,
        within_seconds: node.read_key("within", seconds)?,
    })
}

fn one_or_more<T>(
    node: &Node,
    read: impl Fn(&Node) -> Result<T, ConfigError>,
) -> Result<Vec<T>, ConfigError> {
    match node.value {
        Value::List(_) => super::some(node, read),
        _ => Ok(vec![read(node)?]),
    }
}

fn blackboard(name: &str, node: &Node) -> Result<Test, ConfigError> {
    let quantity = Quantity::Blackboard(name.to_owned());
    Ok(match node.value {
        Value::Flag(set) => Test::Flag(name.to_owned(), set),
        Value::Table(_) => Test::Within(quantity, bounds(node, Node::any_number)?),
        _ => node.any_number().map(|number| Test::Within(quantity, Bounds { low: number, high: number }))?,
    })
}

/// Feelings are `f32`s, so their bounds are too: an emotion of 0.7 is then at least 0.7.
fn feelings_bounds(node: &Node, lowest: f32) -> Result<Bounds, ConfigError> {
    bounds(node, |node| node.number(&(lowest..=1.0)).map(f64::from))
}

fn bounds(node: &Node, number: impl Fn(&Node) -> Result<f64, ConfigError>) -> Result<Bounds, ConfigError> {
    if node.entries().is_ok_and(<[_]>::is_empty) || node.entries().is_err() {
        return Err(node.expected("bounds, such as { at_least = 0.5 } or { below = 0 }"));
    }
    check_keys(node, BOUNDS)?;
    let mut bounds = Bounds { low: f64::NEG_INFINITY, high: f64::INFINITY };
    node.read_entries(|key, node| {
        let limit = number(node)?;
        // The neighbour of 0 is a denormal, which a game may have its CPU read as 0.
        let step = |next: f64, sign: f64| if limit == 0.0 { f64::MIN_POSITIVE * sign } else { next };
        match key {
            "at_least" => bounds.low = bounds.low.max(limit),
            "above" => bounds.low = bounds.low.max(step(limit.next_up(), 1.0)),
            "at_most" => bounds.high = bounds.high.min(limit),
            _ => bounds.high = bounds.high.min(step(limit.next_down(), -1.0)),
        }
        Ok(())
    })?;
    if bounds.low > bounds.high { Err(node.error("no value lies within these bounds")) } else { Ok(bounds) }
}
